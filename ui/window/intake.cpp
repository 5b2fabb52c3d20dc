#include "ui/window/intake.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/chunking_settings.h"
#include "core/config/document_settings.h"
#include "core/config/model_settings.h"
#include "core/formats/format_registry.h"
#include "ui/kit/dialogs.h"
#include "ui/state/shared_state.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>

namespace cw::ui {
namespace {

/// Small enough to give the sample a dozen chunks.
constexpr qint64 sampleChunkSize = 500;

QStringList localPathsIn(const QMimeData &content)
{
    QStringList paths;
    for (const QUrl &url : content.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

Intake::Intake(SharedState &shared, QWidget *window)
    : QObject(window)
    , m_shared(shared)
    , m_window(window)
{
    const Commands &commands = shared.commands;
    commands.handle(Command::AddDocuments, this, [this] {
        chooseFiles(
            m_window, tr("Open documents"), [this](const QStringList &files) { addPaths(files); },
            {tr("All files (*)"),
             tr("Documents (%1)").arg("*."_L1 + FormatRegistry::instance().endings().join(" *."_L1))});
    });
    commands.handle(Command::AddFolder, this, [this] {
        chooseFolder(m_window, tr("Open every document in a folder"),
                     [this](const QString &folder) { addPaths({folder}); });
    });
    commands.handle(Command::OpenSample, this, [this] { openSample(); });
    commands.handle(Command::SummariseSample, this, [this] { summariseSample(); });
    commands.handle(Command::ScoreSample, this, [this] { openSample(); });
    commands.handle(Command::WriteLongAnswer, this, [this] {
        chooseTask(u"write"_s);
        m_shared.commands[Command::ShowChunks]->trigger();
    });
    commands.handle(Command::Paste, this, [this] {
        const QMimeData nothing;
        const QMimeData *content = QApplication::clipboard()->mimeData();
        take(content ? *content : nothing, tr("Pasted text"));
    });
    connect(&shared.openDocuments, &OpenDocuments::filesRefused, this, &Intake::reportRefusals);
    connect(&shared.openDocuments, &OpenDocuments::filesPassedOver, this,
            [this](const QString &notice) { m_shared.notices.post({Ink::Warning, notice}); });
    connect(&shared.openDocuments, &OpenDocuments::passwordNeeded, this,
            [this](const QString &path, const QString &reason) {
                m_lockedFiles.emplace_back(path, reason);
                if (m_lockedFiles.size() == 1)
                    askForPassword();
            });
    window->setAcceptDrops(true);
    QCoreApplication::instance()->installEventFilter(this);
}

bool Intake::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    const auto *target = qobject_cast<QWidget *>(watched);
    auto *drop = static_cast<QDropEvent *>(event);
    if (!target || target->window() != m_window)
        return false;
    // A field keeps text that is dropped on it, but would take a file for its name.
    const bool isText = target == m_window && drop->mimeData()->hasText() && !drop->source();
    if (!isText && localPathsIn(*drop->mimeData()).isEmpty())
        return false;
    if (type == QEvent::Drop)
        take(*drop->mimeData(), tr("Dropped text"));
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    return true;
}

void Intake::take(const QMimeData &content, const QString &nameOfText)
{
    if (const QStringList paths = localPathsIn(content); !paths.isEmpty()) {
        addPaths(paths);
    } else if (content.text().trimmed().isEmpty()) {
        m_shared.notices.post({Ink::Warning, tr("That holds no text; copy some text or a file first.")});
    } else {
        makeWayForDocuments();
        m_shared.openDocuments.addText(nameOfText, content.text().toStdString());
    }
}

void Intake::addPaths(const QStringList &paths)
{
    makeWayForDocuments();
    m_shared.openDocuments.addPaths(paths);
}

void Intake::openSample()
{
    makeWayForDocuments();
    auto text = readFile(u":/sample/sample.md"_s, m_shared.settings.values().get(keys::maxTextBytes));
    if (!text) {
        m_shared.notices.report(text.error());
        return;
    }
    const QString key = keys::chunkSize.name();
    m_sizeBeforeSample =
        m_shared.settings.values().isSet(key) ? m_shared.settings.values().value(key) : QVariant();
    std::ignore = m_shared.settings.set(key, sampleChunkSize);
    m_shared.openDocuments.addText(u"sample.md"_s, *std::move(text));
    m_sampleId = m_shared.openDocuments.sources().back().id;
}

void Intake::summariseSample()
{
    openSample();
    chooseTask(u"summarize"_s);
    // A model of the user's own is paid for only after Run.
    if (m_shared.settings.values().get(keys::provider) == "offline"_L1
        && m_shared.openDocuments.sources().size() == 1)
        m_shared.runner.start();
}

void Intake::makeWayForDocuments()
{
    if (m_shared.openDocuments.holdsRequest())
        chooseTask({});
    closeSample();
}

void Intake::chooseTask(const QVariant &preset)
{
    m_shared.settings.replace(withTask(m_shared.settings.values(), preset, {}), tr("change of task"));
}

/// The sample makes way for the user's own documents, which are not to be cut or billed with it.
void Intake::closeSample()
{
    if (!m_sampleId)
        return;
    m_shared.settings.replace(lastingSettings(), tr("closing of the sample"));
    m_shared.openDocuments.remove(*std::exchange(m_sampleId, std::nullopt));
}

Settings Intake::lastingSettings() const
{
    Settings settings = m_shared.settings.values();
    if (m_sampleId && settings.get(keys::chunkSize) == sampleChunkSize)
        std::ignore = settings.set(keys::chunkSize.name(), m_sizeBeforeSample);
    return settings;
}

void Intake::askForPassword()
{
    auto *sheet = new Sheet(tr("Password"), m_window);
    sheet->addText(m_lockedFiles.first().second);
    auto *field = new QLineEdit;
    field->setObjectName("password");
    field->setAccessibleName(tr("Password"));
    field->setEchoMode(QLineEdit::Password);
    sheet->addWidget(field);
    sheet->addAcceptButton(tr("Open"));
    connect(sheet, &QDialog::finished, this, [this, field](int result) {
        const QString path = m_lockedFiles.takeFirst().first;
        if (result == QDialog::Accepted)
            m_shared.openDocuments.addLockedFile(path, field->text());
        if (!m_lockedFiles.isEmpty())
            askForPassword();
    });
    field->setFocus();
    sheet->openWithSize(56);
}

void Intake::reportRefusals(const QStringList &reasons)
{
    if (reasons.size() == 1) {
        m_shared.notices.post({Ink::Danger, reasons.first()});
        return;
    }
    const QString summary = tr("%Ln file(s) could not be read.", nullptr, static_cast<int>(reasons.size()));
    m_shared.notices.post({Ink::Danger, summary, tr("Show why"), [this, summary, reasons] {
                               showLongText(m_window, tr("Files that were left out"), summary,
                                            reasons.join("\n\n"_L1));
                           }});
}

} // namespace cw::ui
