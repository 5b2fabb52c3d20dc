#include "core/tasks/rewrite/marker_check.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/marking/markers.h"
#include "core/marking/tags.h"
#include "core/text/text_measures.h"

namespace cw {
namespace {

using Blocks = std::vector<std::optional<std::string>>;

bool isMissing(const std::optional<std::string> &block)
{
    return !block;
}

/// Each run of gaps takes a request, so with many it is cheaper to ask for all that lies between them too.
void joinScatteredGaps(Blocks &blocks)
{
    constexpr int mostRuns = 4;
    int runs = 0;
    auto lastGap = blocks.begin();
    for (auto block = blocks.begin(); block != blocks.end(); ++block) {
        runs += !*block && (block == blocks.begin() || block[-1]) ? 1 : 0;
        lastGap = *block ? lastGap : block;
    }
    if (runs > mostRuns)
        std::fill(std::ranges::find_if(blocks, isMissing), lastGap, std::nullopt);
}

class MarkerExaminer
{
public:
    MarkerExaminer(const MarkedSource &source, Verdict verdict, std::optional<double> usualRatio)
        : m_source(source)
        , m_count(source.parts.size())
        , m_verdict(std::move(verdict))
        , m_ratio(usualRatio.value_or(1))
    {
        for (Finding &finding : m_verdict.findings)
            finding.source.reset();
    }

    Verdict run()
    {
        takeBlocks();
        // Other checks have a better name for an answer that was cut off or refused.
        if (!m_verdict.isUsable())
            return std::move(m_verdict);
        if (std::ranges::any_of(blocks(), isMissing))
            reportMissing();
        else
            checkTags();
        return std::move(m_verdict);
    }

private:
    Blocks &blocks() { return m_verdict.blocks; }
    std::string sourceBlock(std::size_t index) const
    {
        return withTags(m_source.text, m_source.parts[index]);
    }

    QString opening(std::size_t index) const
    {
        return excerpt(m_source.parts[index].range.of(m_source.text), 50);
    }

    void note(FindingKind kind, Severity severity, const QString &message, std::size_t index)
    {
        const ByteRange range = m_source.parts[index].range;
        m_verdict.findings.push_back(
            {kind, severity, message, ByteRange{range.begin - m_source.origin, range.end - m_source.origin}});
    }

    void takeBlocks()
    {
        MarkedBlocks split = splitAtMarkers(m_verdict.answer, m_count);
        blocks() = std::move(split.blocks);
        if (!split.hasMarkers) {
            takeUnmarked(split.preamble);
            return;
        }
        if (split.hasExtraMarkers)
            blocks().back().reset();
        if (!split.preamble.empty() && blocks().front()) {
            m_verdict.findings.push_back(
                {FindingKind::ChatterRemoved, Severity::Note,
                 Tr::tr("Words before the first block were removed: “%1”").arg(excerpt(split.preamble, 60))});
        }
        if (m_count == 1 && blocks().front() == "") {
            blocks().front() = sourceBlock(0);
            note(FindingKind::UnlikeSource, Severity::Doubt,
                 Tr::tr("The block “%1” came back empty, so the original was kept.").arg(opening(0)), 0);
            m_verdict.remedy = Remedy::AskAgain;
            m_verdict.adviceForModel =
                "Your last answer had nothing after the marker. Give the block itself.";
        }
        std::ranges::replace(blocks(), std::optional<std::string>(""), std::optional<std::string>());
    }

    /// With no marker at all, the number of paragraphs can still tell which is which.
    void takeUnmarked(std::string_view answer)
    {
        const std::vector<ByteRange> paragraphs = paragraphsOf(answer);
        if (m_count == 1 && !answer.empty())
            blocks().front() = answer;
        for (std::size_t index = 0; paragraphs.size() == m_count && index < m_count; ++index)
            blocks()[index] = paragraphs[index].of(answer);
    }

    void reportMissing()
    {
        const auto first =
            static_cast<std::size_t>(std::ranges::find_if(blocks(), isMissing) - blocks().begin());
        dropWhatMayHaveShifted();
        dropSwollenNeighbours();
        for (std::size_t index = 0; index < m_count; ++index) {
            if (blocks()[index] && hasLostTags(index))
                blocks()[index].reset();
        }
        joinScatteredGaps(blocks());
        note(FindingKind::MissingParagraph, Severity::Fatal,
             Tr::tr("The block “%1” did not come back under its marker.").arg(opening(first)), first);
        m_verdict.adviceForModel =
            "Your last answer lacked a marker or had one too many. Give each marker once, with its block.";
        if (!std::ranges::all_of(blocks(), isMissing))
            m_verdict.remedy = Remedy::AskForTheRest;
        else
            m_verdict.remedy = m_count > 1 ? Remedy::Split : Remedy::AskAgain;
    }

