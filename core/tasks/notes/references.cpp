#include "core/tasks/notes/references.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/plain_text/plain_text_blocks.h"
#include "core/results/place_label.h"
#include "core/tasks/notes/citations.h"
#include "core/text/text_measures.h"

#include <map>
#include <set>

namespace cw {
namespace {

/// Stems and numbers, each once.
HashBag tellingWords(std::string_view text)
{
    HashBag bag;
    for (const Word &word : wordsOf(text)) {
        if (word.isNumber || word.stem != 0)
            bag.push_back(word.isNumber ? word.hash : word.stem);
    }
    std::ranges::sort(bag);
    bag.erase(std::ranges::unique(bag).begin(), bag.end());
    return bag;
}

/// Finds the sentence, or the two, that a statement about a chunk rests on.
class PassageFinder
{
public:
    PassageFinder(std::string_view document, ByteRange chunk)
    {
        for (const ByteRange sentence : splitSentences(chunk.of(document))) {
            const ByteRange range{chunk.begin + sentence.begin, chunk.begin + sentence.end};
            for (const std::uint64_t word : tellingWords(range.of(document)))
                m_sentencesWith[word].push_back(m_sentences.size());
            m_sentences.push_back(range);
        }
    }

    /// Nothing if the statement's words are few, or are spread over the chunk.
    std::optional<ByteRange> find(std::string_view statement) const
    {
        constexpr int fewestWords = 3;
        const HashBag words = tellingWords(statement);
        std::map<std::pair<std::size_t, std::size_t>, std::pair<double, int>> scores; // By length and start.
        double total = 0;
        for (const std::uint64_t word : words) {
            const auto places = m_sentencesWith.find(word);
            // A word that the chunk lacks is the writer's own, and says little either way.
            const double weight = places == m_sentencesWith.end()
                                      ? 0.25
                                      : 1 / std::sqrt(static_cast<double>(places->second.size()));
            total += weight;
            for (const auto &passage :
                 places == m_sentencesWith.end() ? Passages() : passagesOver(places->second)) {
                scores[passage].first += weight;
                ++scores[passage].second;
            }
        }
        const auto best =
            std::ranges::max_element(scores, {}, [](const auto &entry) { return entry.second.first; });
        if (best == scores.end() || best->second.second < fewestWords || best->second.first < 0.6 * total)
            return std::nullopt;
        const auto [length, start] = best->first;
        return ByteRange{m_sentences[start].begin, m_sentences[start + length - 1].end};
    }

private:
    using Passages = std::set<std::pair<std::size_t, std::size_t>>;

    Passages passagesOver(const std::vector<std::size_t> &sentences) const
    {
        Passages passages;
        for (const std::size_t sentence : sentences) {
            passages.emplace(1, sentence);
            if (sentence > 0)
                passages.emplace(2, sentence - 1);
            if (sentence + 1 < m_sentences.size())
                passages.emplace(2, sentence);
        }
        return passages;
    }

    std::vector<ByteRange> m_sentences;
    std::map<std::uint64_t, std::vector<std::size_t>> m_sentencesWith;
};

class ReferenceWriter
{
public:
    ReferenceWriter(const JobDocument &entry, std::string_view text)
        : m_entry(entry)
        , m_text(text)
    {}

    void replace(const Citation &citation)
    {
        constexpr std::size_t mostListed = 6;
        const std::vector<int> &chunks = citation.chunks;
        if (chunks.front() < 0 || chunks.back() >= std::ssize(m_entry.chunks))
            return;
        const ByteOffset lineStart = m_text.rfind('\n', citation.range.begin) + 1;
        const std::string_view statement =
            ByteRange{std::max(lineStart, m_copied), citation.range.begin}.of(m_text);
        std::vector<Place> places;
        if (chunks.size() > mostListed) {
            places.push_back(
                placeOf({m_entry.chunks[chunks.front()].ownedBegin, m_entry.chunks[chunks.back()].range.end},
                        Tr::tr("chunks %1–%2").arg(chunks.front() + 1).arg(chunks.back() + 1)));
        }
        for (const int chunk : chunks.size() > mostListed ? std::vector<int>() : chunks)
            places.push_back(placeOf(finderFor(chunk).find(statement).value_or(m_entry.chunks[chunk].owned()),
                                     Tr::tr("chunk %1").arg(chunk + 1)));
        write(citation.range, places);
    }

    void addAfter(ByteRange line, std::span<const int> chunks)
    {
        const std::string_view statement = line.of(m_text);
        if (statement.starts_with('#') || statement.starts_with('|'))
            return;
        for (const int chunk : chunks) {
            const auto passage = finderFor(chunk).find(statement);
            if (const Place place = passage ? placeOf(*passage, {}) : Place(); !place.label.isEmpty()) {
                write({line.end, line.end}, {place});
                return;
            }
        }
    }

    ReferencedText take()
    {
        m_result.text += m_text.substr(m_copied);
        return std::move(m_result);
    }

private:
    struct Place
    {
        QString label;
        ByteRange source;
    };

    const PassageFinder &finderFor(int chunk)
    {
        return m_finders.try_emplace(chunk, m_entry.document->text, m_entry.chunks[chunk].owned())
            .first->second;
    }

    Place placeOf(ByteRange range, const QString &otherwise) const
    {
        const QString label = placeLabel(*m_entry.document, range);
        return {label.isEmpty() ? otherwise : label, range};
    }

    void write(ByteRange replaced, const std::vector<Place> &places)
    {
        m_result.text.append(ByteRange{m_copied, replaced.begin}.of(m_text))
            .append(replaced.empty() ? " [" : "[");
        QStringList written;
        for (const Place &place : places) {
            if (written.contains(place.label))
                continue;
            m_result.text += written.isEmpty() ? "" : "; ";
            const ByteOffset begin = m_result.text.size();
            m_result.text += place.label.toStdString();
            m_result.references.push_back({{begin, m_result.text.size()}, place.source});
            written.append(place.label);
        }
        m_result.text += ']';
        m_copied = replaced.end;
    }

    const JobDocument &m_entry;
    std::string_view m_text;
    ByteOffset m_copied = 0;
    std::map<int, PassageFinder> m_finders;
    ReferencedText m_result;
};

} // namespace

ReferencedText withReferences(const JobDocument &entry, std::string_view text,
                              std::span<const int> notedChunks)
{
    constexpr std::size_t mostSearched = 256;
    ReferenceWriter writer(entry, text);
    const std::vector<Citation> citations = citationsIn(text);
    for (const Citation &citation : citations)
        writer.replace(citation);
    const bool hasPlaces = !entry.document->pageBreaks.empty() || entry.document->outline.size() > 1;
    if (citations.empty() && notedChunks.size() <= mostSearched && hasPlaces
        && text.find("```") == std::string_view::npos) {
        for (const ByteRange line : linesOf(text))
            writer.addAfter(line, notedChunks);
    }
    return writer.take();
}

} // namespace cw
