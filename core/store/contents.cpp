#include "core/store/contents.h"

#include "core/base/text.h"
#include "core/store/database.h"
#include "core/store/step_json.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

constexpr std::array textsOfSegment{"answer", "units", "draft", "reasoning"};

Json decodedOrNull(const Codec &codec, const QVariant &value)
{
    return parseJson(codec.decode(value.toByteArray()).value_or("")).value_or(Json());
}

} // namespace

qint64 storeContent(Database &database, qint64 session, std::string_view bytes)
{
    const Codec &codec = database.codec();
    const QByteArray digest = codec.blindedDigestOf(bytes);
    const Database::Row known =
        database.rows(u"SELECT content, value FROM contents WHERE digest = ?"_s, {digest}).value(0);
    if (known.isEmpty()) {
        database.execute(u"INSERT INTO contents VALUES (NULL, ?, ?, ?)"_s,
                         {session, digest, codec.encode(bytes)});
        return database.value(u"SELECT last_insert_rowid()"_s).toLongLong();
    }
    // Damage must not spread to a new session.
    if (codec.decode(known[1].toByteArray()) != bytes)
        database.execute(u"UPDATE contents SET value = ? WHERE content = ?"_s,
                         {codec.encode(bytes), known[0]});
    return known[0].toLongLong();
}

void handOverContents(Database &database, qint64 session)
{
    for (const auto table : {"texts"_L1, "steps"_L1, "answers"_L1}) {
        database.execute(
            "UPDATE contents SET session = holder.session FROM %1 holder "
            "WHERE contents.content = holder.content AND contents.session = ? AND holder.session <> ?"_L1.arg(
                table),
            {session, session});
    }
}

StoredStep storeStep(Database &database, qint64 session, const Step &step)
{
    constexpr qsizetype worthSharing = 200;
    qsizetype size = 0;
    for (const Segment &segment : step.segments)
        size += segment.answer.value_or(segment.draft).size();
    Json record = stepToJson(step);
    // The text of a step that is under way is soon replaced, and what is shared stays.
    if (size < worthSharing || !step.isAnswered())
        return {database.encodeJson(record), {}};

    Json texts = Json::array();
    for (Json &segment : record.at("segments")) {
        Json &own = texts.emplace_back();
        for (const char *name : textsOfSegment) {
            own[name] = std::move(segment.at(name));
            segment.erase(name);
        }
    }
    return {database.encodeJson(record), storeContent(database, session, toJsonText(texts))};
}

std::optional<Step> restoredStep(const Codec &codec, const QVariant &record, const QVariant &content)
{
    Json json = decodedOrNull(codec, record);
    if (!valueAt(json, "segments/0").is_object() || !json.at("segments").is_array())
        return std::nullopt;
    if (Json &segments = json.at("segments"); !segments.front().contains("answer")) {
        const Json texts = decodedOrNull(codec, content);
        if (!texts.is_array() || texts.size() != segments.size())
            return std::nullopt;
        for (std::size_t index = 0; index < texts.size(); ++index)
            segments[index].merge_patch(texts[index]);
    }
    return stepFromJson(json);
}

} // namespace cw
