#pragma once

// A long answer has no source document. What stands in its place, and is stored as one, is the request.

#include "core/base/exchange.h"
#include "core/base/json.h"
#include "core/document/document.h"

namespace cw {

struct Conversation
{
    std::string system;
    std::vector<Message> messages; ///< The last is the user's request.

    const std::string &request() const { return messages.back().text; }

    /// From an array of {role, content}. Turns of one role that follow each other become one.
    static Result<Conversation> fromJson(const Json &messages);
    static Conversation of(const Document &document);
    static Conversation asking(std::string request) { return {{}, {{Role::User, std::move(request)}}}; }

    /// Plain text for a bare request, and else the messages as JSON.
    Document toDocument() const;
};

} // namespace cw
