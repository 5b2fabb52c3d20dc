#include "core/tokenizer/file_lists.h"
#include "core/tokenizer/tokenizer_file.h"
#include "tests/support/testing.h"

namespace cw::test {

class FileListsTest : public QObject
{
    Q_OBJECT

    /// Takes JSON with single quotes, since moc cannot read a raw string that holds double ones.
    static Result<bpe::TokenizerFile> read(std::string json)
    {
        std::ranges::replace(json, '\'', '"');
        return bpe::readTokenizerFile(u"tokenizer.json"_s, std::move(json));
    }

    static std::string withModel(const std::string &members)
    {
        return "{'pre_tokenizer':{'type':'ByteLevel'},'model':{" + members + "}}";
    }

private slots:
    void theListsAreFoundHoweverTheFileIsWritten()
    {
        const std::string word(300'000, 'x');
        const auto file =
            read("{'decoder':{'merges':['b a']},'pre_tokenizer':{'type':'ByteLevel'},'\\u006dodel':{"
                 "'other':{'vocab':{'x':1}},'\\u006derges':['a b',\r\n\t['ab','\\'']],"
                 "'voc\\u0061b':{'a':0,'b':1,'\\'':2,'':3,'ab':4,'ab\\'':5,'"
                 + word + "':6}}}");
        CW_VERIFY_OK(file);
        const bpe::Vocabulary &vocabulary = file->vocabulary;
        QVERIFY(vocabulary.tokens().find(word));
        QCOMPARE(vocabulary.rankOfBytes('a', 'b'), 0U);
        QCOMPARE(vocabulary.rankOfBytes('b', 'a'), bpe::noMerge);
        QVERIFY(vocabulary.tokens()[vocabulary.resultOf(1)] == "ab\"");
    }

    void aFileCutOffAnywhereIsNotJson()
    {
        const std::string json = withModel("'vocab':{'a':0,'}':12,'a}':1,'aa':2},'merges':[['a','}'],'a a']");
        CW_VERIFY_OK(read(json));
        for (std::size_t size = 0; size < json.size(); ++size)
            CW_VERIFY_CONTAINS(errorOf(read(json.substr(0, size))), u"not valid JSON");
    }

    void aFaultInAListIsToldByItsCause()
    {
        const auto cases = std::to_array<std::pair<const char *, const char *>>({
            {"'vocab':{'a':0,}", "not valid JSON"},
            {"'vocab':{'a' 0}", "not valid JSON"},
            {"'vocab':{'a':0 'b':1}", "not valid JSON"},
            {"'vocab':{'\\x':0}", "not valid JSON"},
            {"'vocab':{'\xC1\xA1':0}", "not valid JSON"},
            {"'vocab':{'a':1e3},'merges':[]", "token 1 is not a whole number"},
            {"'vocab':{'a':-1},'merges':[]", "token 1 is not a whole number"},
            {"'vocab':{},'vocab':{}", "second list"},
            {"'merges':['a b',]", "not valid JSON"},
            {"'merges':['a b' 'a b']", "not valid JSON"},
            {"'vocab':{'a':0},'merges':[1]", "merge 1 is not a pair"},
            {"'vocab':{'a':0},'merges':[['a','b','c']]", "merge 1 is not a pair"},
            {"'vocab':{'a':0},'merges':[['a','\\uD800']]", "not valid JSON"},
            {"'merges':['a b']},'model':{'merges':['b c']", "second list"},
        });
        for (const auto &[members, cause] : cases)
            CW_VERIFY_CONTAINS(errorOf(read(withModel(members))), toQString(cause));
    }

    void aListPastTheLimitIsRefused()
    {
        const auto repeated = [](const char *opening, const char *entry, const char *closing) {
            return withModel(
                (opening + QByteArray(entry).repeated(bpe::maxTokensOrMerges) + closing).toStdString());
        };
        CW_VERIFY_CONTAINS(errorOf(read(repeated("'merges':[],'vocab':{", "'a':0,", "'a':0}"))),
                           u"tokens or merges, which");
        CW_VERIFY_CONTAINS(errorOf(read(repeated("'vocab':{'a':0},'merges':[", "'a b',", "'a b']"))),
                           u"tokens or merges, which");
    }
};

CW_REGISTER_TEST(FileListsTest)

} // namespace cw::test

#include "file_lists_test.moc"
