#pragma once

#include "core/base/json.h"
#include "core/store/codec.h"

#include <QVariant>

#include <functional>
#include <memory>

namespace cw {

inline constexpr QLatin1StringView databaseFileName("sessions.sqlite");

enum class Access : std::uint8_t {
    Read,
    Write,        ///< Survives the death of the process.
    DurableWrite, ///< Survives a power cut too.
};

/// The SQLite file of a store, with its codec. Belongs to the thread that opened it.
///
/// Inside transact(), the first failure of a statement or of decoding is remembered, later statements do
/// nothing, and the transaction is rolled back. So the work itself needs no checks.
class Database
{
public:
    using Row = QVariantList;

    /// Makes the folder and the file if need be, and brings an older store up to date. One that cannot be
    /// written is opened for reading. The secret matters only if the store is encrypted.
    static Result<std::unique_ptr<Database>> open(const QString &folder, const QString &secret);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    QString folder() const { return m_folder; }
    bool isReadOnly() const { return m_isReadOnly; }
    /// The store cannot be written, and a private copy stands in for it. That is read-only once it is
    /// upgraded.
    bool isCopy() const;
    const Codec &codec() const { return m_codec; }
    void setCodec(const Codec &codec) { m_codec = codec; }

    template<typename Work>
    auto transact(Access access, Work work) -> Result<decltype(work())>
    {
        begin(access);
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return end();
        } else {
            auto value = work();
            return end().map([&value] { return std::move(value); });
        }
    }

    /// For the few statements that SQLite allows in no transaction. Gives the first column of the first row.
    Result<QVariant> executeAlone(const QString &sql);

    void execute(const QString &sql, const QVariantList &values = {});
    void forEachRow(const QString &sql, const QVariantList &values,
                    const std::function<void(const Row &)> &take);
    QList<Row> rows(const QString &sql, const QVariantList &values = {});

    /// The first column of the first row, or an invalid value.
    QVariant value(const QString &sql, const QVariantList &values = {});

    /// NULL gives an empty string.
    std::string decode(const QVariant &stored);
    Json decodeJson(const QVariant &stored);
    QByteArray encodeJson(const Json &json) const;

    void fail(Error error);
    void failAsDamaged();
    bool hasFailed() const { return m_error.has_value(); }

private:
    struct Connection;

    explicit Database(QString folder);
    Result<QString> fileToOpen();
    Result<> unlock(const QString &secret);
    void begin(Access access);
    Result<> end();

    QString m_folder;
    std::unique_ptr<Connection> m_connection;
    Codec m_codec;
    bool m_isUnlocked = false;
    bool m_isReadOnly = false;
    std::optional<Error> m_error;
};

} // namespace cw
