#include "core/formats/docx/docx_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/docx/docx_language.h"
#include "core/formats/docx/docx_reader.h"
#include "core/formats/docx/docx_revisions.h"
#include "core/formats/markup/markup_format.h"

namespace cw {
namespace {

class DocxSerializer final : public Serializer
{
public:
    using Serializer::Serializer;

    std::string words(std::string_view text, std::string_view openingTag) override
    {
        const std::string &w = source().prefix;
        const std::string start = '<' + w + "t xml:space=\"preserve\">";
        const std::string end = "</" + w + "t>";
        std::string markup = withAllReplaced(escaped(text), "\n", end + '<' + w + "br/>" + start);
        markup = withAllReplaced(markup, "\t", end + '<' + w + "tab/>" + start);
        const std::string around = nameInTag(openingTag);
        if (around == w + 't')
            return markup;
        markup = withAllReplaced(start + markup + end, start + end, {});
        return around == w + 'r' ? markup : '<' + w + "r>" + markup + "</" + w + "r>";
    }

    /// Word drops the spaces at the edges of a text element unless it is told not to.
    std::string tidied(std::string markup) const override
    {
        const std::string plain = '<' + source().prefix + "t>";
        for (std::size_t at = markup.find(plain); at != std::string::npos; at = markup.find(plain, at + 1)) {
            const std::size_t begin = at + plain.size();
            const std::size_t end = markup.find('<', begin);
            if (end != std::string::npos && end > begin && (markup[begin] == ' ' || markup[end - 1] == ' '))
                markup.insert(begin - 1, " xml:space=\"preserve\"");
        }
        return markup;
    }
};

class DocxFormat final : public PackageFormat
{
public:
    DocxFormat()
        : PackageFormat(docxFormat, "docx docm dotx"_L1)
    {}

    QString label() const override { return Tr::tr("Word document"); }

    std::unique_ptr<Serializer> serializerFor(const Source &source, std::string encoding) const override
    {
        if (source.dialect != MarkupDialect::Docx)
            return PackageFormat::serializerFor(source, std::move(encoding));
        return std::make_unique<DocxSerializer>(source, std::move(encoding));
    }

    bool tracksChanges() const override { return true; }

    Result<std::unique_ptr<RevisionWriter>> revisionWriterFor(std::string_view file) const override
    {
        return docxRevisionWriter(file);
    }

protected:
    Result<std::string> inLanguage(const Document & /*source*/, std::string file,
                                   const TargetLanguage &language) const override
    {
        return docxInLanguage(file, language);
    }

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
