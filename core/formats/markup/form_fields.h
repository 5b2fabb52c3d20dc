#pragma once

#include "core/formats/markup/reading.h"

namespace cw {

/// What an `input`, `select` or `textarea` of HTML shows: a box with or without its tick, or its value.
std::string shownValueOf(Node field);

/// Adds the words that a reader meets on an element of HTML or within an object, such as alt text and
/// choices.
void addLabelsOf(Node element, bool isObject, Reading &reading);

} // namespace cw
