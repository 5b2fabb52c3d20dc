#include "core/formats/xlsx/xlsx_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/markup/markup_format.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/office/drawing_text.h"
#include "core/formats/xlsx/xlsx_reader.h"

namespace cw {
namespace {

/// Excel takes a table for damaged unless its columns have different names.
QString repeatedColumnOf(Node table)
{
    QSet<QString> names;
    for (const Node column : table.descendants("tableColumn")) {
        QString name = toQString(column.attribute("name"));
        if (names.contains(name.toCaseFolded()))
            return name;
        names.insert(name.toCaseFolded());
    }
    return {};
}

void declareInWorkbookPart(const MarkupTree &part, const TargetLanguage &language, Splices &splices)
{
    if (isOneOf(part.root().name(), "chartSpace wsDr"))
        declareLanguageInDrawing(part, language, splices);
    for (const Node reading : part.root().descendants("rPh"))
        splices.remove(reading);
    for (const Node view : part.root().child("sheetViews").descendants("sheetView")) {
        if (language.isRightToLeft || view.findAttribute("rightToLeft"))
            splices.setAttribute(view, "rightToLeft", language.isRightToLeft ? "1" : "0");
    }
}

class XlsxFormat final : public PackageFormat
{
public:
    XlsxFormat()
        : PackageFormat(xlsxFormat, "xlsx xlsm xltx"_L1)
    {}

    QString label() const override { return Tr::tr("Excel workbook"); }

protected:
    bool isOwnPackage(const ZipReader &package, std::string_view /*mediaType*/) const override
    {
        return package.contains("xl/workbook.xml");
    }

    Result<> readParts(ZipReader &package, Reading &reading) const override
    {
        return readXlsx(package, reading);
    }

    Result<std::string> inLanguage(const Document & /*source*/, std::string file,
                                   const TargetLanguage &language) const override
    {
        QString repeated;
        Result<std::string> declared = withPartsEdited(
            file, [](std::string_view name) { return name.starts_with("xl/") && name.ends_with(".xml"); },
            [&](const MarkupTree &part, Splices &splices) {
                declareInWorkbookPart(part, language, splices);
                if (part.root().name() == "table" && repeated.isEmpty())
                    repeated = repeatedColumnOf(part.root());
            });
        if (repeated.isEmpty())
            return declared;
        return failure(
            ErrorKind::Input,
            Tr::tr(
                "Two columns of one table are now called “%1”, which Excel does not allow; edit one of them.")
                .arg(repeated));
    }
};

} // namespace

std::unique_ptr<const Format> makeXlsxFormat()
{
    return std::make_unique<XlsxFormat>();
}

} // namespace cw
