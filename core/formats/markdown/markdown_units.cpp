#include "core/formats/markdown/markdown_units.h"

#include "core/base/text.h"
#include "core/formats/block_builder.h"
#include "core/formats/markdown/markdown_blocks.h"
#include "core/formats/markdown/markdown_sites.h"
#include "core/formats/markdown/markdown_syntax.h"
#include "core/text/lines.h"
#include "core/text/text_measures.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// Syntax round words, or with no closing an object.
struct Syntax
{
    ByteRange opening;
    std::optional<ByteRange> closing;
};

/// md4c says what comes next, so its syntax is the next of that kind in the text.
class SyntaxFinder
{
public:
    SyntaxFinder(std::string_view text, ByteRange range)
        : m_text(text.substr(0, range.end))
        , m_cursor(range.begin)
    {}

    std::vector<Syntax> run(std::span<const InlineEvent> events)
    {
        using enum InlineEvent::Kind;
        auto nextText = events.begin();
        for (auto event = events.begin(); event != events.end(); ++event) {
            nextText = std::find_if(std::max(nextText, event), events.end(),
                                    [](const InlineEvent &other) { return !other.range.empty(); });
            m_bound = std::clamp(nextText == events.end() ? m_text.size() : nextText->range.begin, m_cursor,
                                 m_text.size());
            if (event->kind == Enter)
                m_open.push_back({event->span, takeOpening(event->span), m_found.size(), m_bound});
            else if (event->kind == Leave)
                leave(event->span);
            else if (event->kind == Html && ByteRange{m_cursor, m_text.size()}.covers(event->range))
                addHtml(event->range);
            m_cursor = std::clamp(event->range.end, m_cursor, m_text.size());
        }
        return std::move(m_found);
    }

private:
    struct OpenSpan
    {
        InlineEvent::Span span = InlineEvent::Span::Emphasis;
        ByteRange opening;
        std::size_t foundBefore = 0;
        ByteOffset textBegin = 0;
    };

    /// With no width, a whole run of the character. Empty if there is none before the next text.
    ByteRange take(std::string_view characters, std::size_t width = 0)
    {
        const std::string_view gap = m_text.substr(0, m_bound);
        const ByteOffset at = gap.find_first_of(characters, m_cursor);
        if (at == std::string_view::npos)
            return {};
        m_cursor = std::min(width > 0 ? at + width : gap.find_first_not_of(gap[at], at), m_bound);
        return {at, m_cursor};
    }

    ByteRange takeOpening(InlineEvent::Span span)
    {
        switch (span) {
        case InlineEvent::Span::Emphasis:
            return take("*_", 1);
        case InlineEvent::Span::Strong:
            return take("*_", 2);
        case InlineEvent::Span::Deletion:
            return take("~");
        case InlineEvent::Span::Link:
            return take("[<", 1);
        case InlineEvent::Span::Picture:
            return take("!", 2);
        case InlineEvent::Span::Code:
            break;
        }
        return take("`");
    }

    /// The "]", with any "(address)" or "[label]" after it.
    ByteRange takeLinkEnd()
    {
        const ByteRange bracket = take("]", 1);
        const char opening = m_cursor < m_bound ? m_text[m_cursor] : ' ';
        int depth = 0;
        for (ByteOffset at = m_cursor; !bracket.empty() && (opening == '(' || opening == '[') && at < m_bound;
             at += m_text[at] == '\\' ? 2 : 1) {
            depth += m_text[at] == opening ? 1 : 0;
            if (m_text[at] == (opening == '(' ? ')' : ']') && --depth == 0)
                return {bracket.begin, m_cursor = at + 1};
        }
        return bracket;
    }

