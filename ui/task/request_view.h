#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace cw::ui {

class Label;
class OpenDocuments;

/// Stands in for the Chunks view while the task is a long answer, which has a request and no document.
class RequestView : public QWidget
{
    Q_OBJECT

public:
    explicit RequestView(OpenDocuments &openDocuments, QWidget *parent = nullptr);

private:
    void showRequest();
    void showPlan();

    OpenDocuments &m_openDocuments;
    QPlainTextEdit *m_request;
    Label *m_plan;
    bool m_isSyncing = false;
};

} // namespace cw::ui
