#include "core/formats/pptx/pptx_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/markup/markup_format.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/office/drawing_text.h"
#include "core/formats/pptx/pptx_reader.h"
#include "core/formats/pptx/text_fitting.h"

namespace cw {
namespace {

class PptxFormat final : public PackageFormat
{
public:
    PptxFormat()
        : PackageFormat(pptxFormat, "pptx pptm ppsx potx"_L1)
    {}

    QString label() const override { return Tr::tr("PowerPoint presentation"); }

protected:
    bool isOwnPackage(const ZipReader &package, std::string_view /*mediaType*/) const override
    {
        return package.contains("ppt/presentation.xml");
    }

    Result<> readParts(ZipReader &package, Reading &reading) const override
    {
        return readPptx(package, reading);
    }

    Result<std::string> inLanguage(const Document &source, std::string file,
                                   const TargetLanguage &language) const override
    {
        const auto hasText = [](std::string_view name) {
            return name.starts_with("ppt/") && name.ends_with(".xml");
        };
        return withTextFitted(source.extraction->file, file).and_then([&](const std::string &fitted) {
            return withPartsEdited(fitted, hasText, [&language](const MarkupTree &part, Splices &splices) {
                declareLanguageInDrawing(part, language, splices);
                if (language.isRightToLeft)
                    alignRight(part, splices);
            });
        });
    }

private:
    /// The alignment of a slide's text does not turn with its direction.
    static void alignRight(const MarkupTree &part, Splices &splices)
    {
        forEachElement(part, [&splices](Node element) {
            if (element.name().ends_with("pPr") && element.attribute("algn") == "l")
                splices.setAttribute(element, "algn", "r");
            else if (element.name() == "tblPr")
                splices.setAttribute(element, "rtl", "1");
        });
    }
};

} // namespace

std::unique_ptr<const Format> makePptxFormat()
{
    return std::make_unique<PptxFormat>();
}

} // namespace cw
