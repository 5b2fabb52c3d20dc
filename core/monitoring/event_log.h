#pragma once

#include "core/monitoring/event_record.h"

#include <QFile>
#include <QFileInfo>

namespace cw {

/// Appends JSON Lines to the day's file. A log that cannot be written does not stop a run.
class EventLog
{
public:
    EventLog(const QString &storeFolder, const Settings &settings);

    void write(TimePoint time, const EventRecord &record);

    static QFileInfoList filesIn(const QString &storeFolder);
    static void prune(const QString &storeFolder, TimePoint olderThan);

private:
    LogLevel m_threshold;
    QFile m_file;
};

} // namespace cw
