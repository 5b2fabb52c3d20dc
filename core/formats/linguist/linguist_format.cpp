#include "core/formats/linguist/linguist_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/catalogue/catalogue_format.h"
#include "core/formats/catalogue/xml_messages.h"
#include "core/formats/markup/character_data.h"

#include <QRegularExpression>

namespace cw {
namespace {

bool hasAccessKey(Node source)
{
    static const QRegularExpression key(uR"((?<!&)&(?!#?\w+;)\w)"_s);
    return toQString(textOf(source)).contains(key);
}

class LinguistWalker
{
public:
    LinguistWalker(const MarkupTree &tree, CataloguePass &catalogue)
        : m_root(tree.root())
        , m_catalogue(catalogue)
        , m_escape(xmlEscapeFor(tree))
        , m_isInOtherLanguage(catalogue.isForOtherLanguageThan(m_root.attribute("language")))
    {}

    void run()
    {
        if ((m_isInOtherLanguage || m_root.attribute("language").empty())
            && !m_catalogue.language().isEmpty())
            m_catalogue.changes().setAttribute(m_root, "language",
                                               m_catalogue.language().replace(u'-', u'_').toStdString());
        for (const Node context : m_root.children()) {
            const std::string name = textOf(context.child("name"));
            for (const Node message : context.children()) {
                if (message.child("source")
                    && !isOneOf(message.child("translation").attribute("type"), "obsolete vanished"))
                    addMessage(message, name);
            }
        }
    }

private:
    void addMessage(Node message, const std::string &context)
    {
        const Node source = message.child("source");
        const Node translation = message.child("translation");
        const MessagePlace place = MessagePlace{source.range().begin, context, m_escape}
                                       .withNote(textOf(message.child("comment")))
                                       .withNote(textOf(message.child("extracomment")))
                                       .withNote(hasAccessKey(source) ? "keep one & before a letter" : "");
        if (m_catalogue.isCorrecting()) {
            correct(translation, place);
            return;
        }
        if (!isBlank(textOf(translation)) && !m_isInOtherLanguage) {
            m_catalogue.passOver(messageIn(source), place);
            return;
        }
        const std::string markup = message.attribute("numerus") == "yes"
                                       ? addForms(source, place)
                                       : m_catalogue.add(messageIn(source), place).value_or("");
        // Linguist shows an unfinished one as open to review, and lrelease takes it all the same.
        const std::string element = "<translation type=\"unfinished\">" + markup + "</translation>";
        if ((!markup.empty() || m_isInOtherLanguage) && translation)
            m_catalogue.changes().replace(translation.range(), element);
        else if (!markup.empty())
            m_catalogue.changes().addChild(message, element);
    }

    std::string addForms(Node source, const MessagePlace &place)
    {
        const std::string indentation = indentationOf(source);
        const auto addForm = [&](const PluralForm &, const MessagePlace &own) {
            return m_catalogue.add(messageIn(source), own);
        };
        std::string markup;
        for (const auto &[form, spelling] : m_catalogue.addForms(qtPluralFormsOf, place, addForm))
            markup.append(indentation)
                .append(indentation.empty() ? "" : "    ")
                .append("<numerusform>" + spelling + "</numerusform>");
        return markup.empty() ? markup : markup + indentation;
    }

    void correct(Node translation, MessagePlace place)
    {
        for (const Node text : translation.child("numerusform") ? translation.descendants("numerusform")
                                                                : std::vector{translation}) {
            place.offset = text ? text.range().begin : 0;
            if (const auto markup = m_catalogue.addInPlace(messageIn(text), place))
                m_catalogue.changes().setContent(text, *markup);
        }
    }

    Node m_root;
    CataloguePass &m_catalogue;
    Escape m_escape;
    bool m_isInOtherLanguage;
};

class LinguistFormat final : public CatalogueFormat
{
public:
    LinguistFormat()
        : CatalogueFormat(linguistFormat, "ts"_L1)
    {}

    QString label() const override { return Tr::tr("Qt translation"); }

    bool hasSignature(const FileSample &file) const override { return hasRootNamed(file.content, "TS"); }

protected:
    Result<> walk(std::string_view file, CataloguePass &catalogue) const override
    {
        return MarkupTree::fromXml({.text = std::string(file)}, catalogue.options())
            .map([&catalogue](const MarkupTree &tree) { LinguistWalker(tree, catalogue).run(); });
    }
};

} // namespace

std::unique_ptr<const Format> makeLinguistFormat()
{
    return std::make_unique<LinguistFormat>();
}

} // namespace cw
