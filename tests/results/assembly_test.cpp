#include "core/formats/reader.h"
#include "core/results/assembly_quality.h"
#include "core/results/overlap.h"
#include "core/results/result_export.h"
#include "tests/support/runs/jobs.h"
#include "tests/support/testing.h"

#include <nlohmann/json.hpp>

#include <random>

namespace cw::test {

class AssemblyTest : public QObject
{
    Q_OBJECT

    static std::string textOf(const AnsweredJob &made) { return assemble(made.job, made.plan, 0).text; }

    static Plan answeredBy(const Job &job,
                           const std::function<std::string(std::string_view sent, int index)> &model)
    {
        Plan plan(job);
        for (int document = 0; document < plan.documentCount(); ++document) {
            for (Step step : plan.steps(document, Stage::Chunk)) {
                if (Segment *open = step.openSegment()) {
                    open->answer = toByteArray(
                        model(sentRange(job, step.id, *open).of(job.documents[document].document->text),
                              step.id.index));
                    step.deriveState();
                    plan.put(step);
                }
            }
        }
        return plan;
    }

    static Plan shouted(const Job &job)
    {
        return answeredBy(job, [](std::string_view sent, int) { return upperCased(sent); });
    }

private slots:
    void aRewriteIsJoinedByTheSourcesOwnWhiteSpace()
    {
        QCOMPARE(textOf(answeredJob({"\n  one\t\n\n", "    two, th", "ree \u00A0"},
                                    {"Wait... U.S.A. ../x", "B", "C"})),
                 "\n  Wait... U.S.A. ../x\t\n\n    BC \u00A0");
    }

    void aRewriteGetsTheSourcesLineEnds()
    {
        QCOMPARE(textOf(answeredJob({"a\r\nb\r\n\r\n", "c\r\n"}, {"A\nB", "C\nD"})),
                 "A\r\nB\r\n\r\nC\r\nD\r\n");
    }

    void anyTextComesBackWholeInEitherOverlapMode()
    {
        const std::array bits{"word",    " ",  " ",    "\n", "\r\n",   "\n\n", ". ", "𠮷",
                              "e\u0301", "\t", "aaaa", "。", "\u3000", "1",    "# "};
        std::mt19937 random(7);
        for (int round = 0; round < 200; ++round) {
            std::string text = "x";
            for (auto count = random() % 400; count > 0; --count)
                text += bits.at(random() % (1 + round % bits.size()));
            const std::string settings =
                "chunking.size=" + std::to_string(12 + random() % 40)
                + " chunking.overlap=6 chunking.strategy=" + (round % 3 ? "hybrid" : "token")
                + (round % 2 ? " chunking.overlap_mode=content" : "");
            const Job job = makeJob({text}, jobSettings(settings));
            QCOMPARE(assemble(job, shouted(job), 0).text, upperCased(text));
        }
    }

    void answersAreSeparatedToSuitTheirContent()
    {
        QCOMPARE(textOf(answeredJob({"a ", "b"}, {"One.", "Two."}, "task.kind=map")), "One.\n\nTwo.\n");
        QCOMPARE(textOf(answeredJob({"a ", "b"}, {"{}", "[1]"}, "task.kind=map")), "{}\n[1]\n");
    }

    void everyGapIsMarkedTheTailToo()
    {
        for (const char *kind : {"task.kind=rewrite", "task.kind=map", "task.kind=summarize"}) {
            const AnsweredJob made = answeredJob({"alpha\n\n", "beta\n\n", "gamma\n"}, {nullptr, "B"}, kind);
            const Assembly result = assemble(made.job, made.plan, 0);
            QCOMPARE(result.gaps, (std::vector{0, 2}));
            CW_VERIFY_CONTAINS(toQString(result.text), u"B\n\n[Missing: chunk 3 has no answer]\n");
            QVERIFY(!result.isComplete && result.text.find("alpha") == std::string::npos);
        }
    }

    void onlyALongAlignedMatchIsTakenForOverlap()
    {
        QVERIFY(!repeatedOverlap("Nothing was found here.", "Nothing was found here.",
                                 {"the boats swung round."}));
        QVERIFY(!repeatedOverlap("Total: 1", "100 items", {"Summe: 1"}));
        QVERIFY(!repeatedOverlap("les barques pivotaient lentement", "ques pivotaient lentement au port",
                                 {"the boats swung round slowly"}));
        QCOMPARE(repeatedOverlap("Hier, les barques pivotaient.", "les barques pivotaient. Puis",
                                 {"the boats swung round."}),
                 23U);
        QCOMPARE(repeatedOverlap("ha ha ha ha ha ha", "ha ha ha ha ha ha", {"ha ha"}), 5U);
    }

