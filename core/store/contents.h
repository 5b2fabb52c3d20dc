#pragma once

// Sources and answers are stored once, however many sessions hold them. Each belongs to one of those
// sessions, and is compressed, encrypted and deleted with it. All of these belong inside
// Database::transact().

#include "core/plan/step.h"

#include <QVariant>

namespace cw {

class Codec;
class Database;

/// Returns the number under which the table `contents` has the bytes.
qint64 storeContent(Database &database, qint64 session, std::string_view bytes);

/// Before a session is deleted, gives what others still need to one of them.
void handOverContents(Database &database, qint64 session);

/// The columns `record` and `content` of a step.
struct StoredStep
{
    QByteArray record;
    QVariant content; ///< Null if its texts are so short that the record has them.
};

StoredStep storeStep(Database &database, qint64 session, const Step &step);

/// From `record`, and from the value of its content if it has one. Empty if either is damaged.
std::optional<Step> restoredStep(const Codec &codec, const QVariant &record, const QVariant &content);

} // namespace cw
