#include "core/tasks/write/long_answer.h"
#include "core/tasks/write/request_score.h"
#include "tests/support/testing.h"

namespace cw::test {

/// The pure parts of a long answer.
class OutlineTest : public QObject
{
    Q_OBJECT

    static QString titlesIn(const QString &reply)
    {
        QStringList titles;
        for (const OutlineItem &item : parseOutline(reply.toStdString()))
            titles.append(toQString(item.title));
        return titles.join(u'|');
    }

private slots:
    void anyLayoutGivesTheSameOutline_data()
    {
        QTest::addColumn<QString>("reply");
        const auto row = [](const char *name, const char *reply) {
            QTest::newRow(name) << QString::fromUtf8(reply);
        };
        row("numbers", "1. Basics\n2. Images\n3. Compose");
        row("brackets, CRLF", "1) Basics\r\n2) Images\r\n3) Compose\r\n");
        row("chatter", "Sure! Here is an outline:\n\n1. Basics\n2. Images\n3. Compose\n\nShall I go on?");
        row("bullets", "- Basics\n- Images\n- Compose");
        row("dots", "Outline:\n• Basics\n• Images\n• Compose");
        row("bold", "1. **Basics**\n2. **Images**: how they are built\n3. **Compose** - several at once");
        row("bold numbers", "**1. Basics**\n- what\n- why\n**2. Images**\n- layers\n**3. Compose**");
        row("bold lines", "**Basics**\nWhat it is.\n**Images**\nHow.\n**Compose**\nMore.");
        row("headings under a title", "# Docker\n## Basics\n1. what\n2. why\n## Images\n## Compose");
        row("numbered headings", "### 1. Basics\n### 2. Images\n### 3. Compose");
        row("nested numbers", "1. Basics\n   1. What\n   2. Why\n2. Images\n2.1 Layers\n3. Compose");
        row("nested bullets", "* Basics\n  * What\n  * Why\n* Images\n* Compose");
        row("roman", "I. Basics\n  A. What\n  B. Why\nII. Images\nIII. Compose");
        row("letters", "a) Basics\nb) Images\nc) Compose");
        row("labels", "Chunk 1: Basics\nSection 2 – Images\nPart 3. Compose");
        row("labels above", "Part 1\nBasics\nPart 2\nImages\nPart 3\nCompose");
        row("one line", "The outline: 1. Basics, 2. Images, 3. Compose");
        row("fenced", "```\n1. Basics\n2. Images\n3. Compose\n```");
        row("table", "| # | Title | Focus |\n|---|---|---|\n| 1 | Basics | what |\n| 2 | Images | how |\n| 3 "
                     "| Compose | more |");
        row("table with no numbers",
            "| Section | Focus |\n|:--|---|\n| Basics | what |\n| **Images** | how |\n| 3. Compose | more |");
        row("notes below",
            "1. Basics\n2. Images\n3. Compose\n\n**Notes:**\n1. I kept it short\n2. Ask for more");
        row("bare titles over bullets", "Basics\n- what\n- why\nImages\n- layers\nCompose\n- files");
        row("a bare title over the list", "Docker\n- Basics\n- Images\n- Compose");
        row("bare numbers", "1 Basics\n1.1 What\n2 Images\n2.1 Layers\n3 Compose");
        row("headings in a list", "1. ## Basics\n2. ## Images\n3. ## Compose");
        row("bare lines under a title", "# Docker\nBasics\nImages\nCompose");
        row("JSON by number", "{\"1\": \"Basics\", \"2\": \"Images\", \"part3\": \"Compose\"}");
        row("JSON", "```json\n[\"Basics\", \"2. Images\", \"Compose\",]\n```");
        row("JSON objects",
            "{\"outline\": [\n{\"title\": \"Basics\"},\n{\"label\": \"Images\"},\n{\"name\": \"Compose\"}]}");
        row("bare lines", "Outline\nBasics\nImages\nCompose");
        row("a repeat", "1. Basics\n2. Images\n3. basics\n4. \"Compose\"");
        row("sentences after colons", "1. Basics: What a container is and why.\n2. Images:\n3. Compose");
    }

    void anyLayoutGivesTheSameOutline()
    {
        QFETCH(QString, reply);
        QCOMPARE(titlesIn(reply), u"Basics|Images|Compose"_s);
    }

    void titlesKeepTheirOwnMarks()
    {
        QCOMPARE(
            titlesIn(u"1. Docker: An Overview\n2. 3D in C++\n3. What is x-ray?\n4. Arrays like [1, 2]"_s),
            u"Docker: An Overview|3D in C++|What is x-ray?|Arrays like [1, 2]"_s);
        QCOMPARE(titlesIn(u"I cannot help with that.\nPlease ask something else."_s), QString());
        QCOMPARE(titlesIn(u"Could you tell me more?\nWhat kind do you mean?"_s), QString());
        QCOMPARE(titlesIn(u"Sure\n1. Basics"_s), u"Basics"_s);
    }

    void aPersonsOutlineIsTakenLineByLine()
    {
        const auto outline = outlineFromLines("2. Second — its focus\n\nA new one.\n  - 1984\n");
        QCOMPARE(toQString(outlineText(outline)), u"1. Second — its focus\n2. A new one.\n3. 1984"_s);
        QVERIFY(outlineFromLines(outlineText(outline)) == outline);
    }

