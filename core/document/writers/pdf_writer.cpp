#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/writers/print_layout.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QFontMetrics>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <QPainter>
#include <QPdfWriter>
#include <QScopeGuard>
#include <QTextDocument>

#include <set>

namespace cw {
namespace {

QString noticeOfMissingGlyphs(std::string_view text, const QFont &font)
{
    constexpr qsizetype mostShown = 8;
    std::set<char32_t> characters;
    for (ByteOffset offset = 0; offset < text.size();)
        characters.insert(nextCodePoint(text, offset));
    const QFontMetrics metrics(font);
    std::u32string missing;
    for (const char32_t character : characters) {
        if (std::ssize(missing) < mostShown
            && (QChar::isLetterOrNumber(character) || QChar::isSymbol(character))
            && !metrics.inFontUcs4(character))
            missing += character;
    }
    if (missing.empty())
        return {};
    return Tr::tr(
               "No installed font has some of the characters, such as %1, so the PDF shows boxes for them; "
               "install a font for their script, or save the result as DOCX.")
        .arg(QString::fromStdU32String(missing));
}

/// The margins are those of the root frame, and the page number stands in the lower one.
void paintPages(QTextDocument &document, QPdfWriter &writer)
{
    const QSizeF page = document.pageSize();
    const double margin = document.documentMargin();
    QPainter painter(&writer);
    for (int index = 0; index < document.pageCount(); ++index) {
        if (index > 0)
            writer.newPage();
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = QRectF({0, index * page.height()}, page);
        context.palette.setColor(QPalette::Text, Qt::black);
        painter.save();
        painter.translate(-context.clip.topLeft());
        document.documentLayout()->draw(&painter, context);
        painter.restore();
        painter.setFont(document.defaultFont());
        painter.drawText(QRectF(0, page.height() - margin, page.width(), margin), Qt::AlignCenter,
                         QString::number(index + 1));
    }
}

} // namespace

Result<WrittenFile> writePdf(const Manuscript &manuscript)
{
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        return failure(ErrorKind::Input,
                       Tr::tr("This program has no fonts to write a PDF with; choose DOCX or HTML."));
    constexpr int resolution = 96; // That of a CSS pixel.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(printable(manuscript.title));
    writer.setCreator(u"Chunkwright"_s);
    writer.setResolution(resolution);
    writer.setPageSize(QPageSize(usesLetterPaper() ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins({});

    QFont font(QStringList{u"Noto Sans"_s, u"DejaVu Sans"_s, u"Arial"_s}, 10);
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    QTextDocument document;
    document.setUndoRedoEnabled(false);
    document.documentLayout()->setPaintDevice(&writer);
    document.setLayoutEnabled(false);
    document.setDefaultFont(font);
    document.setUseDesignMetrics(true);
    layOutForPrint(richTextOf(manuscript), document);
    document.setDocumentMargin(0.9 * resolution);
    document.setPageSize(QSizeF(writer.width(), writer.height()));
    document.setLayoutEnabled(true);
    paintPages(document, writer);
    return WrittenFile{buffer.data().toStdString(), noticeOfMissingGlyphs(manuscript.text, font)};
}

std::unique_ptr<QCoreApplication> makeApplicationWithFonts(int &argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would look for its display.
    // Qt would warn that a server has no folder for a desktop session.
    QLoggingCategory::setFilterRules(u"default.warning=false"_s);
    const auto restore = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace cw
