#pragma once

#include "core/tokenizer/byte_set.h"
#include "core/tokenizer/vocabulary.h"

#include <tl/expected.hpp>

namespace simdjson::dom {
class array;  // NOLINT(readability-identifier-naming): the library's name.
class object; // NOLINT(readability-identifier-naming)
} // namespace simdjson::dom

namespace cw::bpe {

constexpr std::size_t maxTokensOrMerges = 2'000'000;

/// The tokens and merges of a tokenizer.json. The ids are our own, since only the ends of tokens are wanted.
struct FileLists
{
    TokenTable tokens; ///< With every single byte.
    std::vector<Merge> merges;
    ByteSet missingBytes; ///< Those that UTF-8 has and the file lacks.
};

struct ListFault
{
    enum class Kind : std::uint8_t { NotAnId, NotAPair, UnknownToken, TooManyEntries };

    Kind kind;
    std::size_t entry = 0; ///< Its place in its list.
};

tl::expected<FileLists, ListFault> readLists(simdjson::dom::object vocabulary, simdjson::dom::array merges);

} // namespace cw::bpe
