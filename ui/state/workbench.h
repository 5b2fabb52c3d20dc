#pragma once

#include "core/provider/keychain.h"
#include "ui/kit/theme.h"
#include "ui/state/commands.h"
#include "ui/state/library.h"
#include "ui/state/runner.h"
#include "ui/state/settings_model.h"
#include "ui/state/workspace.h"

namespace cw::ui {

/// A sentence for the window's banner, with perhaps a button for the next step.
struct Notice
{
    Ink ink = Ink::Accent;
    QString text;
    QString offer;
    std::function<void()> accept;
};

/// All that the views share. They talk to it, and never to one another.
class Workbench : public QObject
{
    Q_OBJECT

public:
    Workbench(Settings initial, Keychain &keychain, QObject *parent = nullptr);

    Commands commands;
    SettingsModel settings;
    ApiKeys apiKeys;
    Library library;
    Workspace workspace;
    Runner runner;
    Runner trialRunner;

    /// The selection is a place in a document, because the preview and the session may be cut differently.
    const std::shared_ptr<const Document> &selectedDocument() const { return m_document; }
    ByteOffset selectedOffset() const { return m_offset; }
    void select(std::shared_ptr<const Document> document, ByteOffset offset);
    void selectStep(StepId step);

    /// The selected document in the preview.
    CutDocument selectedCuts() const;

    /// The selected chunk in the session.
    std::optional<StepId> selectedStep() const;
    /// What the review commands act on: the selected section of a long answer, or else that chunk.
    std::optional<StepId> reviewedStep() const;
    /// Selects it, and has the Chunks view come forward with it.
    void showPassage(std::shared_ptr<const Document> document, ByteRange passage);

    void report(const Error &error);

signals:
    void selectionChanged();
    void passageRequested(cw::ByteRange passage);
    void noticed(const cw::ui::Notice &notice);

private:
    void keepSelectionOpen();

    std::shared_ptr<const Document> m_document;
    ByteOffset m_offset = 0;
    std::optional<StepId> m_section;
};

Ink inkOf(StepState state);

} // namespace cw::ui
