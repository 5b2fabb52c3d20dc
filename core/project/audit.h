#pragma once

#include "core/base/finding.h"
#include "core/config/settings.h"
#include "core/document/document.h"
#include "core/plan/tmx.h"

namespace cw {

struct AuditFinding
{
    FindingKind kind = FindingKind::MissingSentence;
    QString message;
    QString place;    ///< The page or the section of the source. Empty if it has neither.
    ByteRange source; ///< One of the two may be empty.
    ByteRange result;
};

/// A rewrite that was made anywhere, compared with its source.
struct Audit
{
    std::shared_ptr<const Document> source;
    std::shared_ptr<const Document> result;
    std::vector<AuditFinding> findings; ///< In the order of the text.
    QStringList
        unread; ///< A sentence for each part of either that could not be read, and so was not compared.
    int sentences = 0;
    std::vector<MemoryEntry> pairs; ///< Of the paragraphs about which nothing was found.

    QString summary() const;
};

/// Needs no model. The settings may name the result's language and a glossary. Slow, so it belongs on a
/// worker.
Result<Audit> auditPair(Document source, Document result, const Settings &settings);

Json auditToJson(const Audit &audit);

/// Refuses a path that leads to one of the two files, or to another that the settings name.
Result<> writeAuditReport(const Audit &audit, const QString &path, const Settings &settings,
                          const QStringList &inputFiles = {});

/// The same for its pairs as TMX.
Result<> writeAuditMemory(const Audit &audit, const QString &path, const Settings &settings,
                          const QStringList &inputFiles = {});

} // namespace cw
