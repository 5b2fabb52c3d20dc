#pragma once

#include "ui/kit/dialogs.h"
#include "ui/state/preview.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QTreeWidget;

namespace cw::ui {

class Label;
class SettingsModel;
class OpenDocuments;

/// "PDF · 65 pages · 130 lines removed". Empty for plain UTF-8 that is all there.
QString readingSummary(const Source &source);

/// What was read of a document and what was not, and the user's say in both.
class ReadingSheet : public Sheet
{
    Q_OBJECT

public:
    ReadingSheet(SettingsModel &settings, OpenDocuments &openDocuments, Source source, QWidget *parent);

private:
    void addEncoding();
    void addRemovedText();
    void addPages();
    void addSections();
    bool isLeftOut(ByteRange range) const;
    Result<CutConstraints> chosenCuts() const;
    ReadChoices chosenReading() const;
    void check();
    void apply();

    SettingsModel &m_settings;
    OpenDocuments &m_openDocuments;
    Source m_source;
    const Document &m_document;
    QComboBox *m_encoding = nullptr;
    QCheckBox *m_removes = nullptr;
    QLineEdit *m_pages = nullptr;
    QTreeWidget *m_sections = nullptr;
    Label *m_problem;
    QPushButton *m_apply;
};

} // namespace cw::ui
