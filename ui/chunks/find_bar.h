#pragma once

#include "core/base/units.h"
#include "ui/state/background.h"

#include <QWidget>

class QLineEdit;

namespace cw::ui {

class DocumentView;
class Label;

/// Where the phrase occurs, whatever its case, up to the given number of times.
std::vector<ByteRange> findAll(std::string_view text, const QString &phrase, std::size_t most,
                               std::stop_token stop = {});

class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(DocumentView &view, QWidget *parent = nullptr);

    void open();
    void step(int direction);

    /// For when the view has another document.
    void search();

signals:
    void found(cw::ByteOffset offset);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void dismiss();
    void showMatch(std::size_t index);

    DocumentView &m_view;
    QLineEdit *m_phrase;
    Label *m_count;
    std::vector<ByteRange> m_matches;
    std::size_t m_current = 0;
    LatestJob m_search;
};

} // namespace cw::ui
