#include "core/formats/epub/epub_language.h"

#include "core/base/text.h"
#include "core/formats/html/html_language.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/package/zip.h"

namespace cw {
namespace {

void declareInPublication(Node package, const TargetLanguage &language, Splices &splices)
{
    const Node metadata = package.child("metadata");
    if (const std::vector<Node> own = metadata.descendants("language", 1); !own.empty())
        splices.setContent(own.front(), language.tag);
    const bool mayStayVertical = language.isEastAsian();
    const Node spine = package.child("spine");
    if (language.isRightToLeft ? package.attribute("version").starts_with('3')
                               : !mayStayVertical && spine.findAttribute("page-progression-direction"))
        splices.setAttribute(spine, "page-progression-direction", language.isRightToLeft ? "rtl" : "ltr");
    for (const Node meta : metadata.descendants("meta")) {
        if (meta.attribute("name") == "primary-writing-mode" && !mayStayVertical)
            splices.setAttribute(meta, "content", language.isRightToLeft ? "horizontal-rl" : "horizontal-lr");
    }
}

Result<std::string> withStyleSheetsTurned(std::string_view file, const TargetLanguage &language)
{
    const ReadOptions options = ReadOptions::again({});
    return ZipReader::open(file, options).and_then([&](ZipReader package) {
        std::vector<ZipEntry> sheets;
        for (const std::string &name : package.names()) {
            const std::string css =
                name.ends_with(".css") ? package.read(name, options.maxTextBytes).value_or("") : "";
            if (std::string turned = withLinesTurned(css, language); turned != css)
                sheets.push_back({name, std::move(turned)});
        }
        return replaceInZip(file, sheets);
    });
}

} // namespace

Result<std::string> epubInLanguage(std::string_view file, const TargetLanguage &language)
{
    const auto isMarkup = [](std::string_view name) {
        return isOneOf(name.substr(name.rfind('.') + 1), "xhtml html htm xml opf ncx");
    };
    return withPartsEdited(file, isMarkup,
                           [&language](const MarkupTree &part, Splices &splices) {
                               const Node root = part.root();
                               if (root.name() == "html")
                                   declareLanguageInHtml(part, language, splices);
                               else if (isOneOf(root.name(), "package ncx") && root.findAttribute("xml:lang"))
                                   splices.setAttribute(root, "xml:lang", language.tag);
                               if (root.name() == "package")
                                   declareInPublication(root, language, splices);
                           })
        .and_then([&language](const std::string &edited) { return withStyleSheetsTurned(edited, language); });
}

} // namespace cw
