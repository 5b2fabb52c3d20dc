#include "core/quality/cleaning.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/quality/stock_phrases.h"
#include "core/text/text_measures.h"

#include <algorithm>
#include <numbers>
#include <ranges>

namespace cw {
namespace {

enum class Edge : std::uint8_t { Start, End };

bool equalsAnyCase(std::string_view a, std::string_view b)
{
    return a.size() == b.size() && qstrnicmp(a.data(), std::ssize(a), b.data(), std::ssize(b)) == 0;
}

bool opensWithTag(std::string_view text, std::string_view tag)
{
    return equalsAnyCase(text.substr(0, tag.size()), tag);
}

/// The offset after each occurrence.
std::vector<ByteOffset> endsOfTag(std::string_view text, std::string_view tag)
{
    std::vector<ByteOffset> ends;
    for (ByteOffset at = text.find('<'); at != std::string_view::npos; at = text.find('<', at + 1)) {
        if (opensWithTag(text.substr(at), tag))
            ends.push_back(at + tag.size());
    }
    return ends;
}

std::string_view lineAt(Edge edge, std::string_view text)
{
    return trimmed(edge == Edge::Start ? text.substr(0, text.find('\n')) : text.substr(text.rfind('\n') + 1));
}

std::string_view without(Edge edge, std::string_view text, std::size_t bytes)
{
    return trimmed(edge == Edge::Start ? text.substr(bytes) : text.substr(0, text.size() - bytes));
}

std::vector<Word> wordsAt(Edge edge, std::string_view text, std::size_t bytes)
{
    return wordsOf(edge == Edge::Start ? headOf(text, bytes) : tailOf(text, bytes));
}

bool isFenceLine(std::string_view line)
{
    return line.starts_with("```") || line.starts_with("~~~");
}

std::ptrdiff_t fenceLineCount(std::string_view text)
{
    return std::ranges::count_if(linesOf(text),
                                 [text](ByteRange line) { return isFenceLine(line.of(text)); });
}

class Cleaner
{
public:
    Cleaner(const AnswerUnderTest &subject, std::vector<Finding> &notes)
        : m_subject(subject)
        , m_source(subject.source)
        , m_answer(trimmed(subject.answer))
        , m_notes(notes)
    {}

    std::string_view run()
    {
        // Enough for any real wrapping, and it keeps the work linear.
        constexpr int mostLayers = 8;
        for (const char *name : {"think", "thinking"})
            removeReasoning(name);
        for (int layer = 0; layer < mostLayers; ++layer) {
            if (!removeOpeningChatter() && !removeClosingChatter() && !removeTags() && !removeFence()
                && !removeQuotes() && !removeAllOutsideTextTags())
                break;
        }
        return m_answer;
    }

private:
    bool isRewrite() const { return m_subject.form == AnswerForm::Rewrite; }

    void keep(std::string_view rest, FindingKind kind, const QString &message)
    {
        m_answer = trimmed(rest);
        m_notes.push_back({kind, Severity::Note, message});
    }

    void removeReasoning(const std::string &name)
    {
        const std::string opener = '<' + name + '>';
        const std::string closer = "</" + name + '>';
        const auto closers = endsOfTag(m_answer, closer);
        const bool opens = opensWithTag(m_answer, opener);
        if (!opens && closers.empty())
            return;
        const std::size_t sourceClosers = endsOfTag(m_source, closer).size();
        const bool hasExtraCloser =
            closers.size() > sourceClosers && (isRewrite() || opens || sourceClosers == 0);
        if (!hasExtraCloser && (!opens || opensWithTag(m_source, opener)))
            return;
        std::string_view rest = closers.empty() ? std::string_view() : m_answer.substr(closers.front());
        // A stray tag after the answer, with no reasoning at all.
        if (!opens && isBlank(rest) && meetsSource(Edge::Start, m_answer))
            rest = m_answer.substr(0, m_answer.size() - closer.size());
        keep(rest, FindingKind::ReasoningRemoved,
             Tr::tr("The model’s reasoning was taken out of the answer."));
    }

    bool removeOpeningChatter()
    {
        const std::string_view firstLine = lineAt(Edge::Start, m_answer);
        const bool isInstruction = isRewrite() && equalsAnyCase(firstLine, trimmed(m_subject.instruction));
        return removeChatter(Edge::Start, isInstruction ? firstLine : openingChatter(m_answer))
               || (isRewrite() && removeChatter(Edge::Start, openingLabel(m_answer)));
    }

    bool removeClosingChatter()
    {
        const std::string_view line = lineAt(Edge::End, m_answer);
        return (isClosingChatter(line) && removeChatter(Edge::End, line))
               || (isRewrite() && removeChatter(Edge::End, closingAccount(m_answer)));
    }

