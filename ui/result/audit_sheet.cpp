#include "ui/result/audit_sheet.h"

#include "core/base/text.h"
#include "core/config/task_settings.h"
#include "core/formats/reader.h"
#include "core/plan/reading_settings.h"
#include "core/text/text_measures.h"
#include "ui/kit/widgets.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace cw::ui {

AuditSheet::AuditSheet(Settings settings, QWidget *parent)
    : Sheet(tr("Check a translation"), parent)
    , m_settings(std::move(settings))
    , m_sourcePath(new QLineEdit)
    , m_resultPath(new QLineEdit)
    , m_verdict(
          (new Label(tr("Choose both files. They are compared sentence by sentence, and no model is asked."),
                     Type::Strong))
              ->wrapped())
    , m_findings(new QTreeWidget)
    , m_source(textPane(tr("Source")))
    , m_result(textPane(tr("Translation")))
    , m_save(new QPushButton(tr("Export an HTML report…")))
    , m_saveMemory(sideButton("saveMemory", tr("Save as a memory…")))
{
    m_settings.reset(keys::targetLanguage.name());
    m_settings.reset(keys::glossary.name());
    m_verdict->setObjectName("auditVerdict");
    m_findings->setObjectName("auditFindings");
    m_findings->setAccessibleName(tr("Findings"));
    m_findings->setHeaderLabels({tr("Place"), tr("Finding")});
    m_findings->setRootIsDecorated(false);
    m_findings->setUniformRowHeights(true);
    m_save->setEnabled(false);
    m_saveMemory->setEnabled(false);
    addLayout(row({{fileRow(m_sourcePath, "auditSource", tr("Source")), 1},
                   {fileRow(m_resultPath, "auditResult", tr("Translation")), 1}},
                  space::medium));
    addWidget(m_verdict);
    addWidget(m_findings, 2);
    addLayout(row({m_source, m_result}, space::medium), 3);
    buttons()->addButton(m_save, QDialogButtonBox::ActionRole);
    buttons()->addButton(m_saveMemory, QDialogButtonBox::ActionRole);
    buttons()->addButton(QDialogButtonBox::Close)->setAutoDefault(false);
    QPushButton *start = buttons()->addButton(tr("Compare"), QDialogButtonBox::ActionRole);
    start->setDefault(true);

    connect(m_findings, &QTreeWidget::currentItemChanged, this, &AuditSheet::showFinding);
    connect(start, &QPushButton::clicked, this, &AuditSheet::compare);
    connect(m_save, &QPushButton::clicked, this,
            [this] { save(tr("Export an HTML report"), u"check.html"_s, writeAuditReport); });
    connect(m_saveMemory, &QPushButton::clicked, this,
            [this] { save(tr("Save as a memory"), u"memory.tmx"_s, writeAuditMemory); });
}

QLayout *AuditSheet::fileRow(QLineEdit *path, const char *name, const QString &caption)
{
    auto *choose = new QPushButton(tr("Choose…"));
    choose->setAutoDefault(false);
    path->setObjectName(name);
    path->setAccessibleName(caption);

    connect(choose, &QPushButton::clicked, this, [this, path, caption] {
        chooseFiles(this, caption, [this, path](const QStringList &files) {
            path->setText(QDir::toNativeSeparators(files.value(0)));
            compare();
        });
    });
    return column({new Label(caption, Type::Caption, Ink::Muted), row({{path, 1}, choose})}, space::tiny);
}

void AuditSheet::compareFiles(const QString &source, const QString &translation)
{
    m_sourcePath->setText(source);
    m_resultPath->setText(translation);
    compare();
}

void AuditSheet::compare()
{
    if (m_sourcePath->text().isEmpty() || m_resultPath->text().isEmpty())
        return;
    m_verdict->showText(tr("Comparing…"), Ink::Muted);
    m_comparison.start(
        this,
        [settings = m_settings, source = m_sourcePath->text(),
         result = m_resultPath->text()](std::stop_token stop) {
            ReadOptions options = readOptionsFrom(settings);
            options.purpose = ReadingPurpose::Text;
            options.stop = std::move(stop);
            return readDocument(source, options).and_then([&](Document &&original) {
                return readDocument(result, options).and_then([&](Document &&rewritten) {
                    return auditPair(std::move(original), std::move(rewritten), settings);
                });
            });
        },
        [this](Result<Audit> audit) { present(std::move(audit)); });
}

void AuditSheet::present(Result<Audit> audit)
{
    m_findings->clear();
    m_source->clear();
    m_result->clear();
    m_save->setEnabled(audit.has_value());
    m_saveMemory->setEnabled(audit && !audit->pairs.empty());
    if (!audit) {
        m_verdict->showText(audit.error().message, Ink::Danger);
        return;
    }
    m_audit = *std::move(audit);
    const bool isClean = m_audit->findings.empty() && m_audit->unread.isEmpty();
    m_verdict->showText((QStringList{tr("%1.").arg(m_audit->summary())} + m_audit->unread).join(u' '),
                        isClean ? Ink::Good : Ink::Warning);
    QList<QTreeWidgetItem *> items;
    for (const AuditFinding &finding : m_audit->findings)
        items.append(new QTreeWidgetItem({finding.place, finding.message}));
    m_findings->addTopLevelItems(items);
    m_findings->setColumnHidden(
        0, std::ranges::all_of(m_audit->findings, &QString::isEmpty, &AuditFinding::place));
    m_findings->resizeColumnToContents(0);
    m_findings->setCurrentItem(items.value(0));
}

void AuditSheet::showFinding()
{
    const int row = m_findings->currentIndex().row();
    if (row < 0 || !m_findings->currentItem())
        return;
    showInContext(*m_source, m_audit->source->text, m_audit->findings.at(row).source);
    showInContext(*m_result, m_audit->result->text, m_audit->findings.at(row).result);
}

void AuditSheet::save(const QString &title, const QString &suggestion, Writer write)
{
    chooseFileToWrite(this, title, suggestion, [this, write](const QString &path) {
        inBackground(
            this,
            [audit = *m_audit, path, write, settings = m_settings] {
                return write(audit, path, settings, {});
            },
            [this, path](const Result<> &written) {
                m_verdict->showText(written ? tr("Saved to %1.").arg(QDir::toNativeSeparators(path))
                                            : written.error().message,
                                    written ? Ink::Good : Ink::Danger);
            });
    });
}

} // namespace cw::ui
