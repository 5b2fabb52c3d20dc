#include "core/chunking/unicode_breaks.h"

#include "core/base/text.h"
#include "core/text/lines.h"

#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

namespace cw {
namespace {

class BreakIterator
{
public:
    explicit BreakIterator(UBreakIteratorType type)
    {
        UErrorCode status = U_ZERO_ERROR;
        m_iterator.adoptInstead(ubrk_open(type, "", nullptr, 0, &status));
        if (U_FAILURE(status))
            qFatal("ICU has no break rules: %s", u_errorName(status));
    }

    ByteOffset atOrBefore(std::string_view text, ByteRange range, ByteOffset offset)
    {
        const auto position = read(text, range, offset);
        return ubrk_isBoundary(m_iterator.getAlias(), position)
                   ? offset
                   : range.begin + ubrk_preceding(m_iterator.getAlias(), position);
    }

    ByteOffset atOrAfter(std::string_view text, ByteRange range, ByteOffset offset)
    {
        const auto position = read(text, range, offset);
        return ubrk_isBoundary(m_iterator.getAlias(), position)
                   ? offset
                   : range.begin + ubrk_following(m_iterator.getAlias(), position);
    }

private:
    std::int32_t read(std::string_view text, ByteRange range, ByteOffset offset)
    {
        UErrorCode status = U_ZERO_ERROR;
        m_text.adoptInstead(utext_openUTF8(m_text.orphan(), text.data() + range.begin,
                                           static_cast<std::int64_t>(range.size()), &status));
        ubrk_setUText(m_iterator.getAlias(), m_text.getAlias(), &status);
        return static_cast<std::int32_t>(offset - range.begin);
    }

    icu::LocalUTextPointer m_text;
    icu::LocalUBreakIteratorPointer m_iterator;
};

BreakIterator &graphemeIterator()
{
    thread_local BreakIterator iterator(UBRK_CHARACTER);
    return iterator;
}

UChar32 characterAt(std::string_view text, ByteOffset offset)
{
    return static_cast<UChar32>(nextCodePoint(text, offset));
}

/// Settles nearly every case without the iterator.
bool isPlainlyBoundary(std::string_view text, ByteOffset offset)
{
    if (offset == 0 || offset >= text.size() || text[offset - 1] == '\n')
        return true;
    if (isAscii(text[offset - 1]) && isAscii(text[offset]))
        return text[offset - 1] != '\r' || text[offset] != '\n';
    const auto standsAlone = [text](ByteOffset at) {
        return u_getIntPropertyValue(characterAt(text, at), UCHAR_GRAPHEME_CLUSTER_BREAK) == U_GCB_OTHER;
    };
    return standsAlone(offset) && standsAlone(codePointStart(text, offset - 1));
}

} // namespace

ByteOffset graphemeStart(std::string_view text, ByteOffset known, ByteOffset offset)
{
    offset = codePointStart(text, offset);
    if (offset <= known || isPlainlyBoundary(text, offset))
        return offset;
    return graphemeIterator().atOrBefore(text, {known, codePointStart(text, offset + 4)}, offset);
}

ByteOffset graphemeEnd(std::string_view text, ByteOffset known, ByteOffset offset, ByteOffset bound)
{
    while (offset < bound && isContinuationByte(text[offset]))
        ++offset;
    if (offset >= bound)
        return bound;
    return isPlainlyBoundary(text, offset) ? offset
                                           : graphemeIterator().atOrAfter(text, {known, bound}, offset);
}

bool isUnspacedScript(std::string_view text, ByteOffset offset)
{
    if (offset >= text.size() || isAscii(text[offset]))
        return false;
    const auto lineBreak = u_getIntPropertyValue(characterAt(text, offset), UCHAR_LINE_BREAK);
    return lineBreak == U_LB_IDEOGRAPHIC || lineBreak == U_LB_COMPLEX_CONTEXT
           || lineBreak == U_LB_CONDITIONAL_JAPANESE_STARTER;
}

ByteOffset dictionaryWordStart(std::string_view text, ByteOffset offset)
{
    constexpr std::size_t context = 36;
    thread_local BreakIterator iterator(UBRK_WORD);
    return iterator.atOrBefore(
        text,
        {codePointStart(text, offset - std::min(offset, context)), codePointStart(text, offset + context)},
        offset);
}

} // namespace cw
