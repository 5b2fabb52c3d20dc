#include "core/base/json.h"
#include "core/tokenizer/tokenizer.h"
#include "tests/support/testing.h"
#include "tests/tokenizer/random_text.h"

#include <QTemporaryDir>

#include <nlohmann/json.hpp>

#include <sstream>

namespace cw::test {

class FileTokenizerTest : public QObject
{
    Q_OBJECT

    static QString dataFile(const QString &name) { return sourcePath(u"tests/tokenizer/data/"_s + name); }

    static void addFiles()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"llama3", "qwen2", "smollm2", "smollm2-format2"})
            QTest::newRow(name) << toQString(name);
    }

    static std::vector<Json> samples()
    {
        std::vector<Json> all;
        std::istringstream lines(readFixture(dataFile(u"file-samples.jsonl"_s)));
        for (std::string line; std::getline(lines, line);)
            all.push_back(must(parseJson(line)));
        return all;
    }

    /// The size of each id's token. The file spells a byte as one character.
    static std::map<int, std::size_t> tokenSizes(const QString &path)
    {
        const Json file = must(parseJson(readFixture(path)));
        std::map<int, std::size_t> sizes;
        for (const auto &[spelling, id] : valueAt(file, "model/vocab").items())
            sizes[id.get<int>()] = codePointCount(spelling);
        for (const Json &token : valueAt(file, "added_tokens"))
            sizes[token["id"].get<int>()] = stringAt(token, "content").size();
        return sizes;
    }

    Result<std::shared_ptr<const Tokenizer>> load(std::string_view content)
    {
        return loadTokenizer(writeFixture(m_folder.filePath(u"file%1.json"_s.arg(++m_fileCount)), content));
    }

    QTemporaryDir m_folder;
    int m_fileCount = 0;

