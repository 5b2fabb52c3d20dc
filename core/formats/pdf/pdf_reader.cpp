#include "core/formats/pdf/pdf_reader.h"

#include "core/base/tr.h"
#include "core/formats/extraction_builder.h"
#include "core/formats/image/tesseract.h"
#include "core/formats/pdf/characters.h"
#include "core/formats/pdf/composition.h"
#include "core/formats/pdf/furniture.h"
#include "core/formats/pdf/headings.h"
#include "core/formats/pdf/line_building.h"
#include "core/formats/pdf/pdf_format.h"
#include "core/formats/pdf/reading_order.h"
#include "core/formats/pdf/recognition.h"
#include "core/formats/pdf/tables/tables.h"

#include <QHash>
#include <QLocale>

namespace cw {
namespace pdf {
namespace {

constexpr double marginShare = 0.12;

/// A scan may have been given a page number or a stamp.
bool hasTextOnlyInMargins(const Page &page)
{
    return page.lines.size() <= 4 && std::ranges::all_of(page.lines, [&page](const Line &line) {
               return line.box.bottom < marginShare * page.height
                      || line.box.top > (1 - marginShare) * page.height;
           });
}

bool showsSomething(const QImage &picture, bool ignoresMargins)
{
    const int margin = ignoresMargins ? qRound(marginShare * picture.height()) : 0;
    qint64 inked = 0;
    for (int row = margin; row < picture.height() - margin; ++row) {
        for (int column = 0; column < picture.width(); ++column)
            inked += qGray(picture.pixel(column, row)) < 230 ? 1 : 0;
    }
    // A title page with a short line at its top may well have a rule or a logo below.
    return inked * (ignoresMargins ? 100 : 4000) > qint64{picture.width()} * (picture.height() - 2 * margin);
}

class PdfReader
{
public:
    PdfReader(const PdfFile &file, const ReadOptions &options)
        : m_file(file)
        , m_options(options)
        , m_builder(options)
        , m_tesseract(options.recognisesScans ? findTesseract() : QString())

    {}

    void note(const QString &notice) { m_builder.extraction().notices += notice; }

    Result<Document> read(std::string fileToKeep)
    {

        if (const Result<> read = readPages(); !read)
            return failure(read);
        if (!m_builder.isHalted() && !m_hasText)
            return failure(ErrorKind::Input, whyThereIsNoText());
        if (!m_recognitionFault.isEmpty())
            m_builder.extraction().notices += Tr::tr("Tesseract failed (%1).").arg(m_recognitionFault);
        noteUnnamedCharacters();
        keepLabels(markFurniture(m_pages));
        const auto furniture =
            m_options.removesBoilerplate ? takeFurniture() : std::vector<std::vector<Line>>();
        for (auto page = m_pages.begin(); page != m_pages.end() && !m_builder.isHalted(); ++page) {
            separateInterleavedColumns(*page);
            findAlignedTables(*page);
            putInReadingOrder(*page);
        }
        markBookmarkedLines(m_pages, m_file.bookmarks());
        compose(m_pages, furniture, m_builder);
        m_builder.extraction().file = std::move(fileToKeep);
        return m_builder.finish(pdfFormat);
    }

private:
    Result<> readPages()
    {
        const int count = m_file.pageCount();
        qint64 characters = 0;
        for (int index = 0; index < count && !m_builder.isHalted(); ++index) {
            DrawnPage drawn = m_file.drawnOn(index);
            if (isGibberish(drawn.glyphs))
                drawn.glyphs.clear();
            const bool isBroken = drawn.size.isEmpty();
            Page &page = m_pages.emplace_back(pageOf(std::move(drawn)));
            constexpr int glanceResolution = 30;
            if (isBroken)
                m_builder.extraction().unreadPages.push_back(index + 1);
            else if (hasTextOnlyInMargins(page)
                     && showsSomething(m_file.pictureOf(index, glanceResolution), !page.lines.empty()))
                readScan(index, page);
            else
                m_hasText = m_hasText || !page.lines.empty();

            for (const Line &line : page.lines)
                characters += line.text.size();
            findRuledTables(page, index > 0 ? &m_pages[index - 1] : nullptr);
            findBandedTables(page);
            page.rules = std::vector<Box>();
            if (characters > m_options.maxTextBytes) {
                return failure(ErrorKind::Input,
                               Tr::tr("Its text is larger than the limit of %1; split it into smaller files.")
                                   .arg(QLocale().formattedDataSize(m_options.maxTextBytes)));
            }
            if (m_options.onProgress)
                m_options.onProgress(index + 1, count);
        }
        return {};
    }

