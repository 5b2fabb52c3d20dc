#include "ui/window/exports.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/chunking/chunk_export.h"
#include "core/config/settings_table.h"
#include "core/config/task_settings.h"
#include "core/formats/format_registry.h"
#include "core/monitoring/chunk_report.h"
#include "core/plan/target_languages.h"
#include "core/plan/unread.h"
#include "core/project/delivery.h"
#include "core/project/embedder.h"
#include "core/project/report_tables.h"
#include "core/results/review_table.h"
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
        filters << Exports::tr("Table (*.csv)") << Exports::tr("Excel workbook (*.xlsx)");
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
    shared.commands.handle(ExportChunkVectors, this, [this] { exportVectors(); });
    handleLayouts();
    shared.commands.handle(ImportReviewTable, this, [this] { importReviewTable(); });
    const auto stem = [this] {
        return QFileInfo(suggestedFileName(*m_shared.runner.state()->job, 0)).completeBaseName();
    };
    shared.commands.handle(ExportMemory, this, [this, stem] {
        exportAs(tr("Export a translation memory"), stem() + ".tmx"_L1, RewriteLayout::Replace);
    });
    shared.commands.handle(ExportReviewTable, this, [this, stem] {
        if (namesInFolder(*m_shared.runner.state()->job, {}).size() == 1)
            exportAs(tr("Export a table for a reviewer"), stem() + ".review.docx"_L1,
                     RewriteLayout::ReviewTable);
        else
            chooseFolder(m_window, tr("Choose a folder for the tables"),
                         [this](const QString &folder) { exportTo(folder, RewriteLayout::ReviewTable); });
    });
    const auto suitTask = [this] {
        const SessionState *state = m_shared.runner.state();
        const bool isRewrite = state && state->job->task->traits().result == ResultForm::Rewrite;
        m_shared.commands.enable({ExportReviewTable, ImportReviewTable}, isRewrite);
        m_shared.commands.enable({ExportMemory}, isRewrite && state->job->prompting.changesLanguage);
    };
    suitTask();
    connect(&shared.runner, &Runner::sessionChanged, this, suitTask);
    const auto enable = [this] {
        m_shared.commands.enable({ExportChunkLines, ExportChunkVectors, ExportChunkTable, ExportChunkFiles},
                                 m_shared.selection.cuts() && m_shared.openDocuments.problem().isEmpty());
    };
    enable();
    connect(&shared.openDocuments, &OpenDocuments::changed, this, enable);
    connect(&shared.selection, &Selection::changed, this, enable);
}

void Exports::handleLayouts()
{
    for (const auto &entry : {std::pair(Command::Bilingual, u"bilingual"_s),
                              {Command::TrackChanges, u"tracked"_s},
                              {Command::Reflow, u"reflowed"_s}}) {
        QAction *action = m_shared.commands[entry.first];
        const QString layout = entry.second;
        connect(action, &QAction::triggered, this, [this, layout](bool isOn) {
            std::ignore = m_shared.settings.set(keys::outputLayout.name(), isOn ? layout : QVariant());
        });
        const auto follow = [this, action, layout] {
            action->setChecked(m_shared.settings.values().get(keys::outputLayout) == layout);
        };
        follow();
        connect(&m_shared.settings, &SettingsModel::changed, this, follow);
    }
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
    const QStringList languages = targetLanguages(m_shared.settings.values());
    const bool hasLanguages =
        languages.size() > 1 && m_shared.project.id() != noProject && m_shared.runner.matchesOpenDocuments();
    const auto exportThere = [this, languages, hasLanguages](const QString &path) {
        if (!hasLanguages) {
            exportTo(path, exportOptions().layout);
            return;
        }
        write(path, [store = m_shared.library.store(), runs = m_shared.library.runsOf(m_shared.project.id()),
                     languages, path, options = exportOptions()] {
            return exportLanguages(*store, runs, languages, path, options);
        });
    };
    if (hasLanguages || namesInFolder(*job, {}).size() > 1)
        chooseFolderFormat([this, exportThere] {
            chooseFolder(m_window, tr("Choose a folder for the results"), exportThere);
        });
    else
        chooseFileToWrite(m_window, tr("Export the result"), suggestedFileName(*job, 0), exportThere,
                          formatFilters(*job));
}

