#pragma once

#include "core/base/result.h"
#include "core/base/units.h"
#include "core/store/codec.h"

namespace cw {

class Database;

struct Retention
{
    std::chrono::days keepPrompts{7};
    bool compressesOld = true;
};

/// Prunes and compresses what has grown old, and finishes the scrubbing after an encryption that was cut
/// short.
Result<> tidyStore(Database &database, const Retention &retention, TimePoint now);

/// Writes each value of a session again, as the codec does. It belongs inside Database::transact().
void recodeContent(Database &database, qint64 session, const Codec &codec, Packing packing);

/// Encrypts all that is stored, and leaves none of it readable in free pages or in the write-ahead log.
Result<> encryptStore(Database &database, const QString &secret);

} // namespace cw
