#include "core/formats/xliff/xliff_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/catalogue/catalogue_format.h"
#include "core/formats/catalogue/xml_messages.h"
#include "core/formats/xliff/xliff_walker.h"

namespace cw {
namespace {

class XliffFormat final : public CatalogueFormat
{
public:
    XliffFormat()
        : CatalogueFormat(xliffFormat, "xlf xliff sdlxliff mqxliff"_L1)
    {}

    QString label() const override { return Tr::tr("XLIFF"); }

    bool hasSignature(const FileSample &file) const override { return hasRootNamed(file.content, "xliff"); }

protected:
    Result<> walk(std::string_view file, CataloguePass &catalogue) const override
    {
        return MarkupTree::fromXml({.text = std::string(file)}, catalogue.options())
            .and_then([&catalogue](const MarkupTree &tree) { return XliffWalker(tree, catalogue).run(); });
    }
};

} // namespace

std::unique_ptr<const Format> makeXliffFormat()
{
    return std::make_unique<XliffFormat>();
}

} // namespace cw
