#include "ui/result/rendered_views.h"

#include "core/base/text.h"
#include "core/formats/inline_markdown.h"
#include "core/project/report_tables.h"
#include "core/results/assembly.h"
#include "core/results/record_table.h"
#include "core/results/result_file.h"
#include "core/tasks/ask/earlier_questions.h"
#include "ui/kit/text_view.h"
#include "ui/kit/theme.h"
#include "ui/result/records_view.h"
#include "ui/result/source_links.h"
#include "ui/state/runner.h"
#include "ui/state/selection.h"

#include <QApplication>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace cw::ui {
namespace {

template<typename Fill>
Rendering documentFilledBy(Fill fill)
{
    const std::shared_ptr<QTextDocument> document(new QTextDocument,
                                                  [](QObject *old) { old->deleteLater(); });
    document->setUndoRedoEnabled(false);
    document->setDefaultFont(typeface(Type::Reading));
    fill(*document);
    document->setDocumentMargin(space::large);
    document->moveToThread(QCoreApplication::instance()->thread());
    return {document, {}};
}

/// Qt would load a picture from any path that the text names.
void removePictures(QTextDocument &document)
{
    const QString picture(QChar::ObjectReplacementCharacter);
    for (QTextCursor found = document.find(picture); !found.isNull(); found = document.find(picture, found))
        found.insertText(RenderedView::tr("[picture]"), QTextCharFormat());
}

/// Markdown's tables come with neither room nor lines.
void ruleTables(QTextDocument &document, const QColor &line)
{
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        auto *table = qobject_cast<QTextTable *>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorder(0);
        format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
        table->setFormat(format);
        for (int index = 0; index < table->rows() * table->columns(); ++index) {
            QTextTableCell cell = table->cellAt(index / table->columns(), index % table->columns());
            QTextTableCellFormat own = cell.format().toTableCellFormat();
            own.setPadding(space::tiny);
            own.setBottomBorder(1);
            own.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            own.setBottomBorderBrush(line);
            cell.setFormat(own);
        }
    }
}

void loosenLines(QTextDocument &document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
        if (format.headingLevel() > 0) {
            format.setTopMargin(space::large);
            format.setBottomMargin(space::small);
        }
        QTextCursor(block).setBlockFormat(format);
    }
}

std::string withSourceLinks(const Assembly &result)
{
    std::string markdown;
    ByteOffset copied = 0;
    for (const auto &[label, source, document] : result.references) {
        markdown.append(ByteRange{std::exchange(copied, label.end), label.begin}.of(result.text));
        markdown.append("[")
            .append(label.of(result.text))
            .append("](" + sourceLink(document, source).toStdString() + ')');
    }
    return markdown + result.text.substr(copied);
}

/// The latest first.
std::string earlierQuestionsOf(const Job &job)
{
    std::string markdown;
    for (const auto &[question, answer] : earlierQuestionsIn(job.settings))
        markdown.insert(0, "\n\n### "
                               + escapedMarkdown(toQString(question).simplified().toStdString())
                                     .append("\n\n")
                                     .append(answer));
    return markdown.empty() ? markdown
                            : "\n\n## " + RenderedView::tr("Earlier questions").toStdString() + markdown;
}

} // namespace

