#include "ui/window/status_line.h"

#include "core/base/clock.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/formats/format_registry.h"
#include "core/monitoring/narration.h"
#include "ui/kit/widgets.h"
#include "ui/state/local_models.h"
#include "ui/state/open_documents.h"
#include "ui/state/runner.h"
#include "ui/state/selection.h"

#include <QFileInfo>
#include <QProgressBar>
#include <QPushButton>

namespace cw::ui {

StatusLine::StatusLine(OpenDocuments &openDocuments, Runner &runner, Selection &selection,
                       LocalModels &localModels, QWidget *parent)
    : QStatusBar(parent)
    , m_openDocuments(openDocuments)
    , m_runner(runner)
    , m_selection(selection)
    , m_localModels(localModels)
    , m_text((new Label({}, Type::Small, Ink::Muted))->elided())
    , m_notices((new Label({}, Type::Small, Ink::Muted))->elided())
{
    auto *bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setAccessibleName(tr("Reading and cutting"));
    bar->setFixedSize(4 * space::huge, space::small);
    auto *cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelReading");
    cancel->setFlat(true);
    cancel->setFont(typeface(Type::Small));
    m_busy = holding(row({bar, cancel}));
    m_busy->hide();
    m_text->setObjectName("status");
    m_text->setMinimumHeight(cancel->sizeHint().height());
    m_notices->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_notices->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addPermanentWidget(
        holding(row({m_text, m_busy, {m_notices, 1}}, space::large, {space::medium, 0, space::medium, 0})),
        1);
    setSizeGripEnabled(false);

    // Most cutting is over before a progress bar could be read.
    m_patience.setSingleShot(true);
    m_patience.setInterval(Millis(250));
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_busy->show();
        display();
    });
    connect(cancel, &QPushButton::clicked, &openDocuments, &OpenDocuments::cancel);
    connect(&openDocuments, &OpenDocuments::changed, this, &StatusLine::display);
    connect(&localModels, &LocalModels::activityChanged, this, &StatusLine::display);
    connect(&runner, &Runner::updated, this, &StatusLine::display);
    connect(&selection, &Selection::changed, this, &StatusLine::display);
}

void StatusLine::setShowsPreview(bool showsPreview)
{
    m_showsPreview = showsPreview;
    display();
}

void StatusLine::display()
{
    const OpenDocuments &openDocuments = m_openDocuments;
    if (!openDocuments.isBusy()) {
        m_patience.stop();
        m_busy->hide();
    } else if (m_busy->isHidden() && !m_patience.isActive()) {
        m_patience.start();
    }
    const bool showsSession = m_runner.state() && (!m_showsPreview || m_runner.isBusy());
    if (!m_busy->isHidden())
        m_text->setText(openDocuments.activity());
    else if (const QString activity = m_localModels.activity(); !activity.isEmpty())
        m_text->setText(activity);
    else
        m_text->setText(showsSession ? sessionText() : previewText());
    m_notices->setText(openDocuments.preview() ? openDocuments.preview()->notices.join(u' ') : QString());
}

QString StatusLine::sessionText() const
{
    const SessionState &state = *m_runner.state();
    const Progress &progress = m_runner.progress();
    if (isActive(state.status))
        return tr("%1 · %2").arg(statusLabel(state.status), describeThrottle(state.throttle, wallTime()));
    if (progress.batched > 0)
        return tr("A batch of %Ln request(s) is at the provider", nullptr, progress.batched);
    return tr("%1 after %2 · %3")
        .arg(statusLabel(state.status), formatDuration(progress.elapsed),
             costLabel(progress.ledger.unpriced > 0 ? std::nullopt : std::optional(progress.ledger.cost)));
}

QString StatusLine::previewText() const
{
    const CutDocument cuts = m_selection.cuts();
    if (!cuts || m_openDocuments.holdsRequest())
        return {};
    const Tokenizer &tokenizer = cuts.chunker().tokenizer();
    return QStringList{cuts.document().name,
                       cuts.document().format.isBinary ? formatOf(cuts.document()).label()
                                                       : toQString(cuts.document().form.encoding),
                       tokenizer.isExact() ? tr("%1 (exact)").arg(QFileInfo(tokenizer.name()).fileName())
                                           : tr("token counts are estimates"),
                       tr("chunked in %1").arg(formatDuration(cuts.preview->job->chunkingTime))}
        .join(u" · "_s);
}

} // namespace cw::ui
