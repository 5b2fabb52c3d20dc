#include "ui/chunks/reading_sheet.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/chunking/leaving_out.h"
#include "core/config/document_settings.h"
#include "core/config/settings_table.h"
#include "core/document/extraction.h"
#include "core/formats/format_registry.h"
#include "core/project/readiness.h"
#include "ui/kit/widgets.h"
#include "ui/state/open_documents.h"
#include "ui/state/settings_model.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace cw::ui {
namespace {

constexpr int headingRole = Qt::UserRole;

QStringList factsOf(const Document &document)
{
    QStringList facts{formatOf(document).label()};
    if (!document.format.isBinary)
        facts.append(toQString(document.form.encoding));
    if (const int pages = pageCount(document); pages > 0)
        facts.append(ReadingSheet::tr("%Ln page(s)", nullptr, pages));
    return facts;
}

Label *captionFor(QWidget *buddy, const QString &text)
{
    auto *label = new Label(text, Type::Strong);
    label->setBuddy(buddy);
    return label;
}

void setCheckedBelow(QTreeWidgetItem *item)
{
    // Each change comes back here, which carries it further down.
    for (int child = 0; child < item->childCount(); ++child)
        item->child(child)->setCheckState(0, item->checkState(0));
}

} // namespace

QString readingSummary(const Source &source)
{
    const Document &document = *source.document;
    const auto &excluded = source.handCuts.excluded;
    if (!document.extraction && document.form.encoding == TextForm().encoding && excluded.empty())
        return {};
    QStringList parts = factsOf(document);
    if (document.extraction && !document.extraction->removed.empty())
        parts.append(!document.format.hasNavigation ? ReadingSheet::tr("headers and footers removed")
                                                    : ReadingSheet::tr("navigation removed"));
    std::size_t leftOut = 0;
    for (const ByteRange range : excluded)
        leftOut += range.size();
    if (leftOut > 0)
        parts.append(ReadingSheet::tr("%1% left out")
                         .arg(formatNumber(std::max<qint64>(
                             1, static_cast<qint64>(100 * leftOut / document.text.size())))));
    return parts.join(u" · "_s);
}

ReadingSheet::ReadingSheet(SettingsModel &settings, OpenDocuments &openDocuments, Source source,
                           QWidget *parent)
    : Sheet(tr("What was read of “%1”").arg(source.name), parent)
    , m_settings(settings)
    , m_openDocuments(openDocuments)
    , m_source(std::move(source))
    , m_document(*m_source.document)
    , m_problem((new Label)->wrapped())
    , m_apply(addAcceptButton(tr("Apply")))
{
    addText(factsOf(m_document).join(u" · "_s));
    for (const QString &notice : noticesFor(m_document))
        addWidget((new Label(notice, Type::Body, Ink::Warning))->wrapped());
    addEncoding();
    addRemovedText();
    addPages();
    addSections();
    addWidget(m_problem);
    check();
    connect(this, &QDialog::accepted, this, &ReadingSheet::apply);
    openWithSize(76, m_sections ? 36 : 0);
}

void ReadingSheet::addEncoding()
{
    if (m_document.format.isBinary || m_source.path.isEmpty() || m_document.form.byteOrderMark)
        return;
    m_encoding = new QComboBox;
    m_encoding->setObjectName("encoding");
    m_encoding->addItem(tr("As the settings say"), QString());
    for (const Choice &choice : findSetting(keys::encoding.name())->choices) {
        if (choice.name != detectedEncoding)
            m_encoding->addItem(choice.label, choice.name);
    }
    m_encoding->setCurrentIndex(std::max(0, m_encoding->findData(m_source.choices.encoding)));
    addLayout(row({captionFor(m_encoding, tr("&Encoding")), {m_encoding, 1}}, space::medium));
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &ReadingSheet::check);
}

void ReadingSheet::addRemovedText()
{
    const bool removes =
        m_source.choices.removesBoilerplate.value_or(m_settings.values().get(keys::removesBoilerplate));
    if (!m_document.extraction || (removes && m_document.extraction->removed.empty()))
        return;
    m_removes = new QCheckBox(tr("&Remove headers, footers and navigation"));
    m_removes->setObjectName("removesBoilerplate");
    m_removes->setChecked(removes);
    m_removes->setEnabled(!m_source.path.isEmpty());
    addWidget(m_removes);
    connect(m_removes, &QCheckBox::toggled, this, &ReadingSheet::check);

    QStringList lines;
    for (const RemovedText &removed : m_document.extraction->removed) {
        const QString text = excerpt(removed.text, 200);
        lines.append(removed.pages.empty() ? text : tr("%1  (p. %2)").arg(text, pageList(removed.pages)));
    }
    if (lines.isEmpty())
        return;
    QPlainTextEdit *pane = textPane(tr("The text that was removed"));
    pane->setObjectName("removedText");
    pane->setPlainText(lines.join(u'\n'));
    pane->setMaximumHeight(fontMetrics().height() * 7);
    addWidget(pane);
}

