#pragma once

#include "core/base/result.h"
#include "core/base/units.h"

#include <memory>
#include <stop_token>
#include <vector>

namespace cw {

/// Running counts over one text, from which any range is counted without another pass. Safe on any thread.
class TokenIndex
{
public:
    virtual ~TokenIndex() = default;

    virtual Tokens total() const = 0;

    /// Exactly what Tokenizer::count() gives for that slice on its own. Both ends lie between code points.
    virtual Tokens count(ByteRange range) const = 0;

    /// How many tokens of the whole text start before the offset. For positions and first guesses, not for
    /// limits.
    virtual Tokens tokensBefore(ByteOffset offset) const = 0;

    /// The reverse: about where that many tokens of the whole text end, between code points.
    virtual ByteOffset offsetAfter(Tokens tokens) const = 0;
};

/// Safe on any thread.
class Tokenizer
{
public:
    virtual ~Tokenizer() = default;

    virtual QString name() const = 0;

    /// False for an estimate, which must be labelled as one wherever it shows.
    virtual bool isExact() const = 0;

    virtual Tokens count(std::string_view text) const = 0;

    /// The offset after each token. One may lie inside a code point. Empty for an estimate.
    virtual std::vector<ByteOffset> tokenEnds(std::string_view text) const = 0;

    /// The text and this tokenizer must outlive the index. Null if it was stopped.
    virtual std::unique_ptr<TokenIndex> index(std::string_view text, std::stop_token stop = {}) const = 0;
};

/// Takes the values of model.tokenizer, and the estimates "claude-new", "claude-old", "gemini" and "unknown".
/// Each is loaded once.
Result<std::shared_ptr<const Tokenizer>> loadTokenizer(const QString &name);

} // namespace cw
