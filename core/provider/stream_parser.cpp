#include "core/provider/stream_parser.h"

#include <nlohmann/json.hpp>

namespace cw {

StreamParser::StreamParser(const Wire &wire)
    : m_wire(wire)
    , m_splitter([this](std::string_view payload, bool isError) { takePayload(payload, isError); })
{}

void StreamParser::feed(std::string_view bytes)
{
    m_splitter.feed(bytes);
}

void StreamParser::finish()
{
    m_isFinishing = true;
    m_splitter.finish();
}

StopReason StreamParser::stopReason() const
{
    if (m_state.isRefusal)
        return StopReason::Refused;
    return valueIn(m_wire.stopNames(), m_state.stopName).value_or(StopReason::None);
}

void StreamParser::takePayload(std::string_view payload, bool isError)
{
    if (hasFailed() || payload == "[DONE]")
        return;
    if (isError) {
        m_errorEvent = payload;
        return;
    }
    const auto json = parseJson(payload);
    if (!json) {
        m_isGarbled = !m_isFinishing && !m_state.isComplete;
    } else if (json->is_array()) {
        for (const Json &event : *json)
            takeEvent(event);
    } else {
        takeEvent(*json);
    }
}

void StreamParser::takeEvent(const Json &event)
{
    // An error may come with the usage so far.
    m_wire.readEvent(event, m_state);
    for (const Json *holder : {&event, &valueAt(event, "x_groq"), &valueAt(event, "choices/0")}) {
        const Json &error = valueAt(*holder, "error");
        if (error.is_object() || (error.is_string() && !error.get_ref<const std::string &>().empty()))
            m_errorEvent = toJsonText({{"error", error}});
    }
}

} // namespace cw
