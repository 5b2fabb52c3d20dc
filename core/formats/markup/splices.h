#pragma once

#include "core/formats/markup/markup_tree.h"

#include <functional>

namespace cw {

/// Changes to a text, given in any order. One that lies within what another takes out is dropped.
class Splices
{
public:
    void replace(ByteRange range, std::string text) { m_changes.emplace_back(range, std::move(text)); }
    void insert(ByteOffset offset, std::string text) { replace({offset, offset}, std::move(text)); }
    void remove(Node node) { replace(node.range(), {}); }

    /// Takes out its tags, and leaves what is between them.
    void unwrap(Node element);

    /// The name has its prefix, and the value is markup.
    void setAttribute(Node element, std::string_view name, std::string_view value);

    /// In place of its content.
    void setContent(Node element, const std::string &markup);

    /// Before the first child that has one of those names, or else as the last.
    void addChild(Node element, const std::string &markup, std::string_view followers = {});

    bool isEmpty() const { return m_changes.empty(); }
    std::string appliedTo(std::string_view text) { return appliedTo(text, {0, text.size()}); }

    /// To a part of the text that holds them all.
    std::string appliedTo(std::string_view text, ByteRange part);

private:
    std::vector<std::pair<ByteRange, std::string>> m_changes;
};

/// Of an element, with its prefix.
std::string_view nameAsWritten(Node element);

/// With its colon, or empty.
std::string prefixOf(Node element);

/// Between its tags.
ByteRange contentOf(Node element);

/// Within any quotes. The name has its prefix.
std::optional<ByteRange> valueRangeOf(Node element, std::string_view name);

/// In document order, with the root.
void forEachElement(const MarkupTree &tree, const std::function<void(Node)> &visit);

} // namespace cw
