#include "core/base/hash.h"

#include "core/base/text.h"

#include <QCryptographicHash>
#include <QUuid>

namespace cw {

QByteArray sha256(std::string_view bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256);
}

QByteArray digestOf(std::initializer_list<std::string_view> fields)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const std::string_view field : fields) {
        hash.addData(QByteArray::number(static_cast<qulonglong>(field.size())) + ':');
        hash.addData(QByteArrayView(field));
    }
    return hash.result();
}

QString uuidFromDigest(const QByteArray &digest)
{
    constexpr qsizetype versionByte = 6;
    constexpr qsizetype variantByte = 8;
    QByteArray bytes = digest.left(16);
    bytes[versionByte] = static_cast<char>((bytes[versionByte] & 0x0F) | 0x40);
    bytes[variantByte] = static_cast<char>((bytes[variantByte] & 0x3F) | 0x80);
    return QUuid::fromRfc4122(bytes).toString(QUuid::WithoutBraces);
}

QString randomUuid()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

} // namespace cw
