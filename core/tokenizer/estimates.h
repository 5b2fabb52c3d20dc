#pragma once

#include "core/tokenizer/tokenizer.h"

namespace cw {

/// A token for every four code points, rounded up.
std::shared_ptr<const Tokenizer> makeApproximateTokenizer(const QString &name);

/// That percentage of another tokenizer's count, rounded up.
std::shared_ptr<const Tokenizer> makeScaledTokenizer(const QString &name,
                                                     std::shared_ptr<const Tokenizer> base, int percent);

} // namespace cw
