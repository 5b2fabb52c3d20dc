#include "core/document/document.h"

#include "core/base/hash.h"
#include "core/base/text.h"

#include <algorithm>

namespace cw {
namespace {

/// An underline can make a heading of a whole page, which would then be repeated with every chunk below it.
std::string titleOnOneLine(std::string_view title)
{
    constexpr qsizetype longestTitle = 200;
    return excerpt(title, longestTitle).toStdString();
}

} // namespace

BlockIndex Document::blockBefore(ByteOffset offset) const
{
    if (blocks.empty() || offset < blocks.front().range.begin)
        return noBlock;
    // Cutting asks again and again about one neighbourhood, so the search widens from the last answer. That
    // may be another document's.
    constexpr std::size_t nearby = 64;
    thread_local std::size_t hint = 0;
    std::size_t found = std::max(hint, nearby / 2) - nearby / 2;
    std::size_t count = nearby;
    while (found + count < blocks.size() && blocks[found + count].range.begin <= offset) {
        found += count;
        count *= 2;
    }
    found = std::min(found, blocks.size() - 1);
    for (; blocks[found].range.begin > offset; count *= 2)
        found -= std::min(found, count);
    count = std::min(count, blocks.size() - found);
    // Without branches, since none could be predicted.
    for (; count > 1; count -= count / 2)
        found += blocks[found + count / 2].range.begin <= offset ? count / 2 : 0;
    hint = found;
    return static_cast<BlockIndex>(found);
}

BlockIndex Document::blockAt(ByteOffset offset) const
{
    BlockIndex index = blockBefore(offset);
    while (index != noBlock && !blocks[index].range.contains(offset))
        index = blocks[index].parent;
    return index;
}

const Heading *Document::headingBefore(ByteOffset offset) const
{
    const auto after = std::ranges::upper_bound(outline, offset, {}, &Heading::begin);
    return after == outline.begin() ? nullptr : &*std::prev(after);
}

std::optional<int> Document::pageAt(ByteOffset offset) const
{
    if (pageBreaks.empty())
        return std::nullopt;
    return static_cast<int>(std::ranges::upper_bound(pageBreaks, offset) - pageBreaks.begin()) + 1;
}

std::vector<std::string> Document::headingPathAt(ByteOffset offset) const
{
    std::vector<std::string> titles;
    for (const Heading *heading = headingBefore(offset); heading;
         heading = heading->parent ? &outline[*heading->parent] : nullptr)
        titles.emplace(titles.begin(), titleOnOneLine(heading->title.of(text)));
    return titles;
}

QString documentId(const Document &document)
{
    return uuidFromDigest(digestOf({"document", document.text}));
}

} // namespace cw
