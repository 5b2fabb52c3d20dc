#include "core/formats/html/gumbo_tape.h"
#include "core/formats/html/html_flows.h"

#include <csetjmp>

namespace cw {
namespace {

/// Gumbo cannot be stopped, has no limits and takes time by the square of the depth. Its allocator is the one
/// hook that it offers, so the limits are enforced from there, and its tree is kept small from there.
class GuardedGumbo
{
public:
    GuardedGumbo(std::string_view text, const ReadOptions &options)
        : m_text(text)
        , m_options(options)
        , m_recorder(text, m_memory)
    {}

    Result<GumboTape> parse()
    {
        GumboOptions options = kGumboDefaultOptions;
        options.userdata = this;
        options.max_errors = 0;
        options.allocator = [](void *data, std::size_t size) {
            auto &guard = *static_cast<GuardedGumbo *>(data);
            void *block = guard.allocate(size);
            if (!block)
                std::longjmp(guard.m_wayOut, 1);
            return block;
        };
        options.deallocator = [](void *data, void *block) {
            static_cast<GuardedGumbo *>(data)->m_memory.release(block);
        };
        // Only C frames are skipped.
        if (setjmp(m_wayOut) != 0)
            return tl::unexpected<Error>(*m_error);
        return m_recorder.finish(*gumbo_parse_with_options(&options, m_text.data(), m_text.size())->root);
    }

private:
    void *allocate(std::size_t size)
    {
        constexpr std::size_t mebibyte = std::size_t{1} << 20U;
        constexpr qint64 margin = 8; // It leaves the exact judgement of the depth to the tree.
        if (m_options.stop.stop_requested())
            m_error = TreeBuilder::wasCancelled();
        else if (m_memory.bytesInUse() + m_recorder.size() + size
                 > std::min(64 * mebibyte + 128 * m_text.size(), 2048 * mebibyte))
            m_error = TreeBuilder::hasTooManyNodes();
        else if (size == sizeof(GumboNode) && m_memory.newestNodeIsDeeperThan(m_options.maxNesting + margin))
            m_error = TreeBuilder::nestsTooDeeply(m_options);
        if (m_error)
            return nullptr;

        if (m_memory.bytesInUse() > m_nextSweepAt && m_memory.document()) {
            m_recorder.takeClosedElements(*m_memory.document());
            // A sweep takes time by what stays, so the next waits for a share of that.
            m_nextSweepAt = m_memory.bytesInUse() + m_memory.bytesInUse() / 4;
        }
        return m_memory.allocate(size);
    }

    std::string_view m_text;
    const ReadOptions &m_options;
    GumboMemory m_memory;
    GumboRecorder m_recorder;
    std::size_t m_nextSweepAt = 0; ///< In bytes in use.
    std::optional<Error> m_error;
    std::jmp_buf m_wayOut{};
};

/// Of the same length. CDATA counts only inside a picture or a formula, and there it can make Gumbo abort.
std::string withCdataAsComments(std::string text)
{
    constexpr std::string_view start = "<![CDATA[";
    for (std::size_t at = text.find(start); at != std::string::npos; at = text.find(start, at))
        text[at + 2] = ' ';
    return text;
}

} // namespace

Result<MarkupTree> MarkupTree::fromHtml(Source source, const ReadOptions &options)
{
    if (source.text.size() > std::size_t{std::numeric_limits<std::int32_t>::max()})
        return tl::unexpected<Error>(TreeBuilder::hasTooManyNodes());
    const Result<GumboTape> tape = GuardedGumbo(withCdataAsComments(source.text), options).parse();
    if (!tape)
        return failure(tape);
    TreeBuilder builder(options);
    tape->playTo(builder);
    return builder.finish(std::make_shared<const Source>(std::move(source)));
}

} // namespace cw
