#include "core/project/delivery.h"

#include "core/base/clock.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/task_settings.h"
#include "core/monitoring/report.h"
#include "core/plan/target_languages.h"
#include "core/store/store.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace cw {
namespace {

class StoredExportHistory final : public ExportHistory
{
public:
    explicit StoredExportHistory(std::shared_ptr<Store> store)
        : m_store(std::move(store))
    {}

    bool holds(const QByteArray &digest) const override
    {
        return m_store->hasExport(digest).takeResult().value_or(false);
    }

    /// A store that cannot be written must still give up its results.
    void add(const QByteArrayList &digests) override { m_store->addExports(digests).waitForFinished(); }

private:
    std::shared_ptr<Store> m_store;
};

} // namespace

ExportOptions exportOptionsFor(const Settings &settings, std::shared_ptr<Store> store)
{
    const QString format = settings.get(keys::folderFormat);
    ExportOptions options{.layout = layoutIn(settings),
                          .folderEnding = format == "usual"_L1 ? QString() : format,
                          .history = std::make_shared<StoredExportHistory>(std::move(store))};
    options.protectedFiles.add(settings);
    return options;
}

Result<QStringList> exportLanguages(Store &store, const std::vector<SessionSummary> &runs,
                                    const QStringList &languages, const QString &folder,
                                    ExportOptions options)
{
    QStringList notices;
    for (const QString &language : languages) {
        const auto run = std::ranges::find_if(runs, [&language](const SessionSummary &each) {
            return !each.isTrial && each.language.compare(language, Qt::CaseInsensitive) == 0;
        });
        if (run == runs.end()) {
            notices.append(Tr::tr("There is no result in %1 yet.").arg(language));
            continue;
        }
        const auto exported = store.read(run->id).takeResult().and_then([&](const SessionState &state) {
            if (!state.isComplete())
                notices.append(Tr::tr("The result in %1 has gaps, which are marked.").arg(language));
            options.sessionFields = sessionFieldsOf(state);
            return exportResults(*state.job, state.plan,
                                 QDir(folder).filePath(languageFileName(language)) + u'/', options);
        });
        if (!exported)
            return exported;
        notices += *exported;
    }
    return notices;
}

SessionFields sessionFieldsOf(const SessionState &state)
{
    const Json fields{{"session_id", state.id.toStdString()},
                      {"conversation_id", nullptr},
                      {"cost", costReport(state)},
                      {"performance", performanceReport(state, wallTime())}};
    return [fields, id = state.id](int document) {
        Json own = fields;
        own["conversation_id"] = conversationId(id, document).toStdString();
        return own;
    };
}

} // namespace cw
