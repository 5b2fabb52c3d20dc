#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace cw {

/// Cuts a body into its payloads, whichever way it is framed: server-sent events, JSON lines, a single JSON
/// value, or a mixture of them. The bytes may arrive cut anywhere.
class EventSplitter
{
public:
    /// `isError` is true for an event of the type "error".
    using Receiver = std::function<void(std::string_view payload, bool isError)>;

    explicit EventSplitter(Receiver receiver);

    void feed(std::string_view bytes);

    /// Hands over what is left, which may be half an event.
    void finish();

private:
    void takeLine(std::string_view line);
    void takeBareJson(std::string_view line);
    void dispatch();

    Receiver m_receiver;
    std::string m_partialLine;
    std::string m_payload;
    int m_depth = 0; ///< Of the JSON value that is being read outside any event.
    bool m_isError = false;
    bool m_afterCarriageReturn = false;
};

} // namespace cw
