#pragma once

#include <QWidget>

namespace cw::ui {

class DocumentView;

/// Every chunk of a document as a stripe, with those that show and the forced cuts marked. It scrolls the
/// view.
class Minimap : public QWidget
{
    Q_OBJECT

public:
    explicit Minimap(DocumentView &view, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    DocumentView &m_view;
};

} // namespace cw::ui
