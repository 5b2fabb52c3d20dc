#include "ui/chunks/hand_cuts.h"

#include "core/base/format.h"
#include "core/base/tr.h"

namespace cw::ui {
namespace {

bool fitsLimit(const CutDocument &cuts, ByteRange range)
{
    return fillOf(cuts.chunker(), {range, range.begin, cuts.chunker().tokenIndex().count(range)},
                  cuts.preview->fitted.options)
           <= 1;
}

/// Makes the range one chunk, in place of whatever was pinned there.
void pin(CutConstraints &constraints, ByteRange range)
{
    std::erase_if(constraints.pinnedChunks,
                  [range](ByteRange other) { return other.begin < range.end && range.begin < other.end; });
    std::erase_if(constraints.pinnedCuts,
                  [range](ByteOffset cut) { return range.begin < cut && cut < range.end; });
    auto &pinned = constraints.pinnedChunks;
    pinned.insert(std::ranges::upper_bound(pinned, range.begin, {}, &ByteRange::begin), range);
}

/// Cuts the range in two. If the second part is too large for a chunk, it is left to the chunker.
Result<CutConstraints> divided(const CutDocument &cuts, CutConstraints constraints, ByteRange range,
                               ByteOffset offset)
{
    if (offset <= range.begin || offset >= range.end)
        return failure(ErrorKind::Input,
                       Tr::tr("A cut there would leave a chunk empty; put it inside the text."));
    if (!fitsLimit(cuts, {range.begin, offset}))
        return failure(ErrorKind::Input,
                       Tr::tr("The chunk would be over the limit; end it earlier, or raise the size."));
    pin(constraints, range);
    pin(constraints, {range.begin, offset});
    if (fitsLimit(cuts, {offset, range.end}))
        pin(constraints, {offset, range.end});
    constraints.pinnedCuts.insert(std::ranges::upper_bound(constraints.pinnedCuts, offset), offset);
    return constraints;
}

ByteRange withNextChunk(const CutDocument &cuts, int chunk)
{
    return {cuts.chunks().at(chunk).ownedBegin,
            cuts.chunks().at(std::min(chunk + 1, cuts.chunkCount() - 1)).range.end};
}

} // namespace

Result<CutConstraints> withCutAt(const CutDocument &cuts, CutConstraints constraints, ByteOffset offset)
{
    return divided(cuts, std::move(constraints), cuts.chunks().at(chunkAt(cuts.chunks(), offset)).owned(),
                   offset);
}

Result<CutConstraints> withChunkEndingAt(const CutDocument &cuts, CutConstraints constraints, int chunk,
                                         ByteOffset offset)
{
    return divided(cuts, std::move(constraints), withNextChunk(cuts, chunk), offset);
}

Result<CutConstraints> withoutCutAfter(const CutDocument &cuts, CutConstraints constraints, int chunk)
{
    if (chunk + 1 >= cuts.chunkCount())
        return failure(ErrorKind::Input,
                       Tr::tr("The last chunk has no next one; select the chunk before it."));
    const ByteRange joined = withNextChunk(cuts, chunk);
    if (!fitsLimit(cuts, joined)) {
        return failure(ErrorKind::Input,
                       Tr::tr("Together they hold %1 tokens, which is over the limit; raise the size first.")
                           .arg(formatNumber(cuts.chunker().tokenIndex().count(joined).count())));
    }
    pin(constraints, joined);
    return constraints;
}

} // namespace cw::ui
