#include "core/tasks/notes/references.h"

#include "core/align/alignment.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/markdown/markdown_syntax.h"
#include "core/results/place_label.h"
#include "core/tasks/notes/citations.h"
#include "core/tasks/notes/statement_check.h"
#include "core/text/text_measures.h"

namespace cw {
namespace {

class ReferenceWriter
{
public:
    ReferenceWriter(const JobDocument &entry, std::string_view text, std::span<const int> notedChunks,
                    bool isPersons)
        : m_entry(entry)
        , m_unquoted(withoutQuotes(text))
        , m_text(m_unquoted.text)
        , m_citations(citationsIn(m_text))
        , m_checker(entry, m_text)
        , m_notedChunks(notedChunks)
        , m_isPersons(isPersons)
    {
        std::erase_if(m_citations, [&entry](const Citation &citation) {
            return citation.chunks.front() < 0 || citation.chunks.back() >= std::ssize(entry.chunks);
        });
    }

    ReferencedText run()
    {
        bool isInCode = false;
        auto citation = m_citations.begin();
        for (const ByteRange line : linesOf(m_text)) {
            const std::string_view words = line.of(m_text);
            isInCode = isInCode != words.starts_with("```");
            const bool isProse = !isInCode && !words.starts_with("```") && !words.starts_with('#')
                                 && !words.starts_with('|') && !words.ends_with(':');
            ByteOffset begin = std::max(line.begin, m_copied);
            for (; citation != m_citations.end() && citation->range.begin < line.end; ++citation) {
                cite({begin, citation->range.begin}, *citation, isProse);
                begin = citation->range.end;
            }
            if (isProse && begin < line.end)
                addUncited({begin, line.end});
        }
        m_result.text += m_text.substr(m_copied);
        return std::move(m_result);
    }

private:
    struct Place
    {
        QString label;
        ByteRange source;
    };

    /// Marks each sentence but the last that nothing bears out, and returns the backing of the last.
    Backing checkSentences(ByteRange range, ByteOffset quotesEnd, std::span<const int> chunks, bool isProse)
    {
        std::vector<ByteRange> sentences = sentencesOf(range.of(m_text));
        std::erase_if(sentences, [&](ByteRange sentence) {
            return wordsOf(sentence.shifted(range.begin).of(m_text)).empty();
        });
        Backing backing;
        for (std::size_t index = 0; index < sentences.size(); ++index) {
            const bool isLast = index + 1 == sentences.size();
            const ByteRange sentence = sentences[index].shifted(range.begin);
            Statement statement{markdown::withoutContainers(sentence.of(m_text)), {}, chunks};
            const ByteOffset end = isLast ? quotesEnd : range.begin + sentences[index + 1].begin;
            for (auto quote = m_unquoted.quotes.upper_bound(sentence.begin);
                 quote != m_unquoted.quotes.upper_bound(end); ++quote)
                statement.quotes.push_back(quote->second);
            backing = m_checker.check(statement);
            backing.isSupported = backing.isSupported || m_isPersons || !isProse;
            m_result.statements += backing.isChecked && isProse ? 1 : 0;
            if (!backing.isSupported)
                m_result.unsupported.append(excerpt(statement.words, 100));
            if (!backing.isSupported && !isLast)
                mark({sentence.end, sentence.end});
        }
        return backing;
    }

    void cite(ByteRange statement, const Citation &citation, bool isProse)
    {
        constexpr std::size_t mostListed = 6;
        const std::vector<int> &chunks = citation.chunks;

        // A quote may follow the citation, or the full stop after it.
        const Backing backing = checkSentences(statement, citation.range.end + 1, chunks, isProse);
        std::vector<Place> places;
        if (chunks.size() > mostListed) {
            places.push_back(
                placeOf({m_entry.chunks[chunks.front()].ownedBegin, m_entry.chunks[chunks.back()].range.end},
                        Tr::tr("chunks %1–%2").arg(chunks.front() + 1).arg(chunks.back() + 1)));
        }
        for (const int chunk : chunks.size() > mostListed ? std::vector<int>() : chunks)
            places.push_back(placeOf(backing.passages.contains(chunk) ? backing.passages.at(chunk)
                                                                      : m_entry.chunks[chunk].owned(),
                                     Tr::tr("chunk %1").arg(chunk + 1)));
        if (backing.isSupported)
            write(citation.range, places);
        else
            mark(citation.range);
    }

    void addUncited(ByteRange statement)
    {
        constexpr std::size_t mostSearched = 256;
        if (m_notedChunks.empty() || m_notedChunks.size() > mostSearched)
            return;
        const Backing backing = checkSentences(statement, statement.end, m_notedChunks, true);
        const bool hasPlaces = !m_entry.document->pageBreaks.empty() || m_entry.document->outline.size() > 1;
        const Place place =
            backing.passages.empty() ? Place() : placeOf(backing.passages.begin()->second, {});
        if (!backing.isSupported)
            mark({statement.end, statement.end});
        else if (m_citations.empty() && hasPlaces && !place.label.isEmpty())
            write({statement.end, statement.end}, {place});
    }

    Place placeOf(ByteRange range, const QString &otherwise) const
    {
        const QString label = placeLabel(*m_entry.document, range);
        return {label.isEmpty() ? otherwise : label, range};
    }

    void open(ByteRange replaced)
    {
        m_result.text.append(ByteRange{m_copied, replaced.begin}.of(m_text))
            .append(replaced.empty() ? " [" : "[");
        m_copied = replaced.end;
    }

    void mark(ByteRange replaced)
    {
        open(replaced);
        m_result.text += Tr::tr("unsupported").toStdString() + ']';
    }

    void write(ByteRange replaced, const std::vector<Place> &places)
    {
        open(replaced);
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
    }

    const JobDocument &m_entry;
    UnquotedText m_unquoted;
    std::string_view m_text;
    std::vector<Citation> m_citations;
    StatementChecker m_checker;
    std::span<const int> m_notedChunks;
    bool m_isPersons;
    ByteOffset m_copied = 0;
    ReferencedText m_result;
};

} // namespace

ReferencedText withReferences(const JobDocument &entry, std::string_view text,
                              std::span<const int> notedChunks, bool isPersons)
{
    return ReferenceWriter(entry, text, notedChunks, isPersons).run();
}

} // namespace cw
