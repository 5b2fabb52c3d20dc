#include "core/formats/csv/csv_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/catalogue/catalogue_format.h"
#include "core/formats/csv/csv.h"
#include "core/formats/csv/csv_cells.h"

namespace cw {
namespace {

class CsvFormat final : public CatalogueFormat
{
public:
    CsvFormat()
        : CatalogueFormat(csvFormat, "csv tsv"_L1)
    {}

    QString label() const override { return Tr::tr("CSV table"); }

    Likeness likeness(std::string_view text, LineEnd /*lineEnd*/) const override
    {
        return looksLikeCsv(text) ? Likeness::Possible : Likeness::None;
    }

    bool dependsOnLanguages() const override { return false; }

protected:
    Result<> walk(std::string_view file, CataloguePass &catalogue) const override
    {
        return addCsvCells(file, catalogue);
    }

    std::string bilingualSeparator() const override { return " / "; }

    void findStructure(Document &document, BlockBuilder &blocks) const override
    {
        findCsvBlocks(document.text, blocks);
    }
};

} // namespace

std::unique_ptr<const Format> makeCsvFormat()
{
    return std::make_unique<CsvFormat>();
}

} // namespace cw
