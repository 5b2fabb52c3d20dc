#pragma once

#include "core/base/exchange.h"
#include "core/config/settings.h"

#include <QUrl>

namespace cw {

enum class Protocol : std::uint8_t { Offline, Echo, OpenAi, Anthropic, Gemini, Ollama };

/// What is known about the chosen model: the catalogue, overridden by the settings. It never holds a key.
struct ModelProfile
{
    Protocol protocol = Protocol::Offline;
    QString provider; ///< As model.provider spells it.
    QString name;
    QUrl baseUrl;
    QString tokenizer; ///< For loadTokenizer().
    std::optional<Tokens> contextWindow;
    std::optional<Tokens> maxOutput;
    Tokens reasoningAllowance; ///< Added to each output limit. Zero for a model that does not reason.
    Tokens expectedReasoning;  ///< What a request is likely to spend of that.
    QStringList notices; ///< What the user should know before a run, such as that it is not a language model.

    bool isBuiltIn() const { return protocol == Protocol::Offline || protocol == Protocol::Echo; }

    /// Empty for an unpriced model. The built-in ones cost nothing.
    std::optional<Money> costOf(const Usage &usage) const;

    /// The most that a request with this prompt and output limit can cost.
    std::optional<Money> worstCostOf(Tokens prompt, Tokens outputLimit) const;

    /// How a prompt's shared instructions are likely to be billed once an earlier request has sent them.
    bool cachesInstructions(Tokens instructions) const;

    /// All that decides an answer besides the prompt: endpoint, model and parameters.
    std::string answerIdentity() const;
};

/// Does no I/O beyond reading the catalogue once.
Result<ModelProfile> resolveModel(const Settings &settings);

} // namespace cw
