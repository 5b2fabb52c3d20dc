#include "ui/state/open_documents.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/document_settings.h"
#include "core/config/task_settings.h"
#include "core/formats/format_registry.h"
#include "core/formats/reader.h"
#include "core/plan/reading_settings.h"
#include "core/plan/target_languages.h"
#include "core/project/forecast.h"
#include "core/results/protected_files.h"
#include "ui/state/background.h"
#include "ui/state/library.h"
#include "ui/state/settings_model.h"

#include <QFileInfo>
#include <QFutureWatcher>
#include <QPromise>
#include <QUndoStack>

namespace cw::ui {
namespace {

bool readsOtherwise(const Format *format, const ReadOptions &before, const ReadOptions &now)
{
    const auto forAllFormats = [](const ReadOptions &options) {
        return std::tie(options.encoding, options.removesBoilerplate, options.recognisesScans,
                        options.scanLanguages);
    };
    const bool hasOtherPurpose = before.purpose != now.purpose || before.columns != now.columns;
    return forAllFormats(before) != forAllFormats(now)
           || (hasOtherPurpose && (!format || format->dependsOnPurpose()))
           || (before.languages != now.languages && (!format || format->dependsOnLanguages()));
}

/// Its keys would be sent as words, or its sources be written as targets.
bool wasReadForOtherPurpose(const Document &document, ReadingPurpose purpose)
{
    return formatOf(document).dependsOnPurpose()
           && (document.extraction ? document.extraction->purpose : ReadingPurpose::Text) != purpose;
}

ReadOptions readOptionsFor(const ReadChoices &choices, const Settings &settings)
{
    ReadOptions options = readOptionsFrom(settings);
    if (!choices.encoding.isEmpty())
        options.encoding = choices.encoding;
    options.removesBoilerplate = choices.removesBoilerplate.value_or(options.removesBoilerplate);
    options.password = choices.password;
    return options;
}

} // namespace

class OpenDocuments::HandCutChange final : public QUndoCommand
{
public:
    HandCutChange(OpenDocuments &openDocuments, int sourceId, CutConstraints cuts, const QString &text)
        : QUndoCommand(text)
        , m_openDocuments(openDocuments)
        , m_sourceId(sourceId)
        , m_other(std::move(cuts))
    {}

    void undo() override { redo(); }

