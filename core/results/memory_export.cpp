#include "core/results/memory_export.h"

#include "core/align/alignment.h"
#include "core/base/text.h"
#include "core/config/task_settings.h"
#include "core/results/review_units.h"
#include "core/text/languages.h"
#include "core/text/text_measures.h"

namespace cw {

namespace {

QString languageTagIn(std::span<const MemoryEntry> entries, std::string MemoryEntry::*side)
{
    constexpr std::size_t samples = 50;
    std::string sample;
    for (std::size_t index = 0; index < entries.size(); index += entries.size() / samples + 1)
        sample.append(wordingOf(styledText(entries[index].*side))).push_back('\n');
    const Language language = languageOf(sample);
    return language == QLocale::AnyLanguage ? u"und"_s : QLocale::languageToCode(language);
}

} // namespace

void addMemoryEntries(std::vector<MemoryEntry> &entries, const MemoryEntry &pair)
{
    const auto &[source, translation] = pair;
    const std::vector<ByteRange> own = sentencesOf(source);
    const std::vector<ByteRange> answered = sentencesOf(translation);
    const bool mayPairOff =
        own.size() > 1 && own.size() == answered.size() && plainText(styledText(source)) == source;
    const std::vector<SentencePair> sentences =
        mayPairOff ? alignSentences(source, own, translation, answered,
                                    {substanceOf(translation) / std::max(substanceOf(source), 1.0)})
                   : std::vector<SentencePair>();
    if (!mayPairOff || sentences.size() != own.size()
        || std::ranges::count(sentences, Balance::Even, &SentencePair::balance) != std::ssize(own)) {
        entries.push_back(pair);
        return;
    }
    for (const SentencePair &sentence : sentences)
        entries.push_back({std::string(trimmed(sentence.source.of(source))),
                           std::string(trimmed(sentence.result.of(translation)))});
}

MemorySection memorySectionOf(std::vector<MemoryEntry> entries, const QString &targetLanguage)
{
    const QString named = languageTagOf(targetLanguage);
    return {languageTagIn(entries, &MemoryEntry::source),
            named.isEmpty() ? languageTagIn(entries, &MemoryEntry::translation) : named, std::move(entries)};
}

std::string memoryOf(const Job &job, const Plan &plan, std::optional<int> document)
{
    std::vector<MemorySection> sections;
    for (int index = document.value_or(0); index <= document.value_or(plan.documentCount() - 1); ++index) {
        const Document &source = job.documentOf({index});
        std::vector<MemoryEntry> entries;
        for (const ReviewUnit &unit : reviewUnitsOf(job, plan, index)) {
            if (unit.answer && unit.hasWords && !unit.isFlagged() && !unit.answer->chosen.text.isEmpty())
                addMemoryEntries(
                    entries, {withTags(styledSource(source, unit)), withTags(styledResult(source, unit))});
        }
        sections.push_back(memorySectionOf(std::move(entries), job.settings.get(keys::targetLanguage)));
    }
    return writeTmx(sections);
}

} // namespace cw
