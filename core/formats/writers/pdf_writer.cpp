#include "core/base/text.h"
#include "core/formats/writers/fonts.h"
#include "core/formats/writers/in_place/pdf_editor.h"
#include "core/formats/writers/print_layout.h"

#include <QBuffer>
#include <QPdfWriter>

namespace cw {
namespace {

/// Qt has no way to declare it.
Result<std::string> inLanguage(const std::string &bytes, const QString &language)
{
    return language.isEmpty() ? bytes : pdf::edited(bytes, {.language = language});
}

} // namespace

Result<WrittenFile> writePdf(const Manuscript &manuscript)
{
    if (const Result<> fonts = checkFonts(); !fonts)
        return failure(fonts);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(printable(manuscript.title));
    writer.setCreator(u"Chunkwright"_s);
    writer.setResolution(printResolution);
    writer.setPageSize(QPageSize(usesLetterPaper() ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins({});

    QFont font(QStringList{u"Noto Sans"_s, u"DejaVu Sans"_s, u"Arial"_s}, 10);
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    PrintPages pages(writer, font);
    printBlocks(richTextOf(manuscript), pages);
    pages.finish();
    return inLanguage(buffer.data().toStdString(), manuscript.language).map([&](std::string &&bytes) {
        return WrittenFile{std::move(bytes), noticeOfMissingGlyphs(manuscript.text, font)};
    });
}

} // namespace cw
