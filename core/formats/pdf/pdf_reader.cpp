#include "core/formats/pdf/pdf_reader.h"

#include "core/base/tr.h"
#include "core/formats/extraction_builder.h"
#include "core/formats/pdf/characters.h"
#include "core/formats/pdf/composition.h"
#include "core/formats/pdf/furniture.h"
#include "core/formats/pdf/pdf_format.h"
#include "core/formats/pdf/reading_order.h"
#include "core/formats/pdf/recognition.h"

#include <QHash>
#include <QLocale>

namespace cw {
namespace pdf {
namespace {

constexpr double marginShare = 0.12;

/// In characters read again. Each word that is located costs those of its page.
qint64 costOfLocatingCells(const Page &page, qsizetype characters)
{
    constexpr qsizetype overhead = 500;
    qint64 cells = 0;
    for (std::size_t index = 0; index < page.lines.size(); ++index) {
        const Line &line = page.lines[index];
        if ((index > 0 && shareAGap(line, page.lines[index - 1]))
            || (index + 1 < page.lines.size() && shareAGap(line, page.lines[index + 1])))
            cells += std::ranges::count_if(line.cells, &Cell::isGuessed);
    }
    return cells * (characters + overhead);
}

/// A scan may have been given a page number or a stamp.
bool hasTextOnlyInMargins(const Page &page)
{
    return page.lines.size() <= 4 && std::ranges::all_of(page.lines, [&page](const Line &line) {
               return line.box.bottom < marginShare * page.height
                      || line.box.top > (1 - marginShare) * page.height;
           });
}

bool showsSomething(const GreyPicture &picture, bool ignoresMargins)
{
    const qsizetype margin =
        ignoresMargins ? qRound(marginShare * picture.height) * qsizetype{picture.width} : 0;
    const QByteArrayView pixels = QByteArrayView(picture.pixels).sliced(margin).chopped(margin);
    const auto inked =
        std::ranges::count_if(pixels, [](char grey) { return static_cast<uchar>(grey) < 230; });
    // A title page with a short line at its top may well have a rule or a logo below.
    return inked * (ignoresMargins ? 100 : 4000) > pixels.size();
}

class PdfReader
{
public:
    PdfReader(const PdfFile &file, const ReadOptions &options)
        : m_file(file)
        , m_options(options)
        , m_builder(options)
        , m_tesseract(options.recognisesScans ? findTesseract() : QString())
        , m_spareEffort((150 - qint64{file.pageCount()}) * 3000)
    {}

    Result<Document> read()
    {
        if (const Result<> read = readPages(); !read)
            return failure(read);
        if (!m_builder.isHalted() && !m_hasText)
            return failure(ErrorKind::Input, whyThereIsNoText());
        if (!m_recognitionFault.isEmpty())
            m_builder.extraction().notices += Tr::tr("Tesseract failed (%1).").arg(m_recognitionFault);
        noteUnnamedCharacters();
        keepLabels(markFurniture(m_pages));
        if (m_options.removesBoilerplate)
            removeFurniture();
        for (Page &page : m_pages) {
            if (!m_builder.isHalted())
                putInReadingOrder(page);
        }
        compose(m_pages, m_builder);
        return m_builder.finish(pdfFormat);
    }

private:
    Result<> readPages()
    {
        const int count = m_file.pageCount();
        qint64 characters = 0;
        for (int index = 0; index < count && !m_builder.isHalted(); ++index) {
            DrawnPage drawn = m_file.drawnOn(index);
            if (isGibberish(drawn.text))
                drawn.text.clear();
            const bool isBroken = drawn.width <= 0;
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

    /// Words are always located where a guess could put one into the wrong column of text. In tables, that is
    /// done only as long as the file takes no longer than one of some 150 pages.
    Page pageOf(DrawnPage drawn)
    {
        Page guessed = matchLines({drawn.width, drawn.height, drawn.text, drawn.runs});
        if (!hasInterleavedColumns(guessed)) {
            const qint64 cost = costOfLocatingCells(guessed, drawn.text.size());
            if (cost == 0 || cost > m_spareEffort)
                return guessed;
            m_spareEffort -= cost;
        }
        return matchLines(std::move(drawn));
    }

    void readScan(int index, Page &page)
    {
        constexpr int resolution = 300;
        Result<std::vector<Line>> lines;
        if (!m_tesseract.isEmpty() && m_recognitionFault.isEmpty())
            lines = recognise(m_tesseract, m_file.pictureOf(index, resolution), m_options.scanLanguages,
                              m_options.stop);
        if (!lines)
            m_recognitionFault =
                lines.error().message.isEmpty() ? Tr::tr("no reason given") : lines.error().message;
        // It also sees the text in the margins, which is known better already.
        if (lines && !page.lines.empty()) {
            std::erase_if(*lines, [&page](const Line &line) {
                return std::ranges::any_of(
                    page.lines, [&line](const Line &known) { return known.box.sharedHeight(line.box) > 0; });
            });
        }
        if (!lines || lines->empty()) {
            m_builder.extraction().unreadPages.push_back(index + 1);
            return;
        }
        std::ranges::move(*lines, std::back_inserter(page.lines));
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
            return std::ranges::any_of(
                page.lines, [](const Line &line) { return std::ranges::any_of(line.text, isPrivate); });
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

    void removeFurniture()
    {
        std::vector<RemovedText> &removed = m_builder.extraction().removed;
        QHash<QString, std::size_t> places;
        int number = 0;
        for (Page &page : m_pages) {
            ++number;
            for (const Line &line : page.lines) {
                if (!line.isFurniture)
                    continue;
                if (!places.contains(line.text)) {
                    places.insert(line.text, removed.size());
                    removed.push_back({line.text.toStdString()});
                }
                removed[places.value(line.text)].pages.push_back(number);
            }
            std::erase_if(page.lines, [](const Line &line) { return line.isFurniture; });
        }
    }

    const PdfFile &m_file;
    const ReadOptions &m_options;
    ExtractionBuilder m_builder;
    QString m_tesseract;
    qint64 m_spareEffort;
    QString m_recognitionFault; ///< After one, no further page is tried.
    std::vector<Page> m_pages;
    bool m_hasText = false; ///< Besides that in the margins of scans.
};

} // namespace
} // namespace pdf

Result<Document> readPdf(std::string_view bytes, const ReadOptions &options)
{
    pdf::PdfFile file(bytes);
    if (const Result<> opened = file.open(options.password); !opened)
        return failure(opened);
    return pdf::PdfReader(file, options).read();
}

} // namespace cw
