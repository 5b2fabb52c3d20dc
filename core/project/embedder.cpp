#include "core/project/embedder.h"

#include "core/base/clock.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/chunking/chunk_export.h"
#include "core/chunking/chunker.h"
#include "core/config/model_settings.h"
#include "core/config/queue_settings.h"
#include "core/config/retrieval_settings.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "core/monitoring/progress.h"
#include "core/plan/target_languages.h"
#include "core/project/session.h"
#include "core/store/store.h"

#include <QEventLoop>
#include <QRegularExpression>

namespace cw {
namespace {

/// The settings of the two models have like names.
Error aboutEmbeddings(Error error)
{
    static const QRegularExpression key(
        uR"(\bmodel\.(?=(name|base_url|provider|connection|context_window|price\.input)\b))"_s);
    error.message.replace(key, u"embedding."_s);
    return error;
}

Result<Settings> settingsForVectors(const Settings &settings)
{
    const std::array<std::pair<QString, QString>, 3> address{
        {{keys::embeddingConnection.name(), keys::connection.name()},
         {keys::embeddingProvider.name(), keys::provider.name()},
         {keys::embeddingUrl.name(), keys::baseUrl.name()}}};
    const bool hasOwnAddress =
        std::ranges::any_of(address, [&](const auto &pair) { return settings.isSet(pair.first); });
    QVariantMap values{{keys::taskKind.name(), u"embed"_s},
                       {keys::contextMode.name(), u"stateless"_s},
                       {keys::modelName.name(), settings.get(keys::embeddingName)},
                       {keys::contextWindow.name(), settings.value(keys::embeddingWindow.name())},
                       {keys::inputPrice.name(), settings.value(keys::embeddingPrice.name())},
                       {keys::outputPrice.name(), 0}};
    for (const auto &[own, models] : address) {
        if (const QString &source = hasOwnAddress ? own : models; settings.isSet(source))
            values.insert(models, settings.value(source));
    }
    if (hasOwnAddress && !values.contains(keys::connection.name()) && !values.contains(keys::provider.name()))
        values.insert(keys::provider.name(), u"openai"_s);

    static const QRegularExpression ofTheTask(uR"(^(task|model|chunking|context_management|output)\.)"_s);
    Settings own = settings;
    for (const QString &key :
         settings.keysThatAreSet().filter(ofTheTask) + QStringList{keys::queue.name(), keys::webhooks.name()})
        own.reset(key);
    for (const auto &[key, value] : values.asKeyValueRange()) {
        if (const Result<> set = own.set(key, value); !set)
            return failure(set);
    }
    return own;
}

Result<Recipe> checkedForVectors(Recipe recipe)
{
    const ModelProfile &model = recipe.model;
    if (model.isBuiltIn() || model.protocol == Protocol::Anthropic)
        return failure(
            ErrorKind::Input,
            Tr::tr("Vectors need an embedding model; set embedding.connection and embedding.name."));
    // Even a server with one model needs a name for it, or another's vectors would pass for its own.
    if (model.name.isEmpty())
        return failure(
            ErrorKind::Input,
            Tr::tr("No embedding model is chosen for %1; set embedding.name.").arg(model.displayName()));
    if (recipe.settings.get(keys::maxCost) && !model.prices)
        return failure(ErrorKind::Input, Tr::tr("The model “%1” is unpriced, so budget.max_cost_usd cannot "
                                                "be kept; set embedding.price.input.")
                                             .arg(model.name));
    return recipe;
}

Result<SessionState> runToEnd(const std::shared_ptr<Store> &store, HeldSession held, const RunOrder &order,
                              const std::stop_token &stop)
{
    Session session(store, std::move(held));
    QEventLoop loop;
    QObject::connect(&session, &Session::runEnded, &loop, &QEventLoop::quit);
    const std::stop_callback onStop(
        stop, [&session] { QMetaObject::invokeMethod(&session, &Session::cancel, Qt::QueuedConnection); });
    return session.run(order).map([&] {
        loop.exec();
        return session.state();
    });
}

} // namespace

Result<Recipe> embeddingRecipeOf(const Settings &settings)
{
    return settingsForVectors(settings)
        .and_then(Recipe::fromSettings)
        .map_error(aboutEmbeddings)
        .and_then(checkedForVectors);
}

Embedder::Embedder(const Settings &settings, std::shared_ptr<Store> store, std::optional<QString> key,
                   std::stop_token stop)
    : m_recipe(embeddingRecipeOf(settings))
    , m_store(std::move(store))
    , m_key(std::move(key))
    , m_stop(std::move(stop))
{}

Result<std::vector<Vector>> Embedder::vectorsOf(std::span<const std::string> texts, TextUse use)
{
    if (!m_recipe)
        return failure(m_recipe);
    const std::string prefix =
        m_recipe->settings.get(use == TextUse::Question ? keys::questionPrefix : keys::passagePrefix)
            .toStdString();
    std::vector<std::string> sent;
    sent.reserve(texts.size());
    for (const std::string &text : texts)
        sent.push_back(isBlank(text) ? "" : prefix + text);

    const auto lacking = loadStored(sent, use);
    if (const Result<> bought = lacking.and_then([&](const auto &rest) { return buy(rest, use); }); !bought)
        return failure(bought);

    std::vector<Vector> vectors;
    std::set<std::size_t> sizes{0};
    for (const std::string &text : sent)
        sizes.insert(vectors.emplace_back(m_known.value(vectorKeyOf(*m_recipe, text, use))).size());
    if (sizes.size() > 2) {
        return failure(ErrorKind::Input, Tr::tr("The vectors of “%1” differ in size, so the server’s model "
                                                "has changed; give embedding.name the new one’s name.")
                                             .arg(m_recipe->model.name));
    }
    return vectors;
}

Result<std::vector<Vector>> Embedder::vectorsOfChunks(const Job &job)
{
    std::vector<std::string> texts;
    for (const JobDocument &entry : job.documents) {
        for (const Chunk &chunk : entry.chunks)
            texts.push_back(embeddingTextOf(*entry.document, chunk));
    }
    return vectorsOf(texts, TextUse::Passage);
}

/// Returns the texts that have no vector yet, each once.
Result<std::vector<std::string>> Embedder::loadStored(std::span<const std::string> texts, TextUse use)
{
    std::vector<QByteArray> keys;
    std::vector<const std::string *> unknown;
    QSet<QByteArray> seen;
    for (const std::string &text : texts) {
        if (const QByteArray key = vectorKeyOf(*m_recipe, text, use);
            !text.empty() && !m_known.contains(key) && !seen.contains(key)) {
            seen.insert(key);
            keys.push_back(key);
            unknown.push_back(&text);
        }
    }
    const auto found =
        m_store ? m_store->findUnits(keys).takeResult() : std::vector<std::vector<UnitAnswer>>(keys.size());
    return found.map([&](const std::vector<std::vector<UnitAnswer>> &parts) {
        std::vector<std::string> lacking;
        for (std::size_t index = 0; index < keys.size(); ++index) {
            if (parts[index].empty())
                lacking.push_back(*unknown[index]);
            else
                m_known.insert(keys[index], vectorOfParts(parts[index]));
            m_splitTexts += parts[index].size() > 1 ? 1 : 0;
        }
        return lacking;
    });
}

Result<> Embedder::buy(std::span<const std::string> texts, TextUse use)
{
    if (texts.empty())
        return {};
    Recipe recipe = *m_recipe;
    recipe.settings = withCapLess(recipe.settings, m_spent);
    const auto job = std::make_shared<const Job>(jobForVectors(recipe, texts, use));
    const Estimate estimate = estimateJob(*job);
    if (!m_key) {
        m_lacking = m_lacking ? *m_lacking += estimate : estimate;
        for (const std::string &text : texts)
            m_known.insert(vectorKeyOf(recipe, text, use), {});
        return {};
    }

    if (onPurchase)
        onPurchase(estimate);
    return createSession(*m_store, job, *m_key, SessionPurpose::Trial)
        .takeResult()
        .and_then([&](HeldSession &&held) {
            return runToEnd(m_store, std::move(held), {recipe.settings, *m_key, {}}, m_stop);
        })
        .and_then([&](const SessionState &state) -> Result<> {
            m_spent += progressOf(state, wallTime()).ledger.cost;
            if (state.isAnswered())
                return loadStored(texts, use).map([](const auto &) {});
            const auto batches = state.plan.steps(0, Stage::Chunk);
            const auto failed = std::ranges::find(batches, StepState::Failed, &Step::state);
            return failure(state.status == SessionStatus::Cancelled ? ErrorKind::Cancelled
                                                                    : ErrorKind::Remote,
                           Tr::tr("Not all vectors were made; those so far are kept for the next try. %1")
                               .arg(failed == batches.end() ? state.stopReason : failed->reason()));
        })
        .map_error(aboutEmbeddings);
}

Result<std::shared_ptr<const Chunker>> Embedder::withSubjects(const std::shared_ptr<const Chunker> &chunker,
                                                              const CutConstraints &constraints)
{
    if (!m_recipe)
        return failure(m_recipe);
    const std::string model =
        vectorKeyOf(*m_recipe, m_recipe->settings.get(keys::passagePrefix).toStdString(), TextUse::Passage)
            .toHex()
            .toStdString();
    if (chunker->subjects() && chunker->subjects()->model == model
        && chunker->subjects()->excluded == constraints.excluded)
        return chunker;

    const Document &document = *chunker->document();
    const std::vector<ByteRange> samples = subjectSamplesOf(document);
    std::vector<std::string> texts;
    texts.reserve(samples.size());
    for (const ByteRange sample : samples) {
        const auto gap = std::ranges::upper_bound(constraints.excluded, sample.begin, {}, &ByteRange::end);
        const bool isLeftOut = gap != constraints.excluded.end() && gap->overlaps(sample);
        texts.emplace_back(isLeftOut ? "" : sample.of(document.text));
    }
    return vectorsOf(texts, TextUse::Passage).map([&](const std::vector<Vector> &vectors) {
        return chunker->withSubjects({m_lacking ? std::string() : model, constraints.excluded,
                                      shiftsBetween(document, samples, vectors)});
    });
}

QString Embedder::notice() const
{
    if (m_splitTexts == 0)
        return {};
    return Tr::tr("%Ln text(s) too long for “%1” got the mean of the vectors of their parts.", nullptr,
                  m_splitTexts)
        .arg(m_recipe->model.name);
}

QString describePurchase(const Estimate &estimate)
{
    const QString tokens = formatCompact(estimate.input);
    return estimate.cost
               ? Tr::tr("Vectors for %1 tokens cost about %2.").arg(tokens, formatMoney(*estimate.cost))
               : Tr::tr("Vectors for %1 tokens are needed, and the model is unpriced.").arg(tokens);
}

} // namespace cw
