#include "core/tokenizer/tokenizer_file.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/tokenizer/composition.h"
#include "core/tokenizer/file_lists.h"
#include "core/tokenizer/split_patterns.h"

#include <QFileInfo>

// A file has tens of megabytes, too much for nlohmann/json.
#include "core/tokenizer/gguf_tokenizer.h"

#include <simdjson.h>

namespace cw::bpe {

namespace {

/// A value that may be missing.
using Node = simdjson::simdjson_result<simdjson::dom::element>;

constexpr qint64 maxTokenizerFileBytes = 256LL << 20U;

bool isSet(const Node &node)
{
    return node.error() == simdjson::SUCCESS && !node.is_null();
}

std::string_view textOf(const Node &node)
{
    return node.is_string() ? node.get_string().value_unsafe() : std::string_view();
}

bool flagOf(const Node &node, bool fallback = false)
{
    return node.is_bool() ? node.get_bool().value_unsafe() : fallback;
}

/// The steps of a normaliser or pre-tokenizer, with sequences spelt out.
void collectSteps(const Node &node, std::string_view listName, std::vector<Node> &steps)
{
    if (textOf(node["type"]) == "Sequence" && node[listName].is_array()) {
        const simdjson::dom::array list = node[listName].get_array().value_unsafe();
        for (const simdjson::dom::element step : list)
            collectSteps(Node(simdjson::dom::element{step}), listName, steps);
    } else if (isSet(node)) {
        steps.push_back(node);
    }
}

std::vector<Node> stepsOf(const Node &node, std::string_view listName)
{
    std::vector<Node> steps;
    collectSteps(node, listName, steps);
    return steps;
}

/// JSON lets a key come twice, and parsers differ in which they take.
int countInModels(const Node &root, std::string_view key)
{
    simdjson::dom::object members;
    if (root.get(members) != simdjson::SUCCESS)
        return 0;
    int count = 0;
    for (const auto [name, value] : members) {
        if (simdjson::dom::object model; name == "model" && value.get(model) == simdjson::SUCCESS) {
            for (const auto member : model)
                count += member.key == key ? 1 : 0;
        }
    }
    return count;
}

std::optional<Grammar> grammarOfSplit(const Node &split)
{
    const Node regex = split["pattern"]["Regex"];
    const std::string_view expression = textOf(regex.is_string() ? regex : regex["pattern"]);
    const auto *known = std::ranges::find(splitPatterns, expression, &SplitPattern::expression);
    // The known patterns leave no gaps, so keeping each match and keeping only the matches are the same.
    const std::string_view behaviour = textOf(split["behavior"]);
    const bool keepsMatches =
        behaviour.empty() || behaviour == "Isolated" || (behaviour == "Removed" && flagOf(split["invert"]));
    return known != splitPatterns.end() && keepsMatches ? std::optional(known->grammar) : std::nullopt;
}

class TokenizerFileReader
{
public:
    explicit TokenizerFileReader(const QString &path)
        : m_fileName(QFileInfo(path).fileName())
    {}

    Result<TokenizerFile> read(std::string json)
    {
        if (constexpr std::string_view byteOrderMark = "\uFEFF"; json.starts_with(byteOrderMark))
            json.erase(0, byteOrderMark.size());
        m_root = m_parser.parse(json);
        if (m_root.error() != simdjson::SUCCESS)
            return damaged(Tr::tr("it is not valid JSON"));
        if (countInModels(m_root, "vocab") > 1 || countInModels(m_root, "merges") > 1)
            return damaged(Tr::tr("it has a second list of tokens or merges"));
        m_model = m_root["model"];

        if (const auto kind = checkKind(); !kind)
            return failure(kind);
        const auto grammar = readGrammar();
        if (!grammar)
            return failure(grammar);
        const auto composes = readNormaliser();
        if (!composes)
            return failure(composes);
        auto vocabulary = readVocabulary();
        if (!vocabulary)
            return failure(vocabulary);
        return TokenizerFile{.vocabulary = *std::move(vocabulary),
                             .grammar = *grammar,
                             .preparation = {.addedToSource = readAddedTokens(false, false),
                                             .composes = *composes,
                                             .addedToComposed = readAddedTokens(true, *composes),
                                             .droppedBytes = m_missingBytes}};
    }

private:
    tl::unexpected<Error> damaged(const QString &reason) const
    {
        return failure(ErrorKind::Input, Tr::tr("“%1” is damaged or is not a tokenizer.json, as %2; get the "
                                                "file again from the model’s publisher.")
                                             .arg(m_fileName, reason));
    }

