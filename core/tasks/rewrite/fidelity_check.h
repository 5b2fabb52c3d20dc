#pragma once

#include "core/plan/glossary.h"
#include "core/quality/answer_check.h"

namespace cw {

/// What a rewrite has to carry over.
struct Fidelity
{
    std::shared_ptr<const Glossary> glossary;
    bool changesLanguage = false;
    bool keepsNumbers = false;
    bool keepsSpeakers = false;
};

/// Adds to the verdict on a usable rewrite what it has failed to carry over: terms of the glossary, the
/// language, numbers, and speakers with their times.
void checkFidelity(Verdict &verdict, std::string_view source, const Fidelity &fidelity);

} // namespace cw
