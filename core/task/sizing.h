#pragma once

// How long answers are expected to be, and what that leaves of a model's limits.

#include "core/task/job.h"

namespace cw {

/// What a chat template adds round the messages.
inline constexpr Tokens messageFraming{12};

/// A summary that a model writes as context for later chunks.
inline constexpr Tokens contextSummaryLength{70};

Tokens tokensForWords(std::int64_t words);
/// To the nearest ten below, as a prompt asks for it.
std::int64_t wordsForTokens(Tokens tokens);

/// The likely answer to that much of a document, without reasoning.
Tokens expectedAnswer(const Recipe &recipe, Tokens source);

/// The notes on one chunk of a document, given mergedNoteLength().
Tokens noteLength(const TaskOptions &task, Tokens source, Tokens document, Tokens longest);
/// Whether the target length is more than the usual notes could fill.
bool lengthensNotes(const TaskOptions &task);
/// The summary of a whole document, and a note on the way to it.
Tokens finalSummaryLength(const Recipe &recipe, Tokens document);
Tokens mergedNoteLength(const Recipe &recipe);

/// The most tokens of notes that go into one merge.
Tokens mergeCapacity(const Recipe &recipe);

/// The room that an answer gets: the expected length with a margin, but no reasoning.
Tokens answerLimit(const Recipe &recipe, StepKind kind, Tokens source, Tokens expected);

/// The least room that is worth leaving for the answer, for each token of source.
double answerRoomRatio(const Recipe &recipe);

/// The model's allowance, cut down where it would crowd out the answer.
Tokens reasoningRoom(const ModelProfile &model);

/// The model's, or a common size where it is not known.
Tokens assumedWindow(const ModelProfile &model);

} // namespace cw
