#include "core/formats/writers/fonts.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/writers/writers.h"

#include <QDir>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <QScopeGuard>

#include <set>

namespace cw {

Result<> checkFonts()
{
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        return failure(ErrorKind::Input,
                       Tr::tr("This program has no fonts to write a PDF with; choose DOCX or HTML."));
    return {};
}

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

void provideFonts()
{
    const QDir own(QCoreApplication::applicationDirPath() + "/../share/chunkwright/fonts"_L1);
    if (!own.exists() || QFontDatabase::hasFamily(u"Liberation Sans"_s))
        return;
    for (const QFileInfo &font : own.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
}

std::unique_ptr<QCoreApplication> makeApplicationWithFonts(int &argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would look for its display.
    // Qt would warn that a server has no folder for a desktop session.
    QLoggingCategory::setFilterRules(u"default.warning=false"_s);
    const auto restore = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    provideFonts();
    return application;
}

} // namespace cw
