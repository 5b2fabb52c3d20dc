#include "core/document/structure_json.h"
#include "core/formats/to_markdown.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/block_outline.h"
#include "tests/formats/markup/markup_fixtures.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <random>

namespace cw::test {
namespace {

constexpr unsigned markupRounds = 150;

/// In each pattern, "@" is what it holds and "$" a number that occurs once. "keep" marks what must survive.
struct MarkupGrammar
{
    std::vector<std::string> blocks;
    std::vector<std::string> wrappers;
    std::vector<std::string> texts;
    std::vector<std::string> others;
};

MarkupGrammar grammarOf(DocumentFormat format)
{
    if (format == docxFormat) {
        return {{"<w:p>@</w:p>", "<w:tbl><w:tr><w:tc><w:p>@</w:p></w:tc><w:tc/></w:tr></w:tbl>"},
                {"<w:hyperlink>@</w:hyperlink>", "<w:ins w:id='id$'>@</w:ins>",
                 "<w:sdt><w:sdtPr><w:id w:val='id$'/></w:sdtPr><w:sdtContent>@</w:sdtContent></w:sdt>",
                 "<w:r><w:fldChar w:fldCharType='begin'/><w:instrText>keep$</w:instrText><w:fldChar "
                 "w:fldCharType='separate'/></w:r>"
                 "@<w:r><w:fldChar w:fldCharType='end'/></w:r>"},
                {docxRun("@"), docxRun("@", "<w:b/>"), "<w:r><w:t>@</w:t><w:tab/><w:t>x</w:t><w:br/></w:r>",
                 docxRun("@", "<w:i/><w:rPrChange w:id='id$'><w:rPr/></w:rPrChange>")},
                {"<w:r><w:drawing id='keep$'/></w:r>", "<w:bookmarkStart w:name='keep$'/>",
                 "<w:bookmarkEnd w:id='keep$'/>", "<w:del><w:r><w:delText>keep$</w:delText></w:r></w:del>",
                 docxField("XE keep$", "")}};
    }
    if (format == odtFormat) {
        return {{"<text:p xml:id='keep$'>@</text:p>", "<text:h>@</text:h>"},
                {"<text:a>@</text:a>", "<text:span text:style-name='B'>@</text:span>"},
                {"@", "@<text:s/>", "@<text:line-break/>"},
                {"<draw:frame draw:name='keep$'/>", "<text:bookmark text:name='keep$'/>"}};
    }
    if (format == srtFormat || format == vttFormat)
        return {{"$\n00:00:01.000 --> 00:00:02.000 keep$\n@\n\n"},
                {"<i>@</i>", "<b>@</b>"},
                {"@", "@\nx"},
                {"{\\keep$}"}};
    return {{"<p id='keep$'>@</p>", "<div>@</div>\n", "<ul><li>@</li></ul>",
             "<table><tr><td>@</td><td>x</td></tr></table>"},
            {"<i>@</i>", "<b id='keep$'>@</b>", "<span id='keep$'>@</span>", "<span class='c'>@</span>"},
            {"@", "@\n  ", "<a href='x'>@</a>", "@<br/>x"},
            {"<img src='keep$'/>", "<!--keep$-->", "<a id='keep$'></a>"}};
}

class RandomMarkup
{
public:
    RandomMarkup(DocumentFormat format, unsigned seed)
        : m_grammar(grammarOf(format))
        , m_random(seed)
    {}

    std::size_t below(std::size_t bound) { return m_random() % bound; }

    std::string body()
    {
        std::string body;
        for (int block = 0; block < 3; ++block)
            body += filled(m_grammar.blocks, filled(m_grammar.texts, "w$") + inlines(2));
        return body;
    }

    /// Other words, and often the marks in another order and nesting.
    UnitContent answer(const TextUnit &unit)
    {
        const std::vector<std::string> words{"",    " ",   "w",  " neu ", "<b>",    "&amp;",
                                             "]]>", "é茶", "\n", "\t",    "one two"};
        std::vector<MarkIndex> order(unit.marks.size());
        std::iota(order.begin(), order.end(), 0);
        for (std::size_t tries = below(2) * 8; tries > 0 && !order.empty(); --tries) {
            std::vector<MarkIndex> other = order;
            std::swap(other[below(other.size())], other[below(other.size())]);
            if (nests(other, unit))
                order = other;
        }
        UnitContent content{words[below(words.size())]};
        for (const MarkIndex mark : order) {
            content.emplace_back(mark);
            content.emplace_back(words[below(words.size())]);
        }
        content.emplace_back("end");
        return content;
    }

