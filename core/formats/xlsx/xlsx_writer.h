#pragma once

#include "core/base/result.h"

#include <QVariant>

namespace cw {

struct NewSheet
{
    QString name;
    QList<QVariantList> rows; ///< The first is the header. A number, a truth or a date keeps its type.
};

/// A text is never a formula in it.
Result<std::string> writeXlsx(const std::vector<NewSheet> &sheets);

} // namespace cw
