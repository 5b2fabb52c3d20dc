#include "core/formats/plain_text/plain_text_format.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/plain_text/plain_text_blocks.h"

namespace cw {
namespace {

/// Plain text marks its pages with form feeds.
std::vector<ByteOffset> findPageBreaks(std::string_view text)
{
    constexpr std::size_t mostPages = 1'000'000;
    text = text.substr(0, trimmedRange(text).end);
    std::vector<ByteOffset> breaks;
    for (ByteOffset at = text.find('\f'); at != std::string_view::npos && breaks.size() < mostPages;
         at = text.find('\f', at + 1))
        breaks.push_back(at + 1);
    return breaks;
}

class PlainTextFormat final : public Format
{
public:
    PlainTextFormat()
        : Format(plainTextFormat, "txt text rst adoc org tex log"_L1)
    {}

    QString label() const override { return Tr::tr("Plain text"); }

protected:
    void findStructure(Document &document, BlockBuilder &blocks) const override
    {
        findPlainTextBlocks(document.text, document.form.lineEnd, blocks);
        document.pageBreaks = findPageBreaks(document.text);
    }
};

} // namespace

std::unique_ptr<const Format> makePlainTextFormat()
{
    return std::make_unique<PlainTextFormat>();
}

} // namespace cw
