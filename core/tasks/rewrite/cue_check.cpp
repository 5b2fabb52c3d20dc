#include "core/tasks/rewrite/cue_check.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/format_registry.h"
#include "core/marking/tags.h"
#include "core/plan/sent_text.h"

namespace cw {

void checkReadingSpeed(Verdict &verdict, const Document &document, ByteRange range, ByteOffset origin)
{
    // Guidelines ask for 17 to 20. A source that is faster than that may be matched.
    constexpr double mostCharactersPerSecond = 25;
    constexpr double allowedGrowth = 1.25;
    bool hasFound = false;
    for (std::size_t index = 0; const UnitPart &part : unitPartsIn(document, range)) {
        const std::optional<std::string> &block = verdict.blocks[index++];
        const auto duration = formatOf(document).durationOf(document, unitsOf(document)[part.unit]);
        if (!block || !duration)
            continue;
        const double seconds = static_cast<double>(duration->count()) / 1000;
        const qsizetype length = toQString(withMarksBlanked(*block)).simplified().size();
        if (static_cast<double>(length)
            <= std::max(mostCharactersPerSecond * seconds,
                        allowedGrowth * static_cast<double>(codePointCount(part.range.of(document.text)))))
            continue;
        verdict.findings.push_back(
            {FindingKind::TooFastToRead, Severity::Doubt,
             Tr::tr("This subtitle has %Ln character(s) for %1 s, which is too fast to read.", nullptr,
                    static_cast<int>(length))
                 .arg(QLocale().toString(seconds)),
             part.range.shifted(ByteOffset{0} - origin)});
        hasFound = true;
    }
    if (hasFound && verdict.remedy == Remedy::None)
        verdict.remedy = Remedy::AskOnceMore;
    if (hasFound)
        verdict.adviceForModel += " A subtitle was too long for its time. Say it in fewer words.";
}

} // namespace cw
