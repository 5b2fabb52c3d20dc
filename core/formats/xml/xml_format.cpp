#include "core/formats/xml/xml_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/markup/markup_format.h"
#include "core/formats/markup/splices.h"
#include "core/formats/xml/xml_blocks.h"
#include "core/formats/xml/xml_flows.h"
#include "core/text/lines.h"

namespace cw {
namespace {

using namespace std::string_view_literals;

bool opensLikeXml(std::string_view text)
{
    return text.starts_with("<?xml") || equalsIgnoringCase(text.substr(0, 9), "<!doctype")
           || (text.size() > 1 && text[0] == '<' && isAsciiLetter(text[1]) && text.ends_with('>')
               && text.find("</") != std::string_view::npos);
}

/// Whether it has elements inside running text, as an article or a book has and data has not.
bool isProseXml(std::string_view text)
{
    constexpr int enough = 3;
    int inRunningText = 0;
    for (ByteOffset end = text.find('>'); end != std::string_view::npos && inRunningText < enough;) {
        const ByteOffset tag = text.find('<', end);
        if (tag == std::string_view::npos)
            break;
        const std::string_view rest = text.substr(tag + 1);
        if (!rest.empty() && isAsciiLetter(rest.front()) && !isBlank(ByteRange{end + 1, tag}.of(text)))
            ++inRunningText;
        const std::string_view closer = rest.starts_with("![CDATA[") ? "]]>"sv : ">"sv;
        end = text.find('>', text.find(rest.starts_with("!--") ? "-->"sv : closer, tag));
    }
    return inRunningText >= enough;
}

class XmlFormat final : public MarkupFormat
{
public:
    XmlFormat()
        : MarkupFormat(xmlFormat, "xml xsd xsl xslt rss atom"_L1)
    {}

    QString label() const override { return Tr::tr("XML"); }

    Likeness likeness(std::string_view text, LineEnd /*lineEnd*/) const override
    {
        return opensLikeXml(trimmed(text)) ? Likeness::Likely : Likeness::None;
    }

    Result<Document> read(std::string content, const TextForm &form,
                          const ReadOptions &options) const override
    {
        if (options.purpose != ReadingPurpose::Text || isProseXml(content))
            return MarkupFormat::read(std::move(content), form, options);
        return parse(std::move(content), form);
    }

    Result<> readPassages(std::string_view file, Reading &reading) const override
    {
        return MarkupTree::fromXml({.text = std::string(file)}, reading.options())
            .map([&reading](const MarkupTree &tree) {
                NoteNames notes;
                readFlow(tree, flowsOfXml(tree, reading.options().purpose), reading, notes);
            });
    }

protected:
    Result<std::string> inLanguage(const Document & /*source*/, std::string file,
                                   const TargetLanguage &language) const override
    {
        return MarkupTree::fromXml({.text = std::move(file)}, ReadOptions::again({}))
            .map([&language](const MarkupTree &tree) {
                Splices splices;
                if (tree.root().findAttribute("xml:lang"))
                    splices.setAttribute(tree.root(), "xml:lang", language.tag);
                return splices.appliedTo(tree.source()->text);
            });
    }

    void findStructure(Document &document, BlockBuilder &blocks) const override
    {
        findXmlBlocks(document.text, blocks);
    }
};

} // namespace

std::unique_ptr<const Format> makeXmlFormat()
{
    return std::make_unique<XmlFormat>();
}

} // namespace cw
