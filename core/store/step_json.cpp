#include "core/store/step_json.h"

#include "core/store/json_fields.h"

namespace cw {
namespace {

Json optionalToJson(const std::optional<QByteArray> &text)
{
    return text ? Json(viewOf(*text)) : Json();
}

std::optional<QByteArray> optionalAt(const Json &json, std::string_view path)
{
    return valueAt(json, path).is_string() ? std::optional(toByteArray(stringAt(json, path))) : std::nullopt;
}

/// A tagged text that is the same as the plain one is only noted.
Json versionToJson(const AnswerVersion &version)
{
    return Json::array({viewOf(version.text),
                        version.tagged == version.text ? Json(true) : optionalToJson(version.tagged),
                        nameIn(answerOriginNames, version.origin)});
}

AnswerVersion versionFromJson(const Json &json)
{
    return {toByteArray(stringAt(json, "0")), optionalAt(json, isTrueAt(json, "1") ? "0" : "1"),
            enumAt(answerOriginNames, json, "2")};
}

Json unitToJson(const UnitAnswer &unit)
{
    return Json::array({rangeToJson(unit.source), versionToJson(unit.chosen), viewOf(unit.key.toBase64()),
                        unit.isReviewed, optionalToJson(unit.spaceBefore),
                        listToJson(unit.others, versionToJson), unit.sentences, unit.acceptedChanges});
}

UnitAnswer unitFromJson(const Json &json)
{
    return {.source = rangeAt(json, "0").value_or(ByteRange()),
            .chosen = versionFromJson(valueAt(json, "1")),
            .others = listAt(json, "5", versionFromJson),
            .spaceBefore = optionalAt(json, "4"),
            .key = QByteArray::fromBase64(toByteArray(stringAt(json, "2"))),
            .sentences = wholeAt(json, "6"),
            .isReviewed = isTrueAt(json, "3"),
            .acceptedChanges = wholesAt<std::uint32_t>(json, "7")};
}

/// In a form that is the same wherever the segment stands and whichever session reuses it, so that it is
/// stored once. A text that the segment's answer holds is given by its range there.
Json unitsToJson(const Segment &segment)
{
    const std::string_view answer = segment.answer ? viewOf(*segment.answer) : "";
    ByteOffset reached = 0;
    return listToJson(segment.units, [&](UnitAnswer unit) {
        unit.source = unit.source.shifted(-segment.source.begin);
        unit.chosen.origin = AnswerOrigin::Model;
        Json json = unitToJson(unit);
        const std::string_view text = viewOf(unit.chosen.text);
        if (const ByteOffset at = answer.find(text, reached); at != std::string_view::npos) {
            reached = at + text.size();
            json[1][0] = rangeToJson(ByteRange{at, reached});
        }
        return json;
    });
}

/// The initial of each unit's.
std::string originsOf(const Segment &segment)
{
    std::string initials;
    for (const UnitAnswer &unit : segment.units)
        initials += nameIn(answerOriginNames, unit.chosen.origin).front();
    return initials;
}

std::vector<UnitAnswer> unitsFromJson(const Json &segment)
{
    const std::string answer = stringAt(segment, "answer");
    const std::string initials = stringAt(segment, "origins");
    std::size_t index = 0;
    return listAt(segment, "units", [&](const Json &json) {
        UnitAnswer unit = unitFromJson(json);
        unit.source = unit.source.shifted(wholeAt<ByteOffset>(segment, "source/0"));
        if (const auto place = rangeAt(json, "1/0"); place && place->begin <= answer.size()) {
            unit.chosen.text = toByteArray(place->of(answer));
            unit.chosen.tagged = isTrueAt(json, "1/1") ? unit.chosen.text : unit.chosen.tagged;
        }
        for (const auto &[origin, name] : answerOriginNames)
            unit.chosen.origin =
                index < initials.size() && name.starts_with(initials[index]) ? origin : unit.chosen.origin;
        ++index;
        return unit;
    });
}

Json segmentToJson(const Segment &segment)
{
    return {{"id", segment.id},
            {"source", rangeToJson(segment.source)},
            {"notes", listToJson(segment.notes, stepIdToJson)},
            {"answer", optionalToJson(segment.answer)},
            {"findings", listToJson(segment.findings, findingToJson)},
            {"coherence", valueOrNull(segment.coherence)},
            {"usual_ratio", valueOrNull(segment.usualLengthRatio)},
            {"units", unitsToJson(segment)},
            {"origins", originsOf(segment)},
            {"draft", viewOf(segment.draft)},
            {"reasoning", viewOf(segment.reasoning)}};
}

Segment segmentFromJson(const Json &json)
{
    // Format 1 has the answer under its markers in the place of units. It waits in the draft for withUnits().
    const std::string marked = stringAt(json, "marked");
    return {.id = wholeAt(json, "id"),
            .source = rangeAt(json, "source").value_or(ByteRange()),
            .notes = listAt(json, "notes", stepIdFromJson),
            .answer = optionalAt(json, "answer"),
            .findings = listAt(json, "findings", findingFromJson),
            .coherence = numberAt(json, "coherence"),
            .usualLengthRatio = numberAt(json, "usual_ratio"),
            .units = unitsFromJson(json),
            .draft = toByteArray(marked.empty() ? stringAt(json, "draft") : marked),
            .reasoning = toByteArray(stringAt(json, "reasoning"))};
}

} // namespace

Json stepIdToJson(StepId id)
{
    return Json::array({id.document, nameIn(stageNames, id.stage), id.index});
}

StepId stepIdFromJson(const Json &json)
{
    return {wholeAt(json, "0"), enumAt(stageNames, json, "1"), wholeAt(json, "2")};
}

Json findingToJson(const Finding &finding)
{
    return {{"kind", nameIn(findingKindNames, finding.kind)},
            {"severity", nameIn(severityNames, finding.severity)},
            {"message", finding.message.toStdString()},
            {"source", rangeToJson(finding.source)}};
}

Finding findingFromJson(const Json &json)
{
    return {enumAt(findingKindNames, json, "kind"), enumAt(severityNames, json, "severity"),
            qStringAt(json, "message"), rangeAt(json, "source")};
}

Json stepToJson(const Step &step)
{
    return {{"id", stepIdToJson(step.id)},
            {"state", nameIn(stepStateNames, step.state)},
            {"origin", nameIn(answerOriginNames, step.origin)},
            {"segments", listToJson(step.segments, segmentToJson)},
            {"round", step.round},
            {"is_final", step.isFinal},
            {"is_reviewed", step.isReviewed}};
}

Step stepFromJson(const Json &json)
{
    return {.id = stepIdFromJson(valueAt(json, "id")),
            .state = enumAt(stepStateNames, json, "state"),
            .origin = enumAt(answerOriginNames, json, "origin"),
            .segments = listAt(json, "segments", segmentFromJson),
            .round = wholeAt(json, "round"),
            .isFinal = isTrueAt(json, "is_final"),
            .isReviewed = isTrueAt(json, "is_reviewed")};
}

Json decisionToJson(const Decision &decision)
{
    const auto &[source, before, after, offset, isTagged, startsUnit, endsUnit] = decision.anchor;
    const Premises &premises = decision.premises;
    return {{"document", decision.document.toStdString()},
            {"anchor", Json::array({source, before, after, offset, isTagged, startsUnit, endsUnit})},
            {"premises", Json::array({viewOf(premises.source.toBase64()), viewOf(premises.terms.toBase64()),
                                      viewOf(premises.instruction.toBase64())})},
            {"answer", decision.answer ? unitToJson(*decision.answer) : Json()},
            {"doubt", decision.doubt ? findingToJson(*decision.doubt) : Json()}};
}

Decision decisionFromJson(const Json &json)
{
    const Json &anchor = valueAt(json, "anchor");
    const auto premise = [&json](std::string_view place) {
        return QByteArray::fromBase64(toByteArray(stringAt(valueAt(json, "premises"), place)));
    };
    const Json &answer = valueAt(json, "answer");
    const Json &doubt = valueAt(json, "doubt");
    return {.document = qStringAt(json, "document"),
            .anchor = {stringAt(anchor, "0"), stringAt(anchor, "1"), stringAt(anchor, "2"),
                       wholeAt<ByteOffset>(anchor, "3"), isTrueAt(anchor, "4"), isTrueAt(anchor, "5"),
                       isTrueAt(anchor, "6")},
            .premises = {premise("0"), premise("1"), premise("2")},
            .answer = answer.is_null() ? std::nullopt : std::optional(unitFromJson(answer)),
            .doubt = doubt.is_null() ? std::nullopt : std::optional(findingFromJson(doubt))};
}

Json cellDecisionsToJson(const std::vector<CellDecision> &decisions)
{
    return listToJson(decisions, [](const CellDecision &decision) {
        Json record = Json::object();
        for (const auto &[field, value] : decision.record)
            record[field] = value.toStdString();
        return Json{{"field", decision.field},
                    {"record", record},
                    {"repeat", decision.repeat},
                    {"value", decision.value},
                    {"quote", decision.quote},
                    {"is_changed", decision.isChanged},
                    {"proposed", decision.proposed.toStdString()},
                    {"document_id", decision.documentId.toStdString()}};
    });
}

std::vector<CellDecision> cellDecisionsFromJson(const Json &json)
{
    return listAt(json, {}, [](const Json &item) {
        CellDecision decision{stringAt(item, "field"),     {},
                              wholeAt(item, "repeat"),     stringAt(item, "value"),
                              stringAt(item, "quote"),     isTrueAt(item, "is_changed"),
                              qStringAt(item, "proposed"), qStringAt(item, "document_id")};
        for (const auto &[field, value] : valueAt(item, "record").items())
            decision.record[field] = qStringAt(value, {});
        return decision;
    });
}

} // namespace cw
