#include "core/tokenizer/json_scanner.h"

#include <simdjson.h>

#include <cstring>

namespace cw::bpe {

JsonScanner::JsonScanner(ByteSource source)
    : m_source(std::move(source))
    , m_parser(std::make_unique<simdjson::dom::parser>())
{}

JsonScanner::~JsonScanner() = default;

std::optional<char> JsonScanner::takeByte()
{
    if (!has(0))
        return std::nullopt;
    const char byte = m_rest.front();
    m_rest.remove_prefix(1);
    return byte;
}

bool JsonScanner::takeNumber()
{
    const std::size_t begin = skipSpace(0);
    std::size_t end = begin;
    while (has(end) && m_rest[end] >= '0' && m_rest[end] <= '9')
        ++end;
    const bool goesOn = has(end) && (m_rest[end] == '.' || m_rest[end] == 'e' || m_rest[end] == 'E');
    m_rest.remove_prefix(end);
    return end > begin && !goesOn;
}

std::optional<std::string_view> JsonScanner::takeWrittenString()
{
    for (std::size_t size = 0; has(size); size += m_rest[size] == '\\' ? 2 : 1) {
        if (m_rest[size] == '"') {
            const std::string_view text = m_rest.substr(0, size);
            m_rest.remove_prefix(size + 1);
            return text;
        }
    }
    return std::nullopt;
}

std::optional<std::string_view> JsonScanner::takeUnusualString()
{
    const std::optional<std::string_view> written = takeWrittenString();
    return written ? resolve(*written) : std::nullopt;
}

std::optional<std::string_view> JsonScanner::resolve(std::string_view written)
{
    if (written.find('\\') == std::string_view::npos)
        return written;
    m_resolved.assign(1, '"').append(written).append(1, '"');
    std::string_view text;
    if (m_parser->parse(m_resolved).get(text) != simdjson::SUCCESS)
        return std::nullopt;
    return std::string_view(m_resolved.assign(text).append(padding, '\0')).substr(0, text.size());
}

bool JsonScanner::readUpTo(std::size_t offset)
{
    constexpr std::size_t leastRoom = 1U << 16U;
    std::size_t size = m_rest.size();
    if (size > 0)
        std::memmove(m_window.data(), m_rest.data(), size);
    m_window.resize(std::max(m_window.size(), 2 * offset + leastRoom + padding));
    while (size <= offset && !m_ranOut) {
        const std::size_t added =
            m_source(std::span(m_window).first(m_window.size() - padding).subspan(size));
        size += added;
        m_ranOut = added == 0;
    }
    m_rest = std::string_view(m_window).substr(0, size);
    return offset < size;
}

std::size_t JsonScanner::skipSpace(std::size_t offset)
{
    while (has(offset) && isJsonSpace(m_rest[offset]))
        ++offset;
    return offset;
}

bool JsonScanner::takeSpacedAnew(Marks &expected)
{
    std::size_t offset = 0;
    for (const char mark : expected.m_marks) {
        offset = skipSpace(offset);
        if (!has(offset) || m_rest[offset] != mark)
            return false;
        ++offset;
    }
    if (offset <= sizeof expected.m_spaced) {
        expected.m_spaced = firstWords<Marks::wordCount>(m_rest.data(), offset);
        expected.m_spacedSize = offset;
    }
    m_rest.remove_prefix(offset);
    return true;
}

} // namespace cw::bpe
