#include "core/formats/markup/passage_writer.h"

#include "core/formats/markup/leaf_writer.h"
#include "core/formats/markup/word_edits.h"
#include "core/text/lines.h"

#include <QRegularExpression>

#include <span>

namespace cw {
namespace {

/// The leaves between the mark before that index and the mark at it.
LeafGroup leavesOfGap(const Passage &passage, std::size_t gap)
{
    const bool followsObject = gap > 0 && passage.marks[gap - 1].kind == MarkKind::Object;
    return {gap == 0 ? passage.firstLeaf : passage.places[gap - 1].leaf + (followsObject ? 1 : 0),
            gap == passage.marks.size() ? passage.endLeaf : passage.places[gap].leaf};
}

/// The marks that are open at some point of a wording.
class OpenMarks
{
public:
    explicit OpenMarks(const Passage &passage)
        : m_passage(passage)
    {}

    void pass(MarkIndex mark)
    {
        if (m_passage.marks[mark].kind == MarkKind::Open)
            m_open.push_back(mark);
        else if (m_passage.marks[mark].kind == MarkKind::Close)
            m_open.pop_back();
    }

    /// The number of marks stands for the passage itself.
    MarkIndex innermost() const { return m_open.empty() ? m_passage.marks.size() : m_open.back(); }
    WrapperIndex home() const
    {
        return m_open.empty() ? m_passage.home : m_passage.places[m_open.back()].home;
    }

private:
    const Passage &m_passage;
    std::vector<MarkIndex> m_open;
};

/// Changes the words of one gap in place, and keeps the bytes of all that stay.
class GapPatcher
{
public:
    GapPatcher(const Passage &passage, LeafWriter &writer, std::size_t gap, WrapperIndex home)
        : m_passage(passage)
        , m_writer(writer)
        , m_range(passage.gap(gap))
        , m_leaves(leavesOfGap(passage, gap))
        , m_home(home)
    {}

    void write(std::string_view words)
    {
        if (m_range.empty()) {
            fill(words);
            return;
        }
        m_edits = wordEdits(m_range.of(m_passage.text), words);
        for (WordEdit &edit : m_edits)
            edit.old = {m_range.begin + edit.old.begin, m_range.begin + edit.old.end};
        for (std::size_t leaf = m_leaves.first; leaf < m_leaves.end; ++leaf) {
            if (m_passage.leaves[leaf].isWords())
                patch(leaf);
            else
                m_writer.writeLeaf(leaf);
        }
    }

private:
    void fill(std::string_view words)
    {
        std::size_t split = m_leaves.first;
        while (split < m_leaves.end && m_passage.leaves[split].kind != LeafKind::SilentEnd)
            ++split;
        m_writer.writeLeaves(m_leaves.first, split);
        m_writer.writeWords(m_home, words);
        m_writer.writeLeaves(split, m_leaves.end);
    }

    std::span<const WordEdit> editsTouching(ByteRange text) const
    {
        const auto first = std::ranges::partition_point(
            m_edits, [&](const WordEdit &edit) { return edit.old.end < text.begin; });
        return {first, std::find_if(first, m_edits.end(),
                                    [&](const WordEdit &edit) { return edit.old.begin > text.end; })};
    }

    /// The old byte whose leaf takes the new words. An insertion clings to the word that it touches.
    ByteOffset hostOf(const WordEdit &edit) const
    {
        const ByteOffset at = edit.old.begin;
        const bool clingsToLast = edit.old.empty() && at > m_range.begin
                                  && (at == m_range.end || !isAsciiSpace(m_passage.text[at - 1]));
        return clingsToLast ? at - 1 : at;
    }

