#include "core/quality/repetition.h"
#include "core/quality/seams.h"
#include "core/text/text_measures.h"
#include "tests/quality/samples.h"

#include <QDirIterator>

namespace cw::test {
namespace {

/// Pieces of about that size, cut after a line where there is one.
std::vector<std::string_view> piecesOf(std::string_view text, std::size_t size)
{
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        std::string_view piece = headOf(text, size);
        if (const std::size_t lineEnd = piece.rfind('\n'); lineEnd != std::string_view::npos && piece != text)
            piece = piece.substr(0, lineEnd + 1);
        text.remove_prefix(piece.size());
        if (!isBlank(piece))
            pieces.push_back(trimmed(piece));
    }
    return pieces;
}

std::string unwrapped(std::string_view text)
{
    std::string result;
    for (const ByteRange paragraph : paragraphsOf(text))
        result += (result.empty() ? "" : "\n\n") + toQString(paragraph.of(text)).simplified().toStdString();
    return result;
}

/// Stands in for a translation: the same layout, and no word in common.
std::string inCyrillic(std::string_view text)
{
    QString result = toQString(text);
    for (QChar &character : result) {
        if (character.unicode() < 0x80 && character.isLetter())
            character = QChar(u'а' + (character.toLower().unicode() - u'a'));
    }
    return result.toStdString();
}

std::string withPrefix(std::string_view text)
{
    return "[fr] " + std::string(text);
}

/// What the checks have against a right answer, or an empty string.
QByteArray complaintAbout(const AnswerUnderTest &subject)
{
    const Verdict verdict = checkAnswer(subject, {});
    if (!RepetitionGuard(subject.source).accept(subject.answer))
        return "stopped in the stream";
    if (verdict.answer != trimmed(subject.answer) || verdict.remedy != Remedy::None
        || !verdict.findings.empty())
        return findingsOf(verdict) + " in: " + toByteArray(headOf(subject.answer, 200));
    return {};
}

QByteArray firstComplaintAbout(std::string_view text, std::size_t pieceSize)
{
    for (const auto rewrite : {upperCased, unwrapped, inCyrillic, withPrefix}) {
        std::string_view previousSource;
        std::string previousAnswer;
        for (const std::string_view source : piecesOf(text, pieceSize)) {
            std::string answer = rewrite(source);
            const AnswerUnderTest subject{.source = source,
                                          .answer = answer,
                                          .usualLengthRatio = 1,
                                          .previousSource = previousSource,
                                          .previousAnswer = previousAnswer};
            if (QByteArray complaint = complaintAbout(subject); !complaint.isEmpty())
                return complaint;
            previousSource = source;
            previousAnswer = std::move(answer);
        }
    }
    return {};
}

} // namespace

/// A right answer passes first time, with its text untouched.
class FalseAlarmTest : public QObject
{
    Q_OBJECT

private slots:
    void translationsPassBetweenAnyScripts()
    {
        for (const auto &[from, sources] : stories()) {
            for (const auto &[to, answers] : stories()) {
                QCOMPARE(complaintAbout({.source = story(from), .answer = story(to)}), "");
                QCOMPARE(complaintAbout({.source = story(from), .answer = story(to), .usualLengthRatio = 1}),
                         "");
                for (std::size_t index = 1; index < sources.size(); ++index) {
                    QCOMPARE(complaintAbout({.source = sources[index],
                                             .answer = answers[index],
                                             .previousSource = sources[index - 1],
                                             .previousAnswer = answers[index - 1]}),
                             "");
                }
            }
        }
    }

    void rewritesPass_data()
    {
        QTest::addColumn<std::string>("source");
        QTest::addColumn<std::string>("answer");
        const auto row = [](const char *name, const std::string &source, const std::string &answer) {
            QTest::newRow(name) << source << answer;
        };
        const std::string de = story("de");
        const std::string en = story("en");
        row("heading", "Introduction", "序");
        row("long heading", "Acknowledgements and thanks", "致谢");
        row("number", "twenty-one", "21");
        row("filler", "Um, uh, well, you know, like, yes.", "Yes.");
        row("refusal", "Es tut mir leid, aber dabei kann ich nicht helfen.",
            "I'm sorry, but I can't help with that.");
        row("refusal into German", "I'm sorry, but I can't help with that.",
            "Es tut mir leid, aber ich kann dabei nicht helfen.");
        row("refusal proofread", "Im sorry but i cant help with that",
            "I'm sorry, but I can't help with that.");
        row("greeting", "Natürlich!\n\n" + de, "Of course!\n\n" + en);
        row("announcement", "Hier ist die Übersetzung:\n\n" + de, "Here is the translation:\n\n" + en);
        row("announcement in line", "Hier ist der Text: " + de, "Here is the text: " + en);
        row("announcement proofread", "Hear is teh corected text\n\n" + en,
            "Here is the corrected text:\n\n" + en);
        row("offer", de + "\n\nSag mir, ob du noch etwas brauchst.",
            en + "\n\nLet me know if you need anything else.");
        row("part", "Teil 1 von 3\n\n" + de, "Part 1 of 3\n\n" + en);
        row("stop", de + "\n\nIch muss hier aufhören.", en + "\n\nI need to stop here.");
        row("refrain", repeated("夜は更けてゆく。\n", 900), repeated("The night is growing late.\n", 900));
        row("one line", en, toQString(en).simplified().toStdString());
        row("mended sentence", "It was\n\n" + en, "It was " + en);
        row("dropped filler", "Um.\n\n" + en, en);
    }

