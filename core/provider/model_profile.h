#pragma once

#include "core/base/exchange.h"
#include "core/provider/endpoint.h"
#include "core/provider/local/local_model.h"
#include "core/provider/prices.h"

#include <QDate>

namespace cw {

class Catalogue;

/// The parameters that the user has set. The others are not sent, since many models refuse them.
struct ModelParameters
{
    std::optional<double> temperature;
    std::optional<double> topP;
    std::string reasoningEffort; ///< The nearest that the model takes to the one below.
    std::string askedEffort;
};

/// The ways in which servers that are compatible with OpenAI differ.
struct Dialect
{
    std::string limitField = "max_tokens";
    bool asksForUsage = true;
    bool marksCache = false; ///< Without marks, each chunk would be billed as a cache write.
    bool isOpenAis = false;  ///< OpenAI's own service, Azure's, or one that passes requests on to them.
    bool usesResponses = false;
};

/// What is known about the chosen model: the catalogue, overridden by the settings. It never holds a key.
struct ModelProfile : Endpoint
{
    QString name;      ///< Empty while none is chosen.
    QString tokenizer; ///< For loadTokenizer().
    std::optional<Tokens> contextWindow;
    std::optional<Tokens> maxOutput;
    Tokens reasoningAllowance; ///< Added to each output limit. Zero for a model that does not reason.
    Tokens expectedReasoning;  ///< What a request is likely to spend of that.
    QStringList notices; ///< What the user should know before a run, such as that it is not a language model.

    std::optional<Prices> prices;
    std::optional<Tokens> cacheMinimum;
    ModelParameters parameters;
    Dialect dialect;
    qint64 maxReplyBytes = 0;
    Millis silenceLimit{0};
    std::optional<LocalModel> local; ///< For our own server.
    bool takesBatches = false;
    std::optional<int> mostUnions; ///< In the schema for an answer.

    /// Empty for an unpriced model. The built-in ones cost nothing.
    std::optional<Money> costOf(const Usage &usage) const;

    /// The most that a request with this prompt and output limit can cost.
    std::optional<Money> worstCostOf(Tokens prompt, Tokens outputLimit) const;

    /// How a prompt's shared instructions are likely to be billed once an earlier request has sent them.
    bool cachesInstructions(Tokens instructions) const;

    /// All that decides an answer besides the prompt: endpoint, model and parameters.
    std::string answerIdentity() const;
};

/// Reads only the catalogue, once, and the head of a local model's file.
Result<ModelProfile> resolveModel(const Settings &settings);
Result<ModelProfile> resolveModel(const Settings &settings, const Catalogue &catalogue, QDate today);

} // namespace cw