    tl::unexpected<Error> unsupported(const QString &feature) const
    {
        return failure(
            ErrorKind::Input,
            Tr::tr("“%1” uses %2, which cannot be counted exactly here; choose a byte-level BPE tokenizer "
                   "such as that of Llama 3, Qwen or SmolLM2, or unset model.tokenizer for an estimate.")
                .arg(m_fileName, feature));
    }

    tl::unexpected<Error> refusal(ListFault fault) const
    {
        switch (fault.kind) {
        case ListFault::Kind::NotAnId:
            return damaged(Tr::tr("the id of token %L1 is not a whole number").arg(fault.entry + 1));
        case ListFault::Kind::NotAPair:
            return damaged(Tr::tr("merge %L1 is not a pair of tokens").arg(fault.entry + 1));
        case ListFault::Kind::UnknownToken:
            return damaged(
                Tr::tr("merge %L1 names a token that is not in the vocabulary").arg(fault.entry + 1));
        case ListFault::Kind::TooManyEntries:
            break;
        }
        return unsupported(Tr::tr("more than %L1 tokens or merges").arg(maxTokensOrMerges));
    }

    static QString typeOf(const Node &node) { return excerpt(textOf(node["type"]), 40); }

    /// The oldest files do not name their model's type.
    QString modelType() const
    {
        if (isSet(m_model["type"]))
            return typeOf(m_model);
        if (isSet(m_model["merges"]))
            return u"BPE"_s;
        if (m_model["vocab"].is_array())
            return u"Unigram"_s;
        return isSet(m_model["continuing_subword_prefix"]) ? u"WordPiece"_s : u"WordLevel"_s;
    }

    Result<> checkKind() const
    {
        if (!isSet(m_model["vocab"]))
            return damaged(Tr::tr("it has no vocabulary"));
        if (modelType() != u"BPE")
            return unsupported(Tr::tr("a %1 model").arg(modelType()));
        const auto isByteLevel = [](const Node &step) { return typeOf(step) == u"ByteLevel"; };
        if (!flagOf(m_model["byte_level"])
            && std::ranges::none_of(stepsOf(m_root["pre_tokenizer"], "pretokenizers"), isByteLevel))
            return unsupported(Tr::tr("BPE over characters, as SentencePiece does"));
        for (const std::string_view option : {"continuing_subword_prefix", "end_of_word_suffix"}) {
            if (!textOf(m_model[option]).empty())
                return unsupported(Tr::tr("the option %1").arg(toQString(option)));
        }
        if (m_model["dropout"].is_number() && m_model["dropout"].get_double().value_unsafe() > 0)
            return unsupported(Tr::tr("the option %1").arg(u"dropout"));
        return {};
    }

