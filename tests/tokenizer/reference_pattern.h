#pragma once

#include "core/tokenizer/grammar.h"

#include <string>
#include <vector>

namespace cw::test {

/// A grammar beside the published regular expressions that it stands for, each applied to the pieces of the
/// last.
struct ReferencePattern
{
    std::string name;
    bpe::Grammar grammar;
    std::vector<std::string_view> expressions;

    /// By PCRE2.
    std::vector<std::size_t> pieceEnds(std::string_view text) const;
};

const std::vector<ReferencePattern> &referencePatterns();

} // namespace cw::test
