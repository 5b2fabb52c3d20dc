#pragma once

#include "ui/state/preview.h"

#include <QWidget>

class QTreeView;

namespace cw::ui {

class ChunkTableModel;
class Figure;
class Histogram;

/// The sizes of a document's chunks, the figures of their quality, and the table of them.
class ChunkSummary : public QWidget
{
    Q_OBJECT

public:
    explicit ChunkSummary(QWidget *parent = nullptr);

    void setCuts(const CutDocument &cuts);
    void setCurrentChunk(int chunk);

signals:
    void chunkChosen(int chunk);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    Histogram *m_sizes;
    QWidget *m_sizesBox;
    Figure *m_coverage;
    Figure *m_fill;
    Figure *m_naturalCuts;
    Figure *m_overLimit;
    ChunkTableModel *m_model;
    QTreeView *m_table;
    bool m_isFollowing = false;
};

} // namespace cw::ui
