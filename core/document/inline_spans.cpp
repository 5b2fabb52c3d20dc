#include "core/document/inline_spans.h"

#include <md4c.h>

#include <functional>

namespace cw {
namespace {

SpanKind spanKindOf(MD_SPANTYPE type)
{
    switch (type) {
    case MD_SPAN_STRONG:
        return SpanKind::Strong;
    case MD_SPAN_A:
        return SpanKind::Link;
    case MD_SPAN_IMG:
        return SpanKind::Image;
    case MD_SPAN_CODE:
        return SpanKind::Code;
    case MD_SPAN_DEL:
        return SpanKind::Strikethrough;
    default:
        return SpanKind::Emphasis;
    }
}

struct SpanCollector
{
    std::string_view text;
    std::vector<InlineSpan> spans;
    std::vector<std::size_t> open;

    static int enter(MD_SPANTYPE type, void * /*detail*/, void *self)
    {
        auto &collector = *static_cast<SpanCollector *>(self);
        collector.open.push_back(collector.spans.size());
        collector.spans.push_back({spanKindOf(type), {}});
        return 0;
    }

    static int leave(MD_SPANTYPE /*type*/, void * /*detail*/, void *self)
    {
        auto &collector = *static_cast<SpanCollector *>(self);
        if (!collector.open.empty())
            collector.open.pop_back();
        return 0;
    }

    static int takeWords(MD_TEXTTYPE /*type*/, const MD_CHAR *words, MD_SIZE size, void *self)
    {
        auto &collector = *static_cast<SpanCollector *>(self);
        // Line breaks and the like point to md4c's own constants.
        const std::string_view text = collector.text;
        if (std::less()(words, text.data()) || !std::less()(words, text.data() + text.size()))
            return 0;
        const auto begin = static_cast<ByteOffset>(words - text.data());
        for (const std::size_t index : collector.open) {
            ByteRange &range = collector.spans[index].range;
            range = {range.empty() ? begin : range.begin, begin + size};
        }
        return 0;
    }

    static int ignoreBlock(MD_BLOCKTYPE /*type*/, void * /*detail*/, void * /*self*/) { return 0; }
};

} // namespace

std::vector<InlineSpan> inlineSpans(const Document &document, const Block &block)
{
    if (document.format != DocumentFormat::Markdown || block.kind == BlockKind::Code
        || block.kind == BlockKind::Markup)
        return {};
    // Out of its list, a nested block would look like indented code.
    const MD_PARSER parser{.flags = MD_DIALECT_GITHUB | MD_FLAG_NOINDENTEDCODEBLOCKS,
                           .enter_block = SpanCollector::ignoreBlock,
                           .leave_block = SpanCollector::ignoreBlock,
                           .enter_span = SpanCollector::enter,
                           .leave_span = SpanCollector::leave,
                           .text = SpanCollector::takeWords};
    SpanCollector collector{.text = document.text};
    md_parse(document.text.data() + block.range.begin, static_cast<MD_SIZE>(block.range.size()), &parser,
             &collector);
    std::erase_if(collector.spans, [](const InlineSpan &span) { return span.range.empty(); });
    return std::move(collector.spans);
}

} // namespace cw
