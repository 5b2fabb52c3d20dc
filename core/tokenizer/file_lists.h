#pragma once

#include "core/tokenizer/byte_set.h"
#include "core/tokenizer/file_parts.h"
#include "core/tokenizer/vocabulary.h"

namespace cw::bpe {

/// The tokens and merges of a tokenizer.json. The ids are our own, since only the ends of tokens are wanted.
struct FileLists
{
    TokenTable tokens; ///< With every single byte.
    Table<Merge> merges;
    ByteSet missingBytes; ///< Those that UTF-8 has and the file lacks.
};

tl::expected<FileLists, FileFault> decodeLists(FileParts parts);

} // namespace cw::bpe
