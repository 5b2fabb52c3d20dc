#pragma once

namespace cw {

/// Every program that runs tasks calls it once, after installLanguage().
void addBuiltInTasks();

} // namespace cw
