#include "core/formats/markup/revisions.h"

#include "core/text/word_diff.h"

#include <QDateTime>

#include <set>

namespace cw {
namespace {

struct MarkedWord
{
    std::string_view text;
    MarkIndex mark = 0; ///< The innermost that is open. The number of marks stands for the passage itself.
};

/// The words between one object and the next.
using WordRun = std::vector<MarkedWord>;

std::vector<WordRun> wordRunsOf(const Passage &passage, std::span<const MarkIndex> order,
                                std::span<const std::string_view> gaps)
{
    std::vector<WordRun> runs(1);
    std::vector<MarkIndex> open{passage.marks.size()};
    for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
        for (const std::string_view word : splitIntoWords(gaps[gap]))
            runs.back().push_back({word, open.back()});
        if (gap == order.size())
            break;
        const MarkKind kind = passage.marks[order[gap]].kind;
        if (kind == MarkKind::Object)
            runs.emplace_back();
        else if (kind == MarkKind::Open)
            open.push_back(order[gap]);
        else
            open.pop_back();
    }
    return runs;
}

/// A word under another mark is another word, so that new formatting is a revision too.
std::vector<WordPair> commonMarkedWords(const WordRun &before, const WordRun &after)
{
    constexpr std::size_t mostEdits = 1024;
    std::set<std::string> keys;
    const auto keysOf = [&keys](const WordRun &words) {
        std::vector<std::string_view> views;
        views.reserve(words.size());
        for (const MarkedWord &word : words)
            views.emplace_back(*keys.insert(std::to_string(word.mark).append(" ").append(word.text)).first);
        return views;
    };
    return commonWords(keysOf(before), keysOf(after), mostEdits);
}

class PassageReviser
{
public:
    PassageReviser(const Passage &passage, SourceEditor &editor, Serializer &serializer,
                   RevisionWriter &writer)
        : m_passage(passage)
        , m_editor(editor)
        , m_serializer(serializer)
        , m_writer(writer)
    {}

    std::string run(const Wording &wording)
    {
        compare(wording);
        ByteOffset copied = m_passage.range.begin;
        std::string markup;
        for (std::size_t index = 0; index < m_passage.leaves.size(); ++index) {
            const Leaf &leaf = m_passage.leaves[index];
            markup += m_editor.take({std::exchange(copied, leaf.source.end), leaf.source.begin});
            markup += insertionsAt({index, Side::Before}, leaf.wrapper);
            markup += leaf.isWords() && !leaf.text.empty() ? revisedWords(index) : m_editor.take(leaf.source);
            markup += insertionsAt({index, Side::After}, leaf.lastWrapper);
        }
        return markup + m_editor.take({copied, m_passage.range.end});
    }

private:
    enum class Side : std::uint8_t { Before, Inside, After };

    struct Place
    {
        std::size_t leaf = 0;
        Side side = Side::Inside;
        ByteOffset offset = 0; ///< In the passage's text, for a place inside.

        auto operator<=>(const Place &) const = default;
    };

    void compare(const Wording &wording)
    {
        std::vector<std::string_view> oldGaps;
        std::vector<std::size_t> objects;
        for (MarkIndex index = 0; index <= m_passage.marks.size(); ++index) {
            oldGaps.push_back(m_passage.gap(index).of(m_passage.text));
            if (index < m_passage.marks.size() && m_passage.marks[index].kind == MarkKind::Object)
                objects.push_back(m_passage.places[index].leaf);
        }
        const std::vector<WordRun> before = wordRunsOf(m_passage, wordingOf(m_passage).order, oldGaps);
        const std::vector<WordRun> after =
            wordRunsOf(m_passage, wording.order,
                       std::vector<std::string_view>(wording.gaps.begin(), wording.gaps.end()));
        for (std::size_t index = 0; index < before.size(); ++index) {
            if (!before[index].empty())
                compare(before[index], after[index]);
            else if (!after[index].empty())
                m_insertions[index > 0 ? Place{objects[index - 1], Side::After}
                                       : Place{objects.front(), Side::Before}] = after[index];
        }
    }

    void compare(const WordRun &before, const WordRun &after)
    {
        std::vector<WordPair> common = commonMarkedWords(before, after);
        common.push_back({std::ssize(before), std::ssize(after)});
        WordPair next;
        for (const WordPair pair : common) {
            if (next.before < pair.before)
                m_deletions.push_back(
                    {rangeOf(before[next.before]).begin, rangeOf(before[pair.before - 1]).end});
            if (next.after < pair.after) {
                // New words join the neighbour that has their formatting, which keeps them in or out of a
                // link.
                const MarkIndex mark = after[next.after].mark;
                const bool leads =
                    pair.before == 0
                    || (pair.before < std::ssize(before) && before[pair.before - 1].mark != mark
                        && before[pair.before].mark == mark);
                const ByteOffset offset =
                    leads ? rangeOf(before[pair.before]).begin : rangeOf(before[pair.before - 1]).end;
                m_insertions[{leafAt(leads ? offset : offset - 1), Side::Inside, offset}].assign(
                    after.begin() + next.after, after.begin() + pair.after);
            }
            next = {pair.before + 1, pair.after + 1};
        }
    }

