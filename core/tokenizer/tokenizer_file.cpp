#include "core/tokenizer/tokenizer_file.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/tokenizer/composition.h"
#include "core/tokenizer/spellings.h"
#include "core/tokenizer/split_patterns.h"

#include <QFileInfo>

// These files run to tens of megabytes, and nlohmann/json would take a second over one.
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

/// A merge as the file spells it. A side that is missing is empty.
struct SpeltMerge
{
    std::string_view left;
    std::string_view right;
};

/// Older files join the two sides with a space.
SpeltMerge sidesOf(simdjson::dom::element merge)
{
    std::array<std::string_view, 2> sides;
    if (std::string_view both; merge.get(both) == simdjson::SUCCESS) {
        if (const std::size_t space = both.find(' '); space != std::string_view::npos)
            sides = {both.substr(0, space), both.substr(space + 1)};
    } else if (simdjson::dom::array pair;
               merge.get(pair) == simdjson::SUCCESS && pair.size() == sides.size()) {
        for (std::size_t i = 0; const simdjson::dom::element side : pair) {
            if (side.get(sides[i++]) != simdjson::SUCCESS)
                return {};
        }
    }
    return {sides[0], sides[1]};
}

constexpr std::size_t paddedCopySize = 32;
static_assert(paddedCopySize <= simdjson::SIMDJSON_PADDING);

/// For a string of a document, which has padding after its last: a copy of a fixed size needs no call.
char *copyPadded(std::string_view text, char *target)
{
    if (text.size() <= paddedCopySize)
        std::memcpy(target, text.data(), paddedCopySize);
    else
        std::ranges::copy(text, target);
    return target + text.size();
}

