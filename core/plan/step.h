#pragma once

#include "core/base/finding.h"

#include <QByteArray>

#include <vector>

namespace cw {

enum class StepKind : std::uint8_t {
    Chunk,   ///< A long answer has one: its source is the request, and its answer the outline.
    Summary, ///< Of the chunk with the same index, as context for later ones.
    Merge,
    Section, ///< Of a long answer.
};

inline constexpr auto stepKindNames = std::to_array<Named<StepKind>>({
    {StepKind::Chunk, "chunk"},
    {StepKind::Summary, "summary"},
    {StepKind::Merge, "merge"},
    {StepKind::Section, "section"},
});

/// The kinds that are planned from the chunks' answers, and planned anew when one of those changes.
inline constexpr std::array laterStepKinds{StepKind::Merge, StepKind::Section};
/// The kinds whose answers go into the result.
inline constexpr std::array resultStepKinds{StepKind::Chunk, StepKind::Merge, StepKind::Section};

constexpr bool isLaterStep(StepKind kind)
{
    return std::ranges::find(laterStepKinds, kind) != laterStepKinds.end();
}

struct StepId
{
    int document = 0;
    StepKind kind = StepKind::Chunk;
    int index = 0;

    auto operator<=>(const StepId &) const = default;
};

enum class StepState : std::uint8_t {
    Waiting,
    Running,
    Done,
    Flagged,
    Failed,
    Skipped, ///< There was nothing to ask, as for a chunk of white space.
};

inline constexpr auto stepStateNames = std::to_array<Named<StepState>>({
    {StepState::Waiting, "pending"},
    {StepState::Running, "running"},
    {StepState::Done, "done"},
    {StepState::Flagged, "flagged"},
    {StepState::Failed, "failed"},
    {StepState::Skipped, "skipped"},
});

enum class AnswerOrigin : std::uint8_t { Model, Reused, Edited };

inline constexpr auto answerOriginNames = std::to_array<Named<AnswerOrigin>>({
    {AnswerOrigin::Model, "model"},
    {AnswerOrigin::Reused, "reused"},
    {AnswerOrigin::Edited, "edited"},
});

/// The part of a step that one request answers. A step starts with one, and gains more by being split.
struct Segment
{
    int id = 1;                ///< The halves of segment n are 2n and 2n + 1. Runs of its blocks stay n.
    ByteRange source;          ///< Empty in a merge or a section.
    std::vector<StepId> notes; ///< What a merge reads.
    std::optional<QByteArray> answer; ///< UTF-8, with no white space at its edges. Copies share it.
    std::vector<Finding> findings;    ///< Their ranges count from the start of the document.
    std::optional<double> coherence;
    std::optional<double> usualLengthRatio; ///< Of its run, by which the answer's length was judged.
    QByteArray markedAnswer; ///< The answer with its markers and tags, if the source was sent with them.
    QByteArray draft;        ///< An outline as the model wrote it, or as much of a long answer as has come.
    QByteArray reasoning;    ///< Kept only for a long answer.

    int depth() const;
    /// It has no answer, and its attempts are used up.
    bool hasFailed() const;
};

struct Step
{
    StepId id;
    StepState state = StepState::Waiting;
    AnswerOrigin origin = AnswerOrigin::Model;
    std::vector<Segment> segments;
    int round = 0;        ///< Of a merge, from 1.
    bool isFinal = false; ///< Of a merge: it is asked for the whole summary.

    bool isReviewed = false; ///< A person has accepted or picked the answer.

    bool isAnswered() const;
    /// Answered, and with no doubt that a person has not seen.
    bool isSound() const { return isAnswered() && (state != StepState::Flagged || isReviewed); }
    bool isSettled() const { return isAnswered() || state == StepState::Failed; }
    ByteRange source() const { return {segments.front().source.begin, segments.back().source.end}; }

    /// The first segment that has no answer. One that has failed comes after those that are still to be
    /// tried.
    const Segment *openSegment() const;
    Segment *openSegment();

    /// The answers that have arrived, with a blank line between them.
    std::string joinedAnswer() const;
    std::vector<Finding> findings() const;

    /// Why it is flagged, failed or skipped. Empty otherwise.
    QString reason() const;

    /// Done or flagged if every segment has an answer, waiting if one is still to be tried, and else failed.
    void deriveState();
};

/// A word for the user.
QString stateLabel(StepState state);

} // namespace cw
