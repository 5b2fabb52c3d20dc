#pragma once

#include "core/plan/plan.h"

namespace cw {
class Store;
}

namespace cw::test {

/// Settings from "key=value" pairs with spaces between them.
Settings settingsOf(std::string_view assignments);

/// A rewrite with no markers, in chunks of 100 tokens, by a model that costs $1 and $2 a million tokens,
/// unless the pairs say otherwise.
Settings jobSettings(std::string_view assignments = {});

Job makeJob(const std::vector<std::string> &texts, const Settings &settings, Store *store = nullptr);

/// As if the bytes had been read from that path.
Job fileJob(const QString &path, const std::string &bytes, const Settings &settings);

/// One paragraph to a chunk, and the answers that are given for them. A null pointer leaves a gap.
struct AnsweredJob
{
    Job job;
    Plan plan;
};
AnsweredJob answeredJob(const std::vector<std::string> &chunks, const std::vector<const char *> &answers,
                        std::string_view assignments = {});

/// That many paragraphs, of which exactly one fits into a chunk of jobSettings(). Each starts "Entry N".
std::string paragraphs(int count, unsigned seed = 1);

/// The N of the last "Entry N" in a text, or 0.
int entryIn(std::string_view text);

/// Only ASCII letters change, so it does not matter where a text is cut.
std::string upperCased(std::string_view text);

} // namespace cw::test
