#include "core/service/worker/assignment.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace cw {

bool Assignment::isDueToReport() const
{
    constexpr Millis longestSilence(750);
    if (awaitsDirective || phase == Phase::Dropped)
        return false;
    const bool hasNews = !sinceReport.isValid() || reply || received < text.size();
    return (hasNews && unansweredReports == 0) || Millis(sinceReport.elapsed()) >= longestSilence;
}

std::string Assignment::report(const WorkerIdentity &worker, std::int64_t claim,
                               std::size_t largestMessage) const
{
    WorkerReport report{worker, offer.attempt, claim, received, {}, reply};
    if (!reply) {
        // JSON may spell a byte with six.
        const ByteOffset limit = received + largestMessage / 8;
        report.text =
            ByteRange{received, limit < text.size() ? codePointStart(text, limit) : text.size()}.of(text);
        return encode(report);
    }
    if (std::string whole = encode(report); whole.size() <= largestMessage)
        return whole;
    report.reply->reasoning.clear();
    if (std::string bare = encode(report); bare.size() <= largestMessage)
        return bare;
    report.reply->text.clear();
    report.reply->stop = StopReason::None;
    report.reply->mayBeBilled = true;
    report.reply->fault =
        Fault{FaultKind::ReplyTooLarge, Tr::tr("The answer is larger than the broker’s limit of %1 bytes a "
                                               "message; raise max_payload there, or lower chunking.size.")
                                            .arg(formatNumber(static_cast<std::int64_t>(largestMessage)))};
    return encode(report);
}

} // namespace cw
