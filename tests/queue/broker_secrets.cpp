#include "tests/queue/broker_secrets.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QProcess>

#include <nlohmann/json.hpp>
#include <sodium.h>

namespace cw::test {
namespace {

/// NATS spells a key in base 32, with a CRC-16 after it.
std::string spelledKey(std::vector<unsigned> bytes)
{
    unsigned crc = 0;
    for (const unsigned byte : bytes) {
        crc ^= byte << 8U;
        for (int bit = 0; bit < 8; ++bit)
            crc = ((crc << 1U) ^ (crc & 0x8000U ? 0x1021U : 0U)) & 0xFFFFU;
    }
    bytes.insert(bytes.end(), {crc & 0xFFU, crc >> 8U});
    const std::size_t bits = 8 * bytes.size();
    bytes.push_back(0);
    std::string text;
    for (std::size_t bit = 0; bit < bits; bit += 5)
        text +=
            "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[((bytes[bit / 8] << 8U | bytes[bit / 8 + 1]) >> (11 - bit % 8))
                                               & 31U];
    return text;
}

std::string urlBase64(QByteArrayView bytes)
{
    return bytes.toByteArray()
        .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals)
        .toStdString();
}

class NatsKey
{
public:
    /// The letter says whose it is: O, A or U.
    explicit NatsKey(char letter)
        : m_role(static_cast<unsigned>(letter - 'A'))
    {
        if (sodium_init() < 0 || crypto_sign_keypair(m_public.data(), m_secret.data()) != 0)
            qFatal("No key could be made.");
    }

    std::string name() const
    {
        std::vector<unsigned> bytes{m_role << 3U};
        std::ranges::copy(m_public, std::back_inserter(bytes));
        return spelledKey(bytes);
    }

    std::string seed() const
    {
        std::vector<unsigned> bytes{unsigned{'S' - 'A'} << 3U | m_role >> 2U, (m_role & 3U) << 6U};
        std::copy_n(m_secret.begin(), crypto_sign_SEEDBYTES, std::back_inserter(bytes));
        return spelledKey(bytes);
    }

    std::string tokenFor(const NatsKey &subject, Json claims) const
    {
        claims["version"] = 2;
        const Json body{{"iat", 1}, {"iss", name()}, {"sub", subject.name()}, {"nats", claims}};
        const std::string text = urlBase64(toJsonText({{"typ", "JWT"}, {"alg", "ed25519-nkey"}})) + '.'
                                 + urlBase64(toJsonText(body));
        const std::vector<unsigned char> bytes(text.begin(), text.end());
        std::array<unsigned char, crypto_sign_BYTES> signature{};
        crypto_sign_detached(signature.data(), nullptr, bytes.data(), bytes.size(), m_secret.data());
        return text + '.' + urlBase64({signature.data(), std::ssize(signature)});
    }

private:
    unsigned m_role;
    std::array<unsigned char, crypto_sign_PUBLICKEYBYTES> m_public{};
    std::array<unsigned char, crypto_sign_SECRETKEYBYTES> m_secret{};
};

} // namespace

void makeCertificate(const QString &folder, const QString &name, const QString &subject)
{
    QProcess openssl;
    openssl.setWorkingDirectory(folder);
    openssl.startCommand(
        u"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
        "-subj /CN=%1 -addext subjectAltName=%2 -keyout %1.key -out %1.pem"_s.arg(name, subject));
    if (!openssl.waitForFinished() || openssl.exitCode() != 0)
        qFatal("openssl failed: %s", openssl.readAllStandardError().constData());
}

OperatorSetup makeOperator()
{
    const NatsKey owner('O');
    const NatsKey system('A');
    const NatsKey account('A');
    const NatsKey user('U');
    Json limits;
    for (const char *limit : {"subs", "data", "payload"})
        limits[limit] = -1;
    Json userClaims = limits;
    userClaims["type"] = "user";
    for (const char *limit : {"conn", "mem_storage", "disk_storage", "streams", "consumer"})
        limits[limit] = -1;
    const Json accounts{{system.name(), owner.tokenFor(system, {{"type", "account"}})},
                        {account.name(), owner.tokenFor(account, {{"type", "account"}, {"limits", limits}})}};
    return {"operator: " + owner.tokenFor(owner, {{"type", "operator"}}) + "\nsystem_account: "
                + system.name() + "\nresolver: MEMORY\nresolver_preload: " + toPrettyJsonText(accounts),
            "-----BEGIN NATS USER JWT-----\n" + account.tokenFor(user, userClaims)
                + "\n------END NATS USER JWT------\n\n-----BEGIN USER NKEY SEED-----\n" + user.seed()
                + "\n------END USER NKEY SEED------\n"};
}

} // namespace cw::test
