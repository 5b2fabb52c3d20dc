#include "core/formats/catalogue/keyed_strings.h"

#include "core/base/text.h"
#include "core/formats/catalogue/icu_messages.h"
#include "core/formats/placeholders.h"
#include "core/text/lines.h"

namespace cw {
namespace {

/// "files_" and "one" for "files_one".
std::pair<std::string_view, std::string_view> stemAndCategoryOf(const KeyedString &string)
{
    const std::string_view key = string.key;
    const std::size_t start = key.rfind('_') + 1;
    return {key.substr(0, start),
            !string.keyRange.empty() && isPluralCategory(key.substr(start)) ? key.substr(start) : ""};
}

class KeyedStringWalker
{
public:
    KeyedStringWalker(std::span<const KeyedString> strings, std::string_view file, const Escape &quoted,
                      CataloguePass &catalogue)
        : m_strings(strings)
        , m_file(file)
        , m_quoted(quoted)
        , m_catalogue(catalogue)
    {
        for (const KeyedString &string : strings) {
            if (isOneOf(string.key, "message defaultMessage"))
                m_messageParents.insert(string.parent);
            if (string.key == "description")
                m_descriptions[string.parent] = m_descriptionsByPath[string.path] = string.value;
        }
    }

    void run()
    {
        for (auto rest = m_strings; !rest.empty() && !m_catalogue.blocks().isHalted();) {
            const std::size_t forms = m_catalogue.isTranslating() ? countOfForms(rest) : 0;
            if (forms > 0)
                addForms(rest.first(forms));
            else
                addString(rest.front());
            rest = rest.subspan(std::max<std::size_t>(forms, 1));
        }
    }

private:
    /// Chrome's and FormatJS's catalogues have a description beside each message, and Flutter's one under
    /// "@key".
    MessagePlace placeOf(const KeyedString &string)
    {
        const MessagePlace place{string.range.begin, "key " + pathBelow(string.path, string.key)};
        return place.withNote(m_messageParents.contains(string.parent)
                                  ? m_descriptions[string.parent]
                                  : m_descriptionsByPath['@' + string.key]);
    }

    void addString(const KeyedString &string)
    {
        const bool isRemark = string.path.starts_with('@')
                              || (string.key == "description" && m_messageParents.contains(string.parent));
        if (isRemark || !isWording(string.value) || (namesCodes(string.key) && isCodeLike(string.value))) {
            m_catalogue.blocks().noteUnchanged(string.value);
            return;
        }
        if (const auto spelling = addIcuMessage(string.value, placeOf(string), m_catalogue);
            spelling && *spelling != string.value)
            m_catalogue.changes().replace(string.range, m_quoted(*spelling));
    }

    /// Under "email", "Email" is a label and "work" is not.
    static bool isCodeLike(std::string_view value)
    {
        const QString word = toQString(value);
        return !word.contains(u' ') && std::ranges::all_of(value, isAscii)
               && (word.front().isLower() || word.isUpper());
    }

    /// Zero unless the first strings are the forms of one message, with nothing else between them. "step_one"
    /// and "step_other" are none, since they count nothing.
    std::size_t countOfForms(std::span<const KeyedString> strings) const
    {
        const std::string_view stem = stemAndCategoryOf(strings.front()).first;
        std::size_t count = 0;
        bool hasOther = false;
        for (; count < strings.size() && strings[count].parent == strings.front().parent; ++count) {
            const auto [ownStem, category] = stemAndCategoryOf(strings[count]);
            if (ownStem != stem || category.empty()
                || (count > 0
                    && separatorBefore(strings, count).find_first_not_of(", \t\r\n")
                           != std::string_view::npos))
                break;
            // An anchor of YAML's would be lost.
            if (ByteRange{strings[count].keyRange.end, strings[count].range.begin}.of(m_file).find('&')
                != std::string_view::npos)
                return 0;
            hasOther = hasOther || (category == "other" && !placeholdersIn(strings[count].value).empty());
        }
        return hasOther && count > 1 && !stem.ends_with("ordinal_") ? count : 0;
    }

    std::string_view separatorBefore(std::span<const KeyedString> strings, std::size_t index) const
    {
        return ByteRange{strings[index - 1].range.end, strings[index].keyRange.begin}.of(m_file);
    }

    void addForms(std::span<const KeyedString> strings)
    {
        std::map<std::string_view, std::string_view> texts;
        for (const KeyedString &string : strings)
            texts[stemAndCategoryOf(string).second] = string.value;
        // These libraries heed a form for none in any language.
        const auto formsOf = [hasZero = texts.contains("zero")](const QString &language) {
            std::vector<PluralForm> forms = pluralCategoriesOf(language);
            if (hasZero && forms.front().category != "zero")
                forms.insert(forms.begin(), {"zero", "0"});
            return forms;
        };
        const auto addForm = [&](const PluralForm &form, const MessagePlace &place) {
            if (form.category == "zero" && texts.contains("zero"))
                return m_catalogue.add(Phrase(texts["zero"]), place);
            return m_catalogue.add(
                Phrase(texts[takesSingular(form, texts["one"], texts["other"]) ? "one" : "other"]), place);
        };
        const KeyedString &first = strings.front();
        const std::string stem(stemAndCategoryOf(first).first);
        const bool hasQuotedKeys = m_file[first.keyRange.begin] == '"';
        std::string members;
        for (const auto &[form, spelling] : m_catalogue.addForms(
                 formsOf, {first.range.begin, "key " + pathBelow(first.path, stem)}, addForm)) {
            members.append(members.empty() ? "" : separatorBefore(strings, 1));
            members.append(hasQuotedKeys ? m_quoted(stem + form.category) : stem + form.category)
                .append(": " + m_quoted(spelling));
        }
        if (!members.empty())
            m_catalogue.changes().replace({first.keyRange.begin, strings.back().range.end}, members);
    }

    std::span<const KeyedString> m_strings;
    std::string_view m_file;
    const Escape &m_quoted;
    CataloguePass &m_catalogue;
    std::set<std::size_t> m_messageParents;
    std::map<std::size_t, std::string> m_descriptions;
    std::map<std::string, std::string> m_descriptionsByPath;
};

} // namespace

void addKeyedStrings(std::span<const KeyedString> strings, std::string_view file, const Escape &quoted,
                     CataloguePass &catalogue)
{
    KeyedStringWalker(strings, file, quoted, catalogue).run();
}

std::string pathBelow(std::string_view path, std::string_view key)
{
    constexpr std::size_t longestPath = 120;
    const std::string whole = std::string(path).append(path.empty() || key.empty() ? "" : ".").append(key);
    return whole.substr(0, codePointStart(whole, std::min(whole.size(), longestPath)));
}

} // namespace cw
