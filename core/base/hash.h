#pragma once

#include <QByteArray>
#include <QString>

#include <initializer_list>
#include <string_view>

namespace cw {

/// The 32 raw bytes.
QByteArray sha256(std::string_view bytes);

/// A digest of several fields, which differs when a byte moves from one field to the next.
QByteArray digestOf(std::initializer_list<std::string_view> fields);

/// A UUID in the form of version 4 that is always the same for the same digest.
QString uuidFromDigest(const QByteArray &digest);

QString randomUuid();

} // namespace cw