    std::string damaged(std::string text)
    {
        for (std::size_t changes = 1 + below(3); changes > 0 && !text.empty(); --changes) {
            const std::size_t tag = std::min(text.find('<', below(text.size())), text.size());
            const std::size_t size = std::min(text.find('>', tag), text.size()) + 1 - tag;
            const std::size_t kind = below(8);
            if (kind == 0)
                text.resize(below(text.size()));
            else if (kind == 1)
                text[below(text.size())] = static_cast<char>(below(128));
            else if (kind < 5)
                text.erase(tag, size);
            else
                text.insert(std::min(text.find('<', below(text.size())), text.size()),
                            text.substr(tag, size));
        }
        return text;
    }

private:
    static bool nests(const std::vector<MarkIndex> &order, const TextUnit &unit)
    {
        int depth = 0;
        return std::ranges::all_of(order, [&](MarkIndex mark) {
            const MarkKind kind = unit.marks[mark].kind;
            depth += (kind == MarkKind::Open ? 1 : 0) - (kind == MarkKind::Close ? 1 : 0);
            return depth >= 0;
        });
    }

    std::string filled(const std::vector<std::string> &patterns, const std::string &content)
    {
        QString text = toQString(patterns[below(patterns.size())]).replace(u'@', toQString(content));
        for (qsizetype at = text.indexOf(u'$'); at >= 0; at = text.indexOf(u'$'))
            text.replace(at, 1, QString::number(++m_number));
        return text.toStdString();
    }

    std::string inlines(int depth)
    {
        const std::vector<std::string> words{"w", " one two ", "a &amp; b", " ", "three."};
        std::string markup;
        for (std::size_t count = 1 + below(3); count > 0; --count) {
            const std::size_t kind = below(depth > 0 ? 4 : 3);
            if (kind == 3)
                markup += filled(m_grammar.wrappers, inlines(depth - 1));
            else
                markup += filled(kind == 2 ? m_grammar.others : m_grammar.texts, words[below(words.size())]);
        }
        return markup;
    }

    MarkupGrammar m_grammar;
    std::mt19937 m_random;
    int m_number = 0;
};

Replacements randomAnswers(const Document &document, RandomMarkup &random)
{
    Replacements answers;
    for (const TextUnit &unit : document.extraction->units)
        answers.emplace(answers.size(), random.answer(unit));
    return answers;
}

QStringList sortedMatches(const std::string &text, const QString &pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(toQString(text)))
        found += match.captured();
    found.sort();
    return found;
}

QString visibleCharacters(const std::string &text)
{
    static const QRegularExpression invisible(u"[\\s\u2060/]"_s);
    return toQString(text).remove(invisible);
}

/// What is wrong with a rewrite by these answers, or nothing.
QString faultInRewrite(const Document &document, const Replacements &answers, RewriteLayout layout)
{
    const Result<std::string> file = formatOf(document).rewrite(document, answers, layout);
    if (!file)
        return errorOf(file);
    const std::string before = mainPartOf(document.extraction->file, document.format);
    const std::string after = mainPartOf(*file, document.format);
    const QString both = toQString('\n' + before + '\n' + after);
    const Result<Document> again = readFileAs(document.format, *file);
    if (!again)
        return errorOf(again) + both;
    if (document.format == epubFormat && !readFileAs(xmlFormat, after))
        return u"it is not well formed"_s + both;
    if (visibleCharacters(again->text) != visibleCharacters(toPlainText(document, answers, layout)))
        return u"the words differ"_s + both;
    if (sortedMatches(after, u"keep\\d+"_s) != sortedMatches(before, u"keep\\d+"_s))
        return u"something is lost or doubled"_s + both;
    return sortedMatches(after, u"'id\\d+"_s).removeDuplicates() > 0 ? u"an id is doubled"_s + both
                                                                     : QString();
}

/// The main part of a DOCX or an ODT file as it is once the program's own revisions are rejected.
std::string withOwnRevisionsRejected(const std::string &part)
{
    QString text = toQString(part);
    const auto pattern = [](const QString &source) {
        return QRegularExpression(source, QRegularExpression::DotMatchesEverythingOption);
    };
    text.remove(pattern(u"<w:ins [^>]*\"Chunkwright\"[^>]*>.*?</w:ins>"_s));
    const QRegularExpression deletion = pattern(u"<w:del [^>]*\"Chunkwright\"[^>]*>(.*?)</w:del>"_s);
    for (auto found = deletion.match(text); found.hasMatch(); found = deletion.match(text))
        text.replace(found.capturedStart(), found.capturedLength(),
                     found.captured(1).replace("w:delText"_L1, "w:t"_L1));

    for (const auto &region : pattern(u"text:id=\"([^\"]*)\"><text:deletion>.*?<text:p>(.*?)</text:p>"_s)
                                  .globalMatch(toQString(part)))
        text.replace("<text:change text:change-id=\"%1\"/>"_L1.arg(region.captured(1)), region.captured(2));
    return text.remove(pattern(u"<text:change-start.*?<text:change-end[^>]*>"_s)).toStdString();
}

QString faultInRevision(const Document &document, const Replacements &answers)
{
    const std::string file = must(formatOf(document).revise(document, answers, {}));
    const std::string after = mainPartOf(file, document.format);
    const std::string before = mainPartOf(document.extraction->file, document.format);
    const QString both = toQString('\n' + before + '\n' + after);
    const std::array rejected{ZipEntry{document.format == docxFormat ? "word/document.xml" : "content.xml",
                                       withOwnRevisionsRejected(after)}};
    if (toQString(must(readFileAs(document.format, must(replaceInZip(file, rejected)))).text).simplified()
        != toQString(document.text).simplified())
        return u"rejecting all does not give the source"_s + both;
    if (visibleCharacters(must(readFileAs(document.format, file)).text)
        != visibleCharacters(toPlainText(document, answers, RewriteLayout::Replace)))
        return u"accepting all does not give the result"_s + both;
    return sortedMatches(after, u"keep\\d+"_s) != sortedMatches(before, u"keep\\d+"_s)
               ? u"something is lost or doubled"_s + both
               : QString();
}

void addFormatRows()
{
    QTest::addColumn<DocumentFormat>("format");
    for (const auto &[name, format] : std::map<std::string, DocumentFormat>{{"DOCX", docxFormat},
                                                                            {"ODT", odtFormat},
                                                                            {"EPUB", epubFormat},
                                                                            {"HTML", htmlFormat},
                                                                            {"SRT", srtFormat},
                                                                            {"VTT", vttFormat}})
        QTest::newRow(name.c_str()) << format;
}

DocumentFormat formatOfRow()
{
    QFETCH(const DocumentFormat, format);
    return format;
}

} // namespace

