#include "core/marking/tags.h"

#include "core/base/text.h"
#include "core/text/lines.h"

#include <charconv>

namespace cw {
namespace {

/// Takes out the line breaks and cell borders that would break the structure round the part.
std::string fittedToShape(std::string_view block, std::string_view source, PartShape shape)
{
    const auto breaksIn = [](std::string_view space) {
        return std::max(std::ranges::count(space, '\n'), std::ranges::count(space, '\r'));
    };
    std::ptrdiff_t mostBreaks = shape == PartShape::Paragraphs ? std::ssize(block) : 0;
    for (std::size_t offset = 0; offset < source.size(); ++offset) {
        const std::string_view space = leadingRun(source.substr(offset), isAsciiSpace);
        mostBreaks = std::max(mostBreaks, breaksIn(space));
        offset += space.size();
    }
    std::string fitted;
    for (std::string_view rest = block; !rest.empty();) {
        const std::string_view space = leadingRun(rest, isAsciiSpace);
        const std::string_view taken = space.empty() ? rest.substr(0, 1) : space;
        if (shape == PartShape::MarkdownCell && taken == "|" && !fitted.ends_with('\\'))
            fitted += '\\';
        if (breaksIn(space) > mostBreaks)
            fitted += mostBreaks == 0 ? ' ' : '\n';
        else
            fitted += taken;
        rest.remove_prefix(taken.size());
    }
    return fitted;
}

class TagReader
{
public:
    TagReader(std::string_view text, const UnitPart &part)
        : m_text(text)
        , m_part(part)
        , m_isPlaced(part.marks.size())
    {
        for (std::size_t index = 0; index < part.marks.size(); ++index) {
            if (part.marks[index].tag > 0)
                m_markOfTag.try_emplace(part.marks[index].tag, index);
        }
    }

    PartAnswer read(std::string_view block)
    {
        for (std::string_view rest = block; !rest.empty();) {
            const TagMatch tag = tagAt(rest);
            const std::string_view taken = rest.substr(0, tag.size > 0 ? tag.size : rest.find('<', 1));
            if (tag.size > 0)
                takeTag(tag);
            else
                appendWords(m_returned, taken);
            rest.remove_prefix(taken.size());
        }
        for (const MarkIndex unclosed : m_open)
            m_isPlaced[unclosed] = false;
        checkHalves();

        appendEdge({m_part.range.begin, m_part.shown.begin}, true);
        appendLost([](const PartMark &mark) { return isHalf(mark) && mark.kind == MarkKind::Close; });
        appendReturned();
        appendLost([](const PartMark &mark) { return !isHalf(mark); });
        appendLost([](const PartMark &mark) { return isHalf(mark) && mark.kind == MarkKind::Open; });
        appendEdge({m_part.shown.end, m_part.range.end}, false);
        return std::move(m_answer);
    }

private:
    /// One end of a pair whose other end is in another part.
    static bool isHalf(const PartMark &mark) { return mark.kind != MarkKind::Object && !mark.partner; }

    /// Markdown's emphasis is syntax alone, which would show as stars if it were round nothing.
    bool isBareEmphasis(const PartMark &mark) const
    {
        return mark.partner && mark.range.of(m_text).find_first_of("*_~") == 0;
    }

    void takeTag(const TagMatch &tag)
    {
        const auto found = m_markOfTag.find(tag.number);
        if (found == m_markOfTag.end()) {
            m_answer.lostFormatting = true;
            return;
        }
        const MarkIndex index = found->second;
        const PartMark &mark = m_part.marks[index];
        if (tag.kind == MarkKind::Close) {
            if (mark.partner)
                close(index);
        } else if (m_isPlaced[index] || (mark.partner && tag.kind != MarkKind::Open)) {
            m_answer.lostFormatting = true;
        } else {
            m_halvesAreSound = m_halvesAreSound && (!isHalf(mark) || m_open.empty());
            if (mark.partner)
                m_open.push_back(index);
            place(index);
        }
    }

    void close(MarkIndex opening)
    {
        const auto found = std::ranges::find(m_open, opening);
        if (found == m_open.end()) {
            m_answer.lostFormatting = true;
            return;
        }
        // Pairs that cross this one cannot be kept.
        for (auto inner = found + 1; inner != m_open.end(); ++inner)
            m_isPlaced[*inner] = false;
        m_open.erase(found, m_open.end());
        place(*m_part.marks[opening].partner);
    }

    void place(MarkIndex index)
    {
        std::erase(m_returned, UnitContent::value_type(index));
        m_returned.emplace_back(index);
        m_isPlaced[index] = true;
    }

    /// They hold only all together and in their old order.
    void checkHalves()
    {
        std::vector<MarkIndex> returned;
        for (const auto &item : m_returned) {
            if (const auto *index = std::get_if<MarkIndex>(&item); index && isHalf(m_part.marks[*index]))
                returned.push_back(*index);
        }
        const auto shown = std::ranges::count_if(
            m_part.marks, [](const PartMark &mark) { return mark.tag > 0 && isHalf(mark); });
        if (m_halvesAreSound && std::ssize(returned) == shown && std::ranges::is_sorted(returned))
            return;
        for (const MarkIndex index : returned)
            m_isPlaced[index] = false;
    }

