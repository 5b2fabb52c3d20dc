#include "ui/state/workspace.h"

#include "core/document/reader.h"
#include "ui/state/background.h"
#include "ui/state/library.h"
#include "ui/state/settings_model.h"

#include <QFileInfo>
#include <QUndoStack>

namespace cw::ui {

class Workspace::HandCutChange final : public QUndoCommand
{
public:
    HandCutChange(Workspace &workspace, int sourceId, CutConstraints cuts, const QString &text)
        : QUndoCommand(text)
        , m_workspace(workspace)
        , m_sourceId(sourceId)
        , m_other(std::move(cuts))
    {}

    void undo() override { redo(); }

    void redo() override
    {
        Source *source = m_workspace.find(m_sourceId);
        setObsolete(!source);
        if (source) {
            std::swap(source->handCuts, m_other);
            m_workspace.noteChange();
        }
    }

private:
    Workspace &m_workspace;
    int m_sourceId;
    CutConstraints m_other;
};

Workspace::Workspace(SettingsModel &settings, Library &library, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
    , m_library(library)
    , m_reader(std::make_unique<LatestJob>())
    , m_preparer(std::make_unique<LatestJob>())
{
    connect(&settings, &SettingsModel::changed, this, &Workspace::prepare);
    connect(&library, &Library::settled, this, &Workspace::prepare);
}

Workspace::~Workspace() = default;

Source *Workspace::find(int id)
{
    const auto found = std::ranges::find(m_sources, id, &Source::id);
    return found == m_sources.end() ? nullptr : &*found;
}

const Source *Workspace::sourceOf(const Document *document) const
{
    const auto found =
        std::ranges::find(m_sources, document, [](const Source &source) { return source.document.get(); });
    return !document || found == m_sources.end() ? nullptr : &*found;
}

bool Workspace::isBusy() const
{
    return m_reader->isRunning() || m_preparer->isRunning();
}

QString Workspace::activity() const
{
    if (!m_reader->isRunning())
        return m_preparer->isRunning() ? tr("Cutting into chunks…") : QString();
    const auto unread = std::ranges::find(m_sources, nullptr, &Source::document);
    if (unread == m_sources.end())
        return tr("Reading…");
    if (m_sources.size() == 1)
        return tr("Reading %1…").arg(unread->name);
    return tr("Reading %1, %2 of %3…")
        .arg(unread->name, QString::number(m_sources.size() - m_queue.size()),
             QString::number(m_sources.size()));
}

void Workspace::addPaths(const QStringList &paths)
{
    inBackground(
        this, [paths] { return expandFolders(paths); },
        [this, paths](const QStringList &files) {
            if (files.isEmpty() && !paths.isEmpty()) {
                emit filesRefused({tr("“%1” holds no file that can be read; choose a folder with text files.")
                                       .arg(paths.first())});
                return;
            }
            for (const QString &file : files) {
                const QFileInfo info(file);
                std::erase_if(m_sources, [path = info.absoluteFilePath()](const Source &source) {
                    return source.document && source.document->path == path;
                });
                enqueue({.name = info.fileName(), .path = info.absoluteFilePath()});
            }
            readNext();
            noteChange();
        });
}

void Workspace::addText(const QString &name, std::string text)
{
    enqueue({.name = name, .text = std::move(text)});
    readNext();
    noteChange();
}

void Workspace::enqueue(Reading reading)
{
    reading.id = ++m_lastId;
    m_sources.push_back({.id = reading.id, .name = reading.name});
    m_queue.push_back(std::move(reading));
}

void Workspace::readNext()
{
    if (m_reader->isRunning() || m_queue.empty())
        return;
    const int id = m_queue.front().id;
    m_reader->start(
        this,
        [next = std::move(m_queue.front()), settings = m_settings.values()](std::stop_token stop) mutable {
            return next.path.isEmpty() ? readDocument(next.name, std::move(next.text), settings, stop)
                                       : readDocument(next.path, settings, stop);
        },
        [this, id](Result<Document> read) { finishReading(id, std::move(read)); });
    m_queue.pop_front();
}

void Workspace::finishReading(int id, Result<Document> read)
{
    std::shared_ptr<const Document> document;
    if (Source *source = find(id); source && read) {
        document = source->document = std::make_shared<const Document>(*std::move(read));
    } else if (source) {
        m_refusals.append(read.error().message);
        std::erase_if(m_sources, [id](const Source &each) { return each.id == id; });
    }
    readNext();
    noteChange();
    if (document)
        emit documentRead(document);
    if (!m_reader->isRunning() && !m_refusals.isEmpty())
        emit filesRefused(std::exchange(m_refusals, {}));
}

void Workspace::replaceWith(const Job &job)
{
    m_reader->cancel();
    m_queue.clear();
    m_sources.clear();
    for (const JobDocument &each : job.documents)
        m_sources.push_back({++m_lastId, each.document->name, each.document, {}, each.priority});
    noteChange();
}

void Workspace::remove(int id)
{
    std::erase_if(m_queue, [id](const Reading &reading) { return reading.id == id; });
    std::erase_if(m_sources, [id](const Source &source) { return source.id == id; });
    noteChange();
}

void Workspace::setRunsFirst(int id, bool runsFirst)
{
    if (Source *source = find(id)) {
        source->priority = runsFirst ? std::ranges::max(m_sources, {}, &Source::priority).priority + 1 : 0;
        noteChange();
    }
}

void Workspace::setHandCuts(int id, const CutConstraints &cuts, const QString &undoText)
{
    m_settings.undoStack()->push(new HandCutChange(*this, id, cuts, undoText));
}

void Workspace::cancel()
{
    m_reader->cancel();
    m_preparer->cancel();
    m_queue.clear();
    const auto wasNotReached = [this](const Source &source) {
        return !CutDocument::find(m_preview, source.document.get());
    };
    if (std::erase_if(m_sources, wasNotReached) > 0) {
        noteChange();
        return;
    }
    m_problem = tr("Cutting was cancelled; change or undo a setting to start it again.");
    emit changed();
}

void Workspace::noteChange()
{
    ++m_revision;
    m_preparer->cancel();
    prepare();
    emit sourcesChanged();
}

void Workspace::prepare()
{
    // Letting the work under way finish is what makes the cuts move while a slider is dragged.
    m_isStale = m_preparer->isRunning();
    if (m_sources.empty()) {
        m_preview.reset();
        m_problem.clear();
    } else if (!isBusy()) {
        m_preparer->start(
            this,
            [settings = m_settings.values(), sources = m_sources, earlier = m_preview,
             store = m_settings.isTuning() ? nullptr : m_library.store()](std::stop_token stop) {
                return Preview::make(settings, sources, earlier.get(), store.get(), std::move(stop));
            },
            [this](Result<std::shared_ptr<const Preview>> made) {
                m_problem = made ? QString() : made.error().message;
                if (made)
                    m_preview = *std::move(made);
                if (m_isStale)
                    prepare();
                else
                    emit changed();
            });
    }
    emit changed();
}

} // namespace cw::ui
