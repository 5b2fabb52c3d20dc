#include "core/formats/markup/leaf_writer.h"

#include <algorithm>
#include <utility>

namespace cw {

void LeafWriter::writeLeaf(std::size_t leaf)
{
    reach(leaf);
    m_markup += m_editor.take(m_passage.leaves[leaf].source);
    const WrapperIndex last = m_passage.leaves[leaf].lastWrapper;
    for (const WrapperIndex wrapper : routeTo(last).opened)
        m_states[wrapper] = State::Written;
    m_current = last;
}

void LeafWriter::writeLeaves(std::size_t first, std::size_t end)
{
    for (std::size_t leaf = first; leaf < end; ++leaf)
        writeLeaf(leaf);
}

void LeafWriter::reach(std::size_t leaf)
{
    const ByteRange all = m_passage.range;
    const Leaf from = leaf > 0 ? m_passage.leaves[leaf - 1] : Leaf{.source = {all.begin, all.begin}};
    const Leaf to =
        leaf < m_passage.leaves.size() ? m_passage.leaves[leaf] : Leaf{.source = {all.end, all.end}};
    const Route route = routeTo(to.wrapper);
    const auto isIn = [this](State state) {
        return [this, state](WrapperIndex wrapper) { return m_states[wrapper] == state; };
    };
    const bool areNeighbours = std::exchange(m_nextLeaf, leaf + 1) == leaf && m_current == from.lastWrapper;
    if (!areNeighbours || !std::ranges::all_of(route.closed, isIn(State::Written))
        || !std::ranges::all_of(route.opened, isIn(State::Unwritten))) {
        moveTo(to.wrapper);
        return;
    }
    m_markup += m_editor.take({from.source.end, to.source.begin});
    for (const WrapperIndex wrapper : route.opened)
        m_states[wrapper] = State::Written;
    m_current = to.wrapper;
}

void LeafWriter::writeSource(WrapperIndex wrapper, ByteRange source)
{
    moveTo(wrapper);
    m_markup += source.of(m_passage.source->text);
}

void LeafWriter::writeWords(WrapperIndex wrapper, std::string_view words)
{
    if (words.empty())
        return;
    moveTo(wrapper);
    m_markup += m_serializer.words(words, openingOf(wrapper));
}

void LeafWriter::writeLostTargets()
{
    for (WrapperIndex wrapper = 0; wrapper < m_passage.wrappers.size(); ++wrapper) {
        if (m_passage.wrappers[wrapper].isTarget && m_states[wrapper] == State::Unwritten)
            moveTo(wrapper);
    }
}

void LeafWriter::repeatParagraph()
{
    const std::string_view opening = m_passage.paragraphOpening.of(m_passage.source->text);
    moveTo(noWrapper);
    m_markup += m_serializer.closing(opening) + m_serializer.repeated(opening);
}

std::string LeafWriter::finish()
{
    moveTo(noWrapper);
    return m_serializer.tidied(std::move(m_markup));
}

LeafWriter::Route LeafWriter::routeTo(WrapperIndex target) const
{
    const std::vector<Wrapper> &wrappers = m_passage.wrappers;
    Route route;
    for (WrapperIndex current = m_current; current != target;) {
        if (wrappers[current].depth >= wrappers[target].depth)
            route.closed.push_back(std::exchange(current, wrappers[current].parent));
        else
            route.opened.push_back(std::exchange(target, wrappers[target].parent));
    }
    std::ranges::reverse(route.opened);
    return route;
}

void LeafWriter::moveTo(WrapperIndex target)
{
    const Route route = routeTo(target);
    for (const WrapperIndex wrapper : route.closed) {
        if (m_states[wrapper] == State::Written)
            m_markup += m_serializer.closing(openingOf(wrapper));
    }
    for (const WrapperIndex wrapper : route.opened) {
        State &state = m_states[wrapper];
        if (state == State::Unwritten) {
            m_markup += m_editor.take(m_passage.wrappers[wrapper].opening);
            state = State::Written;
        } else if (m_passage.wrappers[wrapper].isRepeatable) {
            m_markup += m_serializer.repeated(openingOf(wrapper));
        } else {
            state = State::LeftOut;
        }
    }
    m_current = target;
}

std::string_view LeafWriter::openingOf(WrapperIndex wrapper) const
{
    return m_passage.wrappers[wrapper].opening.of(m_passage.source->text);
}

} // namespace cw