    /// Only round the source's own words: in a translation, quotation marks may stand for another way to mark
    /// speech.
    bool removeQuotes()
    {
        const auto isPlainEdge = [](std::string_view edge) {
            return edge.size() == 1
                   && (QChar::isLetterOrNumber(char32_t{static_cast<unsigned char>(edge.front())})
                       || edge == ".");
        };
        const bool isQuoted = m_answer.size() > 2 && m_answer.starts_with('"') && m_answer.ends_with('"');
        if (!isRewrite() || !isQuoted || !isPlainEdge(headOf(m_source, 1))
            || !isPlainEdge(tailOf(m_source, 1))
            || std::ranges::count(m_answer, '"') != std::ranges::count(m_source, '"') + 2
            || !meetsSource(Edge::Start, m_answer) || !meetsSource(Edge::End, m_answer)) {
            return false;
        }
        keep(m_answer.substr(1, m_answer.size() - 2), FindingKind::FenceRemoved,
             Tr::tr("Quotation marks round the answer were taken off."));
        return true;
    }

    bool removeChatter(Edge edge, std::string_view chatter)
    {
        std::string_view rest = without(edge, m_answer, chatter.size());
        if (lineAt(edge, rest) == "---" && lineAt(edge, m_source) != "---")
            rest = without(edge, rest, 3);
        if (chatter.empty() || rest.empty() || !isAddition(edge, chatter, rest))
            return false;
        keep(rest, FindingKind::ChatterRemoved,
             Tr::tr("The model’s remark “%1” was taken out of the answer.").arg(excerpt(chatter, 80)));
        return true;
    }

    /// Whether the text has the source's own words at that edge.
    bool meetsSource(Edge edge, std::string_view text) const
    {
        constexpr std::size_t reach = 120;
        constexpr std::size_t enoughWords = 6;
        const auto ours = wordsAt(edge, text, reach);
        const auto theirs = wordsAt(edge, m_source, reach);
        const std::size_t count = std::min(enoughWords, theirs.size());
        const auto outermost = [edge, count](std::span<const Word> words) {
            return hashOfPhrase(edge == Edge::Start ? words.first(count) : words.last(count));
        };
        return count > 0 && ours.size() >= count && outermost(ours) == outermost(theirs);
    }

    /// A source may open with a greeting of its own, and in a translation only its place gives that away.
    bool isAddition(Edge edge, std::string_view chatter, std::string_view rest) const
    {
        if (meetsSource(edge, m_answer))
            return meetsSource(edge, rest) && substanceOf(rest) >= substanceOf(m_source);
        if (meetsSource(edge, rest))
            return true;
        const auto nearby = isRewrite() ? wordsAt(edge, m_source, 2 * chatter.size()) : wordsOf(m_source);
        const auto words = wordsOf(chatter);
        const std::size_t length = isRewrite() ? 1 : std::min<std::size_t>(words.size(), 3);
        if (shareFound(phrasesOf(words, length), phrasesOf(nearby, length)) > 0.7)
            return false;

        const auto hasColon = [](std::string_view text) {
            return text.find(':') != std::string_view::npos || text.find("：") != std::string_view::npos;
        };
        const bool hasOwnColon =
            edge == Edge::Start && hasColon(chatter) && !hasColon(headOf(m_source, 4 * chatter.size()));
        return layoutShowsAddition(edge, rest, hasOwnColon);
    }

    bool layoutShowsAddition(Edge edge, std::string_view rest, bool hasOwnColon) const
    {
        const bool isOwnParagraph = paragraphsOf(rest).size() < paragraphsOf(m_answer).size();
        const auto blocksIn = isOwnParagraph ? paragraphsOf : linesOf;
        const auto source = blocksIn(m_source);
        const auto before = blocksIn(m_answer);
        const auto after = blocksIn(rest);
        if (source.empty() || after.size() == before.size())
            return hasOwnColon;
        if (!isRewrite())
            return hasOwnColon || before.size() != source.size()
                   || 2 * substanceOf(m_answer) < substanceOf(m_source);

        const auto outerSubstance = [edge](std::string_view text, const std::vector<ByteRange> &blocks) {
            return substanceOf((edge == Edge::Start ? blocks.front() : blocks.back()).of(text)) + 1;
        };
        const double wanted = outerSubstance(m_source, source);
        const double misfitBefore = std::abs(std::log(outerSubstance(m_answer, before) / wanted));
        const double misfitAfter = std::abs(std::log(outerSubstance(rest, after) / wanted));
        if (after.size() < source.size())
            return hasOwnColon && misfitAfter < misfitBefore;
        return hasOwnColon || misfitAfter <= std::max(misfitBefore, std::numbers::ln2);
    }

