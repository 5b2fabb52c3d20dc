#pragma once

// What models say about their work, as opposed to the work. A document can say the same things, so a match is
// only a suspicion until the source has been looked at.

#include <string_view>

namespace cw {

/// A greeting, an announcement of the answer or a part marker at the very start. It may end in a colon with
/// the answer on the same line. Empty if there is none.
std::string_view openingChatter(std::string_view answer);

/// A first line that only says what follows, such as "Corrected text:".
std::string_view openingLabel(std::string_view answer);

/// The last lines, from one with which a model starts to explain what it has changed.
std::string_view closingAccount(std::string_view answer);

/// An offer of more help or a part marker, as the whole of the line.
bool isClosingChatter(std::string_view line);

/// The words with which the answer opens, if they decline the task.
std::string_view openingRefusal(std::string_view answer);

/// The words near the end with which a model says that it has not written everything.
std::string_view admissionOfCut(std::string_view answer);

/// The words, in a short answer, with which a gateway reports a failure.
std::string_view serviceError(std::string_view answer);

/// An opening such as "Unable to process", which tells of the request and not of its text.
std::string_view errorIndicator(std::string_view answer);

/// An opening "Error:", which may be a failure, or just what an instruction asked for.
std::string_view errorLabel(std::string_view answer);

} // namespace cw
