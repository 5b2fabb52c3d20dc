#include "core/base/text.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/word_edits.h"
#include "core/formats/markup/wording.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// Without its objects, since an entry does not repeat the notes of its heading.
std::string plainWordsOf(const Wording &wording, const Passage &passage)
{
    std::string words = wording.gaps.front();
    for (std::size_t place = 0; place < wording.order.size(); ++place) {
        const std::string_view object = passage.marks[wording.order[place]].range.of(passage.text);
        words.append(isBlank(object) ? object : "").append(wording.gaps[place + 1]);
    }
    return withSpacesCollapsed(words);
}

/// The parts of an entry that may be a title: all of it, or what is left without a page's or a section's
/// number.
std::vector<ByteRange> possibleTitlesIn(const Passage &entry)
{
    static const QRegularExpression page(uR"([\s.]*\s(?:\d+(?:[-.]\d+)?|[ivxlc]+)$)"_s);
    static const QRegularExpression number(uR"(^(?:\d[\d.]*[:)]?|(?:[IVXLC]+|[A-Z])[.:)][\d.]*)\s+)"_s);
    static const QRegularExpression division(uR"(^(?:\p{L}+\s)?(?:\d[\d.]*|[IVXLC]+)[.:)]?[\s–—-]+)"_s);
    constexpr std::size_t longestEntry = 1000;
    const ByteRange all = entry.words;
    if (all.size() > longestEntry)
        return {};
    const QString text = toQString(all.of(entry.text));
    const ByteOffset end = all.end - page.match(text).captured().toUtf8().size();
    // The "Chapter 3" of an entry with an answer of its own would lose that answer.
    const ByteOffset begin =
        all.begin + (entry.unit ? number : division).match(text).captured().toUtf8().size();
    return {all, {all.begin, end}, {begin, all.end}, {std::min(begin, end), end}};
}

/// Words that stay keep their marks.
Wording withRangeReplaced(const Passage &passage, ByteRange range, const std::string &words)
{
    Wording wording = wordingOf(passage);
    std::vector<WordEdit> edits = wordEdits(range.of(passage.text), words);
    for (; !edits.empty(); edits.pop_back()) {
        const ByteRange old{range.begin + edits.back().old.begin, range.begin + edits.back().old.end};
        std::string_view replacement = edits.back().replacement;
        for (std::size_t index = 0; index < wording.gaps.size(); ++index) {
            const ByteRange gap = passage.gap(index);
            const ByteRange shared{std::max(gap.begin, old.begin), std::min(gap.end, old.end)};
            if (shared.begin < shared.end || (shared == old && !gap.empty()))
                wording.gaps[index].replace(shared.begin - gap.begin, shared.size(),
                                            std::exchange(replacement, {}));
        }
    }
    return wording;
}

/// Passages by their words.
class Originals
{
public:
    void add(std::string key, std::size_t passage) { m_passages[std::move(key)].push_back(passage); }

    /// Where several are alike, the repeats in one file stand for them in turn.
    std::optional<std::size_t> next(const std::string &key, const Source *repeatedIn)
    {
        const auto found = m_passages.find(key);
        if (key.empty() || found == m_passages.end())
            return std::nullopt;
        return found->second[m_uses[{repeatedIn, key}]++ % found->second.size()];
    }

private:
    std::map<std::string, std::vector<std::size_t>> m_passages;
    std::map<std::pair<const Source *, std::string>, std::size_t> m_uses;
};

class RepeatFinder
{
public:
    RepeatFinder(const std::vector<Passage> &passages, Rewordings &rewordings)
        : m_passages(passages)
        , m_rewordings(rewordings)
    {}

    void run()
    {

        for (std::size_t index = 0; index < m_passages.size(); ++index) {
            const Passage &passage = m_passages[index];
            if (!passage.unit || passage.words.size() > longestRepeatedTitle)
                continue;
            const std::string words = plainWordsOf(wordingOf(passage), passage);
            if (passage.isHeading) {
                m_headings.add(words, index);
                m_headingsInAnyCase.add(folded(words), index);
            } else if (m_rewordings.contains(index)) {
                m_others.add(folded(words), index);
            }
        }
        for (std::size_t index = 0; index < m_passages.size(); ++index) {
            const PassageRole role = m_passages[index].role;
            if (role == PassageRole::Mirror || isCopyOfLabel(index))
                mirror(index);
            else if (role != PassageRole::Content)
                follow(index);
            if (m_passages[index].unit)
                m_latestUnits[m_passages[index].text] = index;
        }
    }

private:
    static std::string folded(std::string_view words)
    {
        return toQString(words).simplified().toCaseFolded().toStdString();
    }

    /// With placeholders in it, only the very same marks will do.
    bool isCopyOfLabel(std::size_t index) const
    {
        const Passage &passage = m_passages[index];
        const auto original = m_latestUnits.find(passage.text);
        return passage.role == PassageRole::Label && !passage.unit && !passage.marks.empty()
               && original != m_latestUnits.end() && m_passages[original->second].role == PassageRole::Label;
    }

    void mirror(std::size_t index)
    {
        const auto original = m_latestUnits.find(m_passages[index].text);
        if (original == m_latestUnits.end() || !m_rewordings.contains(original->second))
            return;
        const Passage &copy = m_passages[index];
        if (copy.marks == m_passages[original->second].marks)
            m_rewordings[index] = m_rewordings[original->second];
        else
            repeat(index, copy.words, original->second);
    }

    /// An entry has an answer of its own, which only the very words of a heading override.
    void follow(std::size_t index)
    {
        const Passage &entry = m_passages[index];
        for (const ByteRange title : possibleTitlesIn(entry)) {
            const std::string words = withSpacesCollapsed(title.of(entry.text));
            std::optional<std::size_t> original = m_headings.next(words, entry.source.get());
            if (!original && !entry.unit)
                original = m_headingsInAnyCase.next(folded(words), entry.source.get());
            if (!original && !entry.unit)
                original = m_others.next(folded(words), entry.source.get());
            if (original) {
                repeat(index, title, *original);
                return;
            }
        }
    }

    void repeat(std::size_t index, ByteRange title, std::size_t original)
    {
        const auto rewording = m_rewordings.find(original);
        if (rewording == m_rewordings.end())
            return;
        const Passage &passage = m_passages[index];
        std::string words = plainWordsOf(rewording->second.wording, m_passages[original]);
        if (words.empty())
            return;
        if (rewording->second.layout == RewriteLayout::Bilingual)
            words = std::string(title.of(passage.text)) + " / " + words;
        m_rewordings[index] = {withRangeReplaced(passage, title, words)};
    }

    const std::vector<Passage> &m_passages;
    Rewordings &m_rewordings;
    Originals m_headings;
    Originals m_headingsInAnyCase;
    Originals m_others;
    std::map<std::string_view, std::size_t> m_latestUnits; ///< By their text.
};

} // namespace

void addRepeats(const std::vector<Passage> &passages, Rewordings &rewordings)
{
    RepeatFinder(passages, rewordings).run();
}

} // namespace cw
