#pragma once

#include "core/formats/extraction_builder.h"
#include "core/formats/markup/passage_builder.h"

namespace cw {

/// What a passage is in the document.
struct PassageKind
{
    BlockKind block = BlockKind::Paragraph; ///< Or a heading, or a cue.
    int level = 1;
    std::string label;
    ByteRange paragraphOpening; ///< See Passage.
};

/// One pass over a marked-up file. A rewrite makes the same pass as reading did, and keeps the passages.
class Reading
{
public:
    explicit Reading(const ReadOptions &options, std::vector<Passage> *keptPassages = nullptr)
        : m_options(options)
        , m_blocks(options)
        , m_keptPassages(keptPassages)
    {}

    const ReadOptions &options() const { return m_options; }
    ExtractionBuilder &blocks() { return m_blocks; }
    PassageBuilder &passage() { return m_passage; }

    /// Labels and mirrors are no part of the text, so only a rewrite has to look for them.
    bool isForRewrite() const { return m_keptPassages != nullptr; }

    PassageRole role() const { return m_role; }

    /// For the passages that follow. Returns the role before. Boilerplate is content if it is not to be
    /// removed, and nothing within what is left out of the text comes back into it.
    PassageRole enterRole(PassageRole role);
    void restoreRole(PassageRole role);

    void startPassage(const SharedSource &source) { m_passage.start(source, m_blocks.isInTable()); }
    void endPassage(const PassageKind &kind = {});
    void addCode(std::string_view code);

    /// Ends the passage without adding it to anything.
    Passage takePassage();

    /// Refuses a file without text.
    Result<Document> finish(DocumentFormat format);

private:
    bool isInText() const { return m_role == PassageRole::Content || m_role == PassageRole::ContentsEntry; }
    void noteRemoved(std::string_view text);

    const ReadOptions &m_options;
    ExtractionBuilder m_blocks;
    PassageBuilder m_passage;
    std::vector<Passage> *m_keptPassages;
    PassageRole m_role = PassageRole::Content;
    bool m_hasOverfullPassage = false;
    std::string m_removed; ///< Of the boilerplate that is being passed.
};

} // namespace cw
