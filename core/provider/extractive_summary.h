#pragma once

#include "core/base/exchange.h"

#include <span>
#include <stop_token>

namespace cw {

class Tokenizer;

/// Picks the sentences that best stand for the passages, to about the given length, and lists them in their
/// order as "- sentence [reference]". Lines of that form can be summarised again, and keep their references.
/// Text that is not blank always gives at least one line.
std::string summariseByExtraction(std::span<const CitedText> passages, Tokens length,
                                  const Tokenizer &tokenizer, std::stop_token stop = {});

} // namespace cw
