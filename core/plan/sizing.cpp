#include "core/plan/sizing.h"

#include <algorithm>

namespace cw {
namespace {

constexpr double wordsPerToken = 0.7;

} // namespace

Tokens tokensForWords(std::int64_t words)
{
    return Tokens(std::llround(std::ceil(static_cast<double>(words) / wordsPerToken)));
}

std::int64_t wordsForTokens(Tokens tokens)
{
    return std::max<std::int64_t>(1, tokens.scaled(wordsPerToken).count() / 10) * 10;
}

std::string lengthInWords(Tokens tokens)
{
    return std::to_string(wordsForTokens(tokens)) + " words.";
}

Tokens noteLimit(Tokens expected)
{
    return expected * 3 + Tokens(256);
}

Tokens reasoningRoom(const ModelProfile &model)
{
    const Tokens room = std::min(model.reasoningAllowance, assumedWindow(model) / 4);
    return model.maxOutput ? std::min(room, *model.maxOutput / 2) : room;
}

Tokens assumedWindow(const ModelProfile &model)
{
    return model.contextWindow.value_or(Tokens(128'000));
}

} // namespace cw