private slots:
    void tokensAreThoseOfTheTokenizersPackage_data() { addFiles(); }
    void tokensAreThoseOfTheTokenizersPackage()
    {
        QFETCH(QString, name);
        const auto tokenizer = must(loadTokenizer(dataFile(name + u".json"_s)));
        QVERIFY(tokenizer->isExact());
        const auto sizes = tokenSizes(dataFile(name + u".json"_s));
        int comparedByEnds = 0;
        for (const Json &sample : samples()) {
            const std::string text = stringAt(sample, "text");
            std::vector<ByteOffset> expected;
            ByteOffset end = 0;
            for (const Json &id : sample[name.toStdString()])
                expected.push_back(end += sizes.at(id.get<int>()));
            const std::vector<ByteOffset> actual = tokenizer->tokenEnds(text);
            QVERIFY2(tokenizer->count(text) == Tokens(std::ssize(expected)), toJsonText(sample).c_str());
            QCOMPARE(actual.size(), expected.size());
            QVERIFY(std::ranges::is_sorted(actual) && (actual.empty() || actual.back() <= text.size()));

            // Ids give the ends only where the tokens spell the text as it stands.
            const QString source = toQString(text);
            if (end == text.size()
                && (name != u"qwen2" || source == source.normalized(QString::NormalizationForm_C))) {
                QVERIFY2(actual == expected, toJsonText(sample).c_str());
                ++comparedByEnds;
            }
        }
        QVERIFY(comparedByEnds > 40);
    }

    void aRangeCountsAsItsSliceAlone_data() { addFiles(); }
    void aRangeCountsAsItsSliceAlone()
    {
        QFETCH(QString, name);
        const auto tokenizer = must(loadTokenizer(dataFile(name + u".json"_s)));
        std::mt19937 random(1);
        for (const Json &sample : samples()) {
            const std::string text =
                stringAt(sample, "text") + trickyText(random, random() % 300, Alphabet::Unicode);
            const auto index = tokenizer->index(text);
            QCOMPARE(index->total(), tokenizer->count(text));
            QCOMPARE(index->tokensBefore(text.size()), index->total());
            QCOMPARE(index->offsetAfter(index->total()), text.size());
            for (int i = 0; i < 100; ++i) {
                const ByteRange range = randomSlice(random, text, i % 2 == 0 ? 15 : text.size());
                QCOMPARE(index->count(range), tokenizer->count(range.of(text)));
            }
        }
    }

    void aByteOrderMarkAndIndentationMakeNoDifference()
    {
        const std::string text = prose(3);
        const Json file = must(parseJson(readFixture(dataFile(u"qwen2.json"_s))));
        QCOMPARE(must(load("\uFEFF" + toPrettyJsonText(file)))->tokenEnds(text),
                 must(loadTokenizer(dataFile(u"qwen2.json"_s)))->tokenEnds(text));
    }

    void aTokenListedAgainAndAgainIsStillFoundByItsMerges()
    {
        const std::string text = prose(3);
        std::string file = toJsonText(must(parseJson(readFixture(dataFile(u"qwen2.json"_s)))));
        const std::string_view opening = R"("vocab":{)";
        const std::size_t vocabulary = file.find(opening);
        QVERIFY(vocabulary != std::string::npos);
        file.insert(vocabulary + opening.size(),
                    QByteArray(R"("e":0,"t":1,)").repeated(500'000).toStdString());
        QCOMPARE(must(load(file))->tokenEnds(text),
                 must(loadTokenizer(dataFile(u"qwen2.json"_s)))->tokenEnds(text));
    }

    void whatCannotBeCountedIsRefusedByName_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *place, const char *value, const char *expected) {
            QTest::addRow("%s = %s", place, value)
                << toQString(place) << toQString(value).replace(u'\'', u'"') << toQString(expected);
        };
        add("/model/type", "'WordPiece'", "a WordPiece model");
        add("/model", "{'vocab': [['a', -1.5]]}", "a Unigram model");
        add("/model/dropout", "0.1", "dropout");
        add("/model/end_of_word_suffix", "'</w>'", "end_of_word_suffix");
        add("/pre_tokenizer", "{'type': 'Metaspace'}", "SentencePiece");
        add("/pre_tokenizer/pretokenizers/0", "{'type': 'Punctuation'}", "Punctuation");
        add("/pre_tokenizer/pretokenizers/0/pattern/Regex", "'[a-z]+'", "Split pattern");
        add("/pre_tokenizer/pretokenizers/0/behavior", "'Removed'", "Split pattern");
        add("/pre_tokenizer/pretokenizers/1/use_regex", "true", "sequence of pre-tokenizers");
        add("/pre_tokenizer/pretokenizers/1/add_prefix_space", "true", "add_prefix_space");
        add("/normalizer", "{'type': 'Sequence', 'normalizers': [{'type': 'Lowercase'}]}", "Lowercase");
        add("/piece_normalizer", "{'type': 'PrefixSpace'}", "PrefixSpace");
        add("/model", "{'vocab': {'a': 0}, 'merges': [], 'unk_token': 'a'}", "lacks some bytes");
        add("", "[1]", "no vocabulary");
        add("/model/vocab", "{}", "no vocabulary");
        add("/model/vocab", "{'a': 0, 'b': null}", "token 2 is not a whole number");
        add("/model/vocab", "{'a': 1.5}", "token 1 is not a whole number");
        add("/model/merges", "3", "no list of merges");
        add("/model/merges/1", "'alone'", "merge 2 is not a pair");
        add("/model/merges/1", "{}", "merge 2 is not a pair");
        add("/model/merges/1", "['a']", "merge 2 is not a pair");
        add("/model/merges/1", "['a', 1]", "merge 2 is not a pair");
        add("/model/merges/1", "['a', '']", "merge 2 is not a pair");
        add("/model/merges/1", "['a', '\u2581']", "merge 2 is not a pair");
        add("/model/merges/200", "['q', 'q']", "merge 201 names a token");
        add("/model/merges/2", "['q', 'q']", "merge 3 names a token");
    }
    void whatCannotBeCountedIsRefusedByName()
    {
        QFETCH(QString, place);
        QFETCH(QString, value);
        QFETCH(QString, expected);
        Json file = must(parseJson(readFixture(dataFile(u"llama3.json"_s))));
        file[Json::json_pointer(place.toStdString())] = must(parseJson(value.toStdString()));
        CW_VERIFY_CONTAINS(errorOf(load(toJsonText(file))), expected);
    }

    void aFileThatCannotBeReadIsNotCalledDamaged()
    {
        const QString path = writeFixture(m_folder.filePath(u"weights.json"_s), "");
        QVERIFY(QFile::resize(path, (256LL << 20U) + 1));
        CW_VERIFY_CONTAINS(errorOf(loadTokenizer(path)), u"larger than"_s);
        CW_VERIFY_CONTAINS(errorOf(loadTokenizer(path)), u"check that it is the right file"_s);
    }

    void aFileThatIsNotJsonIsCalledDamaged()
    {
        const std::string whole = readFixture(dataFile(u"llama3.json"_s));
        for (const std::string &content : {std::string(), whole.substr(0, whole.size() / 2),
                                           std::string(100'000, '['), std::string("\xFF\xFE{")})
            CW_VERIFY_CONTAINS(errorOf(load(content)), u"is damaged"_s);
    }
};

CW_REGISTER_TEST(FileTokenizerTest)

} // namespace cw::test

#include "file_tokenizer_test.moc"
