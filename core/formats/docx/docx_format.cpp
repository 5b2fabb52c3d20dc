#include "core/formats/docx/docx_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/docx/docx_reader.h"
#include "core/formats/markup/markup_format.h"

namespace cw {
namespace {

class DocxFormat final : public PackageFormat
{
public:
    DocxFormat()
        : PackageFormat(docxFormat, "docx docm dotx"_L1)
    {}

    QString label() const override { return Tr::tr("Word document"); }

protected:
    bool isOwnPackage(const ZipReader &package, std::string_view /*mediaType*/) const override
    {
        return package.contains("word/document.xml") || package.contains("word/document2.xml")
               || (package.contains("_rels/.rels") && package.contains("word/styles.xml"));
    }

    Result<> readParts(ZipReader &package, Reading &reading) const override
    {
        return readDocx(package, reading);
    }
};

} // namespace

std::unique_ptr<const Format> makeDocxFormat()
{
    return std::make_unique<DocxFormat>();
}

} // namespace cw
