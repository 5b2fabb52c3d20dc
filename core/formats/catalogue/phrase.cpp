#include "core/formats/catalogue/phrase.h"

#include "core/base/text.h"
#include "core/formats/markup/emphases.h"
#include "core/formats/markup/serializer.h"
#include "core/formats/placeholders.h"
#include "core/text/lines.h"

namespace cw {
namespace {

/// Not Qt's "%1" and "%n", beside which a per cent sign is harmless.
bool isPrintfArgument(std::string_view code)
{
    return code.size() > 1 && code.front() == '%' && code != "%n"
           && (isAsciiLetter(code.back()) || code.back() == '@' || code.back() == '%' || code.back() == '>');
}

bool isUnnumberedArgument(std::string_view code)
{
    return isPrintfArgument(code) && code != "%%" && code.find_first_of("$(") == std::string_view::npos
           && (code.back() == '>' || code.find('<') == std::string_view::npos);
}

/// The fields of a date have names, and may stand in any order.
bool isFieldOfDate(std::string_view code)
{
    return code.size() > 1 && code.front() == '%'
           && std::string_view("YyBbHIMZzjaAT").find(code.back()) != std::string_view::npos;
}

} // namespace

void Phrase::addText(std::string_view text)
{
    ByteOffset added = 0;
    const auto addLinesUpTo = [&](ByteOffset end) {
        while (added < end) {
            const std::string_view rest = ByteRange{added, end}.of(text);
            const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
            const std::string_view lineEnd = leadingRun(rest.substr(line.size()), isAsciiSpace);
            addWords(line);
            if (!lineEnd.empty())
                addCode(lineEnd);
            added += line.size() + lineEnd.size();
        }
    };
    for (const ByteRange range : placeholdersIn(text)) {
        addLinesUpTo(range.begin);
        const std::string_view code = range.of(text);
        const std::string_view name = leadingRun(code.substr(code.starts_with("</") ? 2 : 1), [](char byte) {
            return !isAsciiSpace(byte) && byte != '>';
        });
        if (code.starts_with("</"))
            close(name, code);
        else if (code.starts_with('<') && !code.ends_with("/>") && name != "br")
            open(name, code);
        else
            addCode(code);
        added = range.end;
    }
    addLinesUpTo(text.size());
}

void Phrase::addWords(std::string_view words)
{
    if (!m_pieces.empty() && !m_pieces.back().kind)
        m_pieces.back().text += words;
    else if (!words.empty())
        m_pieces.push_back({std::nullopt, std::string(words)});
}

void Phrase::addCode(std::string_view text, std::optional<std::string> spelling)
{
    m_hasPrintfArguments = m_hasPrintfArguments || isPrintfArgument(text);
    m_hasBracedArguments = m_hasBracedArguments || text.find_first_of("{}") != std::string_view::npos;
    m_isDateFormat = m_isDateFormat || isFieldOfDate(text);
    m_pieces.push_back({MarkKind::Object, std::string(text), std::move(spelling)});
}

void Phrase::open(std::string_view name, std::string_view text, std::optional<std::string> spelling)
{
    m_open.emplace_back(name, m_pieces.size());
    addCode(text, std::move(spelling));
}

void Phrase::close(std::string_view name, std::string_view text, std::optional<std::string> spelling)
{
    addCode(text, std::move(spelling));
    // An element of the file has to stay a pair, or the file would break. So nothing closes across one.
    const auto opening = std::ranges::find_if(m_open.rbegin(), m_open.rend(), [name](const auto &each) {
        return each.first == name || each.first.starts_with(elementSign);
    });
    if (opening == m_open.rend() || opening->first != name) {
        m_open.erase(opening.base(), m_open.end());
        return;
    }
    m_pieces[opening->second].kind = MarkKind::Open;
    m_pieces.back().kind = MarkKind::Close;
    m_open.erase(opening.base() - 1, m_open.end());
}

void Phrase::keepEdges()
{
    const auto shows = [](const Piece &piece) { return !isBlank(piece.text); };
    const auto first = std::ranges::find_if(m_pieces, shows);
    const auto end = std::max(first, std::ranges::find_if(m_pieces.rbegin(), m_pieces.rend(), shows).base());
    std::vector<Piece> pieces;
    const auto addSpace = [&pieces](std::string_view space) {
        if (!space.empty())
            pieces.push_back({MarkKind::Object, std::string(space)});
    };
    for (auto piece = m_pieces.begin(); piece != m_pieces.end(); ++piece) {
        if (piece->kind) {
            pieces.push_back(std::move(*piece));
        } else if (piece < first || piece >= end) {
            addSpace(piece->text);
        } else {
            const std::string_view text = piece->text;
            const ByteRange words{piece == first ? trimmedRange(text).begin : 0,
                                  piece + 1 == end ? trimmedRange(text).end : text.size()};
            addSpace(text.substr(0, words.begin));
            pieces.push_back({std::nullopt, std::string(words.of(text))});
            addSpace(text.substr(words.end));
        }
    }
    m_pieces = std::move(pieces);
}

void Phrase::finish()
{
    keepEdges();
    for (Piece &piece : m_pieces) {
        m_text += piece.text;
        if (!piece.kind)
            continue;
        const std::string_view tag = piece.spelling ? *piece.spelling : piece.text;
        const Emphases emphases = piece.kind == MarkKind::Open
                                      ? emphasesOfElement(leadingRun(tag.substr(1), isAsciiLetter))
                                      : Emphases();
        m_marks.push_back({*piece.kind, {m_text.size() - piece.text.size(), m_text.size()}, emphases});
        m_spellings.push_back(std::move(piece.spelling));
    }
}

UnitContent Phrase::content() const
{
    UnitContent content;
    for (MarkIndex mark = 0; const Piece &piece : m_pieces) {
        if (piece.kind)
            content.emplace_back(mark++);
        else
            content.emplace_back(piece.text);
    }
    return content;
}

/// By mark. A program fills "%s" and "%d" in their order, so those that have moved get numbers.
std::vector<std::string> Phrase::codesFor(const UnitContent &content) const
{
    std::vector<std::string> codes;
    codes.reserve(m_marks.size());
    for (const InlineMark &mark : m_marks)
        codes.emplace_back(mark.range.of(m_text));
    std::vector<MarkIndex> order;
    for (const auto &item : content) {
        if (const auto *mark = std::get_if<MarkIndex>(&item);
            mark && !m_spellings[*mark] && isUnnumberedArgument(codes[*mark]))
            order.push_back(*mark);
    }
    std::vector<MarkIndex> old = order;
    std::ranges::sort(old);
    for (std::size_t place = 0; !m_isDateFormat && old != order && place < old.size(); ++place) {
        if (m_mayNumberArguments)
            codes[old[place]].insert(1, std::to_string(place + 1) + '$');
        else
            codes[order[place]] = m_marks[old[place]].range.of(m_text);
    }
    return codes;
}

std::string Phrase::harmless(std::string_view words, std::string_view followingCode) const
{
    QString text = toQString(withoutIllegalCharacters(words)).replace(u'\n', u' ');
    if (m_hasPrintfArguments)
        text.replace("%%"_L1, "%"_L1).replace(u'%', "%%"_L1);
    if (m_hasBracedArguments)
        text.replace(u'{', u'(').replace(u'}', u')');
    if (m_hasCount)
        text.replace(u'#', u'＃');
    // To ICU, an apostrophe before a brace starts a quotation.
    if (text.endsWith(u'\'') && m_hasBracedArguments
        && (followingCode.empty() || followingCode.starts_with('{') || followingCode == "#")
        && !m_text.ends_with('\'') && m_text.find("'{") == std::string::npos)
        text.back() = u'’';
    return text.toStdString();
}

std::string Phrase::spelled(const UnitContent &content, const Escape &escape) const
{
    const std::vector<std::string> codes = codesFor(content);
    const bool isUnchanged = content == this->content();
    std::string spelling;
    for (auto item = content.begin(); item != content.end(); ++item) {
        if (const auto *mark = std::get_if<MarkIndex>(&*item)) {
            spelling += m_spellings[*mark] ? *m_spellings[*mark] : escape(codes[*mark]);
            continue;
        }
        const auto *next = item + 1 == content.end() ? nullptr : std::get_if<MarkIndex>(&item[1]);
        const auto &words = std::get<std::string>(*item);
        spelling +=
            escape(isUnchanged ? words
                               : harmless(words, next ? std::string_view(codes[*next]) : std::string_view()));
    }
    return spelling;
}

} // namespace cw
