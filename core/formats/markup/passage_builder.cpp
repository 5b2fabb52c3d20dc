#include "core/formats/markup/passage_builder.h"

#include "core/base/text.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/formulas.h"
#include "core/formats/placeholders.h"
#include "core/text/lines.h"

namespace cw {

void PassageBuilder::start(const SharedSource &source, bool isInTable, ReadingPurpose purpose)
{
    *this = {};
    m_passage.source = source;
    m_passage.wrappers.emplace_back();
    m_isInTable = isInTable;
    m_purpose = purpose;
}

bool PassageBuilder::isOverfull() const
{
    constexpr std::size_t mostLeaves = 2'000'000;
    constexpr std::size_t mostBytes = std::size_t{1} << 30U;
    return leafCount() >= mostLeaves || m_passage.text.size() > mostBytes;
}

void PassageBuilder::openWrapper(Wrapper wrapper, ByteOffset begin, std::string_view format)
{
    cover({begin, begin});
    const Wrapper &parent = m_passage.wrappers[m_wrapper];
    wrapper.parent = m_wrapper;
    wrapper.depth = parent.depth + 1;
    wrapper.emphases |= parent.emphases;
    if (wrapper.address.empty())
        wrapper.address = parent.address;
    wrapper.format = parent.format + (format.empty() ? 0 : std::hash<std::string_view>()(format));
    wrapper.formatSize = parent.formatSize + format.size();
    m_wrapper = static_cast<WrapperIndex>(m_passage.wrappers.size());
    m_passage.wrappers.push_back(std::move(wrapper));
}

void PassageBuilder::closeWrapper(ByteOffset end)
{
    m_passage.range.end = std::max(m_passage.range.end, end);
    m_wrapper = m_passage.wrappers[m_wrapper].parent;
}

void PassageBuilder::addNode(Node node)
{
    if (node.kind() == NodeKind::Text) {
        addCharacterData(node.range());
    } else if (node.kind() == NodeKind::Cdata) {
        std::string text = textOf(node);
        std::ranges::replace_if(text, isAsciiSpace, ' ');
        addSpelled(node.range(), text);
    } else {
        addSilent(node.range());
    }
}

void PassageBuilder::addCharacterData(ByteRange source)
{
    const std::string_view text = source.of(m_passage.source->text);
    ByteOffset added = source.begin;
    for (const ByteRange tag :
         m_purpose == ReadingPurpose::Text ? std::vector<ByteRange>() : templateTagsIn(text)) {
        addAtoms({std::exchange(added, source.begin + tag.end), source.begin + tag.begin});
        addObject(tag.shifted(source.begin), tag.of(text));
    }
    addAtoms({added, source.end});
}

void PassageBuilder::addAtoms(ByteRange source)
{
    for (AtomReader atoms(*m_passage.source, source); const std::optional<Atom> atom = atoms.next();) {
        if (isOverfull())
            return;
        if (atom->kind == AtomKind::StrayTag)
            addSilent(atom->source, true);
        else if (atom->kind == AtomKind::Literal)
            addLiteral(atom->source);
        else if (atom->text.size() == 1 && isAsciiSpace(atom->text[0]))
            addSpace(atom->source);
        else
            addSpelled(atom->source, atom->text);
    }
}

void PassageBuilder::addSpelled(ByteRange source, std::string_view text)
{
    addLeaf(LeafKind::Spelled, source, text);
}

void PassageBuilder::addLineBreak(ByteRange source)
{
    if (m_trailingSpace && !isOverfull()) {
        m_passage.text.pop_back();
        for (Leaf &leaf : std::span(m_passage.leaves).subspan(*m_trailingSpace))
            leaf.text = {m_passage.text.size(), m_passage.text.size()};
    }
    addLeaf(m_isInTable || m_purpose == ReadingPurpose::Translation ? LeafKind::Object : LeafKind::Spelled,
            source, m_isInTable ? " " : "\n");
    m_dropsSpace = true;
}

void PassageBuilder::addObject(ByteRange source, std::string_view text)
{
    addLeaf(LeafKind::Object, source, text);
}

void PassageBuilder::addFormula(Node formula)
{
    const std::string text = linearFormula(formula);
    const bool wouldJoinNumber = !text.empty() && !m_passage.text.empty() && isAsciiDigit(text.front())
                                 && isAsciiDigit(m_passage.text.back());
    addObject(formula.range(), wouldJoinNumber ? ' ' + text : text);
}

void PassageBuilder::addSilent(ByteRange source, bool isEnd)
{
    addLeaf(isEnd ? LeafKind::SilentEnd : LeafKind::Silent, source, {});
}

void PassageBuilder::groupSince(std::size_t firstLeaf)
{
    if (canGroupSince(firstLeaf))
        m_groups.push_back({firstLeaf, leafCount()});
}

void PassageBuilder::joinIntoObjectSince(std::size_t firstLeaf)
{
    if (!canGroupSince(firstLeaf))
        return;
    while (!m_groups.empty() && m_groups.back().first >= firstLeaf)
        m_groups.pop_back();
    const Leaf last = m_passage.leaves.back();
    m_passage.leaves.resize(firstLeaf + 1);
    Leaf &joined = m_passage.leaves.back();
    joined.kind = LeafKind::Object;
    joined.lastWrapper = last.lastWrapper;
    joined.source.end = last.source.end;
    joined.text.end = last.text.end;
    m_trailingSpace.reset();
}

std::string_view PassageBuilder::textSince(std::size_t firstLeaf) const
{
    return firstLeaf < leafCount()
               ? std::string_view(m_passage.text).substr(m_passage.leaves[firstLeaf].text.begin)
               : std::string_view();
}

bool PassageBuilder::isOneGroup() const
{
    if (m_groups.empty())
        return false;
    const ByteRange words = trimmedRange(m_passage.text);
    return m_passage.leaves[m_groups.back().first].text.begin <= words.begin
           && m_passage.leaves[m_groups.back().end - 1].text.end >= words.end;
}

Passage PassageBuilder::finish()
{
    findMarks(m_passage, std::move(m_groups));
    if (m_purpose == ReadingPurpose::Translation)
        setInitialAside(m_passage);
    return std::exchange(m_passage, {});
}

bool PassageBuilder::collapsesSpaces() const
{
    const MarkupDialect dialect = m_passage.source->dialect;
    return dialect != MarkupDialect::Docx && dialect != MarkupDialect::Drawing
           && dialect != MarkupDialect::Sheet;
}

bool PassageBuilder::canGroupSince(std::size_t firstLeaf) const
{
    for (auto group = m_groups.rbegin(); group != m_groups.rend() && group->end > firstLeaf; ++group) {
        if (group->first < firstLeaf)
            return false;
    }
    return firstLeaf < leafCount();
}

/// Cuts out the white space that does not read as it is written.
void PassageBuilder::addLiteral(ByteRange source)
{
    const std::string_view text = m_passage.source->text;
    const bool collapses = collapsesSpaces();
    while (!source.empty() && !isOverfull()) {
        ByteOffset end = source.begin;
        const auto readsAsWritten = [&](ByteOffset at) {
            if (!isAsciiSpace(text[at]))
                return true;
            if (!collapses)
                return text[at] == ' ' || text[at] == '\t';
            return text[at] == ' ' && at > source.begin && at + 1 < source.end && !isAsciiSpace(text[at + 1]);
        };
        while (end < source.end && readsAsWritten(end))
            ++end;
        if (end > source.begin) {
            addLeaf(LeafKind::Literal, {source.begin, end}, ByteRange{source.begin, end}.of(text));
        } else {
            end += leadingRun(source.of(text), isAsciiSpace).size();
            addSpace({source.begin, end});
        }
        source.begin = end;
    }
}

void PassageBuilder::addSpace(ByteRange source)
{
    if (m_dropsSpace && collapsesSpaces()) {
        addLeaf(LeafKind::Spelled, source, {});
        return;
    }
    addLeaf(LeafKind::Spelled, source, " ");
    m_dropsSpace = true;
    m_trailingSpace = leafCount() - 1;
}

void PassageBuilder::addLeaf(LeafKind kind, ByteRange source, std::string_view text)
{
    if (isOverfull())
        return;
    cover(source);
    const ByteOffset begin = m_passage.text.size();
    m_passage.text += text;
    m_passage.leaves.push_back({kind, m_wrapper, m_wrapper, source, {begin, m_passage.text.size()}});
    if (kind == LeafKind::Object || !text.empty()) {
        m_dropsSpace = false;
        m_trailingSpace.reset();
    }
}

void PassageBuilder::cover(ByteRange source)
{
    if (!std::exchange(m_isPlaced, true))
        m_passage.range = {source.begin, source.begin};
    m_passage.isTangled = m_passage.isTangled || source.begin < m_passage.range.end;
    m_passage.range.end = std::max(m_passage.range.end, source.end);
}

} // namespace cw
