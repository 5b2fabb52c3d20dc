#include "core/tasks/write/long_answer.h"

#include "core/base/scripts.h"
#include "core/base/text.h"
#include "core/config/long_answer_settings.h"
#include "core/formats/markdown/markdown_syntax.h"
#include "core/tasks/write/conversation.h"
#include "core/tasks/write/request_score.h"
#include "core/text/lines.h"

namespace cw {
namespace {

RequestScore scoreOf(const Job &job, int document)
{
    return scoreRequest(Conversation::of(*job.documents[document].document).request());
}

bool isInWord(std::string_view text, ByteOffset offset)
{
    offset = codePointStart(text, offset);
    const char32_t character = nextCodePoint(text, offset);
    return QChar::isLetterOrNumber(character) || QChar::isMark(character);
}

/// How much of the draft's end the continuation starts with. A few letters in common may be chance, unless a
/// word starts with them.
std::size_t repeatedBytes(std::string_view draft, std::string_view more)
{
    constexpr std::size_t beyondChance = 8;
    constexpr std::size_t shortestWordStart = 4;
    for (std::size_t size = std::min(draft.size(), more.size()); size > 0; --size) {
        const bool tells = size >= beyondChance || size == draft.size()
                           || (size >= shortestWordStart && !isInWord(draft, draft.size() - size - 1));
        if (tells && draft.ends_with(more.substr(0, size)))
            return size;
    }
    return 0;
}

/// The model was shown its last words in quotes, and may mark them as a quotation too.
std::string_view withoutLeadIn(std::string_view more)
{
    for (const std::string_view mark : {"\"", "“", "[", "...", "…", "]", " "})
        more.remove_prefix(more.starts_with(mark) ? mark.size() : 0);
    return more;
}

/// A model that goes on inside a code block tends to open it again.
std::string_view withoutSecondFence(std::string_view draft, std::string_view more)
{
    const auto fencesIn = [](std::string_view text) { return toByteArray(text).count("```"); };
    const std::size_t lineEnd = more.find('\n');
    const bool reopens = more.starts_with("```") && lineEnd != std::string_view::npos
                         && fencesIn(draft) % 2 == 1
                         && (fencesIn(more) % 2 == 0 || trimmed(more.substr(0, lineEnd)) != "```");
    return reopens ? more.substr(lineEnd) : more;
}

bool isListItem(std::string_view line)
{
    return !markdown::listMarker(trimmed(line)).empty();
}

constexpr std::size_t longestWord = 64;

std::string_view wordAtEnd(std::string_view text)
{
    ByteOffset begin = text.size();
    while (begin > 0 && text.size() - begin < longestWord && isInWord(text, begin - 1))
        begin = codePointStart(text, begin - 1);
    return text.substr(begin);
}

std::string_view wordAtStart(std::string_view text)
{
    ByteOffset end = 0;
    while (end < std::min(text.size(), longestWord) && isInWord(text, end))
        nextCodePoint(text, end);
    return text.substr(0, end);
}

Tokens tokensInWords(std::string_view words)
{
    static const auto vocabulary = *loadTokenizer(u"o200k_base"_s);
    return vocabulary->count(words);
}

/// Servers trim a reply, so only the words can tell. A tokenizer's vocabulary knows those of many languages:
/// the halves of one take fewer tokens together than apart, and two words do not.
bool isCutInWord(std::string_view draft, std::string_view more)
{
    const std::string before = ' ' + std::string(wordAtEnd(draft));
    const std::string after(wordAtStart(more));
    // Digits are no words, and tokenizers take them three at a time.
    if (isAsciiDigit(before.back()) && isAsciiDigit(after.front()))
        return (before.size() - 1 - before.find_last_not_of("0123456789")) % 3 == 0;
    return tokensInWords(before + after) < tokensInWords(before + ' ' + after);
}

bool needsSpaceBetween(std::string_view draft, std::string_view more)
{
    const ByteOffset lastStart = codePointStart(draft, draft.size() - 1);
    ByteOffset end = lastStart;
    ByteOffset start = 0;
    const char32_t last = nextCodePoint(draft, end);
    const char32_t first = nextCodePoint(more, start);
    const auto isAmong = [](char32_t character, std::u32string_view signs) {
        return signs.find(character) != std::u32string_view::npos;
    };
    if (isTrimmable(last) || isTrimmable(first) || isWrittenWithoutSpaces(last)
        || isWrittenWithoutSpaces(first) || isAmong(first, U".,;:!?)]’'%") || isAmong(last, U"([“"))
        return false;
    const bool endsInWord = isInWord(draft, lastStart);
    // As in "well-known", "don't", "and/or" and "3.5".
    if (!endsInWord && lastStart > 0 && isInWord(draft, lastStart - 1))
        return !isAmong(last, U"-/_’'")
               && !(isAmong(last, U".,") && isAsciiDigit(draft[lastStart - 1]) && QChar::isDigit(first));
    if (!endsInWord || !isInWord(more, 0))
        return !endsInWord || !isAmong(first, U"-/_");
    return !isCutInWord(draft, more);
}

} // namespace

LongAnswerOptions longAnswerOptionsIn(const Settings &settings)
{
    return {.isEnabled = settings.get(keys::longAnswersEnabled),
            .threshold = settings.get(keys::detectsLongRequests)
                             ? std::optional(settings.get(keys::detectionThreshold))
                             : std::nullopt,
            .mostSections = static_cast<int>(settings.get(keys::mostSections)),
            .sectionLimit = Tokens(settings.get(keys::sectionTokens)),
            .outlineLimit = Tokens(settings.get(keys::outlineTokens)),
            .outlineAttempts = static_cast<int>(settings.get(keys::outlineRetries)) + 1};
}

bool plansOutline(const Job &job, int document)
{
    const LongAnswerOptions options = longAnswerOptionsIn(job.settings);
    return options.threshold ? scoreOf(job, document).reaches(*options.threshold) : options.isEnabled;
}

QString explainDetection(const Job &job, int document)
{
    const auto threshold = longAnswerOptionsIn(job.settings).threshold;
    return job.task->traits().takesRequest && threshold ? scoreOf(job, document).explain(*threshold)
                                                        : QString();
}

bool isOutline(const Job &job, StepId id)
{
    return job.task->traits().takesRequest && id.stage == Stage::Chunk && plansOutline(job, id.document);
}

std::vector<OutlineItem> outlineOf(const Plan &plan, int document)
{
    return outlineFromLines(plan.at({document, Stage::Chunk, 0}).joinedAnswer());
}

std::vector<Step> plannedSections(const Job &job, const Plan &plan, int document)
{
    std::vector<Step> sections;
    if (!plansOutline(job, document) || plan.hasLaterSteps(document))
        return sections;
    sections.resize(outlineOf(plan, document).size());
    for (int index = 0; Step & section : sections)
        section = {.id = {document, Stage::Section, index++}, .segments = {{}}};
    return sections;
}

std::span<const Step> writtenSteps(const Job &job, const Plan &plan, int document)
{
    return plan.steps(document, plansOutline(job, document) ? Stage::Section : Stage::Chunk);
}

std::string_view lastWordsOf(std::string_view draft)
{
    constexpr std::size_t reach = 48;
    draft = trimmed(draft);
    const std::string_view tail =
        draft.substr(codePointStart(draft, draft.size() - std::min(reach, draft.size())));
    const std::size_t gap = tail.find_first_of(" \n");
    return tail.size() < draft.size() && gap < reach / 2 ? trimmed(tail.substr(gap)) : tail;
}

std::string guessedSeam(std::string_view draft, std::string_view more, std::string_view whole)
{
    const std::string_view before = wordAtEnd(draft);
    const std::string_view after = wordAtStart(more);
    const std::size_t plainSize = draft.size() + more.size();
    if (before.empty() || after.empty() || whole.size() < plainSize)
        return {};
    ByteOffset start = 0;
    if (isWrittenWithoutSpaces(nextCodePoint(after, start)))
        return {};
    return std::string(before).append(whole.size() > plainSize ? " " : "").append(after);
}

std::string continued(std::string_view draft, std::string_view more)
{
    if (isBlank(draft) || isBlank(more))
        return std::string(isBlank(draft) ? more : draft);
    more = withoutSecondFence(draft, more);
    const std::string_view words = draft.substr(0, trimmedRange(draft).end);
    const std::string_view rest = more.substr(trimmedRange(more).begin);
    for (const std::string_view start : {rest, withoutLeadIn(rest)}) {
        if (const std::size_t repeated = repeatedBytes(trimmed(words), start); repeated > 0)
            return std::string(words).append(start.substr(repeated));
    }
    const bool touches = rest.size() == more.size() && words.size() == draft.size();
    if (touches && (rest.starts_with("# ") || rest.starts_with("##") || rest.starts_with("```")))
        return std::string(draft).append("\n\n").append(more);
    if (touches && isListItem(rest) && isListItem(words.substr(words.rfind('\n') + 1)))
        return std::string(draft).append("\n").append(more);
    return std::string(draft).append(needsSpaceBetween(draft, more) ? " " : "").append(more);
}

} // namespace cw