    void redo() override
    {
        Source *source = m_openDocuments.find(m_sourceId);
        setObsolete(!source);
        if (source) {
            std::swap(source->handCuts, m_other);
            m_openDocuments.noteChange();
        }
    }

private:
    OpenDocuments &m_openDocuments;
    int m_sourceId;
    CutConstraints m_other;
};

OpenDocuments::OpenDocuments(SettingsModel &settings, Library &library, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
    , m_library(library)
    , m_holdsRequest(taskKindIn(settings.values()).takesRequest)
    , m_lister(std::make_unique<LatestJob>())
    , m_reader(std::make_unique<LatestJob>())
    , m_preparer(std::make_unique<LatestJob>())
    , m_estimator(std::make_unique<LatestJob>())

    , m_readOptions(readOptionsFrom(settings.values()))
{
    connect(&settings, &SettingsModel::changed, this, &OpenDocuments::followSettings);
    connect(&library, &Library::settled, this, &OpenDocuments::prepare);
    connect(&library, &Library::sessionsChanged, this, &OpenDocuments::estimateReuse);
}

OpenDocuments::~OpenDocuments() = default;

Source *OpenDocuments::find(int id)
{
    const auto found = std::ranges::find(m_sources, id, &Source::id);
    return found == m_sources.end() ? nullptr : &*found;
}

const Source *OpenDocuments::sourceOf(const Document *document) const
{
    const auto found =
        std::ranges::find(m_sources, document, [](const Source &source) { return source.document.get(); });
    return !document || found == m_sources.end() ? nullptr : &*found;
}

Result<> OpenDocuments::checkMayReplace(const QString &path) const
{
    ProtectedFiles inUse;
    inUse.add(m_settings.values());
    if (m_preview)
        inUse.add(*m_preview->job);
    return inUse.check(path);
}

bool OpenDocuments::isBusy() const
{
    return m_lister->isRunning() || m_reader->isRunning() || m_preparer->isRunning();
}

QString OpenDocuments::activity() const
{
    if (m_lister->isRunning())
        return tr("Looking for files…");
    if (!m_reader->isRunning())
        return m_preparer->isRunning() ? tr("Cutting into chunks…") : QString();
    const auto unread = std::ranges::find(m_sources, nullptr, &Source::document);
    if (unread == m_sources.end())
        return tr("Reading…");
    if (m_sources.size() == 1)
        return m_readProgress.isEmpty() ? tr("Reading %1…").arg(unread->name)
                                        : tr("Reading %1, %2…").arg(unread->name, m_readProgress);
    return tr("Reading %1, %2 of %3…")
        .arg(unread->name, formatNumber(std::ssize(m_sources) - std::ssize(m_queue)),
             formatNumber(std::ssize(m_sources)));
}

void OpenDocuments::addPaths(const QStringList &paths)
{
    m_unlisted += paths;
    m_lister->start(
        this, [unlisted = m_unlisted](std::stop_token) { return expandFolders(unlisted); },
        [this](const Listing &listing) {
            if (!listing.passedOver.isEmpty())
                emit filesPassedOver(listing.notice());
            addFiles(listing);
        });
    emit changed();
}

void OpenDocuments::addFiles(const Listing &listing)
{
    const QStringList &files = listing.files;
    const QStringList paths = std::exchange(m_unlisted, {});
    if (files.isEmpty()) {
        prepare();
        emit filesRefused(
            {tr("“%1” holds no file that can be read; choose a folder with documents.").arg(paths.value(0))});
        return;
    }
    QSet<QString> added;
    for (const QString &file : files)
        added.insert(QFileInfo(file).absoluteFilePath());
    std::erase_if(m_sources, [&added](const Source &source) { return added.contains(source.path); });
    const bool mendsBatch =
        std::erase_if(m_unread,
                      [&added](const UnreadSource &source) { return added.contains(source.file.path); })
        > 0;
    for (const QString &file : files) {
        if (const QFileInfo info(file); added.remove(info.absoluteFilePath())) {
            enqueue({.name = listing.shortNameOf(file),
                     .path = info.absoluteFilePath(),
                     .subfolder = listing.subfolders.value(file),
                     .isInBatch = files.size() > 1 || mendsBatch});
        }
    }
    readNext();
    noteChange();
}

void OpenDocuments::stopReading()
{
    m_lister->cancel();
    m_reader->cancel();
    m_unlisted.clear();
    m_queue.clear();
}

void OpenDocuments::addLockedFile(const QString &path, const QString &password)
{
    Reading reading{.name = QFileInfo(path).fileName(), .path = path, .choices = {.password = password}};
    if (const auto locked =
            std::ranges::find(m_unread, path, [](const UnreadSource &source) { return source.file.path; });
        locked != m_unread.end()) {
        reading.name = locked->file.name;
        reading.subfolder = locked->file.subfolder;
        reading.isInBatch = true;
        m_unread.erase(locked);
    }
    enqueue(std::move(reading));
    readNext();
    noteChange();
}

void OpenDocuments::readAgain(int id, const ReadChoices &choices)
{
    const Source *source = find(id);
    if (!source || (source->path.isEmpty() && (!source->document || source->document->format.isBinary)))
        return;
    Reading reading{.id = id, .name = source->name, .path = source->path, .choices = choices};
    if (const Document *pasted = source->path.isEmpty() ? source->document.get() : nullptr) {
        reading.text = pasted->extraction ? pasted->extraction->file : pasted->text;
        reading.choices.encoding = u"UTF-8"_s;
    }
    std::erase_if(m_queue, [id](const Reading &other) { return other.id == id; });
    m_queue.push_back(std::move(reading));
    readNext();
    noteChange();
}

void OpenDocuments::followSettings()
{
    if (m_holdsRequest != taskKindIn(m_settings.values()).takesRequest) {
        m_holdsRequest = !m_holdsRequest;
        stopReading();
        std::erase_if(m_sources, [](const Source &source) { return !source.document; });
        std::swap(m_sources, m_setAside);
        m_preview.reset();
        noteChange();
    }
    if (m_holdsRequest) {
        prepare();
        return;
    }
    const ReadOptions before = std::exchange(m_readOptions, readOptionsFrom(m_settings.values()));
    for (const Source &source :
         readsOtherwise(nullptr, before, m_readOptions) ? m_sources : std::vector<Source>()) {
        const Format *format =
            source.document ? &formatOf(*source.document) : FormatRegistry::instance().byEnding(source.name);
        // One that waits will be read with the settings of that moment.
        if (readsOtherwise(format, before, m_readOptions)
            && std::ranges::count(m_queue, source.id, &Reading::id) == 0)
            readAgain(source.id, source.choices);
    }
    prepare();
}

void OpenDocuments::addText(const QString &name, std::string text)
{
    enqueue({.name = name, .text = std::move(text)});
    readNext();
    noteChange();
}

void OpenDocuments::setRequest(std::string text)
{
    m_sources.clear();
    if (!isBlank(text)) {
        const auto request =
            std::make_shared<const Document>(Conversation::asking(std::move(text)).toDocument());
        m_sources.push_back({.id = ++m_lastId, .name = request->name, .document = request});
    }
    noteChange();
}

void OpenDocuments::enqueue(Reading reading)
{
    reading.id = ++m_lastId;
    m_sources.push_back({.id = reading.id,
                         .name = reading.name,
                         .path = reading.path,
                         .choices = reading.choices,
                         .subfolder = reading.subfolder});
    m_queue.push_back(std::move(reading));
}

void OpenDocuments::readNext()
{
    if (m_reader->isRunning() || m_queue.empty())
        return;
    Reading reading = std::move(m_queue.front());
    m_queue.pop_front();
    std::string text = std::exchange(reading.text, {});
    ReadOptions options = readOptionsFor(reading.choices, m_settings.values());
    m_readProgress.clear();
    // The reading may outlive this object, so its progress comes by way of one that the reading owns.
    const auto progress = std::make_shared<QPromise<void>>();
    auto *watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
    connect(watcher, &QFutureWatcherBase::progressValueChanged, this, [this, watcher](int done) {
        if (done > 0 && m_reader->isRunning()) {
            m_readProgress = tr("%1 of %2").arg(formatNumber(done), formatNumber(watcher->progressMaximum()));
            emit changed();
        }
    });
    progress->start();
    watcher->setFuture(progress->future());
    options.onProgress = [progress](int done, int total) {
        progress->setProgressRange(0, total);
        progress->setProgressValue(done);
    };
    m_reader->start(
        this,
        [reading, text = std::move(text), options](std::stop_token stop) mutable {
            options.stop = std::move(stop);
            return reading.path.isEmpty() ? readDocument(reading.name, std::move(text), options)
                                          : readDocument(reading.path, options);
        },
        [this, reading](Result<Document> read) { finishReading(reading, std::move(read)); });
}

void OpenDocuments::finishReading(const Reading &reading, Result<Document> read)
{
    const int id = reading.id;
    std::shared_ptr<const Document> document;
    if (Source *source = find(id); source && read) {
        if (source->document && source->document->text != read->text)
            source->handCuts = {};
        source->choices = reading.choices;
        read->name = source->name;
        document = source->document = std::make_shared<const Document>(*std::move(read));
    } else if (source) {
        if (reading.isInBatch)
            m_unread.push_back({id, {reading.name, read.error().message, reading.path, reading.subfolder}});
        if (read.error().kind == ErrorKind::Password && !source->document && !source->path.isEmpty())
            emit passwordNeeded(source->path, read.error().message);
        else
            m_refusals.append(read.error().message);
        if (!source->document || wasReadForOtherPurpose(*source->document, m_readOptions.purpose))
            std::erase_if(m_sources, [id](const Source &each) { return each.id == id; });
    }
    readNext();
    noteChange();
    if (document)
        emit documentRead(document);
    if (!m_reader->isRunning() && !m_refusals.isEmpty())
        emit filesRefused(std::exchange(m_refusals, {}));
}

void OpenDocuments::replaceWith(const Job &job)
{
    stopReading();
    m_sources.clear();
    for (const JobDocument &each : job.documents)
        m_sources.push_back({++m_lastId,
                             each.document->name,
                             each.document->path,
                             each.document,
                             each.handCuts,
                             each.priority,
                             {},
                             each.subfolder});
    m_unread.clear();
    for (const UnreadFile &file : job.unread)
        m_unread.push_back({++m_lastId, file});
    noteChange();
}

void OpenDocuments::remove(int id)
{
    std::erase_if(m_queue, [id](const Reading &reading) { return reading.id == id; });
    std::erase_if(m_sources, [id](const Source &source) { return source.id == id; });
    std::erase_if(m_unread, [id](const UnreadSource &source) { return source.id == id; });
    noteChange();
}

void OpenDocuments::removeAll()
{
    stopReading();
    m_sources.clear();
    noteChange();
}

void OpenDocuments::setRunsFirst(int id, bool runsFirst)
{
    if (Source *source = find(id)) {
        source->priority = runsFirst ? std::ranges::max(m_sources, {}, &Source::priority).priority + 1 : 0;
        noteChange();
    }
}

void OpenDocuments::setHandCuts(int id, const CutConstraints &cuts, const QString &undoText)
{
    m_settings.undoStack()->push(new HandCutChange(*this, id, cuts, undoText));
}

void OpenDocuments::cancel()
{
    const bool wasCutting = m_preparer->isRunning();
    stopReading();
    m_preparer->cancel();
    const auto wasNotReached = [this](const Source &source) {
        return !CutDocument::find(m_preview, source.document.get());
    };
    if (std::erase_if(m_sources, wasNotReached) > 0 || !wasCutting) {
        noteChange();
        return;
    }
    m_problem = tr("Cutting was cancelled; change or undo a setting to start it again.");
    emit changed();
}

void OpenDocuments::noteChange()
{
    if (m_sources.empty() && !m_holdsRequest)
        m_unread.clear();
    ++m_revision;
    m_preparer->cancel();
    prepare();
    emit sourcesChanged();
}

void OpenDocuments::prepare()
{
    // Letting the work under way finish is what makes the cuts move while a slider is dragged.
    m_isStale = m_preparer->isRunning();
    m_estimator->cancel();
    if (m_sources.empty()) {
        m_preview.reset();
        m_problem.clear();
    } else if (!isBusy()) {
        m_preparer->start(
            this,
            [settings = m_settings.values(), sources = m_sources, unread = unread(), earlier = m_preview,
             store = m_settings.isTuning() ? nullptr : m_library.store()](std::stop_token stop) {
                return Preview::make(settings, sources, unread, earlier.get(), store, std::move(stop));
            },
            [this](Result<std::shared_ptr<const Preview>> made) {
                m_problem = made ? (*made)->lackingVectors : made.error().message;
                if (made)
                    m_preview = *std::move(made);
                m_estimateWithStore.reset();
                if (m_isStale) {
                    prepare();
                } else {
                    estimateReuse();
                    emit changed();
                }
            });
    }
    emit changed();
}

void OpenDocuments::estimateReuse()
{
    // While a session runs, the figure would be out of date at once.
    const std::vector<SessionSummary> &sessions = m_library.sessions();
    m_estimator->cancel();
    if (!m_preview || !m_library.store() || m_settings.isTuning()
        || std::ranges::any_of(sessions, isActive, &SessionSummary::status)
        || (sessions.empty() && !m_estimateWithStore && !m_preview->job->memory
            && targetLanguages(m_preview->job->settings).size() < 2))
        return;
    m_estimator->start(
        this,
        [job = m_preview->job, store = m_library.store()](const std::stop_token &stop) {
            return forecastOf(*job, store.get(), stop);
        },
        [this](const Result<Estimate> &estimate) {
            m_estimateWithStore = estimate ? std::optional(*estimate) : std::nullopt;
            emit estimateChanged();
        });
}

} // namespace cw::ui
