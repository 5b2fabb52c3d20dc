#pragma once

#include "ui/desk/desk_model.h"

#include <QCache>
#include <QTableView>
#include <QTextCursor>
#include <QTextDocument>

namespace cw::ui {

class UnitEditor;

/// Source and result side by side, with editors over the current row. Only the rows near those that show are
/// laid out, and the others have a guessed height.
class DeskTable : public QTableView
{
    Q_OBJECT

public:
    explicit DeskTable(DeskModel &model, QWidget *parent = nullptr);

    UnitEditor &sourceEditor() const { return *m_source; }
    UnitEditor &resultEditor() const { return *m_result; }

    /// Null if there is none.
    const DeskRow *current() const;
    int currentRow() const { return currentIndex().row(); }
    void goTo(int row);

    /// Then the result stands alone, with its changes marked, and is not typed in.
    void setShowsChanges(bool showsChanges);
    bool showsChanges() const { return m_showsChanges; }

    /// Among the open changes of the current row.
    int currentChange() const;
    void setCurrentChange(int change);

    void updateEditors();

signals:
    void currentRowChanged();

protected:
    void currentChanged(const QModelIndex &now, const QModelIndex &before) override;
    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Delegate;

    QTextDocument &documentAt(int row, int column);
    QList<QTextCursor> marksIn(QTextDocument &document, int row, int column) const;
    void layOutAnew();
    int fitRow(int row);
    void fitRows();
    void reveal(int top, int bottom);
    void followCaret(const UnitEditor &editor);

    DeskModel &m_model;
    UnitEditor *m_source;
    UnitEditor *m_result;
    QCache<std::pair<int, int>, QTextDocument> m_documents{600}; ///< By row and column.
    int m_currentChange = 0;
    bool m_showsChanges = false;
    bool m_isFitting = false;
};

} // namespace cw::ui