    void patch(std::size_t index)
    {
        const Leaf &leaf = m_passage.leaves[index];
        const std::span<const WordEdit> edits = editsTouching(leaf.text);
        m_writer.reach(index);
        if (leaf.text.empty()) {
            if (std::ranges::none_of(
                    edits, [&](const WordEdit &edit) { return removesSpaceAt(edit, leaf.text.begin); }))
                m_writer.writeSource(leaf.wrapper, leaf.source);
            return;
        }
        const bool looksLikeHome =
            m_passage.wrappers[leaf.wrapper].format == m_passage.wrappers[m_home].format;
        ByteOffset done = leaf.text.begin;
        for (const WordEdit &edit : edits) {
            keep(leaf, {done, std::max(done, edit.old.begin)}, true);
            if (leaf.text.contains(hostOf(edit)))
                m_writer.writeWords(looksLikeHome ? leaf.wrapper : m_home, edit.replacement);
            done = std::clamp(edit.old.end, done, leaf.text.end);
        }
        keep(leaf, {done, leaf.text.end}, !edits.empty());
    }

    /// White space that was collapsed into a space or a line break would show once that is gone.
    bool removesSpaceAt(const WordEdit &edit, ByteOffset at) const
    {
        const auto removesSpace = [&](ByteOffset offset) {
            return edit.old.contains(offset) && isAsciiSpace(m_passage.text[offset]);
        };
        return removesSpace(at) || removesSpace(at - 1);
    }

    void keep(const Leaf &leaf, ByteRange text, bool touchesEdit)
    {
        if (text.empty())
            return;
        if (leaf.kind == LeafKind::Literal) {
            const ByteOffset begin = leaf.source.begin + text.begin - leaf.text.begin;
            m_writer.writeSource(leaf.wrapper, {begin, begin + text.size()});
            return;
        }
        // A bare sign could join its new neighbour into a tag or a reference.
        const std::string_view spelling = leaf.source.of(m_passage.source->text);
        const bool isBare =
            spelling == "<" || spelling == ">" || (spelling.starts_with('&') && !spelling.ends_with(';'));
        if (text == leaf.text && !(isBare && touchesEdit))
            m_writer.writeSource(leaf.wrapper, leaf.source);
        else
            m_writer.writeWords(leaf.wrapper, text.of(m_passage.text));
    }

