#include "core/store/codec.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <sodium.h>
#include <zstd.h>

#include <bit>

namespace cw {
namespace {

constexpr char codecVersion = 2;
constexpr char versionWithoutChecksum = 1;
constexpr char compressedFlag = 1;
constexpr char encryptedFlag = 2;
constexpr std::size_t headerSize = 2;
constexpr std::size_t nonceSize = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t tagSize = crypto_aead_xchacha20poly1305_ietf_ABYTES;

// Part of the format: a store's key must come out the same in every later version.
constexpr unsigned long long argonPasses = 2;
constexpr std::size_t argonBytes = 64 << 20;

const unsigned char *bytesOf(std::string_view text)
{
    return reinterpret_cast<const unsigned char *>(text.data());
}

unsigned char *writableBytes(char *text)
{
    return reinterpret_cast<unsigned char *>(text);
}

/// Against damage, not forgery, so its key is no secret.
std::string checksumOf(std::string_view bytes)
{
    constexpr std::array<unsigned char, crypto_shorthash_KEYBYTES> key{};
    std::string checksum(crypto_shorthash_BYTES, '\0');
    crypto_shorthash(writableBytes(checksum.data()), bytesOf(bytes), bytes.size(), key.data());
    return checksum;
}

/// Empty unless it saves something.
std::string compressed(std::string_view content)
{
    std::string packed(ZSTD_compressBound(content.size()), '\0');
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), content.data(), content.size(), ZSTD_CLEVEL_DEFAULT);
    packed.resize(ZSTD_isError(size) || size >= content.size() ? 0 : size);
    return packed;
}

std::optional<std::string> decompressed(std::string_view packed)
{
    constexpr unsigned long long largestValue = 1'000'000'000; // SQLite's own limit.
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > largestValue)
        return std::nullopt;
    std::string content(size, '\0');
    if (ZSTD_decompress(content.data(), content.size(), packed.data(), packed.size()) != size)
        return std::nullopt;
    return content;
}

} // namespace

Result<Codec> Codec::withSecret(const QString &secret, const QByteArray &salt)
{
    const QByteArray password = secret.normalized(QString::NormalizationForm_C).toUtf8();
    std::array<unsigned char, sizeof(Keys)> material{};
    if (sodium_init() < 0 || salt.size() != crypto_pwhash_SALTBYTES
        || crypto_pwhash(material.data(), material.size(), password.constData(), password.size(),
                         bytesOf(viewOf(salt)), argonPasses, argonBytes, crypto_pwhash_ALG_ARGON2ID13)
               != 0) {
        return failure(ErrorKind::Storage,
                       Tr::tr("The store’s key could not be made; free some memory and try again."));
    }
    Codec codec;
    codec.m_keys = std::bit_cast<Keys>(material);
    sodium_memzero(material.data(), material.size());
    return codec;
}

QByteArray Codec::newSalt()
{
    QByteArray salt(crypto_pwhash_SALTBYTES, '\0');
    randombytes_buf(salt.data(), salt.size());
    return salt;
}

QByteArray Codec::encode(std::string_view content, Packing packing) const
{
    const std::string packed = packing == Packing::Compressed ? compressed(content) : std::string();
    const std::string_view payload = packed.empty() ? content : packed;
    QByteArray value(1, codecVersion);
    value.append(static_cast<char>((packed.empty() ? 0 : compressedFlag) | (m_keys ? encryptedFlag : 0)));
    if (!m_keys) {
        value.append(QByteArrayView(payload));
        return value.append(QByteArrayView(checksumOf(viewOf(value))));
    }

    value.resize(std::ssize(payload) + qsizetype{headerSize + nonceSize + tagSize});
    unsigned char *header = writableBytes(value.data());
    unsigned char *nonce = header + headerSize;
    randombytes_buf(nonce, nonceSize);
    crypto_aead_xchacha20poly1305_ietf_encrypt(nonce + nonceSize, nullptr, bytesOf(payload), payload.size(),
                                               header, headerSize, nullptr, nonce, m_keys->content.data());
    return value;
}

std::optional<std::string> Codec::decode(const QByteArray &value) const
{
    const std::string_view whole = viewOf(value);
    if (whole.size() < headerSize || (whole[0] != codecVersion && whole[0] != versionWithoutChecksum)
        || ((whole[1] & encryptedFlag) != 0) != encrypts())
        return std::nullopt;
    std::string payload;
    if (m_keys) {
        if (whole.size() < headerSize + nonceSize + tagSize)
            return std::nullopt;
        const std::string_view sealed = whole.substr(headerSize + nonceSize);
        payload.resize(sealed.size() - tagSize);
        if (crypto_aead_xchacha20poly1305_ietf_decrypt(
                writableBytes(payload.data()), nullptr, nullptr, bytesOf(sealed), sealed.size(),
                bytesOf(whole), headerSize, bytesOf(whole) + headerSize, m_keys->content.data())
            != 0) {
            return std::nullopt;
        }
    } else if (whole[0] == versionWithoutChecksum) {
        payload = whole.substr(headerSize);
    } else {
        const std::string_view summed =
            whole.substr(0, whole.size() - std::min<std::size_t>(whole.size(), crypto_shorthash_BYTES));
        if (summed.size() < headerSize || !whole.ends_with(checksumOf(summed)))
            return std::nullopt;
        payload = summed.substr(headerSize);
    }
    if ((whole[1] & compressedFlag) != 0)
        return decompressed(payload);
    return payload;
}

QByteArray Codec::blind(const QByteArray &digest) const
{
    if (!m_keys)
        return digest;
    QByteArray keyed(crypto_generichash_BYTES, '\0');
    crypto_generichash(writableBytes(keyed.data()), keyed.size(), bytesOf(viewOf(digest)), digest.size(),
                       m_keys->hashing.data(), m_keys->hashing.size());
    return keyed.left(digest.size());
}

QByteArray Codec::blindedDigestOf(std::string_view content) const
{
    // BLAKE2 takes a fraction of the time of Qt's SHA-256.
    QByteArray digest(crypto_generichash_BYTES, '\0');
    crypto_generichash(writableBytes(digest.data()), digest.size(), bytesOf(content), content.size(), nullptr,
                       0);
    return blind(digest);
}

} // namespace cw
