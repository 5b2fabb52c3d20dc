#include "core/formats/android/android_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/catalogue/catalogue_format.h"
#include "core/formats/catalogue/xml_messages.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/placeholders.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// White space collapses except between double quotes, which do not show.
std::string decodedResource(const std::string &written, bool &isInQuotes)
{
    static const QRegularExpression piece(uR"(\\u([0-9A-Fa-f]{4})|\\(.)|([ \t\r\n]+)|"|[^\\" \t\r\n]+)"_s);
    QString text;
    for (const QRegularExpressionMatch &match : piece.globalMatch(toQString(written))) {
        if (match.hasCaptured(1))
            text += QChar(match.captured(1).toUShort(nullptr, 16));
        else if (match.hasCaptured(2))
            text += match.captured(2).replace(u'n', u'\n').replace(u't', u'\t');
        else if (match.captured() == u'"')
            isInQuotes = !isInQuotes;
        else
            text += match.hasCaptured(3) && !isInQuotes ? u" "_s : match.captured();
    }
    return text.toStdString();
}

std::string escapedResource(std::string_view words)
{
    static const QRegularExpression special(uR"(([\\'"]))"_s);
    return toQString(words)
        .replace(special, uR"(\\1)"_s)
        .replace(u'\n', uR"(\n)"_s)
        .replace(u'\t', uR"(\t)"_s)
        .toStdString();
}

bool holdsWords(Node element)
{
    bool isInQuotes = false;
    return isWording(decodedResource(textOf(element), isInQuotes));
}

class AndroidWalker
{
public:
    AndroidWalker(const MarkupTree &tree, CataloguePass &catalogue)
        : m_root(tree.root())
        , m_catalogue(catalogue)
        , m_escape([xml = xmlEscapeFor(tree)](std::string_view words) { return xml(escapedResource(words)); })
    {}

    void run()
    {
        std::string comment;
        for (const Node node : m_root.children()) {
            if (node.kind() == NodeKind::Comment)
                comment = toQString(node.range().of(node.tree().source()->text))
                              .remove("<!--"_L1)
                              .remove("-->"_L1)
                              .toStdString();
            else if (node.isElement())
                addResource(node, MessagePlace{node.range().begin,
                                               "key " + std::string(node.attribute("name")), m_escape}
                                      .withNote(std::exchange(comment, {})));
        }
    }

private:
    static Phrase messageOf(Node element)
    {
        bool isInQuotes = false;
        // The white space at its edges is only the layout of the file.
        const std::string whole = textOf(element);
        std::size_t reached = 0;
        return messageIn(element, [&, words = trimmedRange(whole)](const std::string &text) {
            const bool isFirst = std::exchange(reached, reached + text.size()) == 0;
            const std::size_t begin = isFirst ? std::min(words.begin, text.size()) : 0;
            const std::size_t trailing =
                reached == whole.size() ? std::min(whole.size() - words.end, text.size() - begin) : 0;
            return decodedResource(text.substr(begin, text.size() - begin - trailing), isInQuotes);
        });
    }

    /// At the start, these would make a reference of it, and a space at an edge would be dropped.
    static std::string withEdgesEscaped(const std::string &markup)
    {
        static const QRegularExpression edge(uR"(\A | \z)"_s);
        static const QRegularExpression reference(uR"(\A([@?]))"_s);
        return toQString(markup).replace(edge, u"\\u0020"_s).replace(reference, uR"(\\1)"_s).toStdString();
    }

    void addResource(Node resource, const MessagePlace &place)
    {
        if (resource.attribute("translatable") == "false") {
            m_catalogue.blocks().noteUnchanged(textOf(resource));
        } else if (resource.name() == "string") {
            addString(resource, place);
        } else if (resource.name() == "plurals" && m_catalogue.isTranslating()) {
            addPlurals(resource, place);
        } else if (isOneOf(resource.name(), "plurals string-array")) {
            for (const Node item : resource.descendants("item"))
                addString(item, place);
        }
    }

    void addString(Node element, MessagePlace place)
    {
        place.offset = element.range().begin;
        if (!holdsWords(element)) {
            m_catalogue.blocks().noteUnchanged(textOf(element));
        } else if (const auto markup = m_catalogue.addInPlace(messageOf(element), place)) {
            m_catalogue.changes().setContent(element, withEdgesEscaped(*markup));
        }
    }

    void addPlurals(Node plurals, const MessagePlace &place)
    {
        const std::vector<Node> items = plurals.descendants("item");
        if (items.empty() || !std::ranges::all_of(items, holdsWords))
            return;
        std::map<std::string_view, Node> sources{{"other", items.back()}};
        for (const Node item : items)
            sources[item.attribute("quantity")] = item;
        const auto addForm = [&](const PluralForm &form, const MessagePlace &own) {
            return m_catalogue.add(
                messageOf(
                    sources[takesSingular(form, textOf(sources["one"]), textOf(sources["other"])) ? "one"
                                                                                                  : "other"]),
                own);
        };
        std::string markup;
        for (const auto &[form, spelling] : m_catalogue.addForms(pluralCategoriesOf, place, addForm))
            markup.append(markup.empty() ? "" : indentationOf(items.front()))
                .append("<item quantity=\"" + form.category + "\">" + withEdgesEscaped(spelling) + "</item>");
        if (!markup.empty())
            m_catalogue.changes().replace({items.front().range().begin, items.back().range().end}, markup);
    }

    Node m_root;
    CataloguePass &m_catalogue;
    Escape m_escape;
};

class AndroidFormat final : public CatalogueFormat
{
public:
    AndroidFormat()
        : CatalogueFormat(androidFormat, "xml"_L1)
    {}

    QString label() const override { return Tr::tr("Android strings"); }

    bool hasSignature(const FileSample &file) const override
    {
        return hasRootNamed(file.content, "resources")
               && (file.content.find("<string") != std::string_view::npos
                   || file.content.find("<plurals") != std::string_view::npos);
    }

protected:
    Result<> walk(std::string_view file, CataloguePass &catalogue) const override
    {
        return MarkupTree::fromXml({.text = std::string(file)}, catalogue.options())
            .map([&catalogue](const MarkupTree &tree) { AndroidWalker(tree, catalogue).run(); });
    }
};

} // namespace

std::unique_ptr<const Format> makeAndroidFormat()
{
    return std::make_unique<AndroidFormat>();
}

} // namespace cw
