#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <vector>

namespace cw {

class Database;

/// Sets the connection up, and brings the file to this version's schema. Refuses a file from a later version.
Result<> prepareSchema(Database &database);

/// Where a table holds a user's content. One with encoded columns also has a column `session`.
struct ContentTable
{
    QString name;
    QStringList encoded;       ///< Columns of values from the codec.
    QStringList blinded;       ///< Columns of digests.
    bool hasRowNumbers = true; ///< If not, it is ordered by its digests.
};

const std::vector<ContentTable> &contentTables();

} // namespace cw
