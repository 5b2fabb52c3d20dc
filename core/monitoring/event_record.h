#pragma once

#include "core/monitoring/session_state.h"

namespace cw {

enum class LogLevel : std::uint8_t { Debug, Info, Warning, Error, Off };

inline constexpr auto logLevelNames = std::to_array<Named<LogLevel>>({
    {LogLevel::Debug, "debug"},
    {LogLevel::Info, "info"},
    {LogLevel::Warning, "warning"},
    {LogLevel::Error, "error"},
    {LogLevel::Off, "off"},
});

/// An event as the log and the webhooks have it: names and figures, and never text from a user, a model or a
/// server.
struct EventRecord
{
    std::string_view name;
    LogLevel level = LogLevel::Info;
    bool isForWebhooks = false;
    std::function<Json()> data; ///< Made only if someone listens. It refers to the event and the state.
};

/// The state already holds the event.
std::vector<EventRecord> recordsOf(const RunEvent &event, const SessionState &state);

} // namespace cw
