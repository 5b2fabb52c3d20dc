#include "core/marking/styled_text.h"

#include "core/base/text.h"
#include "core/marking/tags.h"

#include <set>

namespace cw {
namespace {

std::string withTagsDefused(std::string_view words)
{
    constexpr std::string_view wordJoiner = "\u2060";
    std::string safe;
    for (ByteOffset at = 0; at < words.size(); ++at)
        safe.append(1, words[at]).append(tagAt(words.substr(at)).size > 0 ? wordJoiner : "");
    return safe;
}

} // namespace

void appendRun(StyledText &text, StyledRun run)
{
    if (!text.empty() && run.object == 0 && text.back().object == 0 && text.back().tags == run.tags)
        text.back().text += run.text;
    else if (!run.text.empty())
        text.push_back(std::move(run));
}

StyledText styledText(std::string_view tagged)
{
    StyledText text;
    std::vector<int> open;
    while (!tagged.empty()) {
        const TagMatch tag = tagAt(tagged);
        const std::string_view taken = tagged.substr(0, tag.size > 0 ? tag.size : tagged.find('<', 1));
        if (tag.size == 0)
            appendRun(text, {std::string(taken), open});
        else if (tag.kind == MarkKind::Object)
            appendRun(text, {std::string(objectSign), open, tag.number});
        else if (tag.kind == MarkKind::Open)
            open.push_back(tag.number);
        else
            std::erase(open, tag.number);
        tagged.remove_prefix(taken.size());
    }
    return text;
}

std::string withTags(const StyledText &text)
{
    std::map<int, const StyledRun *> lastRuns;
    for (const StyledRun &run : text) {
        for (const int tag : run.tags)
            lastRuns[tag] = &run;
    }
    std::string tagged;
    std::vector<int> open;
    for (const StyledRun &run : text) {
        std::vector<int> opened = run.tags;
        std::erase_if(opened, [&open](int tag) { return std::ranges::count(open, tag) > 0; });
        std::ranges::stable_sort(opened, std::greater(), [&lastRuns](int tag) { return lastRuns[tag]; });
        for (const int tag : opened)
            tagged += '<' + std::to_string(open.emplace_back(tag)) + '>';
        tagged += run.object > 0 ? '<' + std::to_string(run.object) + "/>" : withTagsDefused(run.text);
        for (; !open.empty() && lastRuns[open.back()] <= &run; open.pop_back())
            tagged += "</" + std::to_string(open.back()) + '>';
    }
    return tagged;
}

std::string plainText(const StyledText &text)
{
    std::string words;
    for (const StyledRun &run : text)
        words += run.text;
    return words;
}

std::string wordingOf(const StyledText &text)
{
    std::string words;
    for (const StyledRun &run : text)
        words += run.object == 0 ? run.text : "";
    return words;
}

StyledText fittedTo(const StyledText &source, const StyledText &text)
{
    std::set<int> pairs;
    std::set<int> objects;
    for (const StyledRun &run : source) {
        pairs.insert(run.tags.begin(), run.tags.end());
        if (run.object > 0)
            objects.insert(run.object);
    }
    StyledText fitted;
    for (StyledRun run : text) {
        std::erase_if(run.tags, [&pairs](int tag) { return !pairs.contains(tag); });
        if (run.object == 0 || objects.erase(run.object) > 0)
            appendRun(fitted, std::move(run));
    }
    for (const int object : objects)
        fitted.push_back({std::string(objectSign), {}, object});
    return fitted;
}

StyledText withAllReplaced(const StyledText &text, const QString &phrase, const QString &replacement,
                           Qt::CaseSensitivity sensitivity)
{
    const QString all = toQString(plainText(text));
    const auto matchFrom = [&](qsizetype from) {
        const qsizetype found = phrase.isEmpty() || phrase.contains(QChar::ObjectReplacementCharacter)
                                    ? -1
                                    : all.indexOf(phrase, from, sensitivity);
        return found < 0 ? all.size() : found;
    };
    StyledText changed;
    qsizetype reached = 0;
    qsizetype match = matchFrom(0);
    for (qsizetype end = 0; const StyledRun &run : text) {
        end += toQString(run.text).size();
        while (reached < end) {
            const bool isMatch = reached == match;
            const qsizetype next = isMatch ? reached + phrase.size() : std::min(match, end);
            // A match that starts a sentence keeps its capital.
            const bool gainsCapital = isMatch && all[reached] != phrase.front() && all[reached].isUpper()
                                      && all.mid(reached + 1, phrase.size() - 1) == phrase.mid(1);
            const QString words =
                gainsCapital ? replacement.left(1).toUpper() + replacement.mid(1) : replacement;
            appendRun(changed, {(isMatch ? words : all.mid(reached, next - reached)).toStdString(), run.tags,
                                run.object});
            reached = next;
            match = isMatch ? matchFrom(next) : match;
        }
    }
    return changed;
}

} // namespace cw
