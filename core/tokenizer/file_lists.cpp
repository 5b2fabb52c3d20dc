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

/// Turns the spelt merges into ids, with idLimit where the index gives none. Goes in batches, so as to wait
/// for the memory of many at once.
CW_HOT_LOOP Table<Merge> findBySpellings(const TokenList &sides, const SpellingIndex &index)
{
    Table<Merge> merges;
    merges.reserve(sides.size() / 2);
    std::array<std::array<std::uint64_t, 3>, 128> room;
    for (TokenId side = 0; side < sides.size();) {
        const auto batch = std::span(room).first(std::min(room.size(), (sides.size() - side) / 2));
        for (auto &hashes : batch) {
            hashes = {hashSpelling(sides[side]), hashSpelling(sides[side + 1]),
                      hashSpelling(sides.twoFrom(side))};
            for (const std::uint64_t hash : hashes)
                index.prefetchSlot(hash);
            side += 2;
        }
        for (const auto &[left, right, result] : batch)
            merges.push_back({index.find(left), index.find(right), index.find(result)});
    }
    return merges;
}

tl::expected<Merge, FileFault> findByBytes(const TokenList &sides, Rank rank, const TokenTable &tokens)
{
    std::string buffer;
    const std::string left(bytesSpeltBy(sides[2 * rank], buffer));
    const std::string right(bytesSpeltBy(sides[2 * rank + 1], buffer));
    if (left.empty() || right.empty())
        return tl::unexpected(FileFault{FileFault::Kind::NotAPair, rank});
    const std::vector<TokenId> ids =
        tokens.findAll(std::array<std::string_view, 3>{left, right, left + right});
    if (std::ranges::max(ids) == idLimit)
        return tl::unexpected(FileFault{FileFault::Kind::UnknownToken, rank});
    return Merge{ids[0], ids[1], ids[2]};
}

struct DecodedTokens
{
    TokenList tokens;
    Table<std::uint64_t> spellingHashes;
    ByteSet singleBytes;
};

/// Leaves out those that no text can lead to. Nothing if one is not UTF-8.
CW_HOT_LOOP std::optional<DecodedTokens> decodeTokens(const TokenList &spellings)
{
    DecodedTokens decoded{TokenList(spellings.size() + 256), {}, {}};
    decoded.spellingHashes.reserve(spellings.size());
    std::string buffer;
    for (TokenId entry = 0; entry < spellings.size(); ++entry) {
        const std::string_view spelling = spellings[entry];
        if (const std::string_view bytes = bytesSpeltBy(spelling, buffer); !bytes.empty()) {
            decoded.tokens.appendPadded(bytes);
            decoded.spellingHashes.push_back(hashSpelling(spelling));
            if (bytes.size() == 1)
                decoded.singleBytes.insert(bytes.front());
        } else if (!simdjson::validate_utf8(spelling)) {
            return std::nullopt;
        }
    }
    return decoded;
}

} // namespace

tl::expected<FileLists, FileFault> decodeLists(FileParts parts)
{
    // Each table goes as soon as it has served, since memory that is used again costs less than new.
    std::optional<DecodedTokens> decoded = decodeTokens(TokenList(std::move(parts.tokens)));
    if (!decoded)
        return tl::unexpected(FileFault{FileFault::Kind::NotJson});
    Table<Merge> merges =
        findBySpellings(parts.sides, SpellingIndex(std::exchange(decoded->spellingHashes, {})));
    const ByteSet missingBytes = addMissingBytes(decoded->tokens, decoded->singleBytes);

    FileLists lists{.tokens = TokenTable(std::move(decoded->tokens)),
                    .merges = std::move(merges),
                    .missingBytes = missingBytes};
    for (Rank rank = 0; rank < lists.merges.size(); ++rank) {
        Merge &merge = lists.merges[rank];
        if (std::max({merge.left, merge.right, merge.result}) < idLimit)
            continue;
        const auto found = findByBytes(parts.sides, rank, lists.tokens);
        if (!found)
            return tl::unexpected(found.error());
        merge = *found;
    }
    return lists;
}

} // namespace cw::bpe
