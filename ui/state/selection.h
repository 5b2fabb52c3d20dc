#pragma once

#include "ui/state/preview.h"

#include <QObject>

namespace cw::ui {

class Notices;
class Runner;
class OpenDocuments;

/// What the views show in common. It is a place in a document, because the preview and the session may be cut
/// differently.
class Selection : public QObject
{
    Q_OBJECT

public:
    Selection(OpenDocuments &openDocuments, Runner &runner, Notices &notices, QObject *parent = nullptr);

    const std::shared_ptr<const Document> &document() const { return m_document; }
    ByteOffset offset() const { return m_offset; }
    /// The document in the preview.
    CutDocument cuts() const;
    /// The chunk in the session.
    std::optional<StepId> step() const;
    /// What the review commands act on: the selected section of a long answer, or else that chunk.
    std::optional<StepId> reviewedStep() const;

    void select(std::shared_ptr<const Document> document, ByteOffset offset);
    void selectStep(StepId id);
    /// Selects it, and has the Chunks view come forward with it.
    void showPassage(std::shared_ptr<const Document> document, ByteRange passage);

signals:
    void changed();
    void passageRequested(cw::ByteRange passage);

private:
    void keepOpen();

    OpenDocuments &m_openDocuments;
    Runner &m_runner;
    Notices &m_notices;
    std::shared_ptr<const Document> m_document;
    ByteOffset m_offset = 0;
    std::optional<StepId> m_section;
};

} // namespace cw::ui