void Exports::exportAs(const QString &title, const QString &suggestion, RewriteLayout layout)
{
    const QString ending = QFileInfo(suggestion).suffix();
    chooseFileToWrite(m_window, title, suggestion,
                      [this, layout](const QString &path) { exportTo(path, layout); },
                      {"%1 (*.%2)"_L1.arg(ending.toUpper(), ending)});
}

void Exports::exportTo(const QString &path, RewriteLayout layout)
{
    m_shared.runner.whenSaved([this, path, layout] {
        if (const SessionState *state = m_shared.runner.state())
            write(path, [path, layout, session = *state, options = exportOptions()]() mutable {
                options.layout = layout;
                options.sessionFields = sessionFieldsOf(session);
                return exportResults(*session.job, session.plan, path, options);
            });
    });
}

void Exports::importReviewTable()
{
    const auto take = [this](const QString &id, const Result<ReturnedReview> &review) {
        if (!review) {
            m_shared.notices.report(review.error());
        } else if (m_shared.runner.state() && m_shared.runner.state()->id == id) {
            m_shared.commands[Command::ShowResult]->trigger();
            m_shared.reviser.revise(tr("import of a reviewer’s table"), review->before, review->after);
            m_shared.notices.post({review->clashes == 0 && review->lost.isEmpty() ? Ink::Good : Ink::Warning,
                                   review->summary()});
        }
    };
    chooseFiles(m_window, tr("Take back a reviewer’s table"),
                [this, take](const QStringList &files) {
                    if (const SessionState *state = m_shared.runner.state())
                        inBackground(
                            this,
                            [job = state->job, plan = state->plan, path = files.value(0)] {
                                return readReviewTable(*job, plan, path);
                            },
                            std::bind_front(take, state->id));
                },
                {tr("Word document (*.docx)")});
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
        write(path,
              [cuts, format, path, options = exportOptions(),
               store = m_shared.library.store()]() -> Result<QStringList> {
                  const Job &job = *cuts.preview->job;
                  ChunkExport chunks = chunkExportOf(job, cuts.preview->chunkers);
                  if (format == Command::ExportChunkVectors) {
                      Embedder stored(job.settings, store);
                      auto vectors = stored.vectorsOfChunks(job);
                      if (!vectors || stored.lacking())
                          return vectors ? failure(ErrorKind::Input, describePurchase(*stored.lacking()))
                                         : failure(vectors);
                      chunks.setVectors(*std::move(vectors));
                  }
                  if (format == Command::ExportChunkFiles)
                      return chunks.writeFolder(path).map([] { return QStringList(); });
                  return writeUnlessProtected(job, options, path,
                                              format == Command::ExportChunkTable ? chunks.toCsv()
                                                                                  : chunks.toJsonLines());
              });
    };
    const QString stem = cuts.preview->chunkers.size() > 1
                             ? u"chunks"_s
                             : QFileInfo(cuts.document().name).completeBaseName() + ".chunks"_L1;
    if (format == Command::ExportChunkFiles)
        chooseFolder(m_window, tr("Choose an empty folder for the chunks"), exportTo);
    else
        chooseFileToWrite(m_window, tr("Export the chunks"),
                          stem + (format == Command::ExportChunkTable ? ".csv"_L1 : ".jsonl"_L1), exportTo);
}

void Exports::exportVectors()
{
    const auto getVectors = [job = m_shared.openDocuments.preview()->job](Embedder &embedder,
                                                                          const std::stop_token &) {
        return embedder.vectorsOfChunks(*job).map([](const auto &) {});
    };
    const auto choosePlace = [this] {
        if (m_shared.selection.cuts())
            exportChunks(Command::ExportChunkVectors);
    };
    inBackground(
        this,
        [getVectors, settings = m_shared.settings.values(), store = m_shared.library.store()] {
            Embedder stored(settings, store);
            return getVectors(stored, {}).map([&stored] { return stored.lacking(); });
        },
        [=, this](const Result<std::optional<Estimate>> &lacking) {
            if (!lacking)
                m_shared.notices.report(lacking.error());
            else if (*lacking)
                confirm(m_window, tr("Get the vectors?"), describePurchase(**lacking), tr("Get the vectors"),
                        [=, this] { m_shared.vectors.buy(getVectors, choosePlace); });
            else
                choosePlace();
        });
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
