#include "ui/task/request_view.h"

#include "core/base/text.h"
#include "core/tasks/write/long_answer.h"
#include "ui/kit/widgets.h"
#include "ui/state/open_documents.h"

#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace cw::ui {

RequestView::RequestView(OpenDocuments &openDocuments, QWidget *parent)
    : QWidget(parent)
    , m_openDocuments(openDocuments)
    , m_request(textEditor(tr("Request")))
    , m_plan((new Label({}, Type::Body, Ink::Muted))->wrapped())
{
    m_request->setObjectName("request");
    m_request->setPlaceholderText(tr("A step-by-step guide to setting up a home network, for beginners"));
    m_plan->setObjectName("requestPlan");
    setLayout(column({new Label(tr("What is to be written?"), Type::Title), {m_request, 2}, m_plan, stretch},
                     space::medium, around(space::huge)));
    setFocusProxy(m_request);

    connect(m_request, &QPlainTextEdit::textChanged, this, [this] {
        if (m_isSyncing)
            return;
        const QScopedValueRollback syncing(m_isSyncing, true);
        m_openDocuments.setRequest(m_request->toPlainText().toStdString());
    });
    connect(&openDocuments, &OpenDocuments::sourcesChanged, this, &RequestView::showRequest);
    connect(&openDocuments, &OpenDocuments::changed, this, &RequestView::showPlan);
    showPlan();
}

void RequestView::showRequest()
{
    const OpenDocuments &openDocuments = m_openDocuments;
    if (m_isSyncing || !openDocuments.holdsRequest())
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_request->setPlainText(openDocuments.sources().empty()
                                ? QString()
                                : toQString(openDocuments.sources().front().document->text));
}

void RequestView::showPlan()
{
    const OpenDocuments &openDocuments = m_openDocuments;
    const Preview *preview = openDocuments.preview().get();
    const bool hasJob = preview && preview->job->task->traits().takesRequest;
    QString plan = tr("The model plans an outline, which you can change. Then it writes each section, with "
                      "those before it in view.");
    if (hasJob && !plansOutline(*preview->job, 0))
        plan = tr("The model answers at once, with no outline.");
    m_plan->setText(hasJob ? (explainDetection(*preview->job, 0) + u' ' + plan).trimmed() : plan);
}

} // namespace cw::ui
