#pragma once

#include "core/plan/step.h"
#include "core/project/review.h"
#include "ui/kit/dialogs.h"

class QListWidget;
class QPlainTextEdit;

namespace cw::ui {

class Runner;

bool hasOtherVersions(const Step &step);

/// Brings back another version of one of a chunk's paragraphs, cells or cues.
class VersionsSheet : public Sheet
{
    Q_OBJECT

public:
    VersionsSheet(const QString &title, Runner &runner, StepId step, QWidget *parent);

private:
    void showVersion(int row);

    std::shared_ptr<const Document> m_document;
    std::vector<UnitAnswer> m_units;
    std::vector<VersionIndex> m_rows;
    QListWidget *m_list;
    QPlainTextEdit *m_source;
    QPlainTextEdit *m_current;
    QPlainTextEdit *m_other;
};

} // namespace cw::ui