    void readScan(int index, Page &page)
    {
        constexpr int resolution = 300;
        Result<Page> scan;
        if (!m_tesseract.isEmpty() && m_recognitionFault.isEmpty())
            scan = recognise(m_tesseract, m_file.pictureOf(index, resolution), m_file.sizeOf(index),
                             m_options.scanLanguages, m_options.stop);
        if (!scan)
            m_recognitionFault =
                scan.error().message.isEmpty() ? Tr::tr("no reason given") : scan.error().message;
        // It also sees the text in the margins, which is known better already.
        if (scan && scan->toShown == page.toShown) {
            std::erase_if(scan->lines, [&page](const Line &line) {
                return std::ranges::any_of(
                    page.lines, [&line](const Line &known) { return known.box.sharedHeight(line.box) > 0; });
            });
        }
        if (!scan || scan->lines.empty()) {
            m_builder.extraction().unreadPages.push_back(index + 1);
            return;
        }
        if (scan->toShown == page.toShown)
            std::ranges::move(scan->lines, std::back_inserter(page.lines));
        else
            page = *std::move(scan);
        m_builder.extraction().recognisedPages.push_back(index + 1);
        m_hasText = true;
    }

    QString whyThereIsNoText()
    {
        if (m_builder.extraction().unreadPages.empty())
            return Tr::tr("Its pages are blank, with no text and nothing scanned; choose another file.");
        if (!m_options.recognisesScans)
            return Tr::tr(
                "It is a scanned PDF with no text; turn on document.ocr to read it with Tesseract.");
        if (m_tesseract.isEmpty())
            return Tr::tr("It is a scanned PDF with no text; install Tesseract to read it.");
        if (!m_recognitionFault.isEmpty())
            return Tr::tr("It is a scanned PDF, and Tesseract failed (%1); check document.ocr_languages.")
                .arg(m_recognitionFault);
        return Tr::tr(
            "It is a scanned PDF, and Tesseract found no text in it; check document.ocr_languages.");
    }

    void noteUnnamedCharacters()
    {
        const auto hasOne = [](const Page &page) {
            return std::ranges::any_of(page.lines, [](const Line &line) {
                return line.text.contains(QChar::ReplacementCharacter)
                       || std::ranges::any_of(line.text, isPrivate);
            });
        };
        if (const auto first = std::ranges::find_if(m_pages, hasOne); first != m_pages.end()) {
            m_builder.extraction().notices += Tr::tr("Its fonts do not say what some symbols are, first on "
                                                     "page %1, so a model cannot read those.")
                                                  .arg(first - m_pages.begin() + 1);
        }
    }

    /// Labels that the file states come before the numbers that were seen on its pages.
    void keepLabels(const std::vector<QString> &printed)
    {
        const auto keepIfTelling = [this](const auto &labelOf) {
            std::vector<std::string> labels;
            bool tells = false;
            for (int index = 0; index < std::ssize(m_pages); ++index) {
                const QString label = cleaned(labelOf(index));
                const QString number = QString::number(index + 1);
                tells = tells || (!label.isEmpty() && label != number);
                labels.push_back((label.isEmpty() ? number : label).toStdString());
            }
            if (tells)
                m_builder.extraction().pageLabels = std::move(labels);
            return tells;
        };
        if (!keepIfTelling([this](int index) { return m_file.labelOf(index); }))
            keepIfTelling([&printed](int index) { return printed[static_cast<std::size_t>(index)]; });
    }

    /// By page.
    std::vector<std::vector<Line>> takeFurniture()
    {
        Extraction &extraction = m_builder.extraction();
        std::vector<std::vector<Line>> furniture(m_pages.size());
        QHash<QString, std::size_t> places;
        for (int index = 0; index < std::ssize(m_pages); ++index) {
            Page &page = m_pages[index];
            std::ranges::copy_if(page.lines, std::back_inserter(furniture[index]), &Line::isFurniture);
            std::erase_if(page.lines, [](const Line &line) { return line.isFurniture; });
            for (const Line &line : furniture[index]) {
                if (!places.contains(line.text)) {
                    places.insert(line.text, extraction.removed.size());
                    extraction.removed.push_back({line.text.toStdString()});
                }
                extraction.removed[places.value(line.text)].pages.push_back(index + 1);
                extraction.placements.push_back(
                    page.placementOf(Placement::Kind::Removed, index, line.box, line.angle));
            }
        }
        return furniture;
    }

    const PdfFile &m_file;
    const ReadOptions &m_options;
    ExtractionBuilder m_builder;
    QString m_tesseract;

    QString m_recognitionFault; ///< After one, no further page is tried.
    std::vector<Page> m_pages;
    bool m_hasText = false; ///< Besides that in the margins of scans.
};

} // namespace
} // namespace pdf

Result<Document> readPdf(std::string_view bytes, const ReadOptions &options)
{
    Result<pdf::PdfFile> file = pdf::PdfFile::open(bytes);
    const bool isLocked = !file && file.error().kind == ErrorKind::Password;
    if (isLocked)
        file = pdf::PdfFile::open(bytes, options.password);
    if (!file)
        return failure(file);
    pdf::PdfReader reader(*file, options);
    if (isLocked && options.purpose != ReadingPurpose::Text)
        reader.note(Tr::tr("Its rewrite will have no password."));
    // The pages are shown and rewritten later, and no password is kept until then.
    return reader.read(isLocked ? file->unlockedCopy() : std::string(bytes));
}

} // namespace cw
