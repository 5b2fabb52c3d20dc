#include "core/marking/markdown_marks.h"

#include "core/text/lines.h"

#include <set>

namespace cw {
namespace {

/// How far the end of a tag or an address is looked for, which keeps the scan linear.
constexpr std::size_t longestSyntax = 4096;
constexpr std::size_t mostOpeners = 32;

bool isWordByte(char byte)
{
    return isAsciiLetter(byte) || isAsciiDigit(byte) || !isAscii(byte);
}

class InlineScanner
{
public:
    InlineScanner(std::string_view text, ByteRange range, const LabelTest &isDefined)
        : m_text(text.substr(0, range.end))
        , m_begin(range.begin)
        , m_isDefined(isDefined)
    {}

    std::vector<InlineMark> run()
    {
        for (ByteOffset offset = m_begin; offset < m_text.size();)
            offset = take(offset);
        std::ranges::sort(m_marks, {}, [](const InlineMark &mark) { return mark.range.begin; });
        return std::move(m_marks);
    }

private:
    /// Each of these returns where to go on.
    ByteOffset take(ByteOffset offset)
    {
        switch (m_text[offset]) {
        case '\\':
            return offset + 2;
        case '`':
            return takeVerbatim(runAt(offset));
        case '$':
            return runAt(offset).size() == 2 ? takeVerbatim(runAt(offset)) : runAt(offset).end;
        case '<':
            return takeHtml(offset);
        case '*':
        case '_':
        case '~':
            return takeEmphasis(runAt(offset));
        case '!':
            return at(offset + 1) == '[' ? open({offset, offset + 2}) : offset + 1;
        case '[':
            return open({offset, offset + 1});
        case ']':
            return takeLinkEnd(offset);
        case 'h':
            return takeAddress(offset);
        default:
            return offset + 1;
        }
    }

    char at(ByteOffset offset) const
    {
        return offset >= m_begin && offset < m_text.size() ? m_text[offset] : ' ';
    }
    std::string_view ahead(ByteOffset offset) const { return m_text.substr(offset, longestSyntax); }

    ByteRange runAt(ByteOffset offset) const
    {
        return {offset, std::min(m_text.find_first_not_of(m_text[offset], offset), m_text.size())};
    }

    ByteOffset addObject(ByteRange range)
    {
        while (!m_marks.empty() && m_marks.back().range.begin >= range.begin)
            m_marks.pop_back();
        m_marks.push_back({MarkKind::Object, range});
        return range.end;
    }

    ByteOffset open(ByteRange range)
    {
        if (m_openers.size() == mostOpeners)
            m_openers.erase(m_openers.begin());
        m_openers.push_back(range);
        return range.end;
    }

    ByteOffset addPair(ByteRange opening, ByteRange closing)
    {
        m_marks.insert(m_marks.end(), {{MarkKind::Open, opening}, {MarkKind::Close, closing}});
        return closing.end;
    }

    /// Gives up all that was opened after it.
    std::optional<ByteRange> takeOpener(auto fits)
    {
        const auto found = std::find_if(m_openers.rbegin(), m_openers.rend(),
                                        [&](ByteRange opener) { return fits(opener.of(m_text)); });
        if (found == m_openers.rend())
            return std::nullopt;
        const ByteRange opener = *found;
        m_openers.erase(std::prev(found.base()), m_openers.end());
        return opener;
    }

    ByteOffset takeVerbatim(ByteRange fence)
    {
        if (m_unclosedFences.contains(fence.of(m_text)))
            return fence.end;
        for (ByteOffset from = fence.end;
             (from = m_text.find(m_text[fence.begin], from)) != std::string_view::npos;) {
            const ByteRange closing = runAt(from);
            if (closing.size() == fence.size())
                return addObject({fence.begin, closing.end});
            from = closing.end;
        }
        m_unclosedFences.insert(fence.of(m_text));
        return fence.end;
    }

    ByteOffset takeHtml(ByteOffset offset)
    {
        const std::string_view rest = ahead(offset);
        const std::string_view closer = rest.starts_with("<!--") ? "-->" : ">";
        const bool isTag = isAsciiLetter(at(offset + (at(offset + 1) == '/' ? 2 : 1))) || closer.size() > 1;
        const std::size_t end = isTag ? rest.find(closer) : std::string_view::npos;
        return end == std::string_view::npos ? offset + 1 : addObject({offset, offset + end + closer.size()});
    }

    ByteOffset takeAddress(ByteOffset offset)
    {
        const std::string_view rest = ahead(offset);
        if (!rest.starts_with("http://") && !rest.starts_with("https://"))
            return offset + 1;
        const std::string_view address = leadingRun(rest, [](char byte) {
            return isAscii(byte) && !isAsciiSpace(byte) && byte != '<' && byte != ']';
        });
        return addObject({offset, offset + address.find_last_not_of(".,;:!?)*_~\"'") + 1});
    }

    ByteOffset takeEmphasis(ByteRange run)
    {
        const char before = at(run.begin - 1);
        const char after = at(run.end);
        const bool onlyAtWordEdge = m_text[run.begin] == '_';
        if (run.size() > 3 || (m_text[run.begin] == '~' && run.size() != 2))
            return run.end;
        if (!isAsciiSpace(before) && !(onlyAtWordEdge && isWordByte(after))) {
            const auto opener = takeOpener([&](std::string_view syntax) { return syntax == run.of(m_text); });
            if (opener)
                return addPair(*opener, run);
        }
        return isAsciiSpace(after) || (onlyAtWordEdge && isWordByte(before)) ? run.end : open(run);
    }

    /// The end of "(address)" or "[label]", or the offset itself if neither starts there.
    ByteOffset targetEnd(ByteOffset offset) const
    {
        const char opening = at(offset);
        if (opening != '(' && opening != '[')
            return offset;
        const std::string_view rest = ahead(offset);
        int depth = 0;
        for (std::size_t index = 0; index < rest.size(); index += rest[index] == '\\' ? 2 : 1) {
            if (rest[index] == opening)
                ++depth;
            else if (rest[index] == (opening == '(' ? ')' : ']') && --depth == 0)
                return offset + index + 1;
        }
        return offset;
    }

    ByteOffset takeLinkEnd(ByteOffset offset)
    {
        const auto opener = takeOpener([](std::string_view syntax) { return syntax.ends_with('['); });
        if (!opener)
            return offset + 1;
        const std::string_view words = ByteRange{opener->end, offset}.of(m_text);
        // A note's reference, or the "[!NOTE]" that opens an alert.
        if (words.starts_with('^') || (words.starts_with('!') && isAsciiLetter(at(opener->end + 1))))
            return addObject({opener->begin, offset + 1});
        const ByteRange closing{offset, targetEnd(offset + 1)};
        // Where the words are the label too, changing them would break the link.
        if (closing.of(m_text) == "][]" || (closing.size() == 1 ? m_isDefined(words) : words.empty()))
            return addObject({opener->begin, closing.end});
        return closing.size() == 1 ? closing.end : addPair(*opener, closing);
    }

    std::string_view m_text; ///< From the start of the document to the end of the run.
    ByteOffset m_begin;
    const LabelTest &m_isDefined;
    std::vector<InlineMark> m_marks;
    std::vector<ByteRange> m_openers;
    std::set<std::string_view> m_unclosedFences;
};

} // namespace

std::vector<InlineMark> markdownMarks(std::string_view text, ByteRange range, const LabelTest &isDefined)
{
    return InlineScanner(text, range, isDefined).run();
}

} // namespace cw
