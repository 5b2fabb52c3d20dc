#include "core/plan/reading_settings.h"

#include "core/base/text.h"
#include "core/config/chunking_settings.h"
#include "core/config/document_settings.h"
#include "core/config/presets.h"
#include "core/config/task_settings.h"
#include "core/plan/prompting.h"
#include "core/plan/target_languages.h"
#include "core/text/languages.h"

namespace cw {
namespace {

ReadingPurpose purposeOf(const Settings &settings)
{
    if (!taskKindIn(settings).rewrites || !settings.get(keys::keepsStructure)
        || settings.get(keys::overlapMode) == "content"_L1)
        return ReadingPurpose::Text;
    if (changesLanguage(settings))
        return ReadingPurpose::Translation;
    // An instruction of the user's own may well be about the keys or the columns.
    return findBuiltInPreset(settings.get(keys::preset)) ? ReadingPurpose::Rewrite : ReadingPurpose::Text;
}

QStringList languageTagsIn(const Settings &settings)
{
    QStringList tags;
    for (const QString &language : targetLanguages(settings))
        tags.append(languageTagOf(language));
    return tags;
}

} // namespace

ReadOptions readOptionsFrom(const Settings &settings)
{
    const QString encoding = settings.get(keys::encoding);
    return {.encoding = encoding.compare(detectedEncoding, Qt::CaseInsensitive) == 0 ? QString() : encoding,
            .removesBoilerplate = settings.get(keys::removesBoilerplate),
            .recognisesScans = settings.get(keys::recognisesScans),
            .scanLanguages = settings.get(keys::scanLanguages),
            .purpose = purposeOf(settings),
            .languages = languageTagsIn(settings),
            .columns = settings.get(keys::tableColumns).split(u',', Qt::SkipEmptyParts),
            .maxTextBytes = settings.get(keys::maxTextBytes),
            .maxUnpackedBytes = settings.get(keys::maxUnpackedBytes),
            .maxNesting = static_cast<int>(settings.get(keys::maxNesting))};
}

} // namespace cw
