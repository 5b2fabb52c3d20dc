#include "core/formats/catalogue/catalogue_pass.h"

#include "core/base/text.h"
#include "core/formats/placeholders.h"
#include "core/text/languages.h"
#include "core/text/text_measures.h"

namespace cw {
namespace {

/// A table shows line ends as spaces.
std::string onOneLine(std::string_view words)
{
    std::string line(trimmed(words));
    std::ranges::replace(line, '\n', ' ');
    return line;
}

bool hasEachMarkOnce(const UnitContent &content, std::size_t count)
{
    std::vector<bool> isUsed(count);
    for (const auto &item : content) {
        if (const auto *mark = std::get_if<MarkIndex>(&item)) {
            if (*mark >= count || isUsed[*mark])
                return false;
            isUsed[*mark] = true;
        }
    }
    return std::ranges::count(isUsed, false) == 0;
}

} // namespace

MessagePlace MessagePlace::withNote(std::string_view more) const
{
    MessagePlace place = *this;
    constexpr std::size_t longestNote = 600;
    more = headOf(more, longestNote);
    if (!isBlank(more) && note.size() < longestNote)
        place.note.append(note.empty() ? "" : " | ").append(more);
    return place;
}

CataloguePass::CataloguePass(const ReadOptions &options)
    : m_options(options)
    , m_blocks(options)
{}

CataloguePass::CataloguePass(const ReadOptions &options, const Document &document,
                             const Replacements &replacements, std::string bilingualSeparator)
    : m_options(options)
    , m_blocks(options)
    , m_document(&document)
    , m_bilingualSeparator(std::move(bilingualSeparator))
{
    const Extraction &extraction = *document.extraction;
    for (const auto &[index, content] : replacements) {
        const TextUnit &unit = extraction.units.at(index);
        m_answers[{unit.locator.offset, std::string(extraction.noteOn(index)),
                   onOneLine(unit.range.of(document.text))}] = &content;
        m_unplaced.insert(unit.locator.offset);
    }
}

bool CataloguePass::isForOtherLanguageThan(std::string_view declared) const
{
    const QString own = toQString(declared).replace(u'_', u'-').trimmed();
    return languageNamed(own) != QLocale::AnyLanguage
           && std::ranges::any_of(m_options.languages, [&own](const QString &language) {
                  return !language.isEmpty() && languageFit(own, language) == 0;
              });
}

std::optional<std::string> CataloguePass::add(Phrase message, const MessagePlace &place)
{

    message.finish();
    const std::string note = toQString(place.note).simplified().toStdString();
    const UnitKey key{static_cast<std::uint32_t>(place.offset), note, onOneLine(message.text())};
    if (isWriting())
        return spellingOf(message, place, key);
    if (!m_added.empty() && std::get<0>(*m_added.begin()) != place.offset)
        m_added.clear();
    if (!m_added.insert(key).second)
        return std::nullopt;
    m_blocks.setLocator({}, place.offset);
    const MarkedText words{message.text(), message.marks()};
    const bool isAdded =
        (place.kind == BlockKind::Cue ? m_blocks.addCue(words, place.label) : m_blocks.addParagraph(words))
            .has_value();
    if (isAdded && !note.empty())
        m_blocks.extraction().notes[m_blocks.extraction().units.size() - 1] = note;
    return std::nullopt;
}

std::optional<std::string> CataloguePass::addInPlace(const Phrase &message, const MessagePlace &place)
{
    std::optional<std::string> spelling = add(message, place);
    Phrase own = message;
    own.finish();
    return spelling == own.spelled(own.content(), place.escape) ? std::nullopt : spelling;
}

void CataloguePass::passOver(Phrase message, const MessagePlace &place)
{
    if (isWriting())
        m_unplaced.erase(static_cast<std::uint32_t>(place.offset));
    else if (m_options.purpose == ReadingPurpose::Text)
        add(std::move(message), place);
}

std::optional<std::string> CataloguePass::spellingOf(const Phrase &message, const MessagePlace &place,
                                                     const UnitKey &key)
{
    const auto found = m_answers.find(key);
    if (found == m_answers.end() || !hasEachMarkOnce(*found->second, message.marks().size()))
        return std::nullopt;
    m_unplaced.erase(std::get<0>(key));
    m_hasPlacedAnswer = true;
    const std::string source = m_bilingualSeparator.empty() ? std::string()
                                                            : message.spelled(message.content(), place.escape)
                                                                  + place.escape(m_bilingualSeparator);
    return source + message.spelled(*found->second, place.escape);
}

CataloguePass::Forms CataloguePass::addForms(const FormsOfLanguage &formsOf, const MessagePlace &place,
                                             const AddForm &addForm)
{
    Forms forms;
    bool isComplete = true;
    for (const QString &language :
         m_options.languages.isEmpty() ? QStringList{QString()} : m_options.languages) {
        for (const PluralForm &form : formsOf(language)) {
            // First in the note, so that no length of the rest cuts it off.
            MessagePlace own = place;
            own.note = "give the plural form that fits the count " + form.sample;
            const std::optional<std::string> spelling = addForm(form, own.withNote(place.note));
            isComplete = isComplete && spelling;
            forms.emplace_back(form, spelling.value_or(""));
        }
    }
    return isComplete ? forms : Forms();
}

bool takesSingular(const PluralForm &form, std::string_view singular, std::string_view plural)
{
    const auto argumentsIn = [](std::string_view text) {
        return std::ssize(placeholdersIn(text)) + std::ranges::count(text, '#');
    };
    return form.sample == "1" && !singular.empty()
           && (form.isOnlyForOne || argumentsIn(singular) == argumentsIn(plural));
}

} // namespace cw
