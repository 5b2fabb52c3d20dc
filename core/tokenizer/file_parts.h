#pragma once

#include "core/base/byte_source.h"
#include "core/tokenizer/token_table.h"

#include <tl/expected.hpp>

#include <string>

namespace cw::bpe {

constexpr std::size_t maxTokensOrMerges = 2'000'000;

/// A tokenizer.json with its two long lists taken out. They are nearly all of it, and to parse them into a
/// tree would take longer than all else in loading.
struct FileParts
{
    std::string settings; ///< The JSON with both lists left empty, not yet checked.
    TokenList tokens;     ///< As the file spells them, without an empty one.
    TokenList sides;      ///< The left and the right of each merge, spelt likewise.
};

struct FileFault
{
    enum class Kind : std::uint8_t { NotJson, NotAnId, NotAPair, UnknownToken, SecondList, TooManyEntries };

    Kind kind;
    std::size_t entry = 0; ///< Its place in its list.

    bool operator==(const FileFault &) const = default;
};

tl::expected<FileParts, FileFault> takeApart(ByteSource source);

} // namespace cw::bpe
