#include "core/store/filing.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/store/contents.h"
#include "core/store/database.h"
#include "core/store/step_json.h"

#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace cw {
namespace {

/// A damaged answer is only one that has to be asked for again.
std::optional<Step> answerIn(Database &database, const QVariant &answer)
{
    const Database::Row row =
        database
            .rows(u"SELECT record, value FROM answers LEFT JOIN contents USING (content) WHERE answer = ?"_s,
                  {answer})
            .value(0);
    return row.isEmpty() ? std::nullopt : restoredStep(database.codec(), row[0], row[1]);
}

QVariant answerUnder(Database &database, const AnswerKey &key)
{
    const bool takesAny = key.context.isEmpty();
    QVariantList values{database.codec().blind(key.question)};
    if (!takesAny)
        values.append(database.codec().blind(key.context));
    return database.value(
        "SELECT answer FROM answers WHERE answer_key = ? %1 ORDER BY is_sound DESC, answer DESC LIMIT 1"_L1
            .arg(takesAny ? ""_L1 : "AND context_key = ?"_L1),
        values);
}

/// For each unit the newest answer that has it, and of those the ones that have the most.
std::vector<qint64> answersWithUnits(Database &database, const std::vector<QByteArray> &keys,
                                     qint64 ownSession)
{
    constexpr std::size_t mostAnswers = 64;
    std::map<qint64, int> votes;
    for (const QByteArray &key : std::set(keys.begin(), keys.end())) {
        const QVariant answer = database.value(
            u"SELECT units.answer FROM units JOIN answers USING (answer) WHERE unit_key = ? AND session <> ? ORDER BY units.answer DESC LIMIT 1"_s,
            {database.codec().blind(key), ownSession});
        if (answer.isValid())
            ++votes[answer.toLongLong()];
    }
    std::vector<qint64> answers;
    answers.reserve(votes.size());
    for (const auto &[answer, count] : votes)
        answers.push_back(answer);
    std::ranges::stable_sort(answers, std::greater(), [&votes](qint64 answer) { return votes[answer]; });
    answers.resize(std::min(answers.size(), mostAnswers));
    std::ranges::sort(answers, std::greater());
    return answers;
}

} // namespace

void fileAnswer(Database &database, qint64 session, const KeyedAnswer &filed)
{
    const AnswerKey key{database.codec().blind(filed.key.question),
                        database.codec().blind(filed.key.context)};
    if (filed.step)
        fileStep(database, session, key, *filed.step);
    else
        database.execute(u"DELETE FROM answers WHERE answer_key = ? AND context_key = ?"_s,
                         {key.question, key.context});
}

void fileStep(Database &database, qint64 session, const AnswerKey &blinded, const Step &step)
{
    const StoredStep stored = storeStep(database, session, step);
    const QVariant answer = database.value(
        u"INSERT OR REPLACE INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING answer"_s,
        {session, blinded.question, blinded.context, step.isSound(), stored.record, stored.content});
    for (const Segment &segment : step.segments) {
        for (const UnitAnswer &unit : segment.units) {
            // Until it is settled, a step is soon filed again.
            if (!unit.key.isEmpty() && step.isSettled())
                database.execute(u"INSERT OR IGNORE INTO units VALUES (?, ?)"_s,
                                 {database.codec().blind(unit.key), answer});
        }
    }
}

FoundAnswers findAnswers(Database &database, const std::vector<AnswerQuery> &queries,
                         const QString &ownSession)
{
    const qint64 own =
        database.value(u"SELECT session FROM sessions WHERE uuid = ?"_s, {ownSession}).toLongLong();
    FoundAnswers all;
    for (const AnswerQuery &query : queries) {
        FoundAnswer &found = all.emplace_back();
        QVariant whole;
        for (auto key = query.keys.begin(); key != query.keys.end() && !found.whole; ++key) {
            whole = answerUnder(database, *key);
            found.whole = whole.isValid() ? answerIn(database, whole) : std::nullopt;
            found.isOfAnyContext = found.whole && key->context.isEmpty();
        }
        for (const qint64 answer : answersWithUnits(database, query.unitKeys, own)) {
            if (auto step = whole == answer ? found.whole : answerIn(database, answer))
                found.related.push_back(*std::move(step));
        }
    }
    return all;
}

std::vector<std::vector<UnitAnswer>> findUnits(Database &database, std::span<const QByteArray> keys)
{
    std::map<qint64, std::vector<std::size_t>> wantedFrom;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const QVariant answer = database.value(
            u"SELECT units.answer FROM units JOIN answers USING (answer) WHERE unit_key = ? ORDER BY units.answer DESC LIMIT 1"_s,
            {database.codec().blind(keys[index])});
        if (answer.isValid())
            wantedFrom[answer.toLongLong()].push_back(index);
    }
    std::vector<std::vector<UnitAnswer>> found(keys.size());
    for (const auto &[answer, wanted] : wantedFrom) {
        const std::vector<UnitAnswer> units = answerIn(database, answer).value_or(Step()).units();
        for (const std::size_t index : wanted)
            std::ranges::copy_if(units, std::back_inserter(found[index]),
                                 [&](const UnitAnswer &unit) { return unit.key == keys[index]; });
    }
    return found;
}

void fileDecisions(Database &database, qint64 session, const QByteArray &scope,
                   std::span<const Decision> decisions)
{
    const Codec &codec = database.codec();
    for (const Decision &decision : decisions) {
        const Anchor &anchor = decision.anchor;
        const QByteArray place = digestOf({decision.document.toStdString(), anchor.source, anchor.before,
                                           anchor.after, std::to_string(anchor.offset)});
        database.execute(
            u"INSERT OR REPLACE INTO decisions VALUES (NULL, ?, ?, ?, ?)"_s,
            {session, codec.blind(scope), codec.blind(place), database.encodeJson(decisionToJson(decision))});
    }
}

std::vector<Decision> findDecisions(Database &database, const QByteArray &scope)
{
    std::vector<Decision> decisions;
    database.forEachRow(
        u"SELECT max(decision), session, record FROM decisions WHERE scope_key = ? GROUP BY place_key ORDER BY 1 DESC"_s,
        {database.codec().blind(scope)}, [&](const Database::Row &row) {
            // Damage to one must not keep every later run from starting.
            const auto record = parseJson(database.codec().decode(row[2].toByteArray()).value_or(""));
            if (record)
                decisions.emplace_back(decisionFromJson(*record)).session = row[1].toLongLong();
        });
    return decisions;
}

std::vector<CellDecision> findCellDecisions(Database &database, const QByteArray &key, const QString &path,
                                            const QSet<QString> &batch)
{
    const auto intact = [&database](const QVariant &stored) {
        return parseJson(database.codec().decode(stored.toByteArray()).value_or("")).value_or(Json());
    };
    std::optional<QVariant> ofDraft;
    for (
        const auto &row : database.rows(
            u"SELECT cell_decisions.record, documents.record FROM cell_decisions JOIN documents USING (session, document) WHERE document_key = ? ORDER BY entry DESC"_s,
            {database.codec().blind(key)})) {
        const QString own = toQString(stringAt(intact(row[1]), "path"));
        if (own == path)
            return cellDecisionsFromJson(intact(row[0]));
        if (!ofDraft && !batch.contains(own))
            ofDraft = row[0];
    }
    return ofDraft ? cellDecisionsFromJson(intact(*ofDraft)) : std::vector<CellDecision>();
}

} // namespace cw
