#include "core/formats/json/json_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/json/json_blocks.h"
#include "core/text/lines.h"

namespace cw {
namespace {

bool opensLikeJson(std::string_view text)
{
    const std::string_view brackets =
        leadingRun(text, [](char byte) { return byte == '[' || byte == '{' || isAsciiSpace(byte); });
    const std::string_view rest = text.substr(brackets.size());
    return !brackets.empty() && rest.starts_with('"') && rest.find("\":") != std::string_view::npos;
}

class JsonFormat final : public Format
{
public:
    JsonFormat()
        : Format(jsonFormat, "json jsonl ndjson geojson ipynb"_L1)
    {}

    QString label() const override { return Tr::tr("JSON"); }

    Likeness likeness(std::string_view text, LineEnd /*lineEnd*/) const override
    {
        return opensLikeJson(trimmed(text).substr(0, likenessSample)) ? Likeness::Likely : Likeness::None;
    }

protected:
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
