#include "core/formats/markup/character_data.h"

#include "core/base/text.h"
#include "core/text/lines.h"

#include <gumbo.h>

#include <charconv>

namespace cw {
namespace {

/// Gumbo has the table of names, and knows which work without a semicolon, but tells only by parsing.
std::string decodedByHtmlRules(std::string_view reference)
{
    constexpr std::size_t mostRemembered = 4096;
    thread_local std::map<std::string, std::string, std::less<>> remembered;
    if (const auto known = remembered.find(reference); known != remembered.end())
        return known->second;

    const std::string page = "<body>x" + std::string(reference);
    GumboOutput *output = gumbo_parse(page.c_str());
    const auto childOf = [](const GumboNode *node, unsigned index) {
        return static_cast<const GumboNode *>(node->v.element.children.data[index]);
    };
    std::string decoded = childOf(childOf(output->root, 1), 0)->v.text.text + 1;
    gumbo_destroy_output(&kGumboDefaultOptions, output);
    if (remembered.size() < mostRemembered)
        remembered.emplace(reference, decoded);
    return decoded;
}

/// Nothing for the numbers that HTML gives a meaning of its own.
std::optional<std::string> decodedNumber(std::string_view digits)
{
    const bool isHexadecimal = digits.starts_with('x') || digits.starts_with('X');
    digits.remove_prefix(isHexadecimal ? 1 : 0);
    std::uint32_t number = 0;
    const char *end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, number, isHexadecimal ? 16 : 10).ptr != end || number < 0xA0
        || QChar::isSurrogate(number) || number > QChar::LastValidCodePoint)
        return std::nullopt;
    return QStringView(QChar::fromUcs4(number)).toString().toStdString();
}

constexpr bool needsDecoding(char byte)
{
    return byte == '&' || byte == '<' || byte == '>' || byte == '\r' || byte == '\0';
}

} // namespace

std::optional<Atom> AtomReader::next()
{
    const std::string_view rest = m_rest.of(m_source.text);
    if (rest.empty())
        return std::nullopt;
    if (const std::string_view run = leadingRun(rest, [](char byte) { return !needsDecoding(byte); });
        !run.empty())
        return take(AtomKind::Literal, run.size(), run);
    if (rest[0] == '\r')
        return take(AtomKind::Spelled, rest.starts_with("\r\n") ? 2 : 1, "\n");
    if (rest[0] == '\0')
        return take(AtomKind::Spelled, 1, {});
    if (rest[0] == '&' && m_source.dialect != MarkupDialect::Srt)
        return takeReference();
    const bool isTag = rest[0] == '<' && rest.size() > 1 && m_source.dialect == MarkupDialect::Html
                       && (isAsciiLetter(rest[1]) || rest[1] == '/' || rest[1] == '!');
    if (isTag)
        return take(AtomKind::StrayTag, std::min(rest.find('>'), rest.size() - 1) + 1, {});
    return take(AtomKind::Spelled, 1, rest.substr(0, 1));
}

Atom AtomReader::take(AtomKind kind, std::size_t size, std::string_view text)
{
    m_rest.begin += size;
    return {kind, {m_rest.begin - size, m_rest.begin}, text};
}

Atom AtomReader::takeReference()
{
    constexpr std::size_t longestName = 40;
    const std::string_view rest = m_rest.of(m_source.text);
    const std::string_view name = leadingRun(rest.substr(1, longestName), [](char byte) {
        return isAsciiLetter(byte) || isAsciiDigit(byte) || byte == '#' || byte == '_' || byte == '-'
               || byte == '.';
    });
    const bool isClosed = rest.substr(name.size() + 1).starts_with(';');
    const std::string_view reference = rest.substr(0, name.size() + (isClosed ? 2 : 1));

    std::optional<std::string> decoded;
    if (const auto declared = m_source.entities.find(name); declared != m_source.entities.end())
        decoded = declared->second;
    else if (name.starts_with('#'))
        decoded = decodedNumber(name.substr(1));
    m_decoded = decoded ? *std::move(decoded) : decodedByHtmlRules(reference);
    return take(AtomKind::Spelled, reference.size(), m_decoded);
}

std::string textOf(Node node, std::string_view leftOut)
{
    constexpr std::string_view cdataStart = "<![CDATA[";
    constexpr std::string_view cdataEnd = "]]>";
    std::string text;
    for (NodeIndex index = node.index(); index < node.end();) {
        const Node part = node.tree().node(index);
        const Source &source = *part.tree().source();
        const ByteRange range = part.range();
        if (part.kind() == NodeKind::Cdata) {
            text += ByteRange{range.begin + cdataStart.size(), range.end - cdataEnd.size()}.of(source.text);
        } else if (part.kind() == NodeKind::Text) {
            for (AtomReader atoms(source, range); const std::optional<Atom> atom = atoms.next();)
                text += atom->text;
        } else if (part.name() == "br") {
            text += '\n';
        }
        index = isOneOf(part.name(), leftOut) ? part.end() : index + 1;
    }
    return text;
}

std::string withSpacesCollapsed(std::string_view text)
{
    std::string collapsed;
    for (const char byte : trimmed(text)) {
        if (!isAsciiSpace(byte))
            collapsed += byte;
        else if (!collapsed.ends_with(' '))
            collapsed += ' ';
    }
    return collapsed;
}

} // namespace cw
