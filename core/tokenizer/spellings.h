#pragma once

// A tokenizer.json spells the bytes of its tokens as printable characters.

#include <string>
#include <string_view>

namespace cw::bpe {

/// Takes valid UTF-8. Empty for a token that no text can lead to, such as a listed special token.
std::string bytesSpeltBy(std::string_view spelling);

} // namespace cw::bpe
