#include "core/tokenizer/tokenizer_file.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/tokenizer/composition.h"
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

/// The file spells a printable byte of Latin-1 as itself, and the others as the characters from U+0100 on.
constexpr auto bytesBySpelling = [] {
    std::array<std::int16_t, 256 + 68> bytes{};
    bytes.fill(-1);
    std::size_t nextStandIn = 256;
    for (std::int16_t byte = 0; byte < 256; ++byte) {
        const bool isPrintable = (byte > ' ' && byte <= '~') || (byte > 0xA0 && byte != 0xAD);
        bytes[isPrintable ? byte : nextStandIn++] = byte;
    }
    return bytes;
}();

/// Appends the bytes of a token. False for one that no text can lead to, such as a listed special token.
bool appendSpelt(std::string_view spelling, std::string &bytes)
{
    for (std::size_t i = 0; i < spelling.size(); ++i) {
        std::size_t codePoint = static_cast<std::uint8_t>(spelling[i]);
        if (codePoint >= 0xE0)
            return false;
        if (codePoint >= 0x80) // The parser has checked the UTF-8.
            codePoint = (codePoint & 0x1FU) << 6U | (spelling[++i] & 0x3FU);
        if (codePoint >= bytesBySpelling.size() || bytesBySpelling[codePoint] < 0)
            return false;
        bytes += static_cast<char>(bytesBySpelling[codePoint]);
    }
    return !spelling.empty();
}

/// Older files join the two with a space.
std::pair<std::string_view, std::string_view> sidesOf(simdjson::dom::element merge)
{
    if (!merge.is_string())
        return {textOf(merge.at(0)), textOf(merge.at(1))};
    const std::string_view both = merge.get_string().value_unsafe();
    const std::size_t space = both.find(' ');
    return {both.substr(0, space),
            space == std::string_view::npos ? std::string_view() : both.substr(space + 1)};
}

/// Each two stretches between the borders are the sides of a merge. Stops at one that names no token.
bool appendMerges(std::string_view bytes, std::span<const ByteOffset> borders, const TokenTable &tokens,
                  Table<Merge> &merges)
{
    std::vector<std::string_view> wanted;
    wanted.reserve(borders.size() / 2 * 3);
    for (; borders.size() > 2; borders = borders.subspan(2)) {
        wanted.push_back(ByteRange{borders[0], borders[1]}.of(bytes));
        wanted.push_back(ByteRange{borders[1], borders[2]}.of(bytes));
        wanted.push_back(ByteRange{borders[0], borders[2]}.of(bytes));
    }
    const std::vector<TokenId> ids = tokens.findAll(wanted);
    for (std::size_t i = 0; i < ids.size(); i += 3) {
        if (std::max({ids[i], ids[i + 1], ids[i + 2]}) == idLimit)
            return false;
        merges.push_back({ids[i], ids[i + 1], ids[i + 2]});
    }
    return true;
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
        m_root = m_parser.parse(json);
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
    TokenList readTokens(simdjson::dom::object spellings)
    {
        TokenList tokens(spellings.size() + 256);
        ByteSet listedBytes;
        std::string bytes;
        for (const auto entry : spellings) {
            bytes.clear();
            if (!appendSpelt(entry.key, bytes))
                continue;
            tokens.append(bytes);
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

    Result<Table<Merge>> readMerges(simdjson::dom::array list, const TokenTable &tokens) const
    {
        constexpr std::size_t batchSize = 128;
        Table<Merge> merges;
        merges.reserve(list.size());
        std::string bytes;
        std::vector<ByteOffset> borders; // Of the sides of the merges in the batch.
        for (auto next = list.begin(); next != list.end();) {
            bytes.clear();
            borders.assign(1, 0);
            for (; next != list.end() && borders.size() <= 2 * batchSize; ++next) {
                const auto [left, right] = sidesOf(*next);
                for (const std::string_view side : {left, right}) {
                    if (!appendSpelt(side, bytes)) {
                        return damaged(Tr::tr("merge %L1 is not a pair of tokens")
                                           .arg(merges.size() + (borders.size() + 1) / 2));
                    }
                    borders.push_back(bytes.size());
                }
            }
            if (!appendMerges(bytes, borders, tokens, merges))
                return damaged(
                    Tr::tr("merge %L1 names a token that is not in the vocabulary").arg(merges.size() + 1));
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

        TokenTable tokens(readTokens(spellings));
        const auto merges = readMerges(mergeList, tokens);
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
    simdjson::dom::parser m_parser; ///< Owns what the nodes point to.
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
