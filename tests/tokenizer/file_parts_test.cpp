#include "core/base/json.h"
#include "core/tokenizer/file_parts.h"
#include "tests/support/testing.h"
#include "tests/tokenizer/byte_source.h"
#include "tests/tokenizer/random_text.h"

#include <nlohmann/json.hpp>

namespace cw::test {

class FilePartsTest : public QObject
{
    Q_OBJECT

    using Kind = bpe::FileFault::Kind;
    using Strings = std::vector<std::string>;

    static Strings stringsOf(const bpe::TokenList &list)
    {
        Strings strings;
        for (bpe::TokenId id = 0; id < list.size(); ++id)
            strings.emplace_back(list[id]);
        return strings;
    }

    /// Takes JSON with single quotes, since moc cannot read a raw string that holds double ones.
    static tl::expected<bpe::FileParts, bpe::FileFault> partsOf(std::string json)
    {
        std::ranges::replace(json, '\'', '"');
        return bpe::takeApart(sourceOf(json, json.size()));
    }

    static std::optional<Kind> faultIn(std::string json)
    {
        const auto parts = partsOf(std::move(json));
        return parts ? std::nullopt : std::optional(parts.error().kind);
    }

    /// Has no space, and often what JSON escapes or gives a meaning.
    static std::string anySpelling(std::mt19937 &random)
    {
        std::string spelling = trickyText(random, random() % 20 == 0 ? 150 : random() % 6, Alphabet::Unicode);
        std::erase(spelling, ' ');
        return spelling + "ab\"\\,:]}"[random() % 8];
    }

private slots:
    void theListsAreThoseThatAParserFindsHoweverTheFileIsWritten()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            Json model{{"type", "BPE"}, {"other", {{"vocab", {{"x", 1}}}}}};
            for (const char *key :
                 round % 2 == 0 ? std::array{"vocab", "merges"} : std::array{"merges", "vocab"})
                model[key] = key == std::string_view("vocab") ? Json::object() : Json::array();
            Json file{{"decoder", {{"merges", {"a b"}}}},
                      {"note", "model"},
                      {"model", model},
                      {"last", anySpelling(random)}};
            const Json settings = file;

            Strings sides;
            for (std::size_t count = random() % 40; count > 0; --count) {
                const std::string left = sides.emplace_back(anySpelling(random));
                const std::string right = sides.emplace_back(anySpelling(random));
                file["model"]["vocab"][left] = random();
                const bool isPair = round % 3 == 0 ? random() % 2 == 0 : round % 3 == 1;
                file["model"]["merges"].push_back(isPair ? Json::array({left, right})
                                                         : Json(std::string(left).append(" ").append(right)));
            }
            Strings tokens;
            for (const auto &entry : file["model"]["vocab"].items())
                tokens.push_back(entry.key());

            const int indent = static_cast<int>(random() % 10) - 1;
            const char blank = " \t"[random() % 2];
            QByteArray json = QByteArray::fromStdString(file.dump(indent, blank, random() % 2 == 0));
            if (round % 5 == 0)
                json.replace("\n", "\r\n").prepend("\uFEFF");
            for (const std::size_t most : {1, 7, 100, 1'000'000}) {
                const auto parts = bpe::takeApart(sourceOf({json.cbegin(), json.cend()}, most));
                QVERIFY2(parts, json.constData());
                QVERIFY(must(parseJson(parts->settings)) == settings);
                QVERIFY(stringsOf(parts->tokens) == tokens);
                QVERIFY(stringsOf(parts->sides) == sides);
            }
        }
    }

    void aStringOrAGapMayBeLongerThanTheWindow()
    {
        const std::string word(300'000, 'x');
        const std::string json =
            "{'model':{'vocab':{'a':0," + std::string(300'000, ' ') + '"' + word + "':1}}}";
        const auto parts = partsOf(json);
        QVERIFY(parts && stringsOf(parts->tokens) == (Strings{"a", word}));
    }

    void aFileCutOffAnywhereIsNotJson()
    {
        const std::string json = "{'a':'}','model':{'vocab':{'a':0,'\\'':12},'merges':[['a','\\''],'a a']}}";
        QVERIFY(!faultIn(json));
        for (std::size_t size = 0; size < json.size(); ++size) {
            const auto parts = partsOf(json.substr(0, size));
            QVERIFY(parts ? !parseJson(parts->settings) : parts.error().kind == Kind::NotJson);
        }
    }

    void aFaultInAListIsToldByItsCause()
    {
        const auto cases = std::to_array<std::pair<const char *, Kind>>({
            {"'vocab':{'a':0,}", Kind::NotJson},
            {"'vocab':{'a' 0}", Kind::NotJson},
            {"'vocab':{'a':0 'b':1}", Kind::NotJson},
            {"'vocab':{'\\x':0}", Kind::NotJson},
            {"'vocab':{'a':1e3}", Kind::NotAnId},
            {"'vocab':{},'vocab':{}", Kind::SecondList},
            {"'merges':['a b',]", Kind::NotJson},
            {"'merges':['a b' 'a b']", Kind::NotJson},
            {"'merges':[1]", Kind::NotAPair},
            {"'merges':[['a','b','c']]", Kind::NotAPair},
            {"'merges':[['a','\\uD800']]", Kind::NotAPair},
            {"'merges':['a b']},'model':{'merges':['b c']", Kind::SecondList},
        });
        for (const auto &[model, kind] : cases)
            QVERIFY2(faultIn(std::string("{'model':{").append(model).append("}}")) == kind, model);
    }

    void aKeyMayBeWrittenWithEscapes()
    {
        const auto parts = partsOf("{'\\u006dodel':{'voc\\u0061b':{'a':0},'\\u006derges':['a b']}}");
        QVERIFY(parts && stringsOf(parts->tokens) == Strings{"a"});
        QVERIFY(stringsOf(parts->sides) == (Strings{"a", "b"}));
    }

    void whatIsNoJsonAtAllIsNotReadToItsEnd()
    {
        int reads = 0;
        const auto parts = bpe::takeApart([&reads](std::span<char> room) {
            std::ranges::fill(room, 'G');
            return ++reads < 100 ? room.size() : 0;
        });
        QVERIFY(!parts);
        QCOMPARE(reads, 1);
    }

    void aListPastTheLimitIsRefused()
    {
        const auto repeated = [](const char *opening, const char *entry, const char *closing) {
            return (opening + QByteArray(entry).repeated(bpe::maxTokensOrMerges) + closing).toStdString();
        };
        QVERIFY(faultIn(repeated("{'model':{'vocab':{", "'a':0,", "'a':0}}}")) == Kind::TooManyEntries);
        QVERIFY(faultIn(repeated("{'model':{'merges':[", "'a b',", "'a b']}}")) == Kind::TooManyEntries);
    }
};

CW_REGISTER_TEST(FilePartsTest)

} // namespace cw::test

#include "file_parts_test.moc"
