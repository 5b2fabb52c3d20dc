#include "core/tasks/map/map_task.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/quality/answer_check.h"
#include "core/results/assembly.h"

namespace cw {
namespace {

/// Records take a line each; prose and code take a paragraph.
std::string_view separatorFor(std::span<const Step> steps)
{
    const auto isRecord = [](const Segment &segment) {
        const std::string_view answer = segment.answer ? viewOf(*segment.answer) : "";
        return answer.empty() || (answer.starts_with('{') && answer.ends_with('}'))
               || (answer.starts_with('[') && answer.ends_with(']'))
               || (answer.starts_with('<') && answer.ends_with('>'));
    };
    const auto holdsRecords = [&](const Step &step) { return std::ranges::all_of(step.segments, isRecord); };
    return std::ranges::all_of(steps, holdsRecords) ? "\n" : "\n\n";
}

class MapTask final : public Task
{
public:
    MapTask()
        : Task({.answerRoomRatio = 0.5})
    {}

    std::string role(Stage /*stage*/) const override
    {
        return "You work on one part of a longer document. Reply with the answer for this part alone, with "
               "no greeting or closing remark.";
    }

    Tokens expectedAnswer(const Job & /*job*/, const Step & /*step*/, Tokens source) const override
    {
        return std::max(source / 2, Tokens(40));
    }

    /// A bare instruction may well ask for the whole text back, or for a page about a line.
    Tokens answerLimit(Tokens source, Tokens expected) const override
    {
        return std::max({expected * 2, source.scaled(1.5), Tokens(1024)});
    }

    Verdict check(const Job & /*job*/, const Plan & /*plan*/, const Step & /*step*/,
                  const Segment & /*segment*/, AnswerUnderTest subject,
                  const QualityOptions &options) const override
    {
        subject.form = AnswerForm::Anything;
        return checkAnswer(subject, options);
    }

    Assembly assemble(const Job &job, const Plan &plan, int document) const override
    {
        const std::string_view separator = separatorFor(plan.parts(document));
        AnswerJoiner joiner(job, document);
        for (const Step &step : plan.parts(document)) {
            for (const Segment &segment : step.segments)
                joiner.append(joiner.ownAnswer(step, segment), separator);
        }
        return joiner.take();
    }
};

} // namespace

TaskType mapTask()
{
    return {{.name = u"map"_s, .label = Tr::tr("Answer for each chunk")},
            [](const Settings &) -> TaskResult { return std::make_shared<MapTask>(); }};
}

} // namespace cw