    void leave(InlineEvent::Span span)
    {
        // md4c has been seen to leave a span that it never entered.
        if (m_open.empty() || m_open.back().span != span)
            return;
        const auto [entered, opening, foundBefore, textBegin] = m_open.back();
        m_open.pop_back();
        const bool isAddress = opening.of(m_text) == "<";
        const bool isLink = span == InlineEvent::Span::Link || span == InlineEvent::Span::Picture;
        ByteRange closing;
        if (isLink)
            closing = isAddress ? take(">", 1) : takeLinkEnd();
        else
            closing = takeOpening(span);
        // Its backticks may stand on lines of their own, which have no text and so are in no unit.
        if (span == InlineEvent::Span::Code && (opening.empty() || closing.empty()) && textBegin < m_cursor)
            m_found.push_back({{opening.empty() ? textBegin : opening.begin, m_cursor}, {}});
        if (opening.empty() || closing.empty() || opening.of(m_text) == "~")
            return;

        // Where the words are the label too, changing them would break the link.
        if (span == InlineEvent::Span::Code
            || (isLink
                && (closing.size() == 1 || closing.of(m_text) == "][]" || opening.end == closing.begin))) {
            m_found.resize(foundBefore);
            m_found.push_back({{opening.begin, closing.end}, {}});
        } else {
            m_found.push_back({opening, closing});
        }
    }

    /// A tag of several lines comes line by line.
    void addHtml(ByteRange range)
    {
        if (m_isInTag && !m_found.empty() && !m_found.back().closing)
            m_found.back().opening.end = range.end;
        else
            m_found.push_back({range, {}});
        m_isInTag = !range.of(m_text).ends_with('>');
    }

    std::string_view m_text;
    ByteOffset m_cursor;
    ByteOffset m_bound = 0; ///< Where the next text starts.
    std::vector<OpenSpan> m_open;
    std::vector<Syntax> m_found;
    bool m_isInTag = false;
};

