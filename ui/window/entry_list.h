#pragma once

#include "ui/kit/theme.h"

#include <QAbstractListModel>
#include <QListView>

namespace cw::ui {

struct Entry
{
    QVariant id;
    QString title;
    QString detail;
    std::optional<Ink> badge;

    bool operator==(const Entry &) const = default;
};

/// Takes whole new lists, and tells its views only of the rows that differ, so that they keep their place.
class EntryListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setEntries(const std::vector<Entry> &entries);
    const Entry &entry(int row) const { return m_entries.at(row); }
    QModelIndex indexOf(const QVariant &id) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    std::vector<Entry> m_entries;
};

class Label;

/// A caption or a hint in line with the entries.
Label *sideLabel(const QString &text, Type type);

/// Entries of two lines each. It is as tall as its rows, where there is room.
class EntryList : public QListView
{
    Q_OBJECT

public:
    explicit EntryList(const QString &name, QWidget *parent = nullptr);

    /// Makes the entry with that id the current one, without a signal.
    void setEntries(const std::vector<Entry> &entries, const QVariant &currentId);
    QVariant currentId() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void currentIdChanged(const QVariant &id);

private:
    EntryListModel *m_model;
    bool m_isUpdating = false;
};

} // namespace cw::ui
