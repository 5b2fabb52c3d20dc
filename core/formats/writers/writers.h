#pragma once

// A result as a new file. Raw HTML in it stays text, a picture that is not in the text itself becomes its
// description, only web and mail addresses become links, and nothing is loaded from elsewhere.

#include "core/base/result.h"

#include <QStringList>

#include <memory>
#include <string>

class QCoreApplication;

namespace cw {

enum class Syntax : std::uint8_t {
    Markdown,
    PlainText, ///< Its line ends are kept.
    Code,
};

struct Manuscript
{
    std::string_view text;
    Syntax syntax = Syntax::Markdown;
    QString title;    ///< For the file's properties. It is not printed.
    QString language; ///< Its tag, if it is known.
};

struct WrittenFile
{
    std::string bytes;
    QString notice; ///< Set if something could not be shown.
};

Result<WrittenFile> writeHtml(const Manuscript &manuscript);
Result<WrittenFile> writeDocx(const Manuscript &manuscript);

/// A Word document with a note and a table, whose first column is for a key in small print and whose first
/// row is its header. The cells are plain text.
Result<std::string> writeDocxTable(const QString &title, const QString &note, const QList<QStringList> &rows);

/// Safe on any QThread, but fails unless the application object is a QGuiApplication, which holds the fonts.
Result<WrittenFile> writePdf(const Manuscript &manuscript);

/// Such an application object for a program that may have no display.
std::unique_ptr<QCoreApplication> makeApplicationWithFonts(int &argc, char **argv);

} // namespace cw
