#include "core/formats/json/json_format.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/catalogue/catalogue_format.h"
#include "core/formats/json/json_blocks.h"
#include "core/formats/json/json_strings.h"
#include "core/text/lines.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

bool opensLikeJson(std::string_view text)
{
    const std::string_view brackets =
        leadingRun(text, [](char byte) { return byte == '[' || byte == '{' || isAsciiSpace(byte); });
    const std::string_view rest = text.substr(brackets.size());
    return !brackets.empty() && rest.starts_with('"') && rest.find("\":") != std::string_view::npos;
}

class JsonFormat final : public CatalogueFormat
{
public:
    JsonFormat()
        : CatalogueFormat(jsonFormat, "json jsonl ndjson geojson ipynb arb"_L1)
    {}

    QString label() const override { return Tr::tr("JSON"); }

    Likeness likeness(std::string_view text, LineEnd /*lineEnd*/) const override
    {
        return opensLikeJson(trimmed(text).substr(0, likenessSample)) ? Likeness::Likely : Likeness::None;
    }

protected:
    Result<> walk(std::string_view file, CataloguePass &catalogue) const override
    {
        return jsonStringsIn(file, catalogue.options()).map([&](const std::vector<KeyedString> &strings) {
            addKeyedStrings(strings, file, [](std::string_view text) { return toJsonText(text); }, catalogue);
            for (const KeyedString &string : strings) {
                if (string.key == "@@locale" && !catalogue.language().isEmpty())
                    catalogue.changes().replace(
                        string.range, toJsonText(catalogue.language().replace(u'-', u'_').toStdString()));
            }
        });
    }

    void findStructure(Document &document, BlockBuilder &blocks) const override
    {
        findJsonBlocks(document.text, document.form.lineEnd, blocks);
    }
};

} // namespace

std::unique_ptr<const Format> makeJsonFormat()
{
    return std::make_unique<JsonFormat>();
}

} // namespace cw
