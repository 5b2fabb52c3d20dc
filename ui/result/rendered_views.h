#pragma once

#include "ui/state/background.h"

#include <QStackedWidget>
#include <QTimer>

class QTextDocument;
class QTextBrowser;

namespace cw {
struct RecordTable;
struct SessionState;
} // namespace cw

namespace cw::ui {

class RecordsView;
class Runner;
class Selection;

/// What a renderer made on its thread: a document, plain text or a table.
struct Rendering
{
    std::shared_ptr<QTextDocument> document;
    std::shared_ptr<const std::string> plainText;
    std::shared_ptr<const RecordTable> table;
};

/// One document's result, or the table of all. Markdown is rendered, with no HTML and no pictures, unless it
/// is long.
Rendering renderResult(const SessionState &state, int document);
Rendering renderReport(const SessionState &state, int document);

/// Shows something that is made from the whole session. It is made again, on another thread and at most once
/// a second, when the session changes while it shows.
class RenderedView : public QStackedWidget
{
    Q_OBJECT

public:
    using Renderer = Rendering (*)(const SessionState &, int);

    /// It takes over the view for tables, if the renderer can make one.
    RenderedView(Runner &runner, Selection &selection, Renderer renderer, const QString &name,
                 RecordsView *records = nullptr);
    ~RenderedView() override;

protected:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    class PlainView;

    void restart();
    void refresh();
    void present(Rendering rendering);

    Runner &m_runner;
    Selection &m_selection;
    Renderer m_renderer;
    QTextBrowser *m_rich;
    PlainView *m_plain;
    RecordsView *m_records;
    std::shared_ptr<QTextDocument> m_document;
    std::optional<int> m_shownDocument;
    bool m_isStale = true;
    QTimer m_pause;
    LatestJob m_rendering;
};

} // namespace cw::ui
