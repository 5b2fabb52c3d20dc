#pragma once

#include "ui/kit/text_fragments.h"

#include <QAbstractScrollArea>

#include <map>
#include <memory>

namespace cw::ui {

/// A stretch of text in one column or two, such as a chunk beside its answer.
struct TextSection
{
    std::array<std::string_view, 2> columns;
    std::shared_ptr<const void> owner; ///< Keeps the text alive.
    bool pairsParagraphs = true;
};

struct TextPlace
{
    int section = 0;
    ByteOffset offset = 0; ///< From the start of the section's column.

    auto operator<=>(const TextPlace &) const = default;
};

/// Scrolls through sections of text, and lays out only the rows that show. It never knows the whole height,
/// so its position is a row and not a pixel.
class TextScroller : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TextScroller(QWidget *parent = nullptr);
    ~TextScroller() override;

    /// The first and the last section that show.
    std::pair<int, int> visibleSections() const;
    TextPlace topPlace() const;
    void scrollToTop(TextPlace place);

    /// Scrolls only if the place does not show.
    void reveal(TextPlace place, int side = 0);

signals:
    void scrolled();

protected:
    struct RowId
    {
        int section = 0;
        int row = 0;

        auto operator<=>(const RowId &) const = default;
    };

    struct ShownRow
    {
        RowId id;
        int top = 0;
        int bottom = 0;
        int textTop = 0;
    };

    virtual TextSection section(int index) const = 0;
    virtual std::vector<TextMark> marksIn(int index, int side, ByteRange fragment) const = 0;

    /// Forgets all text, and goes to the top.
    void setSections(int count, int columnCount, int gutter);
    void reloadSection(int index);
    void reloadMarks();

    int sectionCount() const { return m_sectionCount; }
    int gutterWidth() const { return m_gutter; }
    std::string_view textOf(int index, int side) const;
    QRect columnRect(int side) const;
    int sideAt(int x) const;
    std::vector<ShownRow> shownRows() const;
    RowId rowOf(TextPlace place, int side) const;
    ByteRange fragmentOf(RowId id, int side) const;
    const LaidFragment &laidFragment(RowId id, int side) const;
    std::optional<RowId> neighbour(RowId id, bool forwards) const;
    TextPlace placeAt(QPoint point, int side) const;

    /// Nothing unless its row shows.
    std::optional<QRect> caretRect(TextPlace place, int side) const;

    void scrollBy(int pixels);

    /// Ends the life of what laidFragment() has returned.
    void trimCaches();

    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void changeEvent(QEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    struct Position
    {
        RowId id;
        int pixel = 0;

        auto operator<=>(const Position &) const = default;
    };

    struct LoadedSection
    {
        TextSection text;
        std::vector<TextRow> rows;
    };

    const LoadedSection &loaded(int index) const;
    int rowCount(int index) const { return static_cast<int>(loaded(index).rows.size()); }
    int rowHeight(RowId id) const;
    Position moved(Position from, int pixels) const;
    Position lastPosition() const;
    int barValueOf(Position position) const;
    int barUnitsPerSection() const;
    void moveTo(Position position);
    void stepBar(int action);

    int m_sectionCount = 0;
    int m_columnCount = 1;
    int m_gutter = 0;
    Position m_top;
    bool m_isSettingBar = false;
    mutable std::map<int, LoadedSection> m_sections;
    mutable std::map<std::pair<RowId, int>, std::unique_ptr<LaidFragment>> m_fragments;
};

} // namespace cw::ui