class MarkupPropertyTest : public QObject
{
    Q_OBJECT

private slots:
    void revisionsLeadBothWays()
    {
        for (const DocumentFormat format : {docxFormat, odtFormat}) {
            for (unsigned seed = 0; seed < markupRounds; ++seed) {
                RandomMarkup random(format, seed);
                const Document document = must(readFileAs(format, fileWithBody(format, random.body())));
                const QString fault = faultInRevision(document, randomAnswers(document, random));
                QVERIFY2(fault.isEmpty(), qPrintable(fault));
            }
        }
    }

    void aRewriteReadsAsItsAnswers_data() { addFormatRows(); }

    void aRewriteReadsAsItsAnswers()
    {
        const DocumentFormat format = formatOfRow();
        for (unsigned seed = 0; seed < markupRounds; ++seed) {
            RandomMarkup random(format, seed);
            const Document document = must(readFileAs(format, fileWithBody(format, random.body())));
            const Replacements answers = randomAnswers(document, random);
            const QString fault = faultInRewrite(
                document, answers, seed % 3 == 0 ? RewriteLayout::Bilingual : RewriteLayout::Replace);
            QVERIFY2(fault.isEmpty(), qPrintable(u"seed %1: %2"_s.arg(seed).arg(fault)));
        }
    }

    void oneChangedWordChangesNothingElse_data() { addFormatRows(); }

    void oneChangedWordChangesNothingElse()
    {
        const DocumentFormat format = formatOfRow();
        const auto changed = [](QString text) { return text.replace(u"one two"_s, u"one zwei"_s); };
        for (unsigned seed = 0; seed < markupRounds; ++seed) {
            const Document document =
                must(readFileAs(format, fileWithBody(format, RandomMarkup(format, seed).body())));
            QStringList units = describeUnits(document);
            std::ranges::transform(units, units.begin(), changed);
            // Word needs this where a space ends up at the edge of a run.
            const QString attribute = u" xml:space=\"preserve\""_s;
            const QString result =
                toQString(mainPartOf(rewritten(document, units), format)).remove(attribute);
            const QString expected =
                changed(toQString(mainPartOf(document.extraction->file, format))).remove(attribute);
            QVERIFY2(result == expected, qPrintable(u"seed %1:\n%2\n%3"_s.arg(seed).arg(result, expected)));
        }
    }

    void aDamagedFileIsRefusedOrReadSoundly_data() { addFormatRows(); }

    void aDamagedFileIsRefusedOrReadSoundly()
    {
        const DocumentFormat format = formatOfRow();
        for (unsigned seed = 0; seed < markupRounds; ++seed) {
            RandomMarkup random(format, seed);
            const std::string body = random.body();
            const Result<Document> document =
                readFileAs(format, seed % 4 == 0 ? random.damaged(fileWithBody(format, body))
                                                 : fileWithBody(format, random.damaged(body)));
            if (!document) {
                QVERIFY(errorOf(document).contains(u';'));
                continue;
            }
            QCOMPARE(faultInBlocks(*document), QString());
            CW_VERIFY_OK(withStructureFromJson(*document, structureToJson(*document)));
            if (!formatOf(*document).canRewrite(*document)) {
                CW_VERIFY_CONTAINS(document->extraction->notices.join(u' '), u"damaged");
                continue;
            }
            const Replacements answers = randomAnswers(*document, random);
            const Result<std::string> file =
                formatOf(*document).rewrite(*document, answers, RewriteLayout::Replace);
            QVERIFY2(file, qPrintable(u"seed %1: %2\n%3"_s.arg(seed).arg(
                               errorOf(file), toQString(mainPartOf(document->extraction->file, format)))));
            CW_VERIFY_OK(readFileAs(format, *file));
            QVERIFY(toMarkdown(*document, answers, RewriteLayout::Replace).find("end") != std::string::npos
                    || answers.empty());
        }
    }
};

CW_REGISTER_TEST(MarkupPropertyTest)

} // namespace cw::test

#include "markup_property_test.moc"
