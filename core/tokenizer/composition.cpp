#include "core/tokenizer/composition.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>

namespace cw::bpe {

void forEachRecomposition(std::string_view text,
                          const std::function<void(ByteRange, std::string_view)> &report)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2 *normalizer = icu::Normalizer2::getNFCInstance(status);
    const auto isAscii = [](char byte) { return (byte & 0x80) == 0; };

    // ASCII never changes or joins what is before it, so each run of other text stands alone with one byte
    // more.
    std::string composed;
    for (ByteRange run; run.end < text.size();) {
        const auto *first = std::find_if_not(text.begin() + run.end, text.end(), isAscii);
        run.begin = std::max<ByteOffset>(first - text.begin(), 1) - 1;
        run.end = std::find_if(first, text.end(), isAscii) - text.begin();
        const icu::StringPiece source(text.data() + run.begin, static_cast<std::int32_t>(run.size()));
        if (normalizer->isNormalizedUTF8(source, status))
            continue;
        composed.clear();
        icu::StringByteSink sink(&composed);
        normalizer->normalizeUTF8(0, source, sink, nullptr, status);
        report(run, composed);
    }
}

ComposedText::ComposedText(std::string_view source)
    : m_source(source)
{
    ByteOffset copied = 0;
    forEachRecomposition(source, [&](ByteRange range, std::string_view composed) {
        m_composed += ByteRange{copied, range.begin}.of(source);
        m_changes.push_back({range, {m_composed.size(), m_composed.size() + composed.size()}});
        m_composed += composed;
        copied = range.end;
    });
    if (!m_changes.empty())
        m_composed += source.substr(copied);
}

ByteOffset ComposedText::sourceOffset(ByteOffset offset) const
{
    const auto later = std::ranges::lower_bound(m_changes, offset, {},
                                                [](const Change &change) { return change.composed.begin; });
    if (later == m_changes.begin())
        return offset;
    const Change &change = *std::prev(later);
    if (offset >= change.composed.end)
        return change.source.end + (offset - change.composed.end);
    return change.source.begin
           + (offset - change.composed.begin) * change.source.size() / change.composed.size();
}

} // namespace cw::bpe
