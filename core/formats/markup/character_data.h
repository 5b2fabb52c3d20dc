#pragma once

#include "core/formats/markup/markup_tree.h"

namespace cw {

enum class AtomKind : std::uint8_t {
    Literal,  ///< Its bytes are its text.
    Spelled,  ///< A reference, a line end or a sign that could start markup.
    StrayTag, ///< One that the HTML parser ignored.
};

struct Atom
{
    AtomKind kind = AtomKind::Literal;
    ByteRange source;
    std::string_view text; ///< Valid until the next atom is read.
};

/// Decodes text as it is written between tags, atom by atom, so that each keeps its place.
class AtomReader
{
public:
    AtomReader(const Source &source, ByteRange range)
        : m_source(source)
        , m_rest(range)
    {}

    std::optional<Atom> next();

private:
    Atom take(AtomKind kind, std::size_t size, std::string_view text);
    Atom takeReference();

    const Source &m_source;
    ByteRange m_rest;
    std::string m_decoded;
};

/// All the text in a node and below it, with a line end for each `br`, and without the elements that are
/// named.
std::string textOf(Node node, std::string_view leftOut = {});

/// With one space for each run of ASCII white space, and none at the edges.
std::string withSpacesCollapsed(std::string_view text);

} // namespace cw
