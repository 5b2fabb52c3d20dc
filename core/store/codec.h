#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <array>
#include <optional>
#include <string>

namespace cw {

enum class Packing : std::uint8_t { Plain, Compressed };

/// Everything that the store keeps of a user's content passes through here. A value is a version byte, a byte
/// of flags, and the payload: compressed with zstd, then encrypted with XChaCha20-Poly1305, as the flags say.
/// One that is not encrypted ends with a checksum instead.
class Codec
{
public:
    /// Does not encrypt.
    Codec() = default;

    /// Takes about a tenth of a second, by design.
    static Result<Codec> withSecret(const QString &secret, const QByteArray &salt);
    static QByteArray newSalt();

    bool encrypts() const { return m_keys.has_value(); }

    QByteArray encode(std::string_view content, Packing packing = Packing::Plain) const;

    /// Empty if the value is damaged, or was encrypted with another key.
    std::optional<std::string> decode(const QByteArray &value) const;

    /// Under encryption, a keyed hash of the digest that is no longer than it, so that nobody can test the
    /// store for a known text.
    QByteArray blind(const QByteArray &digest) const;
    /// Such a digest of the content.
    QByteArray blindedDigestOf(std::string_view content) const;

private:
    struct Keys
    {
        std::array<unsigned char, 32> content{};
        std::array<unsigned char, 32> hashing{};
    };

    std::optional<Keys> m_keys;
};

} // namespace cw
