#include "core/provider/event_splitter.h"

#include "core/base/text.h"

#include <utility>

namespace cw {

EventSplitter::EventSplitter(Receiver receiver)
    : m_receiver(std::move(receiver))
{}

void EventSplitter::feed(std::string_view bytes)
{
    // Each is looked for again only once it has been passed, so a body with just one kind stays linear.
    std::size_t lineFeed = bytes.find('\n');
    std::size_t carriageReturn = bytes.find('\r');
    std::size_t start = 0;
    for (std::size_t end = std::min(lineFeed, carriageReturn); end != std::string_view::npos;
         end = std::min(lineFeed, carriageReturn)) {
        const std::string_view rest = bytes.substr(start, end - start);
        const bool endsPair =
            m_afterCarriageReturn && end == lineFeed && rest.empty() && m_partialLine.empty();
        if (!m_partialLine.empty())
            takeLine(std::exchange(m_partialLine, {}).append(rest));
        else if (!endsPair)
            takeLine(rest);
        start = end + 1;
        m_afterCarriageReturn = end == carriageReturn;
        (m_afterCarriageReturn ? carriageReturn : lineFeed) = bytes.find(bytes[end], start);
    }
    m_partialLine += bytes.substr(start);
}

void EventSplitter::finish()
{
    takeLine(std::exchange(m_partialLine, {}));
    dispatch();
}

void EventSplitter::takeLine(std::string_view line)
{
    constexpr std::string_view data = "data:";
    constexpr std::string_view event = "event:";
    line = trimmed(line);
    if (m_depth > 0 || line.starts_with('{') || line.starts_with('[')) {
        takeBareJson(line);
    } else if (line.empty()) {
        dispatch();
    } else if (line.starts_with(data)) {
        if (!m_payload.empty())
            m_payload += '\n';
        m_payload += trimmed(line.substr(data.size()));
    } else if (line.starts_with(event)) {
        m_isError = trimmed(line.substr(event.size())) == "error";
    }
}

void EventSplitter::takeBareJson(std::string_view line)
{
    if (m_depth == 0 && !m_payload.empty())
        dispatch();
    bool inString = false;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const char character = line[index];
        if (character == '"')
            inString = !inString;
        else if (inString)
            index += character == '\\' ? 1 : 0;
        else if (character == '{' || character == '[')
            ++m_depth;
        else if (character == '}' || character == ']')
            --m_depth;
    }
    m_payload += line;
    if (m_depth <= 0)
        dispatch();
}

void EventSplitter::dispatch()
{
    if (!m_payload.empty())
        m_receiver(m_payload, m_isError);
    m_payload.clear();
    m_depth = 0;
    m_isError = false;
}

} // namespace cw
