#pragma once

#include "core/formats/folder_listing.h"
#include "core/formats/read_options.h"
#include "ui/state/preview.h"

#include <QObject>

#include <deque>

namespace cw::ui {

class LatestJob;
class Library;
class SettingsModel;

/// The open documents, and a preview that follows them and the settings. All reading and cutting is done on
/// other threads.
class OpenDocuments : public QObject
{
    Q_OBJECT

public:
    OpenDocuments(SettingsModel &settings, Library &library, QObject *parent = nullptr);
    ~OpenDocuments() override;

    const std::vector<Source> &sources() const { return m_sources; }
    std::vector<UnreadSource> unread() const
    {
        return m_holdsRequest ? std::vector<UnreadSource>() : m_unread;
    }
    /// While the task is a long answer, the only source is its request, and the documents are set aside.
    bool holdsRequest() const { return m_holdsRequest; }
    const Source *sourceOf(const Document *document) const;

    /// Changes with every change to the documents, their hand cuts or their priorities.
    int revision() const { return m_revision; }

    /// The latest that could be made. It is out of date while there is a problem, or work under way.
    const std::shared_ptr<const Preview> &preview() const { return m_preview; }

    /// The preview's, and a moment later the same less what the store has. There must be a preview.
    Estimate estimate() const { return m_estimateWithStore.value_or(m_preview->estimate); }
    /// Refuses a path that leads to a source, the store, or a file that the settings name.
    Result<> checkMayReplace(const QString &path) const;
    const QString &problem() const { return m_problem; }

    bool isBusy() const;
    QString activity() const;

    /// Files and folders. A file that is open already is read again.
    void addPaths(const QStringList &paths);
    void addLockedFile(const QString &path, const QString &password);

    /// Drops its hand cuts, unless the text comes out the same. If the file is refused, it stays as it was.
    void readAgain(int id, const ReadChoices &choices);
    void addText(const QString &name, std::string text);
    void setRequest(std::string text);
    void replaceWith(const Job &job);
    void remove(int id);
    void removeAll();
    void setRunsFirst(int id, bool runsFirst);

    /// Can be undone.
    void setHandCuts(int id, const CutConstraints &cuts, const QString &undoText);

    /// Makes the preview anew, for when something else than documents and settings has changed.
    void prepare();

    /// Stops the work under way, and closes the documents that it has not reached.
    void cancel();

signals:
    void sourcesChanged();
    void documentRead(const std::shared_ptr<const cw::Document> &document);
    void passwordNeeded(const QString &path, const QString &reason);
    void filesRefused(const QStringList &reasons);
    void filesPassedOver(const QString &notice);

    /// The preview, the problem or the activity.
    void changed();
    void estimateChanged();

private:
    class HandCutChange;

    struct Reading
    {
        int id = 0;
        QString name;
        QString path;
        std::string text; ///< If there is no path.
        ReadChoices choices;
        QString subfolder;
        bool isInBatch = false;
    };

    Source *find(int id);
    void addFiles(const Listing &listing);
    void enqueue(Reading reading);
    void stopReading();
    void readNext();
    void finishReading(const Reading &reading, Result<Document> read);
    void followSettings();
    void noteChange();

    void estimateReuse();

    SettingsModel &m_settings;
    Library &m_library;
    std::vector<Source> m_sources;
    std::vector<Source> m_setAside;
    std::vector<UnreadSource> m_unread;
    bool m_holdsRequest;
    std::deque<Reading> m_queue;
    QStringList m_refusals;
    std::shared_ptr<const Preview> m_preview;
    QString m_problem;
    QStringList m_unlisted; ///< Paths among which folders are still to be replaced by their files.
    std::unique_ptr<LatestJob> m_lister;
    std::unique_ptr<LatestJob> m_reader;
    std::unique_ptr<LatestJob> m_preparer;
    std::unique_ptr<LatestJob> m_estimator;
    std::optional<Estimate> m_estimateWithStore;
    ReadOptions m_readOptions; ///< As the settings last gave them.
    QString m_readProgress;
    bool m_isStale = false;
    int m_lastId = 0;
    int m_revision = 0;
};

} // namespace cw::ui