    void requestsAreScored_data()
    {
        QTest::addColumn<bool>("isLong");
        for (const char *request : {"Provide a comprehensive analysis of React hooks",
                                    "Explain Kubernetes in detail",
                                    "Thorough explanation of microservices architecture",
                                    "Step-by-step guide to Docker setup",
                                    "Complete walkthrough of Git workflow",
                                    "Guide me through deploying to AWS",
                                    "Compare React and Vue and Angular",
                                    "Differences between MySQL, PostgreSQL, and MongoDB",
                                    "Pros and cons of microservices vs monoliths",
                                    "Tutorial for Python beginners",
                                    "Getting started with machine learning",
                                    "How to build a REST API from scratch",
                                    "Explain Docker comprehensively with examples",
                                    "Comprehensive guide to Docker",
                                    "Explain microservices architecture step-by-step with examples",
                                    "Create complete documentation for our REST API",
                                    "Step-by-step Python tutorial for beginners",
                                    "Compare SQL vs NoSQL databases in detail",
                                    "Comprehensive guide to debugging Node.js memory leaks",
                                    "A detailed explanation of TLS",
                                    "Do it step by step",
                                    "The complete guide to tea",
                                    "A beginner's guide to chess",
                                    "Differences between A, B, C"})
            QTest::newRow(request) << true;
        for (const char *request :
             {"What is 2 + 2?", "Hello", "Name a band and its singer.", "Who wrote Thoroughbred?",
              "Sandy and Andrew stand", "What is the difference between a cat and a dog?", "How to exit vim"})
            QTest::newRow(request) << false;
    }

    void requestsAreScored()
    {
        QFETCH(bool, isLong);
        QCOMPARE(scoreRequest(QTest::currentDataTag()).reaches(0.3), isLong);
    }

    void theScoreIsExplained()
    {
        const RequestScore score = scoreRequest("Comprehensive comparison of React, Vue, and Angular");
        QCOMPARE(score.value(), 0.7);
        QVERIFY(score.reaches(0.7));
        CW_VERIFY_CONTAINS(score.explain(0.3), u"“Comprehensive” +0.4, “comparison of React, Vue, and” +0.3");
        CW_VERIFY_CONTAINS(score.explain(0.8), u"below 0.8");
    }

    void aSeamThatWasGuessedIsNamed()
    {
        const auto seam = [](std::string_view draft, std::string_view more) {
            return guessedSeam(draft, more, continued(draft, more));
        };
        QCOMPARE(seam("She was not", "able to come."), "notable");
        QCOMPARE(seam("The quick", "fox."), "quick fox");
        QCOMPARE(seam("She was not", "was not able to come.") + seam("She was not", " able.")
                     + seam("Done.", "Next.") + seam("他去了", "北京。"),
                 "");
    }

    void aContinuationJoinsItsDraft_data()
    {
        QTest::addColumn<QString>("draft");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("whole");
        QTest::newRow("repeats, mid-word")
            << u"It runs a contain"_s << u"runs a container."_s << u"It runs a container."_s;
        QTest::newRow("starts over") << u"It runs a"_s << u"It runs a container."_s
                                     << u"It runs a container."_s;
        QTest::newRow("brings its space") << u"The quick"_s << u" fox."_s << u"The quick fox."_s;
        QTest::newRow("brings none") << u"The quick"_s << u"fox."_s << u"The quick fox."_s;
        QTest::newRow("a chance match") << u"Total: 1"_s << u"100 items"_s << u"Total: 1 100 items"_s;
        for (const char *cut :
             {"Plants use photosyn|thesis.", "It is unbeliev|able.", "An under|standing.",
              "Die Geschwindig|keit", "Это невоз|можно.", "A well-|known one", "A well|-known one",
              "It does|n't.", "It costs 3.|50.", "In 202|4", "So (|it is)"}) {
            const QString marked = QString::fromUtf8(cut);
            QTest::newRow(cut) << marked.section(u'|', 0, 0) << marked.section(u'|', 1)
                               << QString(marked).remove(u'|');
        }
        QTest::newRow("starts the word again")
            << u"A good cont"_s << u"container."_s << u"A good container."_s;
        QTest::newRow("a word like the next") << u"It is an"_s << u"answer."_s << u"It is an answer."_s;
        QTest::newRow("a new paragraph") << u"Done.\n\n"_s << u"Next."_s << u"Done.\n\nNext."_s;
        QTest::newRow("a heading") << u"Done."_s << u"### Next"_s << u"Done.\n\n### Next"_s;
        QTest::newRow("after an ellipsis")
            << u"Let the dough fer"_s << u"...the dough ferment."_s << u"Let the dough ferment."_s;
        QTest::newRow("after a quote")
            << u"Let the dough fer"_s << u"“…the dough ferment."_s << u"Let the dough ferment."_s;
        QTest::newRow("the next item") << u"Take:\n- one"_s << u"- two"_s << u"Take:\n- one\n- two"_s;
        QTest::newRow("a fence opened again")
            << u"```sh\ndocker run ima"_s << u"```sh\ndocker run image\n```"_s
            << u"```sh\ndocker run image\n```"_s;
        QTest::newRow("a fence closed") << u"```sh\nls\n"_s << u"```\nDone."_s << u"```sh\nls\n```\nDone."_s;
        QTest::newRow("no spaces") << u"他去了"_s << u"北京。"_s << u"他去了北京。"_s;
    }

    void aContinuationJoinsItsDraft()
    {
        QFETCH(QString, draft);
        QFETCH(QString, more);
        QFETCH(QString, whole);
        QCOMPARE(toQString(continued(draft.toStdString(), more.toStdString())), whole);
    }
};

CW_REGISTER_TEST(OutlineTest)

} // namespace cw::test

#include "outline_test.moc"
