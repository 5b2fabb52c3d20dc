#include "ui/task/glossary_sheet.h"

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/config/presets.h"
#include "core/config/task_settings.h"
#include "core/results/table_export.h"
#include "core/text/text_form.h"
#include "ui/kit/widgets.h"
#include "ui/state/background.h"
#include "ui/state/open_documents.h"
#include "ui/state/runner.h"
#include "ui/state/settings_model.h"
#include "ui/task/row_editor.h"

#include <QPushButton>

namespace cw::ui {
namespace {

QPushButton *sideButton(const char *name, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace

GlossarySheet::GlossarySheet(SettingsModel &settings, OpenDocuments &openDocuments, Runner &runner,
                             Runner &trialRunner, QWidget *parent)
    : Sheet(tr("Glossary"), parent)
    , m_settings(settings)
    , m_openDocuments(openDocuments)
    , m_runner(runner)
    , m_trialRunner(trialRunner)
    , m_terms(new RowEditor(tr("Terms"), {tr("Term"), tr("What to write"), tr("Note, such as a gender")}))
    , m_propose(sideButton("proposeTerms", {}))
    , m_status((new Label)->wrapped())
{
    QPushButton *importButton = sideButton("importTerms", tr("Import CSV…"));
    QPushButton *exportButton = sideButton("exportTerms", tr("Export CSV…"));
    m_terms->setObjectName("terms");
    m_status->setObjectName("glossaryStatus");
    m_status->hide();
    addText(tr("Each chunk is sent the terms that it has, and its answer is checked for them. When you "
               "change a term, only those chunks run again. With nothing to write, a term stays as it is."));
    addWidget(m_terms, 1);
    addLayout(row({m_propose, stretch, importButton, exportButton}));
    addWidget(m_status);
    addAcceptButton(tr("Apply"));

    const auto terms = parseTerms(settings.values().get(keys::glossary).toStdString());
    addTerms(terms.value_or(std::vector<Term>()));
    if (!terms)
        m_status->showText(terms.error().message, Ink::Danger);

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
    const std::vector<Term> terms = typedTerms();
    const std::string csv = termsToCsv(terms);
    const auto applied = parseTerms(csv).and_then([&](const auto &) {
        return m_settings.set(keys::glossary.name(), terms.empty() ? QVariant() : QVariant(toQString(csv)));
    });
    if (applied)
        Sheet::accept();
    else
        m_status->showText(applied.error().message, Ink::Danger);
}

std::vector<Term> GlossarySheet::typedTerms()
{
    m_terms->commitTyping();
    std::vector<Term> terms;
    for (const QStringList &cells : m_terms->rows())
        terms.push_back({cells.at(0), cells.at(1), cells.at(2)});
    return terms;
}

int GlossarySheet::addTerms(const std::vector<Term> &terms)
{
    QSet<QString> known;
    for (const Term &term : typedTerms())
        known.insert(term.source);
    QList<QStringList> added;
    for (const Term &term : terms) {
        if (!known.contains(term.source))
            added.append({term.source, term.translation, term.note});
    }
    m_terms->setRows(m_terms->rows() + added);
    return static_cast<int>(added.size());
}

void GlossarySheet::importTerms()
{
    const auto take = [this](const Result<std::vector<Term>> &terms) {
        if (!terms) {
            m_status->showText(terms.error().message, Ink::Danger);
            return;
        }
        const int added = addTerms(*terms);
        const auto known = static_cast<int>(terms->size()) - added;
        m_status->showText(tr("Added %Ln term(s).", nullptr, added)
                               + (known > 0
                                      ? u' ' + tr("Your own entry was kept for %Ln more.", nullptr, known)
                                      : QString()),
                           Ink::Good);
    };
    chooseFiles(this, tr("Import a glossary"),
                [this, take](const QStringList &files) {
                    inBackground(this, [path = files.value(0)] { return readTerms(path); }, take);
                },
                {tr("Tables (*.csv *.tsv *.txt)"), tr("All files (*)")});
}

void GlossarySheet::exportTerms()
{
    chooseFileToWrite(this, tr("Export the glossary"), u"glossary.csv"_s, [this](const QString &path) {
        const auto written = m_openDocuments.checkMayReplace(path).and_then([&] {
            return writeFile(path, encodeText(termsToCsv(typedTerms()), {.byteOrderMark = true}).bytes);
        });
        m_status->showText(written ? tr("Saved to %1.").arg(path) : written.error().message,
                           written ? Ink::Good : Ink::Danger);
    });
}

Settings GlossarySheet::proposalSettings() const
{
    Settings settings = m_settings.values();
    for (const QString &key : {keys::taskKind.name(), keys::instruction.name(), keys::promptTemplate.name(),
                               keys::glossary.name()})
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
        m_trialRunner.startOtherTask(proposalSettings());
}

void GlossarySheet::takeProposal()
{
    const SessionState &state = *m_trialRunner.state();
    inBackground(
        this, [job = state.job, plan = state.plan] { return termsOf(*job->task->table(*job, plan, {})); },
        [this, reason = state.stopReason](const std::vector<Term> &terms) {
            const QString added =
                tr("The model has proposed %Ln new term(s). Look them over before you apply them.", nullptr,
                   addTerms(terms));
            m_status->showText((added + u' ' + reason).trimmed(),
                               reason.isEmpty() ? Ink::Good : Ink::Warning);
        });
}

} // namespace cw::ui
