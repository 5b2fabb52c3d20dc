#pragma once

#include "core/base/json.h"
#include "core/provider/prices.h"

#include <QDate>
#include <QRegularExpression>
#include <QUrl>

#include <map>
#include <memory>

namespace cw {

/// The levels of reasoning in their order, each with the room that it gets.
inline constexpr auto roomByEffort = std::to_array<Named<Tokens>>({
    {Tokens(0), "none"},
    {Tokens(1024), "minimal"},
    {Tokens(2048), "low"},
    {Tokens(4096), "medium"},
    {Tokens(16'384), "high"},
    {Tokens(32'768), "xhigh"},
    {Tokens(49'152), "max"},
});

struct CatalogueEntry
{
    QString name;
    QString connection; ///< Who sells it at these prices. Empty for anyone.
    QString tokenizer;
    std::optional<Tokens> contextWindow;
    std::optional<Tokens> loadedWindow; ///< What the user has told Ollama to load it with.
    std::optional<Tokens> maxOutput;
    std::optional<Tokens> cacheMinimum; ///< The shortest instructions that the provider caches.
    bool reasons = false;               ///< Without being asked to.
    std::optional<QStringList> efforts; ///< The levels of reasoning that it takes, if they are known.
    bool marksCache = false;            ///< OpenAI bills its prompts as cache writes, unless they have marks.
    bool usesResponses = false;         ///< It is offered only through that API.
    bool embeds = false;                ///< It makes vectors, and no text.
    bool isDefault = false;             ///< Of its connection.
    bool isUsersOwn = false;            ///< It is in the user's file, whose word stands over a server's.
    QDate retires;
    std::map<QDate, Prices> pricesFrom; ///< A null date stands for "always".

    std::optional<Prices> pricesOn(QDate day) const;
    bool isRetiredOn(QDate day) const { return retires.isValid() && retires <= day; }
    bool operator==(const CatalogueEntry &) const = default;
};

/// The limits and prices of models, as they were known on some day.
class Catalogue
{
public:
    /// That of this process: what load() gives for the usual files, and what has been learnt since. Any
    /// thread may ask.
    static Result<std::shared_ptr<const Catalogue>> standard();
    static Result<> reload();

    /// Adds to the standard one what a server says of its model. Returns whether that is news.
    static bool learn(const QUrl &server, const CatalogueEntry &model);

    static QString userFilePath();
    static QString downloadedTablePath();

    /// The built-in catalogue with the newer price table, under the user's file. Neither file need exist.
    static Result<Catalogue> load(const QString &userFile, const QString &downloadedTable = {});

    QDate date() const { return m_date; }

    /// What the connection still sells on that day.
    std::vector<CatalogueEntry> modelsOf(const QString &connection, QDate day, bool embeds = false) const;

    /// Also knows a dated snapshot of a model, and a reseller's "maker/model". Of a model that is not listed,
    /// it gives what the name tells: the tokenizer and whether it reasons.
    CatalogueEntry describe(const QString &name, const QString &connection) const;

    /// Null unless that server has been asked.
    const CatalogueEntry *learnt(const QUrl &server, const QString &name) const;

private:
    enum class Layer : std::uint8_t { BuiltIn, PriceTable, Users };

    struct Family
    {
        QRegularExpression pattern;
        CatalogueEntry traits;
    };

    const CatalogueEntry *find(const QString &name) const;
    CatalogueEntry guessFromName(const QString &name) const;
    Result<> read(const QString &path, Layer layer);
    Result<> take(const Json &json, Layer layer);

    QDate m_date;
    std::vector<CatalogueEntry> m_models;
    std::vector<Family> m_families;
    std::map<std::pair<QUrl, QString>, CatalogueEntry> m_learnt;
};

QString withoutSnapshotDate(QString name);

} // namespace cw
