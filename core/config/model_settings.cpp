#include "core/config/model_settings.h"

#include "core/base/text.h"
#include "core/base/tr.h"

namespace cw {

SettingGroup modelSettings()
{
    const QString fromCatalogue = Tr::tr("from the catalogue");
    const QString perMillion = Tr::tr("USD per million tokens");
    std::vector<SettingSpec> rows{
        {.key = keys::provider.name(),
         .type = SettingType::Choice,
         .label = Tr::tr("Provider"),
         .help = Tr::tr("The protocol to speak. “offline” picks sentences and is not a language model; "
                        "“echo” is a dry run."),
         .fixedDefault = u"offline"_s,
         .choices = {{u"offline"_s, Tr::tr("Offline summariser")},
                     {u"echo"_s, Tr::tr("Echo (dry run)")},
                     {u"openai"_s, Tr::tr("OpenAI or compatible")},
                     {u"anthropic"_s, Tr::tr("Anthropic")},
                     {u"gemini"_s, Tr::tr("Gemini")},
                     {u"ollama"_s, Tr::tr("Ollama")}},
         .common = true},
        {.key = keys::modelName.name(),
         .label = Tr::tr("Model"),
         .help = Tr::tr("The model’s name, as its provider spells it."),
         .fixedDefault = u""_s,
         .common = true},
        {.key = keys::baseUrl.name(),
         .type = SettingType::Url,
         .label = Tr::tr("Address"),
         .help = Tr::tr(
             "It ends in /v1 for OpenAI and compatible servers, and is the bare origin for the others."),
         .defaultNote = Tr::tr("the provider’s own")},
        {.key = keys::tokenizer.name(),
         .label = Tr::tr("Tokenizer"),
         .help = Tr::tr("o200k_base, cl100k_base, r50k_base, approximate (4 characters a token), or the path "
                        "of a tokenizer.json."),
         .defaultNote = fromCatalogue,
         .choices = {{u"o200k_base"_s, u"o200k_base"_s},
                     {u"cl100k_base"_s, u"cl100k_base"_s},
                     {u"r50k_base"_s, u"r50k_base"_s},
                     {u"approximate"_s, Tr::tr("Approximate")}}},
        {.key = keys::contextWindow.name(),
         .type = SettingType::Integer,
         .label = Tr::tr("Context window"),
         .help = Tr::tr("The most that the model takes in one request, prompt and answer together."),
         .defaultNote = fromCatalogue,
         .unit = Tr::tr("tokens"),
         .minimum = 1,
         .maximum = 1e9},
        {.key = keys::maxOutputTokens.name(),
         .type = SettingType::Integer,
         .label = Tr::tr("Longest answer"),
         .help = Tr::tr("The most that the model writes in one answer."),
         .defaultNote = fromCatalogue,
         .unit = Tr::tr("tokens"),
         .minimum = 1,
         .maximum = 1e9},
        {.key = keys::inputPrice.name(),
         .type = SettingType::Number,
         .label = Tr::tr("Input price"),
         .help = Tr::tr("The price of the prompt."),
         .defaultNote = fromCatalogue,
         .unit = perMillion,
         .maximum = 1e6},
        {.key = keys::outputPrice.name(),
         .type = SettingType::Number,
         .label = Tr::tr("Output price"),
         .help = Tr::tr("The price of the answer, reasoning included."),
         .defaultNote = fromCatalogue,
         .unit = perMillion,
         .maximum = 1e6},
        {.key = keys::maxReplyBytes.name(),
         .type = SettingType::Integer,
         .label = Tr::tr("Largest reply"),
         .help = Tr::tr("A reply that grows past this is broken off."),
         .fixedDefault = qint64{64} << 20,
         .unit = Tr::tr("bytes"),
         .minimum = 1,
         .maximum = 2e9},
    };
    return {u"model"_s, Tr::tr("Model"), std::move(rows)};
}

} // namespace cw
