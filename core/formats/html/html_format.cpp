#include "core/formats/html/html_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/html/html_flows.h"
#include "core/formats/html/html_language.h"
#include "core/formats/markup/markup_format.h"

#include <QRegularExpression>

namespace cw {
namespace {

class HtmlFormat final : public MarkupFormat
{
public:
    HtmlFormat()
        : MarkupFormat(htmlFormat, "html htm xhtml"_L1)
    {}

    QString label() const override { return Tr::tr("Web page"); }

    bool hasSignature(const FileSample &file) const override
    {
        // Compiling the expression takes longer than reading most files.
        const std::string_view text = trimmed(file.content);
        if (!text.starts_with('<'))
            return false;
        static const QRegularExpression root(
            uR"(\A(?>\s|<\?.*?>|<!--.*?-->)*+<(!doctype\s+html|html|meta)[\s>])"_s,
            QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
        return root.match(toQString(text.substr(0, 4096))).hasMatch();
    }

    Likeness likeness(std::string_view text, LineEnd /*lineEnd*/) const override
    {
        text = trimmed(text);
        if (!text.starts_with('<') || !text.ends_with('>') || text.find("</") == std::string_view::npos)
            return Likeness::None;
        static const QRegularExpression block(uR"(\A<(head|body|div|p|h[1-6]|ul|ol|table|main)[\s>])"_s,
                                              QRegularExpression::CaseInsensitiveOption);
        return block.match(toQString(text.substr(0, 16))).hasMatch() ? Likeness::Likely : Likeness::None;
    }

    Result<> readPassages(std::string_view file, Reading &reading) const override
    {
        return parseHtml({.text = std::string(file), .dialect = MarkupDialect::Html}, HtmlUse::WebPage,
                         reading.options())
            .map([&reading](const MarkupTree &tree) {
                NoteNames notes;
                readFlow(tree, flowsOfHtml(tree, HtmlUse::WebPage, reading.options()), reading, notes);
            });
    }

protected:
    Result<std::string> inLanguage(const Document & /*source*/, std::string file,
                                   const TargetLanguage &language) const override
    {
        return parseHtml({.text = std::move(file), .dialect = MarkupDialect::Html}, HtmlUse::WebPage,
                         ReadOptions::again({}))
            .map([&language](const MarkupTree &page) {
                Splices splices;
                declareLanguageInHtml(page, language, splices);
                return splices.appliedTo(page.source()->text);
            });
    }
};

} // namespace

std::unique_ptr<const Format> makeHtmlFormat()
{
    return std::make_unique<HtmlFormat>();
}

} // namespace cw