    bool removeTags()
    {
        return std::ranges::any_of(m_subject.fenceTags | std::views::reverse,
                                   [this](const std::string &name) { return removeTag(name); });
    }

    bool removeTag(const std::string &name)
    {
        const std::string opener = '<' + name + '>';
        const std::string closer = "</" + name + '>';
        const bool opens = opensWithTag(m_answer, opener);
        const bool closes = equalsAnyCase(tailOf(m_answer, closer.size()), closer);
        if ((!opens && !closes) || !endsOfTag(m_source, opener).empty()
            || !endsOfTag(m_source, closer).empty())
            return false;
        std::string_view rest = m_answer.substr(opens ? opener.size() : 0);
        if (closes) {
            rest.remove_suffix(closer.size());
        } else if (const auto ends = endsOfTag(rest, closer); !ends.empty()) {
            // Only the first tag holds the text to work on. Any other part of the prompt goes whole.
            if (name == m_subject.fenceTags.front())
                return false;
            rest.remove_prefix(ends.front());
        }
        keep(rest, FindingKind::FenceRemoved,
             Tr::tr("The prompt’s tag %1 was taken out of the answer.").arg(toQString(opener)));
        return true;
    }

    /// A model that puts the whole text between the prompt's tags has only remarks outside them.
    bool removeAllOutsideTextTags()
    {
        if (!isRewrite() || m_subject.fenceTags.empty())
            return false;
        const std::string opener = '<' + m_subject.fenceTags.front() + '>';
        const std::string closer = "</" + opener.substr(1);
        const auto openers = endsOfTag(m_answer, opener);
        if (openers.size() != 1 || !endsOfTag(m_source, opener).empty())
            return false;
        std::string_view inside = m_answer.substr(openers.front());
        if (const auto closers = endsOfTag(inside, closer); !closers.empty())
            inside = inside.substr(0, closers.back() - closer.size());
        if (substanceOf(inside) < 0.75 * substanceOf(m_source))
            return false;
        keep(inside, FindingKind::ChatterRemoved,
             Tr::tr("The model’s remarks round the text were taken out of the answer."));
        return true;
    }

    bool removeFence()
    {
        const std::string_view first = lineAt(Edge::Start, m_answer);
        const std::string_view last = lineAt(Edge::End, m_answer);
        if (!isFenceLine(first) || !isFenceLine(last) || !first.starts_with(last)
            || m_answer.size() <= first.size() + last.size())
            return false;
        const std::ptrdiff_t inner = fenceLineCount(m_answer) - 2;
        const std::ptrdiff_t inSource = fenceLineCount(m_source);
        // For another task than a rewrite, a block of code may be just what was asked for.
        static const QByteArrayList plainLabels{"",         "text", "txt",  "plaintext",
                                                "markdown", "md",   "json", "csv"};
        const bool isPlain = plainLabels.contains(toByteArray(trimmed(first.substr(last.size()))).toLower());
        if (isRewrite() ? inner != inSource : (inner != 0 || inSource != 0 || !isPlain))
            return false;
        keep(without(Edge::End, m_answer.substr(first.size()), last.size()), FindingKind::FenceRemoved,
             Tr::tr("A code fence round the answer was taken off."));
        return true;
    }

    const AnswerUnderTest &m_subject;
    std::string_view m_source;
    std::string_view m_answer;
    std::vector<Finding> &m_notes;
};

} // namespace

std::string_view cleanedAnswer(const AnswerUnderTest &subject, std::vector<Finding> &notes)
{
    return Cleaner(subject, notes).run();
}

ReasonedText splitReasoning(std::string_view reply)
{
    const std::string_view text = reply.substr(trimmedRange(reply).begin);
    for (const std::string name : {"think", "thinking", "reasoning"}) {
        const std::string opener = '<' + name + '>';
        const std::string closer = "</" + name + '>';
        const auto closers = endsOfTag(text, closer);
        // Some chat templates write the opening tag themselves.
        const bool opens = opensWithTag(text, opener);
        if (!opens && (closers.empty() || !endsOfTag(text.substr(0, closers.front()), opener).empty()))
            continue;
        const ByteOffset end = closers.empty() ? text.size() : closers.front() - closer.size();
        const std::string_view rest = closers.empty() ? std::string_view() : text.substr(closers.front());
        const std::string_view inside = trimmed(ByteRange{opens ? opener.size() : 0, end}.of(text));
        return !opens && isBlank(rest) ? ReasonedText{{}, inside}
                                       : ReasonedText{inside, rest.substr(trimmedRange(rest).begin)};
    }
    return {{}, reply};
}

} // namespace cw
