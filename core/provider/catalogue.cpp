#include "core/provider/catalogue.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/model_settings.h"

#include <QDir>

#include <nlohmann/json.hpp>

#include <mutex>

namespace cw {
namespace {

/// Reads the members of one object, and remembers the first that is wrong or that nobody asked for.
class FieldReader
{
public:
    FieldReader(const Json &object, QString &wrongField)
        : m_object(object)
        , m_wrongField(wrongField)
    {}

    const Json &value(std::string_view name)
    {
        m_asked.push_back(name);
        return valueAt(m_object, name);
    }

    QString text(std::string_view name)
    {
        require(name, value(name).is_null() || value(name).is_string());
        return toQString(stringAt(m_object, name));
    }

    bool flag(std::string_view name)
    {
        require(name, value(name).is_null() || value(name).is_boolean());
        return isTrueAt(m_object, name);
    }

    QDate date(std::string_view name)
    {
        const QDate day = QDate::fromString(text(name), Qt::ISODate);
        require(name, value(name).is_null() || day.isValid());
        return day;
    }

    std::optional<Tokens> tokens(std::string_view name)
    {
        const auto count = integerAt(m_object, name);
        require(name, value(name).is_null() || (count > 0 && count <= 1'000'000'000));
        return count ? std::optional(Tokens(*count)) : std::nullopt;
    }

    double rate(std::string_view name, std::optional<double> fallback = {})
    {
        const auto rate = value(name).is_null() ? fallback : numberAt(m_object, name);
        require(name, rate >= 0 && rate <= 1e6);
        return rate.value_or(0);
    }

    QStringList efforts(std::string_view name)
    {
        QStringList levels;
        for (const Json &level : list(name)) {
            levels.append(toQString(stringAt(level, {})));
            require(name, valueIn(roomByEffort, stringAt(level, {})).has_value());
        }
        return levels;
    }

    const Json &list(std::string_view name)
    {
        static const Json none = Json::array();
        const Json &found = value(name);
        require(name, found.is_null() || found.is_array());
        return found.is_array() ? found : none;
    }

    void require(std::string_view name, bool isRight)
    {
        if (!isRight && m_wrongField.isNull())
            m_wrongField = toQString(name);
    }

    void refuseOtherFields()
    {
        if (!m_object.is_object())
            return;
        for (const auto &member : m_object.items())
            require(member.key(), std::ranges::find(m_asked, member.key()) != m_asked.end());
    }

private:
    const Json &m_object;
    QString &m_wrongField;
    std::vector<std::string_view> m_asked;
};

Rates readRates(FieldReader &fields)
{
    const double input = fields.rate("input");
    return {input, fields.rate("cache_read", input), fields.rate("cache_write", input),
            fields.rate("output")};
}

std::pair<QDate, Prices> readDatedPrices(const Json &json, QString &wrongField)
{
    FieldReader fields(json, wrongField);
    const QDate from = fields.date("from");
    Prices prices{.standard = readRates(fields)};
    if (const Json &tier = fields.value("long_context"); !tier.is_null()) {
        FieldReader tierFields(tier, wrongField);
        prices.longContextOver = tierFields.tokens("over");
        prices.longContext = readRates(tierFields);
        tierFields.require("over", prices.longContextOver.has_value());
        tierFields.refuseOtherFields();
    }
    fields.refuseOtherFields();
    return {from, prices};
}

/// Members that the object leaves out keep the values that the entry has.
void updateEntry(CatalogueEntry &entry, const Json &json, QString &wrongField)
{
    FieldReader fields(json, wrongField);
    const auto update = [&fields](auto &member, std::string_view name, auto read) {
        if (!fields.value(name).is_null())
            member = std::invoke(read, fields, name);
    };
    update(entry.name, "name", &FieldReader::text);
    update(entry.connection, "connection", &FieldReader::text);
    update(entry.tokenizer, "tokenizer", &FieldReader::text);
    update(entry.contextWindow, "context_window", &FieldReader::tokens);
    update(entry.maxOutput, "max_output_tokens", &FieldReader::tokens);
    update(entry.cacheMinimum, "cache_minimum", &FieldReader::tokens);
    update(entry.reasons, "reasons", &FieldReader::flag);
    update(entry.efforts, "efforts", &FieldReader::efforts);
    update(entry.marksCache, "marks_cache", &FieldReader::flag);
    update(entry.usesResponses, "responses", &FieldReader::flag);
    update(entry.embeds, "embeds", &FieldReader::flag);
    update(entry.isDefault, "default", &FieldReader::flag);
    update(entry.retires, "retires", &FieldReader::date);
    if (!fields.value("prices").is_null())
        entry.pricesFrom.clear();
    for (const Json &prices : fields.list("prices"))
        entry.pricesFrom.insert(readDatedPrices(prices, wrongField));
    fields.require("name", !entry.name.isEmpty());
    fields.refuseOtherFields();
}

void keepDearerPrices(CatalogueEntry &entry, const CatalogueEntry &known)
{
    for (const auto &[from, prices] : known.pricesFrom)
        entry.pricesFrom.try_emplace(from, entry.pricesOn(from).value_or(prices));
    for (auto &[from, prices] : entry.pricesFrom)
        prices = prices.dearerOf(known.pricesOn(from).value_or(prices));
}

constexpr qint64 largestFile = 8 << 20;

QDate dateOfTable(const QString &path)
{
    const Json table = readFile(path, largestFile).and_then(parseJson).value_or(Json());
    return QDate::fromString(toQString(stringAt(table, "date")), Qt::ISODate);
}

/// The catalogue of this process. A change replaces it, so that readers need no lock.
struct StandardCatalogue
{
    static StandardCatalogue &instance()
    {
        static StandardCatalogue only;
        return only;
    }

    static Result<std::shared_ptr<const Catalogue>> loaded()
    {
        return Catalogue::load(Catalogue::userFilePath(), Catalogue::downloadedTablePath())
            .map([](Catalogue &&read) { return std::make_shared<const Catalogue>(std::move(read)); });
    }

    std::mutex mutex;
    Result<std::shared_ptr<const Catalogue>> current = loaded();
};

QString withoutMaker(const QString &name)
{
    return name.section(u'/', -1);
}

} // namespace

std::optional<Prices> CatalogueEntry::pricesOn(QDate day) const
{
    const auto later = pricesFrom.upper_bound(day);
    return later == pricesFrom.begin() ? std::nullopt : std::optional(std::prev(later)->second);
}

Result<std::shared_ptr<const Catalogue>> Catalogue::standard()
{
    const std::scoped_lock lock(StandardCatalogue::instance().mutex);
    return StandardCatalogue::instance().current;
}

Result<> Catalogue::reload()
{
    return load(userFilePath(), downloadedTablePath()).map([](Catalogue &&fresh) {
        auto &[mutex, current] = StandardCatalogue::instance();
        const std::scoped_lock lock(mutex);
        if (current)
            fresh.m_learnt = (*current)->m_learnt;
        current = std::make_shared<const Catalogue>(std::move(fresh));
    });
}

bool Catalogue::learn(const QUrl &server, const CatalogueEntry &model)
{
    auto &[mutex, current] = StandardCatalogue::instance();
    const std::scoped_lock lock(mutex);
    const CatalogueEntry *known = current ? (*current)->learnt(server, model.name) : &model;
    if (known && *known == model)
        return false;
    auto wiser = std::make_shared<Catalogue>(**current);
    wiser->m_learnt[{server, model.name}] = model;
    current = std::move(wiser);
    return true;
}

const CatalogueEntry *Catalogue::learnt(const QUrl &server, const QString &name) const
{
    const auto found = m_learnt.find({server, name});
    return found == m_learnt.end() ? nullptr : &found->second;
}

QString Catalogue::downloadedTablePath()
{
    return userConfigFolder() + "/price-table.json"_L1;
}

QString Catalogue::userFilePath()
{
    return userConfigFolder() + "/models.json"_L1;
}

Result<Catalogue> Catalogue::load(const QString &userFile, const QString &downloadedTable)
{
    QString table = u":/price-table.json"_s;
    if (QFileInfo::exists(downloadedTable) && dateOfTable(downloadedTable) >= dateOfTable(table))
        table = downloadedTable;

    Catalogue catalogue;
    auto outcome = catalogue.read(u":/models.json"_s, Layer::BuiltIn).and_then([&] {
        return catalogue.read(table, Layer::PriceTable);
    });
    if (outcome && QFileInfo::exists(userFile))
        outcome = catalogue.read(userFile, Layer::Users);
    if (!outcome)
        return failure(outcome);
    return catalogue;
}

std::vector<CatalogueEntry> Catalogue::modelsOf(const QString &connection, QDate day, bool embeds) const
{
    std::vector<CatalogueEntry> models;
    std::ranges::copy_if(m_models, std::back_inserter(models), [&](const CatalogueEntry &entry) {
        return entry.connection == connection && entry.embeds == embeds && !entry.isRetiredOn(day);
    });
    return models;
}

CatalogueEntry Catalogue::describe(const QString &name, const QString &connection) const
{
    const CatalogueEntry *entry = find(name);
    const Connection *server = findConnection(connection);
    // A model on the user's own machine may share a name with a hosted one, but not its prices or its window.
    const bool isOwnCopy =
        entry && server && server->isLocal && !entry->connection.isEmpty() && entry->connection != connection;
    return entry && !isOwnCopy ? *entry : guessFromName(name);
}

const CatalogueEntry *Catalogue::find(const QString &name) const
{

    const QString bare = withoutMaker(name);
    const QString undated = withoutSnapshotDate(bare);
    // Resellers write "claude-haiku-4.5" for "claude-haiku-4-5".
    for (const QString &spelling : {name, bare, undated, QString(undated).replace(u'.', u'-')}) {
        const auto found = std::ranges::find(m_models, spelling, &CatalogueEntry::name);
        if (found != m_models.end())
            return &*found;
    }
    return nullptr;
}

CatalogueEntry Catalogue::guessFromName(const QString &name) const
{
    const QString bare = withoutMaker(name).toLower();
    const auto family =
        std::ranges::find_if(m_families, [&bare](const Family &row) { return bare.contains(row.pattern); });
    CatalogueEntry entry = family == m_families.end() ? CatalogueEntry() : family->traits;
    entry.name = name;
    if (entry.tokenizer.isEmpty())
        entry.tokenizer = u"unknown"_s;
    return entry;
}

Result<> Catalogue::read(const QString &path, Layer layer)
{
    const auto text = readFile(path, largestFile);
    if (!text)
        return failure(text);
    const auto taken =
        parseJson(*text).and_then([this, layer](const Json &json) { return take(json, layer); });
    if (taken)
        return {};
    return failure(ErrorKind::Input,
                   Tr::tr("The model catalogue “%1” cannot be used (%2); correct or remove it.")
                       .arg(QDir::toNativeSeparators(path), taken.error().message));
}

Result<> Catalogue::take(const Json &json, Layer layer)
{
    QString wrongField;
    const auto refusal = [&wrongField](const QString &owner) {
        const QString field = owner.isEmpty() ? wrongField : owner + u'/' + wrongField;
        return failure(
            ErrorKind::Input,
            Tr::tr("“%1” is missing, unknown or has a bad value").arg(excerpt(field.toStdString(), 80)));
    };
    FieldReader fields(json, wrongField);
    fields.require("models", json.is_object());
    m_date = std::max(m_date, fields.date("date"));

    std::vector<Family> families;
    for (const Json &item : fields.list("families")) {
        FieldReader family(item, wrongField);
        families.push_back({QRegularExpression(family.text("pattern")),
                            {.tokenizer = family.text("tokenizer"),
                             .cacheMinimum = family.tokens("cache_minimum"),
                             .reasons = family.flag("reasons"),
                             .marksCache = family.flag("marks_cache"),
                             .usesResponses = family.flag("responses")}});
        if (!family.value("efforts").is_null())
            families.back().traits.efforts = family.efforts("efforts");
        family.require("pattern", families.back().pattern.isValid() && !family.text("pattern").isEmpty());
        family.refuseOtherFields();
    }
    m_families.insert(m_families.begin(), families.begin(), families.end());

    const Json &models = fields.list("models");
    fields.refuseOtherFields();
    if (!wrongField.isNull())
        return refusal({});
    for (const Json &item : models) {
        const QString name = toQString(stringAt(item, "name"));
        auto entry = std::ranges::find(m_models, name, &CatalogueEntry::name);
        if (entry == m_models.end())
            entry = m_models.insert(entry, guessFromName(name));
        const CatalogueEntry before = *entry;
        updateEntry(*entry, item, wrongField);
        entry->isUsersOwn = layer == Layer::Users;
        if (layer == Layer::PriceTable)
            keepDearerPrices(*entry, before);
        if (!wrongField.isNull())
            return refusal(name);
    }
    return {};
}

QString withoutSnapshotDate(QString name)
{
    static const QRegularExpression snapshotDate(uR"(-\d{4}-?\d\d-?\d\d$)"_s);
    return name.remove(snapshotDate);
}

} // namespace cw