    Result<Grammar> readGrammar() const
    {
        std::vector<Grammar> splits;
        bool cutsDigitsFirst = false;
        for (const Node &step : stepsOf(m_root["pre_tokenizer"], "pretokenizers")) {
            const QString type = typeOf(step);
            if (type == u"ByteLevel") {
                if (flagOf(step["add_prefix_space"]))
                    return unsupported(Tr::tr("the option %1").arg(u"add_prefix_space"));
                if (flagOf(step["use_regex"], true))
                    splits.push_back(grammars::r50k);
            } else if (type == u"Digits" && splits.empty() && flagOf(step["individual_digits"])) {
                cutsDigitsFirst = true;
            } else if (type != u"Split") {
                return unsupported(Tr::tr("the pre-tokenizer %1").arg(type));
            } else if (const auto grammar = grammarOfSplit(step)) {
                splits.push_back(*grammar);
            } else {
                return unsupported(Tr::tr("a Split pattern of its own"));
            }
        }
        if (splits.size() != 1 || (cutsDigitsFirst && splits.front().family != Grammar::Family::Gpt2))
            return unsupported(Tr::tr("a sequence of pre-tokenizers of its own"));
        return cutsDigitsFirst ? grammars::smolLm : splits.front();
    }

    /// Whether it composes.
    Result<bool> readNormaliser() const
    {
        if (isSet(m_root["piece_normalizer"]))
            return unsupported(Tr::tr("the normaliser %1").arg(typeOf(m_root["piece_normalizer"])));
        const std::vector<Node> steps = stepsOf(m_root["normalizer"], "normalizers");
        for (const Node &step : steps) {
            if (typeOf(step) != u"NFC")
                return unsupported(Tr::tr("the normaliser %1").arg(typeOf(step)));
        }
        return !steps.empty();
    }

    Result<Vocabulary> readVocabulary()
    {
        simdjson::dom::object vocabulary;
        if (m_model["vocab"].get(vocabulary) != simdjson::SUCCESS || vocabulary.size() == 0)
            return damaged(Tr::tr("it has no vocabulary"));
        simdjson::dom::array merges;
        if (m_model["merges"].get(merges) != simdjson::SUCCESS)
            return damaged(Tr::tr("it has no list of merges"));
        auto lists = readLists(vocabulary, merges);
        if (!lists)
            return refusal(lists.error());
        m_missingBytes = lists->missingBytes;
        const bool ignoresMerges = flagOf(m_model["ignore_merges"]);
        if (!m_missingBytes.empty()
            && (ignoresMerges || isSet(m_model["unk_token"]) || flagOf(m_model["byte_fallback"])))
            return unsupported(Tr::tr("a vocabulary that lacks some bytes"));
        return Vocabulary(std::move(lists->tokens), lists->merges,
                          ignoresMerges ? WholePieces::Override : WholePieces::Merged);
    }

    AddedTokens readAddedTokens(bool normalised, bool composes) const
    {
        std::vector<AddedToken> tokens;
        simdjson::dom::array list;
        if (m_root["added_tokens"].get(list) != simdjson::SUCCESS)
            return AddedTokens({});
        for (const simdjson::dom::element entry : list) {
            const std::string_view content = textOf(entry["content"]);
            if (content.empty() || flagOf(entry["normalized"]) != normalised)
                continue;
            tokens.push_back({.content = std::string(composes ? ComposedText(content).text() : content),
                              .isWholeWordOnly = flagOf(entry["single_word"]),
                              .takesSpaceBefore = flagOf(entry["lstrip"]),
                              .takesSpaceAfter = flagOf(entry["rstrip"])});
        }
        return AddedTokens(std::move(tokens));
    }

    QString m_fileName;
    simdjson::dom::parser m_parser; ///< Owns what the nodes point to.
    Node m_root;
    Node m_model;
    ByteSet m_missingBytes;
};

} // namespace

Result<TokenizerFile> readTokenizerFile(const QString &path)
{
    Result<std::string> json = path.endsWith(u".gguf", Qt::CaseInsensitive)
                                   ? tokenizerJsonOfModel(path)
                                   : readFile(path, maxTokenizerFileBytes);
    if (!json)
        return failure(json);
    return readTokenizerFile(path, *std::move(json));
}

Result<TokenizerFile> readTokenizerFile(const QString &path, std::string json)
{
    return TokenizerFileReader(path).read(std::move(json));
}

} // namespace cw::bpe
