#include "core/formats/image/image_format.h"

#include "core/base/scripts.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/extraction_builder.h"
#include "core/formats/image/tesseract.h"

namespace cw {
namespace {

using namespace std::string_view_literals;

/// Takes the rows of Tesseract's table in order.
class RecognisedText
{
public:
    explicit RecognisedText(ExtractionBuilder &blocks)
        : m_blocks(blocks)
    {}

    void takeRow(const QList<QStringView> &fields)
    {
        constexpr int pageDepth = 1;
        constexpr int paragraphDepth = 3;
        constexpr int lineDepth = 4;
        const int depth = fields[Depth].toInt();
        if (depth == pageDepth)
            startPage();
        else if (depth == paragraphDepth)
            m_paragraphs.emplace_back();
        else if (depth == lineDepth)
            m_startsLine = true;
        else if (const QStringView word = fields[WordText].trimmed();
                 !word.isEmpty() && !m_paragraphs.isEmpty())
            addWord(word, fields[Confidence].toDouble());
    }

    void endPage()
    {
        constexpr double leastConfidence = 50; // Photographs and maps give scraps below this.
        const bool isRead = m_characters > 0 && m_confidence >= leastConfidence * m_characters;
        for (const QString &paragraph : isRead ? m_paragraphs : QStringList())
            m_blocks.addParagraph({paragraph.toStdString()});
        if (m_page > 0)
            (isRead ? m_blocks.extraction().recognisedPages : m_blocks.extraction().unreadPages)
                .push_back(m_page);
        m_paragraphs.clear();
        m_confidence = m_characters = 0;
    }

private:
    void startPage()
    {
        endPage();
        if (++m_page > 1)
            m_blocks.startPage();
    }

    void addWord(QStringView word, double confidence)
    {
        QString &text = m_paragraphs.last();
        const bool continuesWord = std::exchange(m_startsLine, false) && text.size() > 1
                                   && text.endsWith(u'-') && text[text.size() - 2].isLower()
                                   && word.front().isLower();
        if (continuesWord)
            text.chop(1);
        else if (!text.isEmpty()
                 && !(isWrittenWithoutSpaces(text.back().unicode())
                      && isWrittenWithoutSpaces(word.front().unicode())))
            text += u' ';
        text += word;
        m_confidence += confidence * static_cast<double>(word.size());
        m_characters += static_cast<double>(word.size());
    }

    ExtractionBuilder &m_blocks;
    QStringList m_paragraphs; ///< Of the page, like the next two.
    double m_confidence = 0;
    double m_characters = 0;
    int m_page = 0;
    bool m_startsLine = false;
};

class ImageFormat final : public Format
{
public:
    ImageFormat()
        : Format(imageFormat, "png jpg jpeg tif tiff"_L1)
    {}

    QString label() const override { return Tr::tr("Picture"); }

    bool hasSignature(const FileSample &file) const override
    {
        return std::ranges::any_of(
            std::array{"\x89PNG\r\n\x1A\n"sv, "\xFF\xD8\xFF"sv, "II*\0"sv, "MM\0*"sv},
            [&file](std::string_view signature) { return file.content.starts_with(signature); });
    }

    Result<Document> read(std::string content, const TextForm & /*form*/,
                          const ReadOptions &options) const override
    {
        const QString program = options.recognisesScans ? findTesseract() : QString();
        if (program.isEmpty())
            return failure(
                ErrorKind::Input,
                Tr::tr("It is a picture; install Tesseract and leave document.ocr on to read it."));
        const Result<QString> table =
            tesseractTableOf(program, toByteArray(content), options.scanLanguages, {}, options.stop);
        if (!table)
            return failure(options.stop.stop_requested() ? ErrorKind::Cancelled : ErrorKind::Input,
                           Tr::tr("Tesseract could not read the picture: %1").arg(table.error().message));
        ExtractionBuilder blocks(options);
        RecognisedText text(blocks);
        for (const QStringView row : table->tokenize(u'\n')) {
            if (const QList<QStringView> fields = row.split(u'\t'); fields.size() >= FieldCount)
                text.takeRow(fields);
        }
        text.endPage();
        if (blocks.extraction().units.empty())
            return failure(ErrorKind::Input, Tr::tr("No text was found in the picture; if it shows some, "
                                                    "name its language in document.ocr_languages."));
        return blocks.finish(traits());
    }
};

} // namespace

std::unique_ptr<const Format> makeImageFormat()
{
    return std::make_unique<ImageFormat>();
}

} // namespace cw
