#include "core/config/long_answer_settings.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/settings.h"
#include "core/config/task_settings.h"

namespace cw {

SettingGroup longAnswerSettings()
{
    std::vector<SettingSpec> rows{
        {.key = keys::mostSections.name(),
         .type = SettingType::Integer,
         .label = Tr::tr("Sections"),
         .help = Tr::tr("The most sections that the model may plan. You can add more to its outline."),
         .fixedDefault = 5,
         .minimum = 1,
         .maximum = 100,
         .variable = u"FRONTEND_CHUNKED_MAX_CHUNKS"_s,
         .common = true},
        {.key = keys::sectionTokens.name(),
         .type = SettingType::Integer,
         .label = Tr::tr("Section length"),
         .help = Tr::tr("The output limit of each request. A section that reaches it is continued."),
         .fixedDefault = 1024,
         .unit = Tr::tr("tokens"),
         .minimum = 16,
         .maximum = 1e6,
         .variable = u"FRONTEND_CHUNKED_TOKENS_PER_CHUNK"_s,
         .common = true},
        {.key = keys::detectsLongRequests.name(),
         .type = SettingType::Flag,
         .label = Tr::tr("Decide by the request"),
         .help = Tr::tr("Plans an outline only for a request whose wording asks for a long answer."),
         .fixedDefault = false,
         .variable = u"FRONTEND_AUTO_CHUNKED"_s,
         .common = true},
        {.key = keys::detectionThreshold.name(),
         .type = SettingType::Number,
         .label = Tr::tr("Threshold"),
         .help = Tr::tr("The score from which a request gets an outline."),
         .fixedDefault = 0.3,
         .maximum = 1,
         .variable = u"FRONTEND_AUTO_CHUNKED_THRESHOLD"_s},
        {.key = keys::longAnswersEnabled.name(),
         .type = SettingType::Flag,
         .label = Tr::tr("Plan an outline"),
         .help = Tr::tr("Whether an answer is written in sections, where the request does not decide."),
         .derivedDefault = [](const Settings &settings) -> QVariant {
             return taskKindIn(settings).takesRequest;
         },
         .defaultNote = Tr::tr("on for a long answer, off for the server"),
         .variable = u"FRONTEND_ENABLE_CHUNKED"_s},
        {.key = keys::outlineTokens.name(),
         .type = SettingType::Integer,
         .label = Tr::tr("Outline length"),
         .help = Tr::tr("The output limit of the request for the outline."),
         .fixedDefault = 512,
         .unit = Tr::tr("tokens"),
         .minimum = 16,
         .maximum = 1e6,
         .variable = u"FRONTEND_CHUNKED_OUTLINE_TOKENS"_s},
        {.key = keys::outlineRetries.name(),
         .type = SettingType::Integer,
         .label = Tr::tr("Outline retries"),
         .help = Tr::tr("How often an outline that cannot be read is asked for again."),
         .fixedDefault = 2,
         .maximum = 20,
         .variable = u"FRONTEND_CHUNKED_OUTLINE_RETRIES"_s},
    };
    return {u"long_answer"_s, Tr::tr("Long answers"), std::move(rows)};
}

SettingGroup serverSettings()
{
    std::vector<SettingSpec> rows{
        {.key = keys::mostBodyBytes.name(),
         .type = SettingType::Integer,
         .label = Tr::tr("Largest request"),
         .help = Tr::tr("“serve” refuses a larger body."),
         .fixedDefault = 1 << 20,
         .unit = Tr::tr("bytes"),
         .minimum = 64,
         .maximum = 1 << 30},
        {.key = keys::mostOpenRequests.name(),
         .type = SettingType::Integer,
         .label = Tr::tr("Requests at once"),
         .help = Tr::tr("“serve” asks any further client to try again."),
         .fixedDefault = 4,
         .minimum = 1,
         .maximum = 128},
    };
    return {u"server"_s, Tr::tr("Server"), std::move(rows)};
}

} // namespace cw
