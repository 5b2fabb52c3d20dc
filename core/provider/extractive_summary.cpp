#include "core/provider/extractive_summary.h"

#include "core/base/text.h"
#include "core/formats/plain_text/plain_text_blocks.h"
#include "core/provider/sentence_merit.h"
#include "core/tokenizer/tokenizer.h"

#include <QRegularExpression>

#include <map>
#include <numeric>
#include <queue>
#include <ranges>
#include <set>

namespace cw {
namespace {

constexpr qsizetype longestSentence = 600;

struct Candidate
{
    QString sentence;
    std::string reference;
    QString heading;
    double prominence = 1;

    std::string line() const
    {
        return "- " + sentence.toStdString() + (reference.empty() ? std::string() : " [" + reference + ']');
    }
};

QString shortened(std::string_view sentence)
{
    static const QRegularExpression blockMark(uR"(^(?:[-*+>•] )+)"_s);
    return excerpt(sentence, longestSentence).remove(blockMark);
}

/// Empty unless every line is a note of this summariser. A list in a document has a reference to be given.
std::vector<Candidate> notesIn(const CitedText &passage)
{
    static const QRegularExpression note(uR"(^- (.+?)(?: \[([^\[\]]*\d[^\[\]]*)\])?$)"_s);
    std::vector<Candidate> notes;
    if (!trimmed(passage.text).starts_with("- "))
        return notes;
    for (const QString &line : toQString(passage.text).split(u'\n', Qt::SkipEmptyParts)) {
        const auto match = note.match(line.trimmed());
        if (!match.hasMatch())
            return {};
        const std::string reference = match.captured(2).toStdString();
        // A bare number is the document's own footnote mark.
        if (std::ranges::all_of(reference,
                                [](char character) { return character >= '0' && character <= '9'; }))
            notes.push_back({shortened(line.trimmed().toStdString()), passage.reference});
        else
            notes.push_back({shortened(match.captured(1).toStdString()), reference, toQString(reference)});
    }
    return notes;
}

std::vector<Candidate> sentencesIn(const CitedText &passage)
{
    static const QRegularExpression listItem(uR"(^([-*+•|]|\d+[.)]) )"_s);
    constexpr double listProminence = 0.2;
    constexpr double leadProminence = 1.5;
    std::vector<Candidate> sentences;
    int place = 0; // In the paragraph.
    bool isInList = false;
    bool followsHeading = false;
    QString heading;
    ByteOffset lastEnd = 0;
    for (const ByteRange range : splitSentences(passage.text)) {
        const std::string_view sentence = trimmed(range.of(passage.text));
        const auto start = static_cast<ByteOffset>(sentence.data() - passage.text.data());
        const bool opensParagraph =
            sentences.empty() || std::ranges::count(ByteRange{lastEnd, start}.of(passage.text), '\n') > 1;
        place = opensParagraph ? 0 : place + 1;
        isInList = toQString(sentence).contains(listItem) || (isInList && !opensParagraph);
        lastEnd = start + sentence.size();
        const bool isHeading = sentence.starts_with('#');
        // What stands under a title leads up to its point, where a section says it first.
        if (isHeading && heading.startsWith("# "_L1) && sentences.back().prominence > listProminence)
            sentences.back().prominence = 2 * leadProminence;
        if (isHeading)
            heading = toQString(sentence);
        const double inProse =
            std::exchange(followsHeading, isHeading) ? leadProminence : 1.0 / std::min(3, 1 + place);
        sentences.push_back({shortened(sentence), passage.reference, heading,
                             isInList || isHeading ? listProminence : inProse});
    }
    return sentences;
}

std::vector<Candidate> candidatesIn(std::span<const CitedText> passages)
{
    std::vector<Candidate> candidates;
    for (const CitedText &passage : passages) {
        std::vector<Candidate> notes = notesIn(passage);
        if (notes.empty())
            notes = sentencesIn(passage);
        std::ranges::move(notes, std::back_inserter(candidates));
    }
    std::erase_if(candidates, [](const Candidate &candidate) { return candidate.sentence.isEmpty(); });
    // A text, and so its notes, opens with what it is about.
    for (Candidate &candidate : candidates | std::views::take(2))
        candidate.prominence *= 2;
    return candidates;
}

/// Sentences with one reference make a part. With too few such parts to compare, each sentence is one.
std::vector<int> partsOf(const std::vector<Candidate> &candidates)
{
    constexpr int fewestParts = 6;
    std::vector<int> parts(candidates.size());
    for (std::size_t index = 1; index < parts.size(); ++index)
        parts[index] =
            parts[index - 1] + (candidates[index].reference == candidates[index - 1].reference ? 0 : 1);
    if (!parts.empty() && parts.back() + 1 < fewestParts)
        std::iota(parts.begin(), parts.end(), 0);
    return parts;
}

/// Below 1 for a sentence that lies closer to a picked one than an even spread would put it.
double spreadFactor(const std::set<std::size_t> &picked, std::size_t index, double evenGap)
{
    double gap = evenGap;
    const auto next = picked.lower_bound(index);
    if (next != picked.end())
        gap = std::min(gap, static_cast<double>(*next - index));
    if (next != picked.begin())
        gap = std::min(gap, static_cast<double>(index - *std::prev(next)));
    return 0.4 + 0.6 * gap / evenGap;
}

} // namespace

std::string summariseByExtraction(std::span<const CitedText> passages, Tokens length,
                                  const Tokenizer &tokenizer, std::stop_token stop)
{
    constexpr Tokens usualLine{40};
    constexpr int mostMisfits = 8;
    const std::vector<Candidate> candidates = candidatesIn(passages);
    std::vector<PlacedSentence> sentences;
    sentences.reserve(candidates.size());
    for (const Candidate &candidate : candidates)
        sentences.push_back({candidate.sentence, candidate.heading, candidate.prominence});
    SentenceMerits merits(sentences, partsOf(candidates));

    // Ties go to the earlier sentence.
    using Entry = std::pair<double, std::ptrdiff_t>;
    std::priority_queue<Entry> queue;
    for (std::size_t index = 0; index < candidates.size(); ++index)
        queue.emplace(merits.of(index), -static_cast<std::ptrdiff_t>(index));

    const double evenGap =
        static_cast<double>(candidates.size()) / std::max(1.0, length.toDouble() / usualLine.toDouble());
    std::set<std::size_t> picked;
    std::map<std::string, int> picksByReference; // Each chunk gets its turn.
    QSet<QString> said;
    Tokens room = length;
    double lastPickedMerit = 0;
    // A pick only ever lowers the merit of the others, so the best is found by scoring the top one again.
    for (int misfits = 0; !queue.empty() && misfits < mostMisfits && !stop.stop_requested();) {
        const auto [lastMerit, rank] = queue.top();
        const auto index = static_cast<std::size_t>(-rank);
        queue.pop();
        if (const double merit = merits.of(index) * spreadFactor(picked, index, evenGap)
                                 / (1 + 2 * picksByReference[candidates[index].reference]);
            merit < lastMerit) {
            queue.emplace(merit, rank);
            continue;
        }
        if (said.contains(candidates[index].sentence))
            continue;
        // Room is better left than filled with a heading or an aside.
        if (misfits > 0 && lastMerit < lastPickedMerit / 8)
            break;
        const Tokens size = tokenizer.count(candidates[index].line()) + Tokens(1);
        if (size > room && !picked.empty()) {
            ++misfits;
            continue;
        }
        room -= size;
        lastPickedMerit = lastMerit;
        picked.insert(index);
        ++picksByReference[candidates[index].reference];
        said.insert(candidates[index].sentence);
        merits.markAsSaid(index);
    }

    std::string summary;
    for (const std::size_t index : picked)
        summary.append(summary.empty() ? "" : "\n").append(candidates[index].line());
    return summary;
}

} // namespace cw
