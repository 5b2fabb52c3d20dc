#pragma once

#include "core/formats/markup/markup_tree.h"

namespace cw {

/// A formula of Office's or in MathML on one line, such as "(a+b)/2", "√49" or "x^2".
std::string linearFormula(Node formula);

} // namespace cw
