#include "core/config/settings_sources.h"
#include "core/plan/task_registry.h"
#include "core/quality/answer_check.h"
#include "core/results/assembly.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

namespace cw::test {

/// A whole task: a numbered list with a title for each chunk.
class ContentsTask : public Task
{
public:
    ContentsTask()
        : Task({})
    {}

    std::string role(Stage /*stage*/) const override { return "Reply with a title, on one line."; }

    Tokens expectedAnswer(const Job & /*job*/, const Step & /*step*/, Tokens /*source*/) const override
    {
        return Tokens(10);
    }

    Verdict check(const Job & /*job*/, const Plan & /*plan*/, const Step & /*step*/,
                  const Segment & /*segment*/, AnswerUnderTest subject,
                  const QualityOptions & /*options*/) const override
    {
        Verdict verdict{.answer = std::string(subject.answer)};
        if (verdict.answer.find('\n') != std::string::npos) {
            verdict.findings.push_back({FindingKind::Malformed, Severity::Fatal, u"A title has one line."_s});
            verdict.remedy = Remedy::AskAgain;
        }
        return verdict;
    }

    Assembly assemble(const Job &job, const Plan &plan, int document) const override
    {
        AnswerJoiner joiner(job, document);
        for (const Step &step : plan.parts(document))
            joiner.append(std::to_string(step.id.index + 1) + ". "
                              + joiner.ownAnswer(step, step.segments.front()),
                          "\n");
        return joiner.take();
    }
};

/// The same, and then one title for all the documents.
class SeriesTask final : public ContentsTask
{
public:
    std::vector<Step> nextSteps(const Job & /*job*/, const Plan &plan, int document) const override
    {
        if (document + 1 < plan.documentCount() || plan.hasLaterSteps(document))
            return {};
        Segment titles;
        for (int each = 0; each <= document; ++each) {
            for (const Step &step : plan.parts(each)) {
                if (!step.isAnswered())
                    return {};
                titles.notes.push_back(step.id);
            }
        }
        return {{.id = {document, Stage::Merge, 0}, .segments = {titles}, .round = 1}};
    }
};

/// The settings, the scheduler, the store and the result take a task that none of them has heard of.
class OwnTaskTest : public QObject
{
    Q_OBJECT

    static Job contentsJob()
    {
        return makeJob({paragraphs(3)}, jobSettings("task.kind=contents task.instruction=Briefly"));
    }

    static Reply title(const SentCall &call)
    {
        return answer(call, "On entry " + std::to_string(call.entry()));
    }

private slots:
    void initTestCase()
    {
        QVERIFY(!settingsFromAssignments({u"task.kind=contents"_s}));
        addTaskType({{.name = u"contents"_s, .label = u"Contents"_s},
                     [](const Settings &) -> TaskResult { return std::make_shared<ContentsTask>(); }});
        addTaskType({{.name = u"series"_s, .label = u"Series"_s},
                     [](const Settings &) -> TaskResult { return std::make_shared<SeriesTask>(); }});
    }

    void itWordsChecksAndAssemblesItsRun()
    {
        Simulation simulation(contentsJob());
        const SessionState state = simulation.run(
            [](const SentCall &call) { return call.number == 1 ? answer(call, "Two\nlines") : title(call); });
        QCOMPARE(state.status, SessionStatus::Completed);
        QCOMPARE(resultOf(state), "1. On entry 1\n2. On entry 2\n3. On entry 3\n");
        QCOMPARE(simulation.calls().size(), 4U);
        QVERIFY(simulation.calls().front().request.system.starts_with("Reply with a title"));
    }

    void aStepMayReadSeveralDocuments()
    {
        std::string firstTitle = "Slow";
        const auto script = [&firstTitle](const SentCall &call) {
            const bool isFirst = call.text().find("of log 1") != std::string::npos;
            const std::string title = isFirst ? firstTitle : "Quick";
            Reply reply = answer(
                call, call.stage == Stage::Merge ? toQString(call.text()).simplified().toStdString() : title);
            reply.latency *= isFirst ? 5 : 1;
            return reply;
        };
        const StepId series{1, Stage::Merge, 0};
        Simulation simulation(makeJob({paragraphs(1, 1), paragraphs(1, 2)}, jobSettings("task.kind=series")));
        QCOMPARE(simulation.run(script).plan.at(series).joinedAnswer(), "[chunk 1] Slow [chunk 1] Quick");

        firstTitle = "New";
        QVERIFY(!simulation.run(script, {}, {{StepId()}, RunScope::Mode::Again}).plan.find(series));
        QCOMPARE(simulation.run(script).plan.at(series).joinedAnswer(), "[chunk 1] New [chunk 1] Quick");
    }

    void itsAnswersAreReusedByItAlone()
    {
        Simulation first(contentsJob());
        const std::string result = resultOf(first.run(title));

        Simulation second(contentsJob(), first.store());
        QCOMPARE(resultOf(second.run(title)), result);
        QVERIFY(second.calls().empty());

        Simulation other(makeJob({paragraphs(3)}, jobSettings("task.kind=map task.instruction=Briefly")),
                         first.store());
        other.run(title);
        QCOMPARE(other.calls().size(), 3U);
    }
};

CW_REGISTER_TEST(OwnTaskTest)

} // namespace cw::test

#include "own_task_test.moc"
