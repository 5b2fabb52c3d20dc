#include "core/document/lines.h"
#include "core/document/markup/markup_tree.h"

#include <gumbo.h>

#include <csetjmp>
#include <cstring>
#include <memory_resource>
#include <unordered_set>

namespace cw {
namespace {

/// Gumbo cannot be stopped, has no limits, takes time by the square of the depth and frees its tree by
/// recursion. Its allocator is the one hook that it offers, so the limits are enforced from there, and all of
/// its memory is released at once.
class GuardedGumbo
{
public:
    GuardedGumbo(std::string_view text, const ReadOptions &options)
        : m_text(text)
        , m_options(options)
    {}

    /// The tree lives as long as this object.
    Result<const GumboNode *> parse()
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
            static_cast<GuardedGumbo *>(data)->release(block);
        };
        // Only C frames are skipped.
        if (setjmp(m_wayOut) != 0)
            return tl::unexpected<Error>(*m_error);
        return gumbo_parse_with_options(&options, m_text.data(), m_text.size())->root;
    }

private:
    static constexpr std::size_t headerSize = alignof(std::max_align_t);

    /// Rounded up, since libstdc++'s pool misaligns a block whose size is no multiple of the alignment.
    static std::size_t withHeader(std::size_t size)
    {
        return (size + 2 * headerSize - 1) / headerSize * headerSize;
    }

    void *allocate(std::size_t size)
    {
        constexpr std::size_t mebibyte = std::size_t{1} << 20U;
        m_bytesInUse += withHeader(size);
        if (m_options.stop.stop_requested())
            m_error = TreeBuilder::wasCancelled();
        else if (m_bytesInUse > std::min(64 * mebibyte + 128 * m_text.size(), 2048 * mebibyte))
            m_error = TreeBuilder::hasTooManyNodes();
        else if (size == sizeof(GumboNode) && newestNodeIsTooDeep())
            m_error = TreeBuilder::nestsTooDeeply(m_options);
        if (m_error)
            return nullptr;

        auto *header = static_cast<std::byte *>(m_pool.allocate(withHeader(size)));
        std::memcpy(header, &size, sizeof size);
        void *block = header + headerSize;
        if (size == sizeof(GumboNode)) {
            m_newestNode = static_cast<const GumboNode *>(std::memset(block, 0, size));
            m_nodes.insert(block);
        }
        return block;
    }

    void release(void *block)
    {
        if (!block)
            return;
        std::byte *header = static_cast<std::byte *>(block) - headerSize;
        std::size_t size = 0;
        std::memcpy(&size, header, sizeof size);
        if (size == sizeof(GumboNode))
            m_nodes.erase(block);
        if (block == m_newestNode)
            m_newestNode = nullptr;
        m_bytesInUse -= withHeader(size);
        m_pool.deallocate(header, withHeader(size));
    }

    /// A string can have the size of a node, but cannot hold the address of one. The margin leaves the exact
    /// judgement to the tree.
    bool newestNodeIsTooDeep() const
    {
        constexpr qint64 margin = 8;
        qint64 depth = 0;
        for (const GumboNode *node = m_newestNode; node && m_nodes.contains(node->parent);
             node = node->parent) {
            if (++depth > m_options.maxNesting + margin)
                return true;
        }
        return false;
    }

    std::string_view m_text;
    const ReadOptions &m_options;
    std::pmr::unsynchronized_pool_resource m_pool;
    std::size_t m_bytesInUse = 0;
    std::unordered_set<const void *> m_nodes;
    const GumboNode *m_newestNode = nullptr;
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

ByteRange rangeOfPiece(const GumboStringPiece &piece, std::string_view text)
{
    if (piece.length == 0 || piece.length > text.size())
        return {};
    const auto begin = static_cast<ByteOffset>(piece.data - text.data());
    return {begin, std::min(begin + piece.length, text.size())};
}

void openGumboElement(const GumboNode &node, std::string_view text, TreeBuilder &builder)
{
    const GumboElement &element = node.v.element;
    // Browsers take `</br>` for a start tag.
    const bool isMisspelled = element.tag == GUMBO_TAG_BR && element.original_tag.length == 0;
    const ByteRange tag = rangeOfPiece(isMisspelled ? element.original_end_tag : element.original_tag, text);
    std::string name = gumbo_normalized_tagname(element.tag);
    if (element.tag == GUMBO_TAG_UNKNOWN && !tag.empty()) {
        name = leadingRun(tag.of(text).substr(1),
                          [](char byte) { return !isAsciiSpace(byte) && byte != '/' && byte != '>'; });
        std::ranges::transform(name, name.begin(), toAsciiLower);
    }
    const bool isRepeated =
        node.parse_flags
        & (GUMBO_INSERTION_RECONSTRUCTED_FORMATTING_ELEMENT | GUMBO_INSERTION_ADOPTION_AGENCY_CLONED);
    builder.openElement(name, tag, tag.empty() || isRepeated ? std::nullopt : std::optional(tag.begin));
    for (const void *entry : std::span(element.attributes.data, element.attributes.length)) {
        const auto &attribute = *static_cast<const GumboAttribute *>(entry);
        builder.addAttribute(attribute.name, attribute.value);
    }
}

void copyGumboTree(const GumboNode &root, std::string_view text, TreeBuilder &builder)
{
    std::vector<std::pair<const GumboNode *, unsigned>> open{{&root, 0}};
    openGumboElement(root, text, builder);
    while (!open.empty() && !builder.error()) {
        const GumboNode &parent = *open.back().first;
        const GumboElement &element = parent.v.element;
        if (open.back().second == element.children.length) {
            const bool hasEndTag = !(parent.parse_flags & GUMBO_INSERTION_IMPLICIT_END_TAG);
            builder.closeElement(hasEndTag ? rangeOfPiece(element.original_end_tag, text).end : 0);
            open.pop_back();
            continue;
        }
        const auto &child = *static_cast<const GumboNode *>(element.children.data[open.back().second++]);
        if (child.type == GUMBO_NODE_ELEMENT || child.type == GUMBO_NODE_TEMPLATE) {
            openGumboElement(child, text, builder);
            open.emplace_back(&child, 0);
        } else {
            builder.addLeaf(child.type == GUMBO_NODE_COMMENT ? NodeKind::Comment : NodeKind::Text,
                            rangeOfPiece(child.v.text.original_text, text));
        }
    }
}

} // namespace

Result<MarkupTree> MarkupTree::fromHtml(Source source, const ReadOptions &options)
{
    if (source.text.size() > std::size_t{std::numeric_limits<std::int32_t>::max()})
        return tl::unexpected<Error>(TreeBuilder::hasTooManyNodes());
    TreeBuilder builder(options);
    const std::string text = withCdataAsComments(source.text);
    GuardedGumbo gumbo(text, options);
    const Result<const GumboNode *> root = gumbo.parse();
    if (!root)
        return failure(root);
    copyGumboTree(**root, text, builder);
    return builder.finish(std::make_shared<const Source>(std::move(source)));
}

} // namespace cw
