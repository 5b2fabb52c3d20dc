#include "core/tasks/notes/note_check.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/tasks/notes/citations.h"

#include <set>

namespace cw {

void checkCitations(Verdict &verdict, std::string_view notes)
{
    std::set<int> known;
    for (const Citation &citation : citationsIn(notes))
        known.insert(citation.chunks.begin(), citation.chunks.end());
    for (const Citation &citation : citationsIn(verdict.answer)) {
        // A span may pass over chunks that gave no note.
        if (known.contains(citation.chunks.front()) && known.contains(citation.chunks.back()))
            continue;
        verdict.findings.push_back({FindingKind::UnknownReference, Severity::Doubt,
                                    Tr::tr("The answer cites %1, from which it had no note.")
                                        .arg(excerpt(citation.range.of(verdict.answer), 40))});
        return;
    }
}

void checkTargetLength(Verdict &verdict, Tokens length, Tokens target, Tokens source)
{
    constexpr Tokens slack{40};
    const bool isTooLong = length > target * 2 + slack;
    if (!isTooLong && (length + slack) * 3 > std::min(target, source / 2))
        return;
    const QString percent = formatNumber(std::llround(100 * length.toDouble() / target.toDouble()));
    verdict.findings.push_back({isTooLong ? FindingKind::TooLong : FindingKind::TooShort, Severity::Doubt,
                                Tr::tr("The answer has %1% of the length that was asked for.").arg(percent)});
    if (verdict.remedy == Remedy::None) {
        verdict.remedy = Remedy::AskOnceMore;
        verdict.adviceForModel = std::string("Your last answer was much too ")
                                 + (isTooLong ? "long" : "short") + ". Keep to the length that is asked for.";
    }
}

} // namespace cw