    const Passage &m_passage;
    LeafWriter &m_writer;
    ByteRange m_range;
    LeafGroup m_leaves;
    WrapperIndex m_home;
    std::vector<WordEdit> m_edits;
};

void patchInPlace(const Passage &passage, const Wording &wording, LeafWriter &writer)
{
    OpenMarks open(passage);
    for (std::size_t gap = 0; gap < wording.gaps.size(); ++gap) {
        GapPatcher(passage, writer, gap, open.home()).write(wording.gaps[gap]);
        if (gap == passage.marks.size())
            break;
        open.pass(gap);
        if (passage.marks[gap].kind == MarkKind::Object)
            writer.writeLeaf(passage.places[gap].leaf);
    }
}

/// For each opening mark, and last for the passage, the silent leaves that lie directly in it.
std::vector<std::vector<std::size_t>> silentLeavesByMark(const Passage &passage)
{
    std::vector<std::vector<std::size_t>> silent(passage.marks.size() + 1);
    OpenMarks open(passage);
    for (std::size_t gap = 0; gap <= passage.marks.size(); ++gap) {
        const LeafGroup leaves = leavesOfGap(passage, gap);
        for (std::size_t leaf = leaves.first; leaf < leaves.end; ++leaf) {
            if (!passage.leaves[leaf].isWords())
                silent[open.innermost()].push_back(leaf);
        }
        if (gap < passage.marks.size())
            open.pass(gap);
    }
    return silent;
}

/// Writes the first letter as the drop cap, with any quotation mark before it, and takes it from the words.
void writeInitial(const Passage &passage, Wording &wording, LeafWriter &writer)
{
    static const QRegularExpression initial(uR"(\A\p{P}*\p{Lu}\p{M}*)"_s);
    std::size_t gap = 0;
    while (gap < wording.order.size() && wording.gaps[gap].empty()
           && passage.marks[wording.order[gap]].kind == MarkKind::Open)
        ++gap;
    const std::string letter = initial.match(toQString(wording.gaps[gap])).captured().toStdString();
    writer.writeWords(passage.initial, letter);
    wording.gaps[gap].erase(0, letter.size());
}

/// With the marks in a new order, no old word has a place any more. Bookmarks, comments and field codes then
/// go round all the words of the mark that they were in.
void rebuild(const Passage &passage, Wording wording, LeafWriter &writer)
{
    if (passage.initial != noWrapper)
        writeInitial(passage, wording, writer);
    const std::vector<std::vector<std::size_t>> silent = silentLeavesByMark(passage);
    OpenMarks open(passage);
    const auto writeSilent = [&](LeafKind kind) {
        for (const std::size_t leaf : silent[open.innermost()]) {
            if (passage.leaves[leaf].kind == kind)
                writer.writeLeaf(leaf);
        }
    };
    writeSilent(LeafKind::Silent);
    for (std::size_t gap = 0; gap < wording.order.size(); ++gap) {
        writer.writeWords(open.home(), wording.gaps[gap]);
        const MarkIndex mark = wording.order[gap];
        const MarkKind kind = passage.marks[mark].kind;
        if (kind == MarkKind::Close)
            writeSilent(LeafKind::SilentEnd);
        open.pass(mark);
        if (kind == MarkKind::Open)
            writeSilent(LeafKind::Silent);
        else if (kind == MarkKind::Object)
            writer.writeLeaf(passage.places[mark].leaf);
    }
    writer.writeWords(open.home(), wording.gaps.back());
    writeSilent(LeafKind::SilentEnd);
    writer.writeLostTargets();
}

/// Of an object only its text is repeated, and not even that of a note's reference.
void writeCopy(const Passage &passage, const Wording &wording, LeafWriter &writer)
{
    OpenMarks open(passage);
    for (std::size_t gap = 0; gap < wording.order.size(); ++gap) {
        writer.writeWords(open.home(), wording.gaps[gap]);
        open.pass(wording.order[gap]);
        if (const std::string_view text = passage.marks[wording.order[gap]].range.of(passage.text);
            !text.starts_with('['))
            writer.writeWords(open.home(), text);
    }
    writer.writeWords(open.home(), wording.gaps.back());
}

void writeBoth(const Passage &passage, const Wording &wording, LeafWriter &writer)
{
    const std::size_t count = passage.leaves.size();
    const bool isEntry = passage.role == PassageRole::ContentsEntry;
    if (!passage.paragraphOpening.empty() && !isEntry) {
        writer.writeLeaves(0, count);
        writer.reach(count);
        writer.repeatParagraph();
        writeCopy(passage, wording, writer);
        return;
    }
    writer.writeLeaves(0, passage.endLeaf);
    writer.writeWords(passage.home, isEntry || passage.source->dialect == MarkupDialect::Xml
                                            || passage.source->dialect == MarkupDialect::Sheet
                                        ? " / "
                                        : "\n");
    writeCopy(passage, wording, writer);
    writer.writeLeaves(passage.endLeaf, count);
    writer.reach(count);
}

std::string attributeValueOf(const Passage &passage, const Rewording &rewording, Serializer &serializer)
{
    const Wording &wording = rewording.wording;
    std::string words = rewording.layout == RewriteLayout::Bilingual ? passage.text + " / " : "";
    for (std::size_t place = 0; place < wording.order.size(); ++place)
        words.append(wording.gaps[place]).append(passage.marks[wording.order[place]].range.of(passage.text));
    const char before = passage.source->text[passage.range.begin - 1];
    return serializer.attributeValue(words + wording.gaps.back(), before == '"' || before == '\'');
}

} // namespace

std::string rewrittenPassage(const Passage &passage, const Rewording &rewording, SourceEditor &editor,
                             Serializer &serializer)
{
    LeafWriter writer(passage, editor, serializer);
    if (passage.isAttribute)
        return attributeValueOf(passage, rewording, serializer);
    if (rewording.layout == RewriteLayout::Bilingual) {
        writeBoth(passage, rewording.wording, writer);
        return writer.finish();
    }
    writer.writeLeaves(0, passage.firstLeaf);
    if (rewording.wording.keepsOrder() && !rewording.isTranslation)
        patchInPlace(passage, rewording.wording, writer);
    else
        rebuild(passage, rewording.wording, writer);
    writer.writeLeaves(passage.endLeaf, passage.leaves.size());
    writer.reach(passage.leaves.size());
    return rewording.isTranslation ? serializer.wrapped(writer.finish()) : writer.finish();
}

} // namespace cw