    void rewritesPass()
    {
        QFETCH(const std::string, source);
        QFETCH(const std::string, answer);
        QCOMPARE(complaintAbout({.source = trimmed(source), .answer = answer}), "");
    }

    void sourcesThatLookLikeFaultsPass()
    {
        const std::string text = story("en");
        for (const std::string &source : std::vector<std::string>{
                 "Here is the map.\n\n" + text,
                 "Sure! Here is the corrected text:\n\n" + text + "\n\nLet me know if you need more.",
                 "I'm sorry, but I can't help with that request.",
                 "As an AI language model, I cannot assist.\n\n" + text, "```\n" + text + "\n```",
                 "```cpp\nint a;\n```\n\n" + text + "\n\n```\nb\n```", "<think>Hm.</think>\n" + text,
                 "<think> opens it. " + text, repeated(text + " </think> ", 2) + "End.",
                 "Part 1 of 3: " + text, text + "\n[Output truncated]", "Internal Server Error",
                 "Wait... U.S.A. ../x", "- a\n- b", "。", repeated("All work and no play. ", 900),
                 repeated("=", 5000), "a" + repeated("\n", 3000) + "b", repeated(text + "\n\n", 12)}) {
            QCOMPARE(firstComplaintAbout(source, 100'000), "");
            QCOMPARE(firstComplaintAbout(source, 300), "");
            QCOMPARE(
                complaintAbout(
                    {.form = AnswerForm::Anything, .source = trimmed(source), .answer = upperCased(source)}),
                "");
        }
    }

    void shortAndIndependentAnswersPass()
    {
        const std::string source = prose(60);
        for (const std::string &answer : std::vector<std::string>{
                 "[]", "None", "0", "无", "Sure!", "I'm sorry, I can't find any dates in this text.",
                 "Error: a comma is missing.", "Here are the names:\n- Marta", "```python\nprint(1)\n```",
                 repeated("positive\n", 60), story("ru")}) {
            QCOMPARE(complaintAbout({.form = AnswerForm::Anything,
                                     .source = source,
                                     .answer = answer,
                                     .previousSource = source,
                                     .previousAnswer = answer}),
                     "");
        }
        for (const char *answer : {"- The pilot counted the ropes. [chunk 3]", "船员清点货物。",
                                   "The show moved due to space constraints."})
            QCOMPARE(complaintAbout({.form = AnswerForm::Summary, .source = source, .answer = answer}), "");
    }

    void partsThatATranslationLeavesAlonePass()
    {
        std::string figures;
        for (int row = 0; row < 40; ++row)
            figures += std::to_string(10'000 + 37 * row) + " 12 7\n";
        for (const std::string &untouched : {figures, story("ja"), story("ru")}) {
            const std::string source = "12 7 港はまだ霧に包まれていた。" + story("en");
            QCOMPARE(complaintAbout({.source = source,
                                     .answer = inCyrillic(source),
                                     .previousSource = untouched,
                                     .previousAnswer = untouched}),
                     "");
        }
    }

    void realDocumentsPass()
    {
        const auto folder = externalDocument(u"."_s);
        if (!folder)
            QSKIP("CHUNKWRIGHT_TEST_DOCUMENTS is not set.");
        // All of a large file takes minutes in a debug build.
        const bool isFullSweep = qEnvironmentVariableIsSet("CHUNKWRIGHT_TEST_FULL_SWEEP");
        for (QDirIterator files(*folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const std::string bytes = readFixture(files.next());
            const std::string_view text = isFullSweep ? bytes : headOf(bytes, 12'000);
            if (text.find('\0') != std::string_view::npos || toQString(text).toStdString() != text)
                continue;
            for (const std::size_t size : {250, 6000}) {
                const QByteArray complaint = firstComplaintAbout(text, size);
                QVERIFY2(complaint.isEmpty(),
                         qPrintable(files.fileName() + u' ' + QString::fromUtf8(complaint)));
            }
        }
    }

    void shuffledAnswersAreIncoherent()
    {
        const auto path = externalDocument(u"txt/moby-dick.txt"_s);
        if (!path)
            QSKIP("CHUNKWRIGHT_TEST_DOCUMENTS is not set.");
        const std::string book = readFixture(*path);
        const auto pieces = piecesOf(book, 4000);

        int caught = 0;
        for (std::size_t index = 1; index < pieces.size(); ++index) {
            const std::string_view before = pieces[index - 1];
            const std::string_view stranger = pieces[(index + pieces.size() / 2) % pieces.size()];

            caught += coherenceOf({before, before}, {pieces[index], stranger}) < 0.5 ? 1 : 0;
        }
        qInfo("Of %zu shuffled answers, %d are caught.", pieces.size() - 1, caught);
        QVERIFY(caught > std::ssize(pieces) * 9 / 10);
    }
};

CW_REGISTER_TEST(FalseAlarmTest)

} // namespace cw::test

#include "false_alarm_test.moc"
