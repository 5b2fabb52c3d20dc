#include "tests/formats/block_outline.h"

#include "core/base/text.h"
#include "core/formats/reader.h"

namespace cw::test {

QString blocksOf(std::string_view text, DocumentFormat format)
{
    const QStringList names =
        u"Paragraph Heading Item Code Table Record Quote Markup Footnote Cue"_s.split(u' ');
    QStringList parts;
    for (const Block &block : parseDocument(std::string(text), format).blocks)
        parts += QString(block.depth, u'>') + names[static_cast<int>(block.kind)] + u'('
                 + toQString(block.range.of(text)) + u')';
    return parts.join(u' ');
}

QString faultInBlocks(const Document &document)
{
    std::vector<BlockIndex> open;
    ByteOffset earliest = 0;
    for (BlockIndex index = 0; index < document.blocks.size(); ++index) {
        const Block &block = document.blocks[index];
        for (; !open.empty() && open.back() != block.parent; open.pop_back())
            earliest = std::max(earliest, document.blocks[open.back()].range.end);
        const ByteOffset latest =
            open.empty() ? document.text.size() : document.blocks[open.back()].range.end;
        if (block.depth != open.size() || block.range.begin < earliest || block.range.end > latest
            || block.range.end < block.range.begin)
            return u"block %1 is out of place in: %2"_s.arg(index).arg(toQString(document.text).left(400));
        earliest = block.range.begin;
        open.push_back(index);
    }
    return {};
}

} // namespace cw::test