/// Appends a merge for each, with idLimit for a token that the index does not give.
void appendMerges(std::span<const SpeltMerge> batch, const SpellingIndex &index, Table<Merge> &merges)
{
    std::vector<std::array<std::uint64_t, 3>> hashes;
    hashes.reserve(batch.size());
    std::size_t size = 0;
    for (const auto &[left, right] : batch)
        size += left.size() + right.size();
    std::string joined(size + paddedCopySize, '\0');
    char *target = joined.data();
    for (const auto &[left, right] : batch)
        target = copyPadded(right, copyPadded(left, target));
    std::string_view rest = joined;
    for (const auto &[left, right] : batch) {
        const std::string_view result = rest.substr(0, left.size() + right.size());
        rest.remove_prefix(result.size());
        hashes.push_back({hashBytes(left), hashBytes(right), hashBytes(result)});
        for (const std::uint64_t hash : hashes.back())
            index.prefetchSlot(hash);
    }
    for (const auto &[left, right, result] : hashes)
        merges.push_back({index.find(left), index.find(right), index.find(result)});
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
        if (json.starts_with("\uFEFF"))
            json.erase(0, 3);
        parse(json);
        std::string().swap(json); // The tables can have its memory.
        if (m_root.error() != simdjson::SUCCESS)
            return damaged(Tr::tr("it is not valid JSON"));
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
    void parse(const std::string &json)
    {
        if (m_document.allocate(json.size()) == simdjson::SUCCESS) {
            preferHugePages(m_document.tape.get(), json.size() * sizeof(std::uint64_t));
            preferHugePages(m_document.string_buf.get(), json.size());
        }
        simdjson::dom::parser parser;
        m_root = parser.parse_into_document(m_document, json);
    }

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

    /// Gives the tokens ids of our own, since only their ends are wanted.
    TokenList readTokens(simdjson::dom::object spellings, std::vector<std::uint64_t> &spellingHashes)
    {
        spellingHashes.reserve(spellings.size());
        TokenList tokens(spellings.size() + 256);
        ByteSet listedBytes;
        std::string bytes;
        for (const auto entry : spellings) {
            bytes.clear();
            if (!appendSpelt(entry.key, bytes))
                continue;
            tokens.append(bytes);
            spellingHashes.push_back(hashBytes(entry.key));
            if (bytes.size() == 1)
                listedBytes.insert(bytes.front());
        }
        for (std::size_t value = 0; value < 256; ++value) {
            const auto byte = static_cast<char>(value);
            if (listedBytes.contains(byte))
                continue;
            tokens.append({&byte, 1});
            const bool occursInUtf8 = value != 0xC0 && value != 0xC1 && value < 0xF5;
            if (occursInUtf8)
                m_missingBytes.insert(byte);
        }
        return tokens;
    }

    tl::unexpected<Error> notAPair(std::size_t rank) const
    {
        return damaged(Tr::tr("merge %L1 is not a pair of tokens").arg(rank + 1));
    }

    Result<Merge> findByBytes(const SpeltMerge &merge, std::size_t rank, const TokenTable &tokens) const
    {
        std::string left;
        std::string right;
        if (!appendSpelt(merge.left, left) || !appendSpelt(merge.right, right))
            return notAPair(rank);
        const std::vector<TokenId> ids =
            tokens.findAll(std::array<std::string_view, 3>{left, right, left + right});
        if (std::ranges::max(ids) == idLimit)
            return damaged(Tr::tr("merge %L1 names a token that is not in the vocabulary").arg(rank + 1));
        return Merge{ids[0], ids[1], ids[2]};
    }

    /// In batches, so as to wait for the memory of many at once.
    Result<Table<Merge>> readMerges(simdjson::dom::array list, const TokenTable &tokens,
                                    const SpellingIndex &index) const
    {
        constexpr std::size_t batchSize = 128;
        Table<Merge> merges;
        merges.reserve(list.size());
        std::vector<SpeltMerge> batch;
        for (auto next = list.begin(); next != list.end(); batch.clear()) {
            const std::size_t first = merges.size();
            for (; next != list.end() && batch.size() < batchSize; ++next) {
                if (const auto &[left, right] = batch.emplace_back(sidesOf(*next));
                    left.empty() || right.empty())
                    return notAPair(first + batch.size() - 1);
            }
            appendMerges(batch, index, merges);
            for (std::size_t rank = first; rank < merges.size(); ++rank) {
                if (std::max({merges[rank].left, merges[rank].right, merges[rank].result}) < idLimit)
                    continue;
                const auto found = findByBytes(batch[rank - first], rank, tokens);
                if (!found)
                    return failure(found);
                merges[rank] = *found;
            }
        }
        return merges;
    }

    Result<Vocabulary> readVocabulary()
    {
        simdjson::dom::object spellings;
        simdjson::dom::array mergeList;
        if (m_model["vocab"].get(spellings) != simdjson::SUCCESS || spellings.size() == 0)
            return damaged(Tr::tr("it has no vocabulary"));
        if (m_model["merges"].get(mergeList) != simdjson::SUCCESS)
            return damaged(Tr::tr("it has no list of merges"));
        if (constexpr std::size_t maxEntries = 2'000'000;
            std::max(spellings.size(), mergeList.size()) > maxEntries)
            return unsupported(Tr::tr("more than %L1 tokens or merges").arg(maxEntries));

        std::vector<std::uint64_t> spellingHashes;
        TokenTable tokens(readTokens(spellings, spellingHashes));
        const auto merges = readMerges(mergeList, tokens, SpellingIndex(spellingHashes));
        if (!merges)
            return failure(merges);
        const bool ignoresMerges = flagOf(m_model["ignore_merges"]);
        if (!m_missingBytes.empty()
            && (ignoresMerges || isSet(m_model["unk_token"]) || flagOf(m_model["byte_fallback"])))
            return unsupported(Tr::tr("a vocabulary that lacks some bytes"));
        return Vocabulary(std::move(tokens), *merges,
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
    simdjson::dom::document m_document; ///< Owns what the nodes point to.
    Node m_root;
    Node m_model;
    ByteSet m_missingBytes;
};

} // namespace

Result<TokenizerFile> readTokenizerFile(const QString &path)
{
    auto json = readFile(path, maxTokenizerFileBytes);
    if (!json)
        return failure(json);
    return TokenizerFileReader(path).read(*std::move(json));
}

} // namespace cw::bpe
