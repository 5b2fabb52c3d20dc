#include "ui/run/live_text.h"

#include "core/base/text.h"
#include "core/monitoring/session_state.h"
#include "ui/kit/widgets.h"

#include <QPlainTextEdit>
#include <QScrollBar>

namespace cw::ui {

LiveText::LiveText(const char *name, QWidget *parent)
    : QWidget(parent)
    , m_pane(textPane(tr("The answer")))
{
    m_pane->setObjectName(name);
    m_pane->setFrameShape(QFrame::NoFrame);
    m_pane->document()->setDocumentMargin(0);
    m_pane->setMinimumHeight(2 * fontMetrics().height());
    setLayout(column({m_pane}));
}

void LiveText::display(const SessionState &state, StepId id)
{
    const Step *step = state.plan.find(id);
    const auto live = state.liveText.find(id);
    const std::string answer = step && live == state.liveText.end() ? step->joinedAnswer() : std::string();
    std::string_view text = live == state.liveText.end() ? std::string_view(answer) : viewOf(live->second);

    // The stock editor lays a paragraph out anew with every addition, so a long answer shows only its end.
    constexpr std::size_t mostShown = 16'000;
    if (text.size() > mostShown)
        text.remove_prefix(codePointStart(text, (text.size() / (mostShown / 2) - 1) * (mostShown / 2)));
    if (text == viewOf(m_shown))
        return;

    QScrollBar &bar = *m_pane->verticalScrollBar();
    const bool wasAtEnd = bar.value() == bar.maximum();
    const bool hasGrown = text.starts_with(viewOf(m_shown));
    if (hasGrown) {
        QTextCursor end(m_pane->document());
        end.movePosition(QTextCursor::End);
        end.insertText(toQString(text.substr(m_shown.size())));
    } else {
        m_pane->setPlainText(toQString(text));
    }
    m_shown = toByteArray(text);
    if (live != state.liveText.end() && (wasAtEnd || !hasGrown))
        bar.setValue(bar.maximum());
}

} // namespace cw::ui
