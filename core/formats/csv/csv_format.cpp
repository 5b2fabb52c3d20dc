#include "core/formats/csv/csv_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/csv/csv.h"

namespace cw {
namespace {

class CsvFormat final : public Format
{
public:
    CsvFormat()
        : Format(csvFormat, "csv tsv"_L1)
    {}

    QString label() const override { return Tr::tr("CSV table"); }

    Likeness likeness(std::string_view text, LineEnd /*lineEnd*/) const override
    {
        return looksLikeCsv(text) ? Likeness::Possible : Likeness::None;
    }

protected:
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
