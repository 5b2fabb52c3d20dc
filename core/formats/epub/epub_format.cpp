#include "core/formats/epub/epub_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/epub/epub_language.h"
#include "core/formats/epub/epub_reader.h"
#include "core/formats/markup/markup_format.h"

namespace cw {
namespace {

class EpubFormat final : public PackageFormat
{
public:
    EpubFormat()
        : PackageFormat(epubFormat, "epub"_L1)
    {}

    QString label() const override { return Tr::tr("EPUB book"); }

protected:
    Result<std::string> inLanguage(const Document & /*source*/, std::string file,
                                   const TargetLanguage &language) const override
    {
        return epubInLanguage(file, language);
    }

    bool isOwnPackage(const ZipReader &package, std::string_view mediaType) const override
    {
        return package.contains("META-INF/container.xml") || mediaType.starts_with("application/epub");
    }

    Result<> readParts(ZipReader &package, Reading &reading) const override
    {
        return readEpub(package, reading);
    }
};

} // namespace

std::unique_ptr<const Format> makeEpubFormat()
{
    return std::make_unique<EpubFormat>();
}

} // namespace cw
