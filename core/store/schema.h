#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <vector>

namespace cw {

class Database;

/// Sets the connection up, and brings the file to this version's schema. Refuses a file from a later version.
Result<> prepareSchema(Database &database);

/// Where a table holds a user's content.
struct ContentTable
{
    QString name;
    QStringList encoded;       ///< Columns of values from the codec.
    QStringList blinded;       ///< Columns of digests.
    bool hasRowNumbers = true; ///< If not, it is ordered by its digests.
    bool hasSessions = true;   ///< Each row belongs to the one in its column `session`.
};

const std::vector<ContentTable> &contentTables();

} // namespace cw
