#include "core/project/delivery.h"

#include "core/base/clock.h"
#include "core/base/text.h"
#include "core/config/task_settings.h"
#include "core/monitoring/report.h"
#include "core/store/store.h"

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
