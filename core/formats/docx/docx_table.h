#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace cw {

/// The text of the cells in each row of a Word document's tables, with all revisions accepted.
Result<QList<QStringList>> readDocxRows(std::string_view file);

} // namespace cw
