#include "core/tokenizer/file_lists.h"

#include "core/tokenizer/spellings.h"

#include <simdjson.h>

#include <utility>

namespace cw::bpe {

namespace {

/// Appends a token for each byte that is not listed, and gives those of them that occur in UTF-8.
ByteSet addMissingBytes(TokenList &tokens, const ByteSet &listed)
{
    ByteSet missing;
    for (std::size_t value = 0; value < 256; ++value) {
        const auto byte = static_cast<char>(value);
        if (listed.contains(byte))
            continue;
        tokens.append({&byte, 1});
        const bool occursInUtf8 = value != 0xC0 && value != 0xC1 && value < 0xF5;
        if (occursInUtf8)
            missing.insert(byte);
    }
    return missing;
}

/// The spellings of a merge's left and right, both empty if it is no pair.
std::pair<std::string_view, std::string_view> sidesOf(simdjson::dom::element merge)
{
    // Older files join the two sides with a space.
    if (std::string_view both; merge.get(both) == simdjson::SUCCESS) {
        if (const std::size_t space = both.find(' '); space != std::string_view::npos)
            return {both.substr(0, space), both.substr(space + 1)};
    }
    simdjson::dom::array pair;
    std::string_view left;
    std::string_view right;
    if (merge.get(pair) == simdjson::SUCCESS && pair.size() == 2 && pair.at(0).get(left) == simdjson::SUCCESS
        && pair.at(1).get(right) == simdjson::SUCCESS)
        return {left, right};
    return {};
}

tl::expected<std::vector<Merge>, ListFault> readMerges(simdjson::dom::array list, const TokenTable &tokens)
{
    std::vector<Merge> merges;
    merges.reserve(list.size());
    for (const simdjson::dom::element entry : list) {
        const auto [leftSpelling, rightSpelling] = sidesOf(entry);
        const std::string leftBytes = bytesSpeltBy(leftSpelling);
        const std::string rightBytes = bytesSpeltBy(rightSpelling);
        if (leftBytes.empty() || rightBytes.empty())
            return tl::unexpected(ListFault{ListFault::Kind::NotAPair, merges.size()});
        const std::optional<TokenId> left = tokens.find(leftBytes);
        const std::optional<TokenId> right = tokens.find(rightBytes);
        const std::optional<TokenId> result = tokens.find(leftBytes + rightBytes);
        if (!left || !right || !result)
            return tl::unexpected(ListFault{ListFault::Kind::UnknownToken, merges.size()});
        merges.push_back({*left, *right, *result});
    }
    return merges;
}

} // namespace

tl::expected<FileLists, ListFault> readLists(simdjson::dom::object vocabulary, simdjson::dom::array merges)
{
    if (std::max(vocabulary.size(), merges.size()) > maxTokensOrMerges)
        return tl::unexpected(ListFault{ListFault::Kind::TooManyEntries});

    TokenList list(vocabulary.size() + 256);
    ByteSet singleBytes;
    for (std::size_t entry = 0; const auto [spelling, id] : vocabulary) {
        if (!id.is_uint64())
            return tl::unexpected(ListFault{ListFault::Kind::NotAnId, entry});
        const std::string bytes = bytesSpeltBy(spelling);
        if (!bytes.empty())
            list.append(bytes);
        if (bytes.size() == 1)
            singleBytes.insert(bytes.front());
        ++entry;
    }
    const ByteSet missingBytes = addMissingBytes(list, singleBytes);

    TokenTable tokens(std::move(list));
    auto found = readMerges(merges, tokens);
    if (!found)
        return tl::unexpected(found.error());
    return FileLists{.tokens = std::move(tokens), .merges = *std::move(found), .missingBytes = missingBytes};
}

} // namespace cw::bpe
