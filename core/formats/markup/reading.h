#pragma once

#include "core/formats/extraction_builder.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/passage_builder.h"

#include <unordered_set>

namespace cw {

/// What a passage is in the document.
struct PassageKind
{
    BlockKind block = BlockKind::Paragraph; ///< Or a heading, or a cue.
    int level = 1;
    std::string label;
    ByteRange paragraphOpening; ///< See Passage.
    bool isAttribute = false;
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

    bool isTranslating() const { return m_options.purpose == ReadingPurpose::Translation; }

    /// Mirrors are no part of the text, nor are labels unless it is translated.
    bool isForRewrite() const { return m_keptPassages != nullptr; }

    PassageRole role() const { return m_role; }

    /// For the passages that follow. Returns the role before. Boilerplate is content if it is not to be
    /// removed, and nothing within what is left out of the text comes back into it.
    PassageRole enterRole(PassageRole role);
    void restoreRole(PassageRole role);

    void startPassage(const SharedSource &source)
    {
        m_passage.start(source, m_blocks.isInTable(), m_options.purpose);
    }
    void endPassage(const PassageKind &kind = {});
    void addCode(std::string_view code);
    void addPicture(std::string address)
    {
        m_blocks.addPicture(isInText() ? std::move(address) : std::string());
    }

    /// For a translation alone, and after the passage that is under way: words outside the running text.
    void addAttribute(Node element, std::string_view name);
    void addTextBelow(Node element);

    /// A label with these words will follow that heading, and so needs no answer of its own.
    void expectHeading(std::string_view words) { m_titles.insert(withSpacesCollapsed(words)); }

    /// Ends the passage without adding it to anything.
    Passage takePassage();

    void noteAcceptedRevisions();
    /// These two tell what a translation leaves in the language of the source.
    void noteKeptComments();
    void noteKeptChartData();

    /// Text that has no passages, and so cannot be rewritten in place.
    void addForeignText(const Document &document);
    bool hasForeignText() const { return m_hasForeignText; }

    /// Refuses a file without text.
    Result<Document> finish(DocumentFormat format);

private:
    bool isInText() const { return m_role == PassageRole::Content || m_role == PassageRole::ContentsEntry; }
    void noteRemoved(std::string_view text);
    void noteForTranslation(const QString &notice);
    void addPassage(Passage passage, const PassageKind &kind);
    void addUnit(Passage &passage, const PassageKind &kind);
    bool isNewLabel(const Passage &passage);
    void addWaitingLabels();

    struct WaitingLabel
    {
        SharedSource source;
        ByteRange range;
        bool isAttribute = false;
    };

    const ReadOptions &m_options;
    ExtractionBuilder m_blocks;
    PassageBuilder m_passage;
    std::vector<Passage> *m_keptPassages;
    PassageRole m_role = PassageRole::Content;
    std::vector<WaitingLabel> m_waitingLabels;
    std::unordered_set<std::string> m_titles; ///< The headings and labels that are units.
    bool m_hasOverfullPassage = false;
    bool m_hasForeignText = false;
    std::string m_removed; ///< Of the boilerplate that is being passed.
};

} // namespace cw
