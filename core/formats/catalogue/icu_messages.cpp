#include "core/formats/catalogue/icu_messages.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace cw {
namespace {

struct IcuChoice
{
    QString before;
    QString head; ///< From its brace to its first case.
    bool isPlural = false;
    bool hasCount = false;
    std::vector<std::pair<QString, QString>> cases;
    QString after;

    QString sentenceOf(const QString &selector) const
    {
        const auto found = std::ranges::find(cases, selector, &std::pair<QString, QString>::first);
        return found == cases.end() ? QString() : before + found->second + after;
    }
};

std::optional<IcuChoice> firstChoiceIn(const QString &text)
{
    static const QRegularExpression head(
        uR"(\{\s*\w+\s*,\s*(plural|selectordinal|select)\s*,(?:\s*offset:\d+)?)"_s);
    static const QRegularExpression nextCase(uR"(\G\s*(=?[\w-]+)\s*(\{(?:[^{}]++|(?2))*+\}))"_s);
    const QRegularExpressionMatch start = head.match(text);
    if (!start.hasMatch())
        return std::nullopt;
    IcuChoice choice{text.left(start.capturedStart()), start.captured(), start.captured(1) == "plural"_L1,
                     start.captured(1) != "select"_L1};
    qsizetype end = start.capturedEnd();
    for (QRegularExpressionMatch match; (match = nextCase.match(text, end)).hasMatch();
         end = match.capturedEnd())
        choice.cases.emplace_back(match.captured(1), match.captured(2).sliced(1).chopped(1));
    if (choice.cases.empty() || !QStringView(text).mid(end).trimmed().startsWith(u'}'))
        return std::nullopt;
    choice.after = text.mid(text.indexOf(u'}', end) + 1);
    return choice;
}

class IcuWalker
{
public:
    explicit IcuWalker(CataloguePass &catalogue)
        : m_catalogue(catalogue)
    {}

    std::optional<std::string> add(const QString &text, const MessagePlace &place, bool hasCount)
    {
        // Choices in a row multiply their cases.
        constexpr int mostSentences = 300;
        if (++m_sentences > mostSentences)
            return std::nullopt;
        std::optional<IcuChoice> choice = firstChoiceIn(text);
        if (!choice)
            return m_catalogue.add(messageOf(text, hasCount), place);
        for (QString *outside : {&choice->before, &choice->after}) {
            if (choice->hasCount && !hasCount && !firstChoiceIn(*outside))
                outside->replace(u'#', "'#'"_L1);
        }
        hasCount = hasCount || choice->hasCount;
        const bool takesNewForms = choice->hasCount && m_catalogue.isTranslating();
        std::string cases;
        bool isComplete = true;
        for (const auto &[selector, words] : choice->cases) {
            if (takesNewForms && !selector.startsWith(u'='))
                continue;
            const auto spelling =
                add(choice->sentenceOf(selector), place.withNote("case " + selector.toStdString()), hasCount);
            isComplete = isComplete && spelling;
            cases += ' ' + selector.toStdString() + " {" + spelling.value_or("") + '}';
        }
        if (takesNewForms) {
            const std::string forms = addForms(*choice, place);
            isComplete = isComplete && !forms.empty();
            cases += forms;
        }
        return isComplete ? std::optional(choice->head.toStdString() + cases + '}') : std::nullopt;
    }

private:
    Phrase messageOf(const QString &text, bool hasCount) const
    {
        static const QRegularExpression count(u"'#'|#"_s);
        Phrase message;
        if (m_sentences > 1)
            message.placeInChoice(hasCount);
        qsizetype added = 0;
        for (const QRegularExpressionMatch &match : count.globalMatch(hasCount ? text : QString())) {
            message.addText(text.sliced(added, match.capturedStart() - added).toStdString());
            message.addCode(match.captured().toStdString());
            added = match.capturedEnd();
        }
        message.addText(text.sliced(added).toStdString());
        return message;
    }

    std::string addForms(const IcuChoice &choice, const MessagePlace &place)
    {
        const QString singular = choice.sentenceOf(u"one"_s);
        const QString plural = choice.sentenceOf(u"other"_s);
        std::string cases;
        const auto addForm = [&](const PluralForm &form, const MessagePlace &own) {
            return add(takesSingular(form, singular.toStdString(), plural.toStdString()) ? singular : plural,
                       own, true);
        };
        for (const auto &[form, spelling] :
             m_catalogue.addForms(choice.isPlural ? pluralCategoriesOf : ordinalCategoriesOf, place, addForm))
            cases += ' ' + form.category + " {" + spelling + '}';
        return cases;
    }

    CataloguePass &m_catalogue;
    int m_sentences = 0;
};

} // namespace

std::optional<std::string> addIcuMessage(std::string_view text, const MessagePlace &place,
                                         CataloguePass &catalogue)
{
    return IcuWalker(catalogue).add(toQString(text), place, false);
}

} // namespace cw
