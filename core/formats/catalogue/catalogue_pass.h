#pragma once

#include "core/formats/catalogue/phrase.h"
#include "core/formats/catalogue/plural_forms.h"
#include "core/formats/extraction_builder.h"
#include "core/formats/markup/splices.h"

#include <set>

namespace cw {

/// Where a message stands, and what goes with it.
struct MessagePlace
{
    ByteOffset offset = 0;
    std::string note; ///< For the model: the key, a context or a comment.
    Escape escape = [](std::string_view words) { return std::string(words); };
    BlockKind kind = BlockKind::Paragraph; ///< Or a cue.
    std::string label;                     ///< Of a cue.

    MessagePlace withNote(std::string_view more) const;
};

/// One pass over a file of messages. Reading makes a unit of each. Writing makes the same pass, and gets each
/// one's new spelling to put where it belongs.
class CataloguePass
{
public:
    explicit CataloguePass(const ReadOptions &options);
    CataloguePass(const ReadOptions &options, const Document &document, const Replacements &replacements,
                  std::string bilingualSeparator);

    const ReadOptions &options() const { return m_options; }
    bool isWriting() const { return m_document != nullptr; }
    bool isTranslating() const { return m_options.purpose == ReadingPurpose::Translation; }

    /// In a file with sources and targets, it is then the targets that are rewritten.
    bool isCorrecting() const { return m_options.purpose == ReadingPurpose::Rewrite; }

    /// The tag of the one that is being written. It may be empty.
    QString language() const { return m_options.languages.value(0); }

    /// Whether targets in the language that a file declares are of no use.
    bool isForOtherLanguageThan(std::string_view declared) const;

    ExtractionBuilder &blocks() { return m_blocks; }
    Splices &changes() { return m_changes; }

    /// Its new spelling, if it is being written and has one.
    std::optional<std::string> add(Phrase message, const MessagePlace &place);

    /// The same, but with no spelling for the very same words, whose bytes can then stay.
    std::optional<std::string> addInPlace(const Phrase &message, const MessagePlace &place);

    using FormsOfLanguage = std::function<std::vector<PluralForm>(const QString &)>;
    using AddForm = std::function<std::optional<std::string>(const PluralForm &, const MessagePlace &)>;
    using Forms = std::vector<std::pair<PluralForm, std::string>>;

    /// A message for each plural form that one of the languages has. Empty unless each has a new spelling.
    Forms addForms(const FormsOfLanguage &formsOf, const MessagePlace &place, const AddForm &addForm);

    /// Whether a replacement has found no place. Those for the plural forms of other languages need none.
    bool hasLostAnswers() const { return !m_unplaced.empty(); }
    bool hasPassedOverAllAnswers() const { return !m_answers.empty() && !m_hasPlacedAnswer; }

    /// A message that has its target already. It is part of the text only where that is not to be translated.
    void passOver(Phrase message, const MessagePlace &place);

private:
    using UnitKey = std::tuple<std::uint32_t, std::string, std::string>; ///< Its offset, note and words.

    std::optional<std::string> spellingOf(const Phrase &message, const MessagePlace &place,
                                          const UnitKey &key);

    const ReadOptions &m_options;
    ExtractionBuilder m_blocks;
    std::set<UnitKey> m_added; ///< At the latest offset.
    const Document *m_document = nullptr;
    std::map<UnitKey, const UnitContent *> m_answers;
    std::set<std::uint32_t> m_unplaced; ///< The offsets of those.
    bool m_hasPlacedAnswer = false;
    std::string m_bilingualSeparator;
    Splices m_changes;
};

/// Which of a source's two texts a form starts from. "One file" will not do for a form that 21 takes too.
bool takesSingular(const PluralForm &form, std::string_view singular, std::string_view plural);

} // namespace cw