    ByteRange rangeOf(const MarkedWord &old) const
    {
        return ByteRange{0, old.text.size()}.shifted(
            static_cast<ByteOffset>(old.text.data() - m_passage.text.data()));
    }

    std::size_t leafAt(ByteOffset offset) const
    {
        return static_cast<std::size_t>(
            std::ranges::partition_point(m_passage.leaves,
                                         [offset](const Leaf &leaf) { return leaf.text.end <= offset; })
            - m_passage.leaves.begin());
    }

    std::vector<std::string_view> openingsRound(WrapperIndex wrapper) const
    {
        std::vector<std::string_view> openings;
        for (; wrapper != noWrapper; wrapper = m_passage.wrappers[wrapper].parent)
            openings.insert(openings.begin(), m_passage.wrappers[wrapper].opening.of(m_passage.source->text));
        return openings;
    }

    std::string insertionsAt(Place place, WrapperIndex wrapper)
    {
        const auto found = m_insertions.find(place);
        if (found == m_insertions.end())
            return {};
        std::string markup;
        std::string words;
        for (auto word = found->second.begin(); word != found->second.end(); ++word) {
            words += word->text;
            if (word + 1 != found->second.end() && word[1].mark == word->mark)
                continue;
            const WrapperIndex home =
                word->mark == m_passage.marks.size() ? m_passage.home : m_passage.places[word->mark].home;
            const bool looksAlike = place.side == Side::Inside
                                    && m_passage.wrappers[home].format == m_passage.wrappers[wrapper].format;
            markup +=
                m_writer.insertion(m_serializer, openingsRound(wrapper),
                                   openingsRound(looksAlike ? wrapper : home), std::exchange(words, {}));
        }
        return markup;
    }

    std::string revisedWords(std::size_t index)
    {
        const Leaf &leaf = m_passage.leaves[index];
        std::string markup = insertionsAt({index, Side::Inside, leaf.text.begin}, leaf.wrapper);
        for (ByteOffset begin = leaf.text.begin; begin < leaf.text.end;) {
            const auto deletion = std::ranges::upper_bound(m_deletions, begin, {}, &ByteRange::end);
            const bool isDeleted = deletion != m_deletions.end() && deletion->contains(begin);
            ByteOffset end = leaf.text.end;
            if (deletion != m_deletions.end())
                end = std::min(end, isDeleted ? deletion->end : deletion->begin);
            if (const auto next = m_insertions.upper_bound({index, Side::Inside, begin});
                next != m_insertions.end() && next->first.leaf == index)
                end = std::min(end, next->first.offset);
            const std::string piece = markupOf(leaf, {std::exchange(begin, end), end});
            markup += isDeleted ? m_writer.deletion(m_serializer, openingsRound(leaf.wrapper), piece) : piece;
            markup += insertionsAt({index, Side::Inside, end}, leaf.wrapper);
        }
        return markup;
    }

    std::string markupOf(const Leaf &leaf, ByteRange text)
    {
        const std::string_view file = m_passage.source->text;
        if (leaf.kind == LeafKind::Literal)
            return std::string(text.shifted(leaf.source.begin - leaf.text.begin).of(file));
        return text == leaf.text ? std::string(leaf.source.of(file))
                                 : m_serializer.words(text.of(m_passage.text),
                                                      m_passage.wrappers[leaf.wrapper].opening.of(file));
    }

    const Passage &m_passage;
    SourceEditor &m_editor;
    Serializer &m_serializer;
    RevisionWriter &m_writer;
    std::vector<ByteRange> m_deletions; ///< Of the passage's text, in order.
    std::map<Place, WordRun> m_insertions;
};

} // namespace

RevisionWriter::RevisionWriter()
    : m_date(QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString())
{}

std::string RevisionWriter::closings(const Serializer &serializer, Openings openings)
{
    std::string markup;
    for (const std::string_view opening : openings)
        markup.insert(0, serializer.closing(opening));
    return markup;
}

std::string revisedPassage(const Passage &passage, const Wording &wording, SourceEditor &editor,
                           Serializer &serializer, RevisionWriter &writer)
{
    return PassageReviser(passage, editor, serializer, writer).run(wording);
}

} // namespace cw