bool ReadingSheet::isLeftOut(ByteRange range) const
{
    return !range.empty() && std::ranges::any_of(m_source.handCuts.excluded, [range](ByteRange excluded) {
        return excluded.begin <= range.begin && range.end <= excluded.end;
    });
}

void ReadingSheet::addPages()
{
    if (pageCount(m_document) == 0)
        return;
    std::vector<int> pages;
    for (int page = 1; page <= pageCount(m_document); ++page) {
        if (cw::isLeftOut(m_document, m_source.handCuts, page))
            pages.push_back(page);
    }
    m_pages = new QLineEdit(pageList(pages));
    m_pages->setObjectName("skippedPages");
    m_pages->setPlaceholderText(tr("Such as 1-4, 9, counted from the first page of the file"));
    addLayout(row({captionFor(m_pages, tr("Leave out &pages")), {m_pages, 1}}, space::medium));
    connect(m_pages, &QLineEdit::textChanged, this, &ReadingSheet::check);
}

void ReadingSheet::addSections()
{
    // More would hold up the window, and nobody would look through them.
    constexpr std::size_t mostSections = 5000;
    const std::vector<Heading> &outline = m_document.outline;
    if (outline.empty())
        return;
    m_sections = new QTreeWidget;
    m_sections->setObjectName("sections");
    m_sections->setHeaderHidden(true);
    m_sections->setUniformRowHeights(true);
    std::vector<QTreeWidgetItem *> items;
    for (std::size_t index = 0; index < std::min(outline.size(), mostSections); ++index) {
        const Heading &heading = outline[index];
        auto *item = items.emplace_back(
            new QTreeWidgetItem(heading.parent ? items[*heading.parent] : m_sections->invisibleRootItem()));
        item->setText(0, excerpt(heading.title.of(m_document.text), 100));
        item->setData(0, headingRole, qulonglong{index});
        item->setCheckState(0, isLeftOut(ownTextOf(m_document, index)) ? Qt::Unchecked : Qt::Checked);
    }
    if (m_sections->topLevelItemCount() < 3)
        m_sections->expandToDepth(0);
    addLayout(column({captionFor(m_sections, tr("&Sections to work on")), m_sections}, space::tiny), 1);
    connect(m_sections, &QTreeWidget::itemChanged, this, setCheckedBelow);
}

Result<CutConstraints> ReadingSheet::chosenCuts() const
{
    auto pages = m_pages ? pagesInList(m_document, m_pages->text().trimmed()) : std::vector<int>();
    if (!pages)
        return failure(pages);
    std::vector<ByteRange> sections;
    if (m_sections) {
        for (QTreeWidgetItemIterator item(m_sections, QTreeWidgetItemIterator::NotChecked); *item; ++item)
            sections.push_back(ownTextOf(m_document, (*item)->data(0, headingRole).toULongLong()));
    }
    CutConstraints cuts = m_source.handCuts;
    leaveOut(cuts, m_document, *std::move(pages), std::move(sections));
    return cuts;
}

ReadChoices ReadingSheet::chosenReading() const
{
    ReadChoices choices = m_source.choices;
    if (m_encoding)
        choices.encoding = m_encoding->currentData().toString();
    if (m_removes) {
        const bool isUsual = m_removes->isChecked() == m_settings.values().get(keys::removesBoilerplate);
        choices.removesBoilerplate = isUsual ? std::nullopt : std::optional(m_removes->isChecked());
    }
    return choices;
}

void ReadingSheet::check()
{
    const bool readsAgain = chosenReading() != m_source.choices;
    for (QWidget *part : std::initializer_list<QWidget *>{m_pages, m_sections}) {
        if (part)
            part->setEnabled(!readsAgain);
    }
    const auto cuts = chosenCuts();
    m_apply->setEnabled(readsAgain || cuts);
    if (readsAgain)
        m_problem->showText(tr("The file will be read again, whole and without the cuts made by hand."),
                            Ink::Muted);
    else
        m_problem->showText(cuts ? QString() : cuts.error().message, Ink::Danger);
}

void ReadingSheet::apply()
{
    const CutConstraints constraints = chosenCuts().value_or(m_source.handCuts);
    if (chosenReading() != m_source.choices)
        m_openDocuments.readAgain(m_source.id, chosenReading());
    else if (constraints != m_source.handCuts)
        m_openDocuments.setHandCuts(m_source.id, constraints, tr("choice of pages and sections"));
}

} // namespace cw::ui