Rendering renderResult(const SessionState &state, int document)
{
    // QTextDocument is laid out on the GUI thread, a whole paragraph or table at a time.
    constexpr std::size_t mostRendered = 100'000;
    const Job &job = *state.job;
    if (job.task->traits().result == ResultForm::Table)
        return {.table = job.task->table(job, state.plan, {})};
    const auto markdown =
        job.task->traits().result == ResultForm::MergedText
            ? withSourceLinks(assembleResult(job, state.plan, document)) + earlierQuestionsOf(job)
            : resultMarkdown(job, state.plan, document, RewriteLayout::Replace);
    if (!markdown || markdown->size() > mostRendered)
        return {{},
                std::make_shared<const std::string>(
                    plainResult(job, state.plan, document, RewriteLayout::Replace))};
    return documentFilledBy([&markdown](QTextDocument &rich) {
        rich.setMarkdown(toQString(*markdown),
                         {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
        removePictures(rich);
        loosenLines(rich);
        ruleTables(rich, colour(Surface::Line));
    });
}

Rendering renderReport(const SessionState &state, int /*document*/)
{
    constexpr std::size_t mostFindings = 50;
    return documentFilledBy([&state](QTextDocument &rich) {
        rich.setDefaultStyleSheet(
            u"h3 { font-size: large; font-weight: 600; margin: 18px 0 4px 0; }"
            "th { font-weight: 600; text-align: left; } td, th { padding: 2px 28px 2px 0; }"_s);
        rich.setHtml(tablesAsHtml(reportTables(state, mostFindings)));
    });
}

/// Sections of about equal size that end at the end of a line, found without reading the rest.
class RenderedView::PlainView final : public TextView
{
public:
    void setText(std::shared_ptr<const std::string> text)
    {
        const TextPlace top = topPlace();
        m_text = std::move(text);
        select({}, {});
        setSections(static_cast<int>((m_text->size() + sectionBytes - 1) / sectionBytes), 1, space::huge);
        scrollToTop(top);
    }

protected:
    TextSection section(int index) const override
    {
        return {{ByteRange{startOf(index), startOf(index + 1)}.of(*m_text)}, m_text};
    }

    std::vector<TextMark> marksIn(int /*index*/, int /*side*/, ByteRange /*fragment*/) const override
    {
        return {};
    }

private:
    static constexpr std::size_t sectionBytes = 1 << 16;

    ByteOffset startOf(int index) const
    {
        const ByteOffset least = sectionBytes * index;
        if (index == 0 || least >= m_text->size())
            return std::min(least, m_text->size());
        const std::string_view ahead = std::string_view(*m_text).substr(least, sectionBytes / 2);
        for (const std::string_view gap : {"\n\n", "\n\r\n", "\n", " "}) {
            if (const auto found = ahead.find(gap); found != std::string_view::npos)
                return least + found + gap.size();
        }
        return codePointStart(*m_text, least);
    }

    std::shared_ptr<const std::string> m_text;
};

RenderedView::RenderedView(Runner &runner, Selection &selection, Renderer renderer, const QString &name,
                           RecordsView *records)
    : m_runner(runner)
    , m_selection(selection)
    , m_renderer(renderer)
    , m_rich(browserWithSourceLinks(runner, selection))
    , m_plain(new PlainView)
    , m_records(records)
{
    m_rich->setFont(typeface(Type::Reading));
    m_rich->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    for (QWidget *page : std::initializer_list<QWidget *>{m_plain, m_rich}) {
        page->setAccessibleName(name);
        addWidget(page);
    }
    if (m_records)
        addWidget(m_records);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(1));
    connect(&m_pause, &QTimer::timeout, this, &RenderedView::refresh);
    connect(&runner, &Runner::eventOccurred, this, [this](const RunEvent &event) {
        m_isStale |= event.as<StepChanged>() || event.as<StatusChanged>() || event.as<CellsDecided>();
        // A person who has just decided something does not wait.
        if (event.as<CellsDecided>()) {
            m_rendering.cancel();
            m_pause.stop();
            refresh();
        }
    });
    connect(&runner, &Runner::updated, this, &RenderedView::refresh);
    connect(&runner, &Runner::sessionChanged, this, &RenderedView::restart);
    connect(&selection, &Selection::changed, this, [this] {
        if (const auto step = m_selection.step(); step && step->document != m_shownDocument
                                                  && !m_runner.state()->job->isJoint()
                                                  && currentWidget() != m_records)
            restart();
    });
}

RenderedView::~RenderedView()
{
    m_rich->setDocument(nullptr);
}

void RenderedView::restart()
{
    m_rendering.cancel();
    m_pause.stop();
    m_isStale = true;
    m_shownDocument.reset();
    present({{}, std::make_shared<const std::string>()});
    refresh();
}

void RenderedView::refresh()
{
    const auto step = m_selection.step();
    if (!m_isStale || !step || !isVisible() || m_rendering.isRunning() || m_pause.isActive())
        return;
    m_isStale = false;
    m_shownDocument = step->document;
    m_rendering.start(
        this,
        [renderer = m_renderer, state = *m_runner.state(), document = step->document](std::stop_token) {
            return renderer(state, document);
        },
        [this](Rendering rendering) {
            present(std::move(rendering));
            m_pause.start();
        });
}

void RenderedView::present(Rendering rendering)
{
    if (rendering.table) {

        setCurrentWidget(m_records);
        m_records->setTable(std::move(rendering.table));
        return;
    }
    if (!rendering.document) {
        m_plain->setText(std::move(rendering.plainText));
        setCurrentWidget(m_plain);
        return;
    }
    const int position = currentWidget() == m_rich ? m_rich->verticalScrollBar()->value() : 0;
    setCurrentWidget(m_rich);
    m_rich->setDocument(rendering.document.get());
    m_document = std::move(rendering.document);
    m_rich->verticalScrollBar()->setMaximum(std::max(position, m_rich->verticalScrollBar()->maximum()));
    m_rich->verticalScrollBar()->setValue(position);
}

void RenderedView::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void RenderedView::changeEvent(QEvent *event)
{
    // The colour of links is part of the document.
    if (event->type() == QEvent::PaletteChange) {
        m_isStale = true;
        refresh();
    }
    QStackedWidget::changeEvent(event);
}

} // namespace cw::ui
