#include "core/formats/html/gumbo_tape.h"

#include "core/text/lines.h"

namespace cw {
namespace {

/// Each is followed by its values. A run of them ends with Return.
enum class TapeEntry : std::uint8_t {
    Open,         ///< The start tag and the name.
    OpenRepeated, ///< The same, for an element that does not start at its tag.
    Attribute,    ///< The name and the value.
    Close,        ///< The end of the end tag, or zero.
    Text,         ///< The range.
    Comment,      ///< The range.
    Call,         ///< Where an earlier run starts that belongs here.
    Return,
};

constexpr unsigned tapeDigitBits = 7;
constexpr unsigned tapeMoreDigits = 1U << tapeDigitBits;

struct TapeReader
{
    std::string_view bytes;
    std::size_t at = 0;

    std::size_t number()
    {
        std::size_t value = 0;
        for (unsigned shift = 0;; shift += tapeDigitBits) {
            const auto digit = static_cast<unsigned char>(bytes[at++]);
            value |= std::size_t{digit % tapeMoreDigits} << shift;
            if (digit < tapeMoreDigits)
                return value;
        }
    }

    ByteRange range()
    {
        const ByteOffset begin = number();
        return {begin, begin + number()};
    }

    std::string_view string()
    {
        const std::size_t size = number();
        return bytes.substr(std::exchange(at, at + size), size);
    }
};

ByteRange rangeOfPiece(const GumboStringPiece &piece, std::string_view text)
{
    if (piece.length == 0 || piece.length > text.size())
        return {};
    const auto begin = static_cast<ByteOffset>(piece.data - text.data());
    return {begin, std::min(begin + piece.length, text.size())};
}

bool isGumboElement(const GumboNode &node)
{
    return node.type == GUMBO_NODE_ELEMENT || node.type == GUMBO_NODE_TEMPLATE;
}

std::span<void *> entriesOf(const GumboVector &list)
{
    return {list.data, list.length};
}

/// By the HTML standard a parser holds on to the open elements, the head, the form, and the formatting
/// elements, which it may copy long after they have closed. Nor does the end of one of these show that it is
/// closed: a copy is born with one, and the body stays open after its end tag.
bool parserMayHold(const GumboElement &element)
{
    switch (element.tag) {
    case GUMBO_TAG_HTML:
    case GUMBO_TAG_HEAD:
    case GUMBO_TAG_BODY:
    case GUMBO_TAG_FORM:
    case GUMBO_TAG_A:
    case GUMBO_TAG_B:
    case GUMBO_TAG_BIG:
    case GUMBO_TAG_CODE:
    case GUMBO_TAG_EM:
    case GUMBO_TAG_FONT:
    case GUMBO_TAG_I:
    case GUMBO_TAG_NOBR:
    case GUMBO_TAG_S:
    case GUMBO_TAG_SMALL:
    case GUMBO_TAG_STRIKE:
    case GUMBO_TAG_STRONG:
    case GUMBO_TAG_TT:
    case GUMBO_TAG_U:
        return true;
    default:
        return element.end_pos.line == 0;
    }
}

} // namespace

void GumboTape::playTo(TreeBuilder &builder) const
{
    TapeReader tape{bytes, rootAt};
    std::vector<std::size_t> callers;
    while (!builder.error()) {
        switch (const auto entry = static_cast<TapeEntry>(tape.number())) {
        case TapeEntry::Open:
        case TapeEntry::OpenRepeated: {
            const ByteRange tag = tape.range();
            const bool startsAtTag = entry == TapeEntry::Open && !tag.empty();
            builder.openElement(tape.string(), tag, startsAtTag ? std::optional(tag.begin) : std::nullopt);
            break;
        }
        case TapeEntry::Attribute: {
            const std::string_view name = tape.string();
            builder.addAttribute(name, tape.string());
            break;
        }
        case TapeEntry::Close:
            builder.closeElement(tape.number());
            break;
        case TapeEntry::Text:
        case TapeEntry::Comment:
            builder.addLeaf(entry == TapeEntry::Text ? NodeKind::Text : NodeKind::Comment, tape.range());
            break;
        case TapeEntry::Call: {
            const std::size_t run = tape.number();
            callers.push_back(std::exchange(tape.at, run));
            break;
        }
        case TapeEntry::Return:
            if (callers.empty())
                return;
            tape.at = callers.back();
            callers.pop_back();
        }
    }
}

void GumboRecorder::takeClosedElements(GumboNode &document)
{
    const unsigned settledBefore = m_settledBefore;
    std::vector<std::span<void *>> waiting{entriesOf(document.v.document.children)};
    while (!waiting.empty()) {
        const std::span<void *> siblings = waiting.back();
        waiting.pop_back();
        // A run ends with a closed element, so that the parser is done with the text in it too.
        std::size_t runBegin = 0;
        std::size_t runEnd = 0;
        for (std::size_t index = 0; index < siblings.size(); ++index) {
            const auto &node = *static_cast<const GumboNode *>(siblings[index]);
            if (!isGumboElement(node))
                continue;
            const GumboElement &element = node.v.element;
            m_settledBefore = std::max(m_settledBefore, element.start_pos.offset);
            if (!parserMayHold(element) && element.end_pos.offset < settledBefore) {
                runEnd = index + 1;
                continue;
            }
            takeRun(siblings.subspan(runBegin, runEnd - runBegin));
            runBegin = runEnd = index + 1;
            waiting.push_back(entriesOf(element.children));
        }
        takeRun(siblings.subspan(runBegin, runEnd - runBegin));
    }
}

GumboTape GumboRecorder::finish(GumboNode &root)
{
    const std::size_t rootAt = m_bytes.size();
    take(root);
    m_bytes += static_cast<char>(TapeEntry::Return);
    return {std::move(m_bytes), rootAt};
}

/// In their place it leaves a comment with no text, whose length says where the run starts, and vacancies.
void GumboRecorder::takeRun(std::span<void *> siblings)
{
    if (siblings.empty())
        return;
    const std::size_t run = m_bytes.size();
    for (void *&entry : siblings) {
        if (entry != m_memory.vacancy())
            take(*static_cast<GumboNode *>(std::exchange(entry, m_memory.vacancy())));
    }
    m_bytes += static_cast<char>(TapeEntry::Return);
    auto *standIn = static_cast<GumboNode *>(m_memory.allocate(sizeof(GumboNode)));
    standIn->type = GUMBO_NODE_COMMENT;
    standIn->v.text.original_text.length = run;
    siblings.front() = standIn;
}

void GumboRecorder::take(GumboNode &top)
{
    std::vector<std::pair<GumboNode *, unsigned>> open;
    for (GumboNode *node = &top; node;) {
        if (isGumboElement(*node)) {
            recordOpening(*node);
            open.emplace_back(node, 0);
        } else if (node != m_memory.vacancy()) {
            takeLeaf(*node);
        }
        for (; !open.empty() && open.back().second == open.back().first->v.element.children.length;
             open.pop_back()) {
            recordClosing(*open.back().first);
            releaseElement(*open.back().first);
        }
        node =
            open.empty()
                ? nullptr
                : static_cast<GumboNode *>(open.back().first->v.element.children.data[open.back().second++]);
    }
}

void GumboRecorder::takeLeaf(GumboNode &node)
{
    const GumboText &leaf = node.v.text;
    if (leaf.text) {
        m_bytes += static_cast<char>(node.type == GUMBO_NODE_COMMENT ? TapeEntry::Comment : TapeEntry::Text);
        recordRange(rangeOfPiece(leaf.original_text, m_text));
    } else {
        m_bytes += static_cast<char>(TapeEntry::Call);
        recordNumber(leaf.original_text.length);
    }
    m_memory.release(const_cast<char *>(leaf.text));
    m_memory.release(&node);
}

void GumboRecorder::recordOpening(const GumboNode &node)
{
    const GumboElement &element = node.v.element;
    // Browsers take `</br>` for a start tag.
    const bool isMisspelled = element.tag == GUMBO_TAG_BR && element.original_tag.length == 0;
    const ByteRange tag =
        rangeOfPiece(isMisspelled ? element.original_end_tag : element.original_tag, m_text);
    std::string name = gumbo_normalized_tagname(element.tag);
    if (element.tag == GUMBO_TAG_UNKNOWN && !tag.empty()) {
        name = leadingRun(tag.of(m_text).substr(1),
                          [](char byte) { return !isAsciiSpace(byte) && byte != '/' && byte != '>'; });
        std::ranges::transform(name, name.begin(), toAsciiLower);
    }
    const bool isRepeated =
        node.parse_flags
        & (GUMBO_INSERTION_RECONSTRUCTED_FORMATTING_ELEMENT | GUMBO_INSERTION_ADOPTION_AGENCY_CLONED);
    m_bytes += static_cast<char>(isRepeated ? TapeEntry::OpenRepeated : TapeEntry::Open);
    recordRange(tag);
    recordString(name);
    for (const void *entry : entriesOf(element.attributes)) {
        const auto &attribute = *static_cast<const GumboAttribute *>(entry);
        m_bytes += static_cast<char>(TapeEntry::Attribute);
        recordString(attribute.name);
        recordString(attribute.value);
    }
}

void GumboRecorder::recordClosing(const GumboNode &node)
{
    // Gumbo calls the end of every element of SVG and MathML implicit, though it has the tag.
    const GumboElement &element = node.v.element;
    const auto nameIn = [this](const GumboStringPiece &tag, std::size_t start) {
        const std::string_view text = rangeOfPiece(tag, m_text).of(m_text);
        return leadingRun(text.substr(std::min(start, text.size())),
                          [](char byte) { return !isAsciiSpace(byte) && byte != '>'; });
    };
    const bool hasEndTag =
        element.tag_namespace == GUMBO_NAMESPACE_HTML
            ? !(node.parse_flags & GUMBO_INSERTION_IMPLICIT_END_TAG)
            : equalsIgnoringCase(nameIn(element.original_tag, 1), nameIn(element.original_end_tag, 2));
    m_bytes += static_cast<char>(TapeEntry::Close);
    recordNumber(hasEndTag ? rangeOfPiece(node.v.element.original_end_tag, m_text).end : 0);
}

void GumboRecorder::recordNumber(std::size_t number)
{
    for (; number >= tapeMoreDigits; number /= tapeMoreDigits)
        m_bytes += static_cast<char>(number % tapeMoreDigits + tapeMoreDigits);
    m_bytes += static_cast<char>(number);
}

void GumboRecorder::recordRange(ByteRange range)
{
    recordNumber(range.begin);
    recordNumber(range.size());
}

void GumboRecorder::recordString(std::string_view text)
{
    recordNumber(text.size());
    m_bytes += text;
}

/// Its children have gone already.
void GumboRecorder::releaseElement(GumboNode &node)
{
    GumboElement &element = node.v.element;
    m_memory.release(static_cast<void *>(element.children.data));
    element.children = {};
    node.parent = nullptr;
    if (parserMayHold(element))
        return;
    for (void *entry : entriesOf(element.attributes)) {
        auto *attribute = static_cast<GumboAttribute *>(entry);
        m_memory.release(const_cast<char *>(attribute->name));
        m_memory.release(const_cast<char *>(attribute->value));
        m_memory.release(attribute);
    }
    m_memory.release(static_cast<void *>(element.attributes.data));
    m_memory.release(&node);
}

} // namespace cw
