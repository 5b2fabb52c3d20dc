#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <string_view>

namespace cw::cli {

enum class ExitStatus : std::uint8_t { Complete = 0, Failure = 1, BadInput = 2, Resumable = 3, Findings = 4 };

ExitStatus exitStatusFor(const Error &error);

/// Exactly these bytes, to standard output.
Result<ExitStatus> print(std::string_view bytes);

/// A line for people, to standard error.
void tell(const QString &message);

/// Replaces the characters by which a file's name or a server's message could steer a terminal.
QString printable(QString text);

/// A table for the terminal.
std::string alignedColumns(const QList<QStringList> &rows);

} // namespace cw::cli
