#pragma once

// A manuscript as a tree, which each writer walks.

#include "core/formats/writers/writers.h"

#include <QSizeF>

#include <vector>

namespace cw {

struct RichNode
{
    enum class Kind : std::uint8_t {
        Root,
        Paragraph,
        Heading,
        CodeBlock,
        Rule,
        Quote,
        Bullets,
        Numbers,
        Item, ///< Holds blocks only, like a quote.
        Table,
        Row, ///< The first is the header.
        Cell,
        // These are inline.
        Text,
        LineBreak,
        Emphasis,
        Strong,
        Struck,
        Code,
        Link,
        NoteMark,
        Picture,
    };

    enum class Alignment : std::uint8_t { Natural, Centre, Right };

    Kind kind = Kind::Root;
    QString text;        ///< Of Text and NoteMark, with no character that XML forbids. A Link's address.
    unsigned number = 0; ///< The level of a Heading, or the first of Numbers.
    Alignment alignment = Alignment::Natural;
    std::vector<RichNode> children;
    QByteArray picture; ///< Its file, in PNG, JPEG or GIF.

    bool isInline() const { return kind >= Kind::Text; }

    /// By its first letter.
    bool isRightToLeft() const;
};

RichNode richTextOf(const Manuscript &manuscript);

/// As large as at 96 dots to the inch, or as fits. In points, like the room. Empty if it cannot be read.
QSizeF sizeOfPicture(const RichNode &node, QSizeF room);

/// "png", "jpeg" or "gif".
QString formatOfPicture(const RichNode &node);

/// Without the control characters that XML cannot hold.
QString printable(QString text);

/// Rather than A4, going by the locale.
bool usesLetterPaper();

} // namespace cw
