#include "core/formats/extraction_builder.h"
#include "core/formats/format_registry.h"
#include "core/formats/reader.h"
#include "core/project/preparation.h"
#include "core/results/result_file.h"
#include "tests/support/runs/simulation.h"
#include "tests/support/testing.h"

#include <ranges>

namespace cw::test {

/// A whole format: a line "key=words" for each string of a program, after a line that says so.
class StringsFormat final : public Format
{
public:
    StringsFormat()
        : Format({.name = "strings", .syntax = TextSyntax::None}, "strings"_L1)
    {}

    QString label() const override { return u"Strings"_s; }

    bool hasSignature(const FileSample &file) const override
    {
        return file.content.starts_with("!strings\n");
    }

    Result<Document> read(std::string content, const TextForm & /*form*/,
                          const ReadOptions &options) const override
    {
        ExtractionBuilder builder(options);
        for (const ByteRange words : valuesIn(content))
            builder.addParagraph({words.of(content)});
        builder.extraction().file = std::move(content);
        return builder.finish(traits());
    }

    bool canRewrite(const Document & /*document*/) const override { return true; }

    Result<std::string> rewrite(const Document &document, const Replacements &replacements,
                                RewriteLayout /*layout*/) const override
    {
        std::string file = document.extraction->file;
        const std::vector<ByteRange> values = valuesIn(file);
        for (const auto &[unit, content] : std::views::reverse(replacements)) {
            const ByteRange words = values.at(unit);
            file.replace(words.begin, words.size(), std::get<std::string>(content.front()));
        }
        return file;
    }

private:
    static std::vector<ByteRange> valuesIn(std::string_view file)
    {
        std::vector<ByteRange> values;
        for (ByteOffset at = file.find('='); at != std::string_view::npos;
             at = file.find('=', values.back().end))
            values.push_back({at + 1, std::min(file.find('\n', at), file.size())});
        return values;
    }
};

/// The reader, the chunker, the store and the export take a format that none of them has heard of.
class OwnFormatTest : public QObject
{
    Q_OBJECT

    static constexpr std::string_view strings = "!strings\nopen=Open the hatch\nclose=Close it again\n";

private slots:
    void initTestCase() { FormatRegistry::instance().add(std::make_unique<StringsFormat>()); }

    void itIsKnownByItsEndingOrItsSignature()
    {
        QCOMPARE(must(readDocument(u"app.strings"_s, "open=Open the hatch\n")).text, "Open the hatch\n");
        QCOMPARE(formatOf(must(readDocument(u"app.txt"_s, std::string(strings)))).label(), u"Strings"_s);
        QVERIFY(FormatRegistry::instance().endings().contains("strings"_L1));
    }

    void aStoredRewriteGoesBackIntoIt()
    {
        const Recipe recipe = must(Recipe::fromSettings(jobSettings("task.keep_structure=true")));
        auto document =
            std::make_shared<const Document>(must(readDocument(u"app.strings"_s, std::string(strings))));
        Simulation simulation(must(prepareJob(
            recipe,
            {.sources = {{.chunker = must(Chunker::create(std::move(document), recipe.tokenizer))}}})));
        const SessionState stored = simulation.run(upperCase);

        QCOMPARE(usualEnding(*stored.job, 0), u"strings"_s);
        const ResultFormat format = must(resultFormatFor(*stored.job, 0, u"strings"_s));
        QCOMPARE(must(resultBytes(*stored.job, stored.plan, 0, format, RewriteLayout::Replace)).bytes,
                 "!strings\nopen=OPEN THE HATCH\nclose=CLOSE IT AGAIN\n");
    }
};

CW_REGISTER_TEST(OwnFormatTest)

} // namespace cw::test

#include "own_format_test.moc"
