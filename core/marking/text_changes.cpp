#include "core/marking/text_changes.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/text/word_diff.h"

#include <QtEndian>

namespace cw {
namespace {

struct StyledWords
{
    explicit StyledWords(const StyledText &text)
    {
        for (const StyledRun &run : text) {
            for (const std::string_view word : splitIntoWords(run.text)) {
                words.push_back(word);
                runs.push_back(&run);
            }
        }
    }

    StyledRun at(std::ptrdiff_t index) const
    {
        return {std::string(words[index]), runs[index]->tags, runs[index]->object};
    }

    std::vector<std::string_view> words;
    std::vector<const StyledRun *> runs;
};

void appendAll(StyledText &text, const StyledText &more)
{
    for (const StyledRun &run : more)
        appendRun(text, run);
}

bool isRespelt(const QString &before, const QString &after)
{
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto tail = std::ranges::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).in1
                      - before.rbegin();
    return !before.contains(u' ') && !after.contains(u' ') && !before.isEmpty() && !after.isEmpty()
           && (2 * (head + tail) > std::max(before.size(), after.size())
               || std::ranges::is_permutation(before, after));
}

ChangeKind kindOf(const TextChange &change)
{
    constexpr qsizetype longestWord = 40;
    const QString before = toQString(plainText(change.removed));
    const QString after = toQString(plainText(change.added));
    const auto agreeWithout = [&](bool (*isLeftAside)(QChar)) {
        return QString(before).removeIf(isLeftAside) == QString(after).removeIf(isLeftAside);
    };
    if (before == after)
        return ChangeKind::Formatting;
    if (agreeWithout([](QChar character) { return character.isSpace(); }))
        return ChangeKind::Spacing;
    if (agreeWithout([](QChar character) { return character.isSpace() || character.isPunct(); }))
        return ChangeKind::Punctuation;
    if (before.compare(after, Qt::CaseInsensitive) == 0)
        return ChangeKind::Capitals;
    const bool hasDigit =
        std::ranges::any_of(QString(before + after), [](QChar character) { return character.isDigit(); });
    return !hasDigit && before.size() <= longestWord && isRespelt(before, after) ? ChangeKind::Spelling
                                                                                 : ChangeKind::Wording;
}

/// Names the changes, and makes one of a phrase whose words were replaced one by one.
void settleChanges(TextChanges &found)
{
    std::vector<TextChange> settled;
    for (TextChange &change : found.changes) {
        change.kind = kindOf(change);
        TextChange *last = settled.empty() ? nullptr : &settled.back();
        if (!last || last->kind != ChangeKind::Wording || change.kind != ChangeKind::Wording
            || plainText(last->following) != " ") {
            settled.push_back(std::move(change));
            continue;
        }
        for (const auto side : {&TextChange::removed, &TextChange::added}) {
            appendAll(last->*side, last->following);
            appendAll(last->*side, change.*side);
        }
        last->following = std::move(change.following);
    }
    std::size_t offset = plainText(found.leading).size();
    for (TextChange &change : settled) {
        change.key = qFromLittleEndian<quint32>(
            digestOf({std::to_string(offset), withTags(change.removed), withTags(change.added)}).constData());
        offset += plainText(change.removed).size() + plainText(change.following).size();
    }
    found.changes = std::move(settled);
}

/// Word for word if they have equally many, and else as a whole.
std::vector<std::pair<std::string_view, std::string_view>> pairedWords(std::string_view removed,
                                                                       std::string_view added)
{
    const std::vector<std::string_view> old = splitIntoWords(removed);
    const std::vector<std::string_view> fresh = splitIntoWords(added);
    std::vector<std::pair<std::string_view, std::string_view>> pairs;
    for (std::size_t index = 0; old.size() == fresh.size() && index < old.size(); ++index)
        pairs.emplace_back(old[index], fresh[index]);
    return pairs.empty() ? std::vector{std::pair(removed, added)} : pairs;
}

/// Walks the wording of a text, and copies it with all its objects.
class RunCopier
{
public:
    explicit RunCopier(const StyledText &text)
        : m_run(text.begin())
        , m_end(text.end())
    {}

    void pass(std::size_t bytes, bool keepsWords)
    {
        while (m_run != m_end && (bytes > 0 || (keepsWords && m_run->object > 0))) {
            const bool isObject = m_run->object > 0;
            const std::size_t taken =
                isObject ? m_run->text.size() : std::min(bytes, m_run->text.size() - m_used);
            if (keepsWords || isObject)
                appendRun(m_copy, {m_run->text.substr(m_used, taken), m_run->tags, m_run->object});
            bytes -= isObject ? 0 : taken;
            m_used = (m_used + taken) % m_run->text.size();
            m_run += m_used == 0 ? 1 : 0;
        }
    }

    void replace(std::size_t bytes, std::string_view words)
    {
        const bool isInside = m_run != m_end && (m_used > 0 || bytes > 0);
        appendRun(m_copy, {std::string(words), isInside ? m_run->tags : std::vector<int>()});
        pass(bytes, false);
        pass(0, true);
    }

    StyledText take() { return std::move(m_copy); }

private:
    StyledText::const_iterator m_run;
    StyledText::const_iterator m_end;
    std::size_t m_used = 0; ///< Bytes of the current run.
    StyledText m_copy;
};

} // namespace

StyledText TextChanges::withRejected(std::span<const std::uint32_t> keys) const
{
    StyledText text = leading;
    for (const TextChange &change : changes) {
        appendAll(text, std::ranges::count(keys, change.key) > 0 ? change.removed : change.added);
        appendAll(text, change.following);
    }
    return text;
}

TextChanges changesBetween(const StyledText &before, const StyledText &after)
{
    constexpr std::size_t mostEdits = 1500;
    if (before == after)
        return {.leading = before};
    const StyledWords old(before);
    const StyledWords fresh(after);
    std::vector<WordPair> common = commonWords(old.words, fresh.words, mostEdits);
    std::erase_if(common, [&](WordPair pair) {
        return old.runs[pair.before]->tags != fresh.runs[pair.after]->tags
               || old.runs[pair.before]->object != fresh.runs[pair.after]->object;
    });
    common.push_back({std::ssize(old.words), std::ssize(fresh.words)});

    TextChanges found;
    WordPair next;
    for (const WordPair pair : common) {
        if (next.before < pair.before || next.after < pair.after)
            found.changes.emplace_back();
        for (; next.before < pair.before; ++next.before)
            appendRun(found.changes.back().removed, old.at(next.before));
        for (; next.after < pair.after; ++next.after)
            appendRun(found.changes.back().added, fresh.at(next.after));
        if (pair.after < std::ssize(fresh.words))
            appendRun(found.changes.empty() ? found.leading : found.changes.back().following,
                      fresh.at(pair.after));
        next = {pair.before + 1, pair.after + 1};
    }
    settleChanges(found);
    return found;
}

StyledText withWording(const StyledText &text, std::string_view words)
{
    RunCopier copier(text);
    const TextChanges differences = changesBetween({{wordingOf(text)}}, {{std::string(words)}});
    copier.pass(plainText(differences.leading).size(), true);
    for (const TextChange &change : differences.changes) {
        const std::string removed = plainText(change.removed);
        const std::string added = plainText(change.added);
        for (const auto &[old, fresh] : pairedWords(removed, added))
            copier.replace(old.size(), fresh);
        copier.pass(plainText(change.following).size(), true);
    }
    return copier.take();
}

} // namespace cw
