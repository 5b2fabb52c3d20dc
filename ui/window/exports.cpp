#include "ui/window/exports.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/chunking/chunk_export.h"
#include "core/config/settings_table.h"
#include "core/config/task_settings.h"
#include "core/formats/format_registry.h"
#include "core/monitoring/chunk_report.h"
#include "core/plan/unread.h"
#include "core/project/delivery.h"
#include "core/project/report_tables.h"
#include "ui/kit/dialogs.h"
#include "ui/state/background.h"
#include "ui/state/shared_state.h"

#include <QAction>
#include <QComboBox>
#include <QDir>

namespace cw::ui {
namespace {

Result<QStringList> writeUnlessProtected(const Job &job, const ExportOptions &options, const QString &path,
                                         std::string_view bytes)
{
    return checkWritable(job, path, options).and_then([&] { return writeFile(path, bytes); }).map([] {
        return QStringList();
    });
}

/// What the user is told before exporting a result that is not complete.
QString gapsOf(const SessionState &state, const Progress &progress)
{
    if (state.isAnswered())
        return Exports::tr("%Ln file(s) could not be read in full. The export will say what is missing.",
                           nullptr, unreadFileCount(*state.job));
    if (const int gaps = progress.chunks - progress.answered; gaps > 0)
        return Exports::tr("The answer is missing for %Ln chunk(s). Each gap will be marked in the file.",
                           nullptr, gaps);
    return state.job->task->traits().takesRequest
               ? Exports::tr("No section has been written. The file will say so.")
               : Exports::tr("The notes have not been merged into one summary. The file will say so.");
}

/// The usual one first.
QStringList formatFilters(const Job &job)
{
    QStringList filters{Exports::tr("Markdown (*.md)"),        Exports::tr("Text (*.txt)"),
                        Exports::tr("Word document (*.docx)"), Exports::tr("PDF (*.pdf)"),
                        Exports::tr("Web page (*.html)"),      Exports::tr("JSON (*.json)")};
    if (job.task->traits().result == ResultForm::Table)
        filters.append(Exports::tr("Table (*.csv)"));
    const QString pattern = "(*.%1)"_L1.arg(usualEnding(job, 0));
    const QString usual =
        filters.filter(pattern).value(0, formatOf(*job.documents.front().document).label() + u' ' + pattern);
    filters.removeAll(usual);
    return QStringList{usual} + filters;
}

} // namespace

Exports::Exports(SharedState &shared, QWidget *parent)
    : QObject(parent)
    , m_shared(shared)
    , m_window(parent)
{
    using enum Command;
    shared.commands.handle(ExportResult, this, [this] { exportResult(); });
    shared.commands.handle(ExportReport, this, [this] { exportReport(); });
    for (const Command format : {ExportChunkLines, ExportChunkTable, ExportChunkFiles})
        shared.commands.handle(format, this, [this, format] { exportChunks(format); });
    shared.commands.handle(Bilingual, this, [this] {
        std::ignore =
            m_shared.settings.set(keys::outputLayout.name(),
                                  m_shared.commands[Bilingual]->isChecked() ? u"bilingual"_s : QVariant());
    });
    const auto enable = [this] {
        m_shared.commands[Bilingual]->setChecked(layoutIn(m_shared.settings.values())
                                                 == RewriteLayout::Bilingual);
        m_shared.commands.enable({ExportChunkLines, ExportChunkTable, ExportChunkFiles},
                                 m_shared.selection.cuts() && m_shared.openDocuments.problem().isEmpty());
    };
    enable();
    connect(&shared.openDocuments, &OpenDocuments::changed, this, enable);
    connect(&shared.selection, &Selection::changed, this, enable);
}

void Exports::exportResult()
{
    if (m_shared.runner.state()->isComplete()) {
        chooseDestination();
        return;
    }
    confirm(m_window, tr("The result is not complete"),
            gapsOf(*m_shared.runner.state(), m_shared.runner.progress()), tr("Export with gaps"),
            [this] { chooseDestination(); });
}

void Exports::chooseDestination()
{
    const std::shared_ptr<const Job> job = m_shared.runner.state()->job;
    const auto exportTo = [this](const QString &path) {
        if (const SessionState *state = m_shared.runner.state())
            write(path, [path, session = *state, options = exportOptions()]() mutable {
                options.sessionFields = sessionFieldsOf(session);
                return exportResults(*session.job, session.plan, path, options);
            });
    };
    if (namesInFolder(*job, {}).size() > 1)
        chooseFolderFormat(
            [this, exportTo] { chooseFolder(m_window, tr("Choose a folder for the results"), exportTo); });
    else
        chooseFileToWrite(m_window, tr("Export the result"), suggestedFileName(*job, 0), exportTo,
                          formatFilters(*job));
}

void Exports::chooseFolderFormat(const std::function<void()> &then)
{
    const SettingSpec &spec = *findSetting(keys::folderFormat.name());
    auto *sheet = new Sheet(tr("Export the results"), m_window);
    sheet->addText(spec.help);
    auto *formats = new QComboBox;
    formats->setObjectName("folderFormat");
    formats->setAccessibleName(spec.label);
    for (const auto &[value, label] : spec.choices)
        formats->addItem(label, value);
    formats->setCurrentIndex(formats->findData(m_shared.settings.values().get(keys::folderFormat)));
    sheet->addWidget(formats);
    sheet->addAcceptButton(tr("Choose a folder…"));
    connect(sheet, &QDialog::accepted, this, [this, formats, then] {
        std::ignore = m_shared.settings.set(keys::folderFormat.name(), formats->currentData());
        then();
    });
    sheet->openWithSize(56);
}

void Exports::exportReport()
{
    chooseFileToWrite(m_window, tr("Export an HTML report"), u"report.html"_s, [this](const QString &path) {
        if (!m_shared.runner.state())
            return;
        write(path, [path, state = *m_shared.runner.state(), options = exportOptions()] {
            const auto tables = reportTables(state, std::numeric_limits<std::size_t>::max());
            return writeUnlessProtected(*state.job, options, path,
                                        htmlReport(state.title, tables, *state.job, state.plan));
        });
    });
}

void Exports::exportChunks(Command format)
{
    const CutDocument cuts = m_shared.selection.cuts();
    const auto exportTo = [this, cuts, format](const QString &path) {
        write(path, [cuts, format, path, options = exportOptions()] {
            const Job &job = *cuts.preview->job;
            const Plan plan(job);
            const ChunkExport chunks(cuts.chunker(), cuts.chunks(), [&](std::size_t index, Json &record) {
                describeInputChunk(job, plan, {cuts.index, Stage::Chunk, static_cast<int>(index)}, record);
            });
            if (format == Command::ExportChunkFiles)
                return chunks.writeFolder(path).map([] { return QStringList(); });
            return writeUnlessProtected(job, options, path,
                                        format == Command::ExportChunkTable ? chunks.toCsv()
                                                                            : chunks.toJsonLines());
        });
    };
    const QString stem = QFileInfo(cuts.document().name).completeBaseName() + ".chunks"_L1;
    if (format == Command::ExportChunkFiles)
        chooseFolder(m_window, tr("Choose an empty folder for the chunks"), exportTo);
    else
        chooseFileToWrite(m_window, tr("Export the chunks"),
                          stem + (format == Command::ExportChunkTable ? ".csv"_L1 : ".jsonl"_L1), exportTo);
}

ExportOptions Exports::exportOptions() const
{
    return exportOptionsFor(m_shared.settings.values(), m_shared.library.store());
}

void Exports::write(const QString &path, const std::function<Result<QStringList>()> &work)
{
    inBackground(this, work, [this, path](const Result<QStringList> &notices) {
        if (!notices) {
            m_shared.notices.report(notices.error());
            return;
        }
        const QStringList sentences =
            QStringList{tr("Saved to %1.").arg(QDir::toNativeSeparators(path))} + notices->mid(0, 3);
        m_shared.notices.post({notices->isEmpty() ? Ink::Good : Ink::Warning, sentences.join(u' ')});
    });
}

} // namespace cw::ui