    /// A model likes to put a line end of its own beside the tag that stands for one.
    std::string_view withoutDoubledBreaks(std::size_t place) const
    {
        const auto isBreak = [this](std::size_t other) {
            const auto *index =
                other < m_returned.size() ? std::get_if<MarkIndex>(&m_returned[other]) : nullptr;
            const std::string_view sign = index ? m_part.marks[*index].range.of(m_text) : std::string_view();
            return sign.find('\n') != std::string_view::npos
                   && sign.find_first_not_of("\\> \t\r\n") == std::string_view::npos;
        };
        std::string_view words = std::get<std::string>(m_returned[place]);
        if (const std::size_t end = words.find_last_not_of(" \r\n") + 1;
            isBreak(place + 1) && words.find('\n', end) != std::string_view::npos)
            words = words.substr(0, end);
        if (const std::string_view space = leadingRun(words, isAsciiSpace);
            isBreak(place - 1) && space.find('\n') != std::string_view::npos)
            words.remove_prefix(space.size());
        return words;
    }

    void appendReturned()
    {
        UnitContent &content = m_answer.content;
        for (const auto &item : m_returned) {
            const auto *index = std::get_if<MarkIndex>(&item);
            if (!index) {
                appendWords(content,
                            withoutDoubledBreaks(static_cast<std::size_t>(&item - m_returned.data())));
            } else if (const PartMark &mark = m_part.marks[*index];
                       isBareEmphasis(mark) && !content.empty()
                       && content.back() == UnitContent::value_type(*mark.partner)) {
                content.pop_back();
            } else if (m_isPlaced[*index]) {
                content.push_back(item);
            }
        }
    }

    void appendLost(auto isWanted)
    {
        for (MarkIndex index = 0; index < m_part.marks.size(); ++index) {
            const PartMark &mark = m_part.marks[index];
            if (mark.tag == 0 || m_isPlaced[index] || !isWanted(mark))
                continue;
            m_answer.lostFormatting = true;
            if (mark.kind == MarkKind::Object && !isBlank(mark.range.of(m_text)))
                appendWords(m_answer.content, " ");
            if (!isBareEmphasis(mark))
                m_answer.content.emplace_back(index);
        }
    }

    void appendEdge(ByteRange edge, bool isStart)
    {
        ByteOffset reached = edge.begin;
        for (MarkIndex index = 0; index < m_part.marks.size(); ++index) {
            const PartMark &mark = m_part.marks[index];
            if (mark.tag > 0 || (mark.range.begin < m_part.shown.end) != isStart)
                continue;
            appendWords(m_answer.content, ByteRange{reached, mark.range.begin}.of(m_text));
            m_answer.content.emplace_back(index);
            reached = mark.range.end;
        }
        appendWords(m_answer.content, ByteRange{reached, edge.end}.of(m_text));
    }

    std::string_view m_text;
    const UnitPart &m_part;
    std::map<int, MarkIndex> m_markOfTag; ///< Of a pair, the opening.
    std::vector<bool> m_isPlaced;
    std::vector<MarkIndex> m_open;
    bool m_halvesAreSound = true;
    UnitContent m_returned;
    PartAnswer m_answer;
};

} // namespace

TagMatch tagAt(std::string_view text)
{
    constexpr std::size_t mostDigits = 5;
    if (!text.starts_with('<'))
        return {};
    const bool closes = text.starts_with("</");
    const std::string_view digits = leadingRun(text.substr(closes ? 2 : 1, mostDigits), isAsciiDigit);
    if (digits.empty())
        return {};
    TagMatch match{.size = (closes ? 2 : 1) + digits.size(),
                   .kind = closes ? MarkKind::Close : MarkKind::Open};
    std::from_chars(digits.data(), digits.data() + digits.size(), match.number);
    for (const std::string_view ending : {">", "/>", " />"}) {
        if (!text.substr(match.size).starts_with(ending))
            continue;
        match.size += ending.size();
        if (ending.size() > 1)
            match.kind = MarkKind::Object;
        return match;
    }
    return {};
}

std::string withTags(std::string_view text, const UnitPart &part)
{
    std::string tagged;
    ByteOffset reached = part.shown.begin;
    for (const PartMark &mark : part.marks) {
        if (mark.tag == 0)
            continue;
        tagged.append(ByteRange{reached, mark.range.begin}.of(text))
            .append(mark.partner && mark.kind == MarkKind::Close ? "</" : "<")
            .append(std::to_string(mark.tag))
            .append(mark.partner ? ">" : "/>");
        reached = mark.range.end;
    }
    return tagged.append(ByteRange{reached, part.shown.end}.of(text));
}

PartAnswer readTags(std::string_view text, const UnitPart &part, std::string_view block)
{
    return TagReader(text, part).read(fittedToShape(block, part.shown.of(text), part.shape));
}

void appendWords(UnitContent &content, std::string_view words)
{
    if (words.empty())
        return;
    if (content.empty() || !std::holds_alternative<std::string>(content.back()))
        content.emplace_back(std::string());
    std::get<std::string>(content.back()) += words;
}

std::string plainText(std::string_view text, const UnitPart &part, const UnitContent &content)
{
    std::string plain;
    for (const auto &item : content) {
        const auto *index = std::get_if<MarkIndex>(&item);
        plain += index ? part.marks[*index].range.of(text) : std::get<std::string>(item);
    }
    return plain;
}

} // namespace cw
