#include "core/tasks/write/conversation.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/json/json_format.h"
#include "core/formats/plain_text/plain_text_format.h"
#include "core/formats/reader.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

/// A string, or a list of parts that are all text.
std::optional<std::string> textOfContent(const Json &content)
{
    if (content.is_string())
        return content.get<std::string>();
    if (!content.is_array() && !content.is_null())
        return std::nullopt;
    std::string text;
    for (const Json &part : content) {
        if (!valueAt(part, "text").is_string())
            return std::nullopt;
        text.append(text.empty() ? "" : "\n\n").append(stringAt(part, "text"));
    }
    return text;
}

void appendTurn(std::string &turn, const std::string &text)
{
    turn.append(turn.empty() ? "" : "\n\n").append(text);
}

} // namespace

Result<Conversation> Conversation::fromJson(const Json &messages)
{
    if (!messages.is_array())
        return failure(ErrorKind::Input,
                       Tr::tr("“messages” must be a list of objects with a role and content."));
    Conversation conversation;
    for (const Json &message : messages) {
        const std::string role = stringAt(message, "role");
        const auto text = textOfContent(valueAt(message, "content"));
        const bool isSystem = role == "system" || role == "developer";
        if (!isSystem && role != "user" && role != "assistant" && role != "tool")
            return failure(ErrorKind::Input,
                           Tr::tr("A message has the role “%1”; use system, user, assistant or tool.")
                               .arg(excerpt(role, 40)));
        if (!text)
            return failure(ErrorKind::Input,
                           Tr::tr("A message has content that is not text; send text only."));
        if (isBlank(*text))
            continue;
        const Role speaker = role == "assistant" ? Role::Assistant : Role::User;
        if (!isSystem && (conversation.messages.empty() || conversation.messages.back().role != speaker))
            conversation.messages.push_back({speaker, {}});
        appendTurn(isSystem ? conversation.system : conversation.messages.back().text, *text);
    }
    if (conversation.messages.empty() || conversation.messages.back().role != Role::User)
        return failure(ErrorKind::Input,
                       Tr::tr("There is no request to answer; end “messages” with one from the user."));
    return conversation;
}

Conversation Conversation::of(const Document &document)
{
    const Conversation bare = asking(std::string(trimmed(document.text)));
    return document.format.syntax == TextSyntax::JsonData
               ? parseJson(document.text).and_then(fromJson).value_or(bare)
               : bare;
}

Document Conversation::toDocument() const
{
    Json turns = Json::array();
    if (!system.empty())
        turns.push_back({{"role", "system"}, {"content", system}});
    for (const Message &message : messages)
        turns.push_back(
            {{"role", message.role == Role::User ? "user" : "assistant"}, {"content", message.text}});
    Document document = turns.size() == 1 ? parseDocument(request(), plainTextFormat)
                                          : parseDocument(toPrettyJsonText(turns), jsonFormat);
    constexpr qsizetype longestName = 48;
    document.name = excerpt(request(), longestName);
    return document;
}

} // namespace cw
