#include "ui/window/welcome.h"

#include "ui/state/commands.h"

#include <QPainter>
#include <QPushButton>

namespace cw::ui {
namespace {

/// A page cut into three chunks.
class CutPage final : public QWidget
{
public:
    CutPage() { setFixedSize(168, 150); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        constexpr int pitch = 50;
        for (int chunk = 0; chunk < 3; ++chunk) {
            const Ink ink = chunk == 1 ? Ink::Good : Ink::Accent;
            const QRect box(chunk == 1 ? 32 : 20, chunk * pitch, 116, pitch - space::medium);
            paintBox(painter, box, wash(ink, 2), wash(ink, 5));
            paintBox(painter, QRect(box.left() + space::medium, box.top() + 11, 92, space::tiny),
                     wash(ink, 8), {}, 2);
            paintBox(painter, QRect(box.left() + space::medium, box.top() + 23, 70 - 14 * chunk, space::tiny),
                     wash(ink, 8), {}, 2);
            painter.setPen(QPen(fill(Ink::Muted), 1, Qt::DashLine));
            if (chunk > 0)
                painter.drawLine(0, box.top() - 7, width(), box.top() - 7);
        }
    }
};

} // namespace

Welcome::Welcome(const Commands &commands, QWidget *parent)
    : EmptyState(parent)
{
    say(tr("Drop a document here"), tr("Translate a book, proofread a thesis or summarise a report. "
                                       "Chunkwright cuts it into chunks, checks "
                                       "each answer and gives it back whole."));
    QPushButton *open = buttonFor(commands[Command::AddDocuments]);
    open->setDefault(true);
    addAbove(new CutPage);
    addBelow(row({stretch, open, buttonFor(commands[Command::OpenSample]),
                  buttonFor(commands[Command::WriteLongAnswer]), stretch}));
    auto *hint = new Label(tr("PDF, Office files, EPUB, web pages, subtitles, catalogues, mail or text. You "
                              "can also drop a folder, or paste text."),
                           Type::Small, Ink::Muted);
    hint->wrapped()->setAlignment(Qt::AlignCenter);
    addBelow(row({hint}));
}

void Welcome::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour(Surface::Line), 2, Qt::DashLine, Qt::RoundCap));
    painter.drawRoundedRect(rect().marginsRemoved(around(space::huge)), space::large, space::large);
}

} // namespace cw::ui
