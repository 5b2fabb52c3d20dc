#include "core/formats/odt/odt_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/markup/markup_format.h"
#include "core/formats/odt/odt_language.h"
#include "core/formats/odt/odt_reader.h"
#include "core/formats/odt/odt_revisions.h"

namespace cw {
namespace {

class OdtSerializer final : public Serializer
{
public:
    using Serializer::Serializer;

    std::string words(std::string_view text, std::string_view /*openingTag*/) override
    {
        const std::string markup = withAllReplaced(escaped(text), "  ", " <text:s/>");
        return withAllReplaced(withAllReplaced(markup, "\t", "<text:tab/>"), "\n", "<text:line-break/>");
    }
};

class OdtFormat final : public PackageFormat
{
public:
    OdtFormat()
        : PackageFormat(odtFormat, "odt ott"_L1)
    {}

    QString label() const override { return Tr::tr("OpenDocument text"); }

    std::unique_ptr<Serializer> serializerFor(const Source &source, std::string encoding) const override
    {
        return std::make_unique<OdtSerializer>(source, std::move(encoding));
    }

    bool tracksChanges() const override { return true; }

    Result<std::unique_ptr<RevisionWriter>> revisionWriterFor(std::string_view /*file*/) const override
    {
        return odtRevisionWriter();
    }

protected:
    Result<std::string> inLanguage(const Document & /*source*/, std::string file,
                                   const TargetLanguage &language) const override
    {
        return odtInLanguage(file, language);
    }

    bool isOwnPackage(const ZipReader &package, std::string_view mediaType) const override
    {
        return mediaType.starts_with("application/vnd.oasis.opendocument.text")
               || (mediaType.empty() && package.contains("content.xml"));
    }

    Result<> readParts(ZipReader &package, Reading &reading) const override
    {
        return readOdt(package, reading);
    }
};

} // namespace

std::unique_ptr<const Format> makeOdtFormat()
{
    return std::make_unique<OdtFormat>();
}

} // namespace cw
