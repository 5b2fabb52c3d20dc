#include "ui/task/glossary_sheet.h"

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/presets.h"
#include "core/config/run_settings.h"
#include "core/config/task_settings.h"
#include "core/plan/target_languages.h"
#include "core/project/readiness.h"
#include "core/results/table_export.h"
#include "core/text/text_form.h"
#include "ui/kit/widgets.h"
#include "ui/state/background.h"
#include "ui/state/open_documents.h"
#include "ui/state/runner.h"
#include "ui/state/settings_model.h"
#include "ui/task/row_editor.h"

#include <QPushButton>

#include <numeric>

namespace cw::ui {
namespace {

QStringList languagesToList(const Settings &settings)
{
    const QStringList languages = targetLanguages(settings);
    return languages.isEmpty() ? QStringList{QString()} : languages;
}

TermTable tableWithColumns(const Settings &settings)
{
    TermTable table = TermTable::fromCsv(settings.get(keys::glossary).toStdString());
    for (const QString &language : languagesToList(settings))
        table.makeColumn(language);
    return table;
}

QStringList headingsOf(const TermTable &table)
{
    QStringList headings{GlossarySheet::tr("Term")};
    for (const QString &language : table.languages)
        headings.append(language.isEmpty() ? GlossarySheet::tr("What to write") : language);
    return headings << GlossarySheet::tr("Note, such as a gender");
}

} // namespace

GlossarySheet::GlossarySheet(SettingsModel &settings, OpenDocuments &openDocuments, Runner &runner,
                             Runner &trialRunner, QWidget *parent)
    : Sheet(tr("Glossary"), parent)
    , m_settings(settings)
    , m_openDocuments(openDocuments)
    , m_runner(runner)
    , m_trialRunner(trialRunner)
    , m_languages(languagesToList(settings.values()))
    , m_columns(tableWithColumns(settings.values()))
    , m_terms(new RowEditor(tr("Terms"), headingsOf(m_columns)))
    , m_propose(sideButton("proposeTerms", {}))
    , m_status((new Label)->wrapped())
{
    QPushButton *importButton = sideButton("importTerms", tr("Import CSV or TBX…"));
    QPushButton *exportButton = sideButton("exportTerms", tr("Export CSV…"));
    m_terms->setObjectName("terms");
    m_status->setObjectName("glossaryStatus");
    m_status->hide();
    addText(
        tr("Each chunk is sent the terms that it has, and its answer is checked for them. When you "
           "change a term, only those chunks run again. With nothing to write, a term stays as it is. For "
           "two senses, list a term twice, each with a note that says when it applies."));
    addWidget(m_terms, 1);
    addLayout(row({m_propose, stretch, importButton, exportButton}));
    addWidget(m_status);
    addAcceptButton(tr("Apply"));

    showTerms(m_columns);
    tellUnusedTerms();

    connect(importButton, &QPushButton::clicked, this, &GlossarySheet::importTerms);
    connect(exportButton, &QPushButton::clicked, this, &GlossarySheet::exportTerms);
    connect(m_propose, &QPushButton::clicked, this, &GlossarySheet::toggleProposal);
    connect(&trialRunner, &Runner::updated, this, &GlossarySheet::showProposalButton);
    connect(&openDocuments, &OpenDocuments::changed, this, &GlossarySheet::showProposalButton);
    connect(&trialRunner, &Runner::ended, this, &GlossarySheet::takeProposal);
    connect(&trialRunner, &Runner::failed, this,
            [this](const Error &error) { m_status->showText(error.message, Ink::Danger); });
    connect(&trialRunner, &Runner::keyMissing, this, [this](const QString &service) {
        m_status->showText(
            tr("There is no key for %1; apply your terms, and connect the model first.").arg(service),
            Ink::Danger);
    });
    connect(this, &QDialog::finished, &trialRunner, &Runner::close);
    showProposalButton();
    m_terms->setFocus();
}

void GlossarySheet::accept()
{
    const TermTable table = typedTerms();
    for (const QString &language : std::as_const(m_languages)) {
        if (const auto terms = table.termsFor(language); !terms) {
            m_status->showText(terms.error().message, Ink::Danger);
            return;
        }
    }
    if (table != m_columns || !checkGlossaryFitsLanguages(m_settings.values()))
        std::ignore = m_settings.set(keys::glossary.name(),
                                     table.rows.empty() ? QVariant() : QVariant(toQString(table.toCsv())));
    Sheet::accept();
}

TermTable GlossarySheet::typedTerms()
{
    m_terms->commitTyping();
    TermTable table{m_columns.sourceLanguage, m_columns.languages};
    for (const QStringList &cells : m_terms->rows())
        table.rows.push_back({cells.first(), cells.mid(1, table.languages.size()), cells.last()});
    return table;
}

void GlossarySheet::showTerms(const TermTable &table)
{
    QList<QStringList> rows;
    for (const TermRow &row : table.rows)
        rows.append(QStringList{row.source} << row.translations << row.note);
    m_terms->setRows(rows);
}

int GlossarySheet::addTerms(const TermTable &terms, const QStringList &languages)
{
    TermTable table = typedTerms();
    int added = 0;
    for (const QString &language : languages)
        added += table.takeTerms(terms, language);
    showTerms(table);
    return added;
}

void GlossarySheet::tellUnusedTerms()
{
    if (const Preview *preview = m_openDocuments.preview().get()) {
        inBackground(
            this, [job = preview->job] { return unusedTermsNotice(*job); },
            [this](const QString &notice) {
                if (m_status->isHidden())
                    m_status->showText(notice, Ink::Muted);
            });
    }
}

void GlossarySheet::importTerms()
{
    const auto take = [this](const Result<TermTable> &terms) {
        if (!terms) {
            m_status->showText(terms.error().message, Ink::Danger);
            return;
        }
        const int offered = std::accumulate(m_languages.cbegin(), m_languages.cend(), 0,
                                            [&terms](int sum, const QString &language) {
                                                return sum + TermTable().takeTerms(*terms, language);
                                            });
        const int added = addTerms(*terms, m_languages);
        if (offered == 0)
            m_status->showText(tr("The file has no term for %1.").arg(m_languages.join(listSeparator())),
                               Ink::Warning);
        else
            m_status->showText(
                tr("Added %Ln term(s).", nullptr, added)
                    + (offered > added
                           ? u' ' + tr("Your own entry was kept for %Ln more.", nullptr, offered - added)
                           : QString()),
                Ink::Good);
    };
    chooseFiles(this, tr("Import a glossary"),
                [this, take](const QStringList &files) {
                    inBackground(this, [path = files.value(0)] { return TermTable::fromFile(path); }, take);
                },
                {tr("Glossaries (*.csv *.tsv *.txt *.tbx)"), tr("All files (*)")});
}

void GlossarySheet::exportTerms()
{
    chooseFileToWrite(this, tr("Export the glossary"), u"glossary.csv"_s, [this](const QString &path) {
        const auto written = m_openDocuments.checkMayReplace(path).and_then(
            [&] { return writeFile(path, encodeText(typedTerms().toCsv(), {.byteOrderMark = true}).bytes); });
        m_status->showText(written ? tr("Saved to %1.").arg(path) : written.error().message,
                           written ? Ink::Good : Ink::Danger);
    });
}

Settings GlossarySheet::proposalSettings() const
{
    Settings settings = m_settings.values();
    for (const QString &key :
         {keys::taskKind.name(), keys::instruction.name(), keys::promptTemplate.name(), keys::glossary.name(),
          keys::otherLanguages.name(), keys::memory.name(), keys::brief.name(), keys::batch.name()})
        settings.reset(key);
    settings.overlay(*loadPreset(u"glossary"_s));
    if (settings.get(keys::targetLanguage).isEmpty())
        std::ignore = settings.set(keys::targetLanguage.name(), u"its own language"_s);
    return settings;
}

void GlossarySheet::showProposalButton()
{
    const Runner &runner = m_trialRunner;
    if (runner.isBusy()) {
        m_propose->setText(tr("Stop"));
        m_status->showText(tr("The model has read %1 of %Ln chunk(s)…", nullptr, runner.progress().chunks)
                               .arg(formatNumber(runner.progress().answered)),
                           Ink::Muted);
        return;
    }
    const Preview *preview = m_openDocuments.preview().get();
    const auto recipe = Recipe::fromSettings(proposalSettings());
    const bool isPossible = preview && !preview->needsModel && recipe && !m_runner.isBusy();
    m_propose->setEnabled(isPossible);
    m_propose->setToolTip(isPossible ? QString() : tr("Open a document and connect a model first."));
    const auto cost = isPossible ? estimateJob(preview->job->withRecipe(*recipe)).cost : std::nullopt;
    m_propose->setText(cost > Money()
                           ? tr("Have the model propose terms, for about %1").arg(formatMoney(*cost))
                           : tr("Have the model propose terms"));
}

void GlossarySheet::toggleProposal()
{
    if (m_trialRunner.isBusy())
        m_trialRunner.cancel();
    else
        m_trialRunner.startOtherJob([settings = proposalSettings()](const Job &job) {
            return Recipe::fromSettings(settings).map(
                [&job](Recipe &&recipe) { return job.withRecipe(std::move(recipe)); });
        });
}

void GlossarySheet::takeProposal()
{
    const SessionState &state = *m_trialRunner.state();
    inBackground(
        this, [job = state.job, plan = state.plan] { return termsOf(*job->task->table(*job, plan, {})); },
        [this, reason = state.stopReason](const std::vector<Term> &terms) {
            TermTable proposed;
            for (const Term &term : terms)
                proposed.rows.push_back({term.source, {term.translation}, term.note});
            const QString added =
                tr("The model has proposed %Ln new term(s). Look them over before you apply them.", nullptr,
                   addTerms(proposed, m_languages.first(1)));
            m_status->showText((added + u' ' + reason).trimmed(),
                               reason.isEmpty() ? Ink::Good : Ink::Warning);
        });
}

} // namespace cw::ui