/// What CommonMark takes for words and a rewrite must not: a bare address, a note's reference, the "[!NOTE]"
/// of an alert, a formula, a line break, and a placeholder, a tag or a link that only a site's generator will
/// make valid. In a block of HTML, its code too.
std::vector<Syntax> literalsIn(std::string_view text, ByteRange range, bool isHtml)
{
    static const QString others =
        uR"((?<![\\$\w])\$(?=[^\s$])[^$\n]{1,400}(?<=[^\s\\])\$(?!\w)|\{\{.{1,300}?\}\}|\{%.{1,300}?%\}|)"
        uR"((?<=[^\s>])(?: {2,}| ?\\)\r?\n[> \t]*|(?<![\w.+-])[A-Za-z0-9][\w.+-]{0,63}@[\w-]+(?:\.[\w-]*[A-Za-z0-9])+|)"
        uR"((?:https?://|\bwww\.)[!-;=?-\\^_a-~]*[A-Za-z0-9/=&#%+-]|\[\^[^\]\s]{1,200}\]|\[![A-Za-z]+\]|\$\$[^$]{1,4000}\$\$|)"
        uR"(<!--.{0,4000}?-->|</?[A-Za-z][\w:.-]*(?:\s[^<>=]*=[^<>]*|\s*/?)>|(!?\[)(?=[^\[\]]{1,1000}(\]\([^()\n]{1,1000}\)|\]\[[^\[\]\n]{1,200}\])))"_s;
    static const QRegularExpression inText(others, QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression inHtml(uR"(</?[A-Za-z][^<>]*>|`[^`]+`|)"_s + others,
                                           QRegularExpression::DotMatchesEverythingOption);
    const std::string_view words = range.of(text);
    std::vector<Syntax> literals;
    if (words.find_first_of(":[$<{@\\") == std::string_view::npos
        && words.find("  ") == std::string_view::npos && words.find("www.") == std::string_view::npos)
        return literals;

    // As Latin-1, each byte is one character.
    for (const QRegularExpressionMatch &match :
         (isHtml ? inHtml : inText).globalMatch(QString::fromLatin1(QByteArrayView(words)))) {
        const auto rangeOf = [&](int group) {
            return ByteRange{static_cast<ByteOffset>(match.capturedStart(group)),
                             static_cast<ByteOffset>(match.capturedEnd(group))}
                .shifted(range.begin);
        };
        literals.push_back({rangeOf(0), match.hasCaptured(2) ? std::optional(rangeOf(2)) : std::nullopt});
    }
    return literals;
}

/// Of ranges that are in order and apart, the first that reaches into that one.
const ByteRange *firstReaching(std::span<const ByteRange> ranges, ByteRange range)
{
    const auto found = std::ranges::upper_bound(ranges, range.begin, {}, &ByteRange::end);
    return found != ranges.end() && found->overlaps(range) ? &*found : nullptr;
}

std::vector<ByteRange> rangesOf(std::span<const Syntax> syntax)
{
    std::vector<ByteRange> ranges;
    for (const Syntax &each : syntax) {
        ranges.push_back(each.opening);
        if (each.closing)
            ranges.push_back(*each.closing);
    }
    std::ranges::sort(ranges, {}, &ByteRange::begin);
    return ranges;
}

/// Of two pairs that cross, the second is left as words.
std::vector<Syntax> nested(std::vector<Syntax> syntax)
{
    std::ranges::sort(syntax, {}, [](const Syntax &each) { return each.opening.begin; });
    std::vector<Syntax> kept;
    std::vector<ByteOffset> closings;
    for (const Syntax &each : syntax) {
        while (!closings.empty() && closings.back() < each.opening.begin)
            closings.pop_back();
        if (each.closing && !closings.empty() && each.closing->begin > closings.back())
            continue;
        if (each.closing)
            closings.push_back(each.closing->begin);
        kept.push_back(each);
    }
    return kept;
}

/// A literal that starts within other syntax is no literal, and syntax within a literal is none.
std::vector<Syntax> withLiterals(std::vector<Syntax> syntax, const std::vector<Syntax> &literals)
{
    const std::vector<ByteRange> taken = literals.empty() ? std::vector<ByteRange>() : rangesOf(syntax);
    const auto startsInSyntax = [&taken](ByteRange literal) {
        return firstReaching(taken, {literal.begin, literal.begin + 1}) != nullptr;
    };
    std::vector<Syntax> kept;
    ByteRange lastClosing;
    for (const Syntax &literal : literals) {
        if (startsInSyntax(literal.opening) || startsInSyntax(literal.closing.value_or(literal.opening))
            || literal.opening.overlaps(lastClosing))
            continue;
        kept.push_back(literal);
        lastClosing = literal.closing.value_or(lastClosing);
    }
    const std::vector<ByteRange> covered = rangesOf(kept);
    std::erase_if(syntax, [&covered](const Syntax &each) {
        return firstReaching(covered, each.opening)
               || firstReaching(covered, each.closing.value_or(each.opening));
    });
    syntax.insert(syntax.end(), kept.begin(), kept.end());
    return kept.empty() ? syntax : nested(std::move(syntax));
}

class UnitFinder
{
public:
    explicit UnitFinder(std::string_view text)
        : m_text(text)
    {}

    void addLeaf(const Block &block, std::span<const InlineEvent> events)
    {
        const std::vector<ByteRange> ranges = wordsIn(block, events);
        if (ranges.empty())
            return;
        const std::size_t first = m_units.size();
        addUnits(ranges);

        // Syntax that is not all in one unit, as between two cells, is left as words.
        const bool isHtml = block.kind == BlockKind::Markup;
        const ByteRange all{ranges.front().begin, block.range.end};
        for (const Syntax &syntax :
             withLiterals(SyntaxFinder(m_text, all).run(isHtml ? events.first(0) : events),
                          literalsIn(m_text, all, isHtml))) {
            const ByteRange whole{syntax.opening.begin, syntax.closing.value_or(syntax.opening).end};
            const ByteRange *range = firstReaching(ranges, whole);
            if (!range || !range->covers(whole))
                continue;
            std::vector<InlineMark> &marks =
                m_units[first + static_cast<std::size_t>(range - ranges.data())].marks;
            marks.push_back({syntax.closing ? MarkKind::Open : MarkKind::Object, syntax.opening});
            if (syntax.closing)
                marks.push_back({MarkKind::Close, *syntax.closing});
        }
        for (TextUnit &unit : std::span(m_units).subspan(first))
            std::ranges::sort(unit.marks, {}, [](const InlineMark &mark) { return mark.range.begin; });
    }

    void addUnits(std::span<const ByteRange> ranges)
    {
        for (const ByteRange range : ranges)
            m_units.push_back(
                {.range = range, .locator = {.offset = static_cast<std::uint32_t>(range.begin)}});
    }

    std::vector<TextUnit> take() { return std::move(m_units); }

private:
    std::vector<ByteRange> wordsIn(const Block &block, std::span<const InlineEvent> events) const
    {
        std::string_view body = trimmed(block.range.of(m_text));
        if (block.parent != noBlock) {
            body = markdown::withoutContainers(body);
            body.remove_prefix(
                body.starts_with("[ ] ") || body.starts_with("[x] ") || body.starts_with("[X] ") ? 4 : 0);
        }
        std::vector<ByteRange> ranges;
        if (block.kind == BlockKind::Heading) {
            const auto heading = markdown::atxHeading(body);
            const std::string_view title =
                trimmed(heading ? heading->title : body.substr(0, body.find_last_of("\r\n")));

            // "{#anchor}" gives a heading its address.
            add(ranges, title.ends_with('}') ? title.substr(0, title.rfind("{#")) : title);
        } else if (block.kind == BlockKind::Table) {
            addCells(ranges, body);
        } else if (block.kind == BlockKind::Paragraph) {
            const std::size_t label = body.starts_with("[^") ? body.find(']') : std::string_view::npos;
            add(ranges, label != std::string_view::npos && body.substr(label).starts_with("]:")
                            ? body.substr(label + 2)
                            : body);
        } else if (block.kind == BlockKind::Markup && !events.empty() && holdsRunningText(body)) {
            add(ranges, body);
        }
        return ranges;
    }

    static bool holdsRunningText(std::string_view html)
    {
        static const QRegularExpression verbatim(uR"(^<(?:[!?]|(?:pre|script|style|textarea)\b))"_s,
                                                 QRegularExpression::CaseInsensitiveOption);
        return !toQString(headOf(html, 16)).contains(verbatim);
    }

    void addCells(std::vector<ByteRange> &ranges, std::string_view table) const
    {
        std::size_t begin = 0;
        for (std::size_t index = 0; index <= table.size(); ++index) {
            const bool endsRow = index == table.size() || table[index] == '\n' || table[index] == '\r';
            if (index < begin
                || (!endsRow && (table[index] != '|' || (index > 0 && table[index - 1] == '\\'))))
                continue;
            add(ranges, table.substr(begin, index - begin));
            begin =
                endsRow ? std::min(table.find_first_not_of("> \t\r\n", index), table.size() + 1) : index + 1;
        }
    }

    void add(std::vector<ByteRange> &ranges, std::string_view words) const
    {
        if (words = trimmed(words); !words.empty())
            ranges.push_back(
                ByteRange{0, words.size()}.shifted(static_cast<ByteOffset>(words.data() - m_text.data())));
    }

    std::string_view m_text;
    std::vector<TextUnit> m_units;
};

} // namespace

std::vector<TextUnit> findMarkdownUnits(std::string_view text)
{
    const std::string masked = withExtensionsMasked(text);
    UnitFinder finder(masked);
    finder.addUnits(wordsInFrontMatter(text));
    BlockBuilder blocks(text.size());
    findMarkdownBlocks(masked, blocks, std::bind_front(&UnitFinder::addLeaf, &finder));
    return finder.take();
}

} // namespace cw