    /// If the last marker is missing, two blocks anywhere may have been joined and the rest renumbered. Only
    /// those that still have their sources' words are in their places, and the last of them may be the join.
    void dropWhatMayHaveShifted()
    {
        if (blocks().back())
            return;
        std::size_t index = 0;
        while (index + 1 < m_count && (!blocks()[index] || hasOwnWords(index)))
            ++index;
        if (index > 0 && hasGainedWords(index - 1))
            --index;
        std::fill(blocks().begin() + static_cast<std::ptrdiff_t>(index), blocks().end(), std::nullopt);
    }

    bool hasOwnWords(std::size_t index)
    {
        const auto wordsIn = [](std::string_view text) { return phrasesOf(wordsOf(text), 1); };
        const std::string block = blocks()[index].value_or("");
        const HashBag returned = wordsIn(block);
        const double ownShare = shareFound(returned, wordsIn(sourceBlock(index)));
        return block == sourceBlock(index)
               || (ownShare > 0.6 && ownShare > shareFound(returned, wordsIn(sourceBlock(index + 1))));
    }

    bool hasGainedWords(std::size_t index)
    {
        return wordsOf(blocks()[index].value_or("")).size() > wordsOf(sourceBlock(index)).size();
    }

    /// A block that is missing may have been run into its neighbour, which only their lengths can tell.
    void dropSwollenNeighbours()
    {
        std::vector<double> own(m_count);
        std::vector<double> returned(m_count);
        std::vector<double> ratios;
        for (std::size_t index = 0; index < m_count; ++index) {
            own[index] = std::max(1.0, substanceOf(sourceBlock(index)));
            returned[index] = substanceOf(blocks()[index].value_or(""));
            if (blocks()[index])
                ratios.push_back(returned[index] / own[index]);
        }
        std::ranges::sort(ratios);
        const double ratio = ratios.size() < 3 ? m_ratio : ratios[(ratios.size() - 1) / 2];

        const Blocks given = blocks();
        for (std::size_t index = 0; index < m_count; ++index) {
            const double excess = returned[index] / ratio - own[index];
            const auto tookIn = [&](std::size_t other) {
                return other < m_count && !given[other] && excess > own[other] / 2;
            };
            if (tookIn(index - 1) || tookIn(index + 1))
                blocks()[index].reset();
        }
    }

    bool hasLostTags(std::size_t index)
    {
        return readTags(m_source.text, m_source.parts[index], *blocks()[index]).lostFormatting;
    }

    void checkTags()
    {
        Blocks sound = blocks();
        std::vector<std::size_t> damaged;
        for (std::size_t index = 0; index < m_count; ++index) {
            if (hasLostTags(index)) {
                damaged.push_back(index);
                sound[index].reset();
            }
        }
        if (damaged.empty())
            return;
        joinScatteredGaps(sound);
        const bool asksForPart = m_verdict.remedy == Remedy::None && !std::ranges::all_of(sound, isMissing);
        const QString message =
            Tr::tr("Some formatting did not come back in %Ln block(s), starting with “%1”.", nullptr,
                   static_cast<int>(damaged.size()))
                .arg(opening(damaged.front()));
        for (const std::size_t index : damaged)
            note(FindingKind::FormattingLost, asksForPart ? Severity::Fatal : Severity::Doubt, message,
                 index);
        m_verdict.remedy = asksForPart ? Remedy::AskForTheRest : Remedy::AskAgain;
        m_verdict.adviceForModel +=
            " Your last answer lost or changed tags such as <1>, </1> or <2/>. Keep each one once.";
        if (asksForPart)
            blocks() = std::move(sound);
    }

    const MarkedSource &m_source;
    std::size_t m_count;
    Verdict m_verdict;
    double m_ratio;
};

} // namespace

Verdict checkMarkedAnswer(AnswerUnderTest subject, const QualityOptions &options, const MarkedSource &source)
{
    subject.hasMarkers = true;
    return MarkerExaminer(source, checkAnswer(subject, options), subject.usualLengthRatio).run();
}

} // namespace cw