    void aRewordedOverlapStaysAndIsFlagged()
    {
        const AnsweredJob made =
            answeredJob({"The tide turned. The boats swung round.\n\n", "Marit counted.\n"},
                        {"La marée tourna. Les barques pivotèrent.", "Les bateaux virèrent. Marit compta."},
                        "chunking.overlap_mode=content chunking.overlap=8");
        CW_VERIFY_CONTAINS(toQString(textOf(made)), u"Les bateaux virèrent. Marit compta.");
        const Step second =
            withLateFinding(made.plan.at({0, Stage::Chunk, 1}), assessQuality(made.job, made.plan));
        QCOMPARE(second.state, StepState::Flagged);
    }

    void theQualityReportTellsGoodFromBad()
    {
        const Job job = makeJob({paragraphs(10)}, jobSettings());
        const AssemblyQuality faithful = assessQuality(job, shouted(job));
        QCOMPARE(faithful.score, 1.0);
        QCOMPARE(faithful.chunksAssembled, 10);
        QCOMPARE(faithful.characters, paragraphs(10).size());

        const AssemblyQuality stuck =
            assessQuality(job, answeredBy(job, [](std::string_view, int) { return paragraphs(1); }));
        CW_VERIFY_CONTAINS(stuck.warnings.join(u' '), u"do not follow on from the one before");
        CW_VERIFY_CONTAINS(stuck.warnings.join(u' '), u"repeats itself");
        QCOMPARE(stuck.score, 0.9 * 0.8);

        const auto dropsThird = [](std::string_view sent, int index) {
            return std::string(index == 2 ? "" : sent);
        };
        CW_VERIFY_CONTAINS(assessQuality(job, answeredBy(job, dropsThird)).issues.join(u' '),
                           u"empty answer: 3");
        QCOMPARE(assessQuality(job, Plan(job)).score, 0.0);
    }

    void aRewriteIsSavedAsItsSourceWas()
    {
        const QTemporaryDir folder;
        using namespace std::string_literals;
        for (const std::string &bytes : {"\xEF\xBB\xBFone\r\ntwo\r\n"s, "\xFF\xFEo\0n\0e\0\r\0\n\0"s}) {
            const Job job = makeJob({bytes}, jobSettings());
            CW_VERIFY_OK(exportResults(job, shouted(job), folder.filePath(u"out.txt"_s)));
            QCOMPARE(readFixture(folder.filePath(u"out.txt"_s)), upperCased(bytes));
        }
    }

    void theEndingPicksTheFormat()
    {
        const QTemporaryDir folder;
        const Job job = makeJob({"one"}, jobSettings());
        CW_VERIFY_OK(exportResults(job, shouted(job), folder.filePath(u"out.json"_s)));
        QCOMPARE(stringAt(must(parseJson(readFixture(folder.filePath(u"out.json"_s)))), "content"), "ONE");
        CW_VERIFY_CONTAINS(errorOf(checkDestination(job, folder.filePath(u"out.epub"_s))), u".epub");
        CW_VERIFY_CONTAINS(errorOf(checkDestination(job, folder.filePath(u"no/out.txt"_s))),
                           u"cannot be written");
    }

    void severalResultsGoToAFolderAndNeverOverASource()
    {
        const QTemporaryDir folder;
        Job job = makeJob({"one", "two"}, jobSettings());
        for (JobDocument &entry : job.documents)
            entry.document = std::make_shared<const Document>(
                must(readDocument(writeFixture(folder.filePath(u"a.txt"_s), entry.document->text))));
        CW_VERIFY_OK(exportResults(job, shouted(job), folder.filePath(u"out"_s)));
        QCOMPARE(readFixture(folder.filePath(u"out/a.txt"_s)), "ONE");
        QCOMPARE(readFixture(folder.filePath(u"out/a-2.txt"_s)), "TWO");
        CW_VERIFY_CONTAINS(errorOf(exportResults(job, shouted(job), folder.path())), u"is a source");
        QVERIFY(QFile::link(folder.filePath(u"a.txt"_s), folder.filePath(u"link.txt"_s)));
        job.documents.pop_back();
        CW_VERIFY_CONTAINS(errorOf(exportResults(job, shouted(job), folder.filePath(u"link.txt"_s))),
                           u"is a source");
    }
};

CW_REGISTER_TEST(AssemblyTest)

} // namespace cw::test

#include "assembly_test.moc"
