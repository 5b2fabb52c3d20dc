#include "core/config/task_settings.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/config/presets.h"

namespace cw {
namespace {

QVariant defaultTaskKind(const Settings &settings)
{
    if (const BuiltInPreset *preset = findBuiltInPreset(settings.get(keys::preset)))
        return preset->kind;
    const bool instructed = !settings.get(keys::instruction).trimmed().isEmpty();
    return instructed ? u"map"_s : u"summarize"_s;
}

} // namespace

SettingGroup taskSettings()
{
    std::vector<SettingSpec> rows{
        {.key = keys::preset.name(),
         .type = SettingType::Choice,
         .label = Tr::tr("Preset"),
         .help = Tr::tr("A ready-made job. Your instruction is added to its prompt."),
         .fixedDefault = u"none"_s,
         .choices = {{u"summarize"_s, Tr::tr("Summarise")},
                     {u"translate"_s, Tr::tr("Translate")},
                     {u"proofread"_s, Tr::tr("Proofread")},
                     {u"clean-transcript"_s, Tr::tr("Clean a transcript")},
                     {u"none"_s, Tr::tr("None")}},
         .common = true},
        {.key = keys::taskKind.name(),
         .type = SettingType::Choice,
         .label = Tr::tr("Kind"),
         .help = Tr::tr("What each chunk gives: its own text changed, any answer, or notes that are merged "
                        "into one summary."),
         .derivedDefault = defaultTaskKind,
         .defaultNote = Tr::tr("the preset’s; else map with an instruction, summarize without"),
         .choices = {{u"rewrite"_s, Tr::tr("Rewrite the text")},
                     {u"map"_s, Tr::tr("Answer for each chunk")},
                     {u"summarize"_s, Tr::tr("One summary")}},
         .common = true},
        {.key = keys::instruction.name(),
         .type = SettingType::LongText,
         .label = Tr::tr("Instruction"),
         .help = Tr::tr("What the model is to do with each chunk."),
         .fixedDefault = u""_s,
         .common = true},
        {.key = keys::targetLanguage.name(),
         .label = Tr::tr("Language"),
         .help = Tr::tr("The language to write the result in."),
         .fixedDefault = u""_s,
         .common = true},
        {.key = keys::promptTemplate.name(),
         .type = SettingType::LongText,
         .label = Tr::tr("Prompt template"),
         .help = Tr::tr(
             "Replaces the whole prompt of each chunk, but not of merges. {{instruction}}, {{context}} "
             "and {{text}} are filled in."),
         .fixedDefault = u""_s},
        {.key = keys::keepsStructure.name(),
         .type = SettingType::Flag,
         .label = Tr::tr("Keep the structure"),
         .help = Tr::tr("A rewrite sends only the words of a formatted document, under numbered markers, so "
                        "that they can go back into its own format."),
         .fixedDefault = true},
    };
    return {u"task"_s, Tr::tr("Task"), std::move(rows)};
}

SettingGroup outputSettings()
{
    std::vector<SettingSpec> rows{
        {.key = keys::outputLayout.name(),
         .type = SettingType::Choice,
         .label = Tr::tr("Layout"),
         .help = Tr::tr(
             "Whether an exported rewrite takes the place of its source or follows it, block by block."),
         .fixedDefault = u"replace"_s,
         .choices = {{u"replace"_s, Tr::tr("The result alone")}, {u"bilingual"_s, Tr::tr("Bilingual")}},
         .common = true},
        {.key = keys::folderFormat.name(),
         .type = SettingType::Choice,
         .label = Tr::tr("Format in a folder"),
         .help =
             Tr::tr("The format of results that go to a folder. The usual one is that of the source for a "
                    "rewrite, and otherwise Markdown."),
         .fixedDefault = u"usual"_s,
         .choices = {{u"usual"_s, Tr::tr("The usual one")},
                     {u"md"_s, Tr::tr("Markdown")},
                     {u"txt"_s, Tr::tr("Text")},
                     {u"docx"_s, Tr::tr("Word document")},
                     {u"pdf"_s, Tr::tr("PDF")},
                     {u"html"_s, Tr::tr("Web page")},
                     {u"json"_s, Tr::tr("JSON")}}},
    };
    return {u"output"_s, Tr::tr("Export"), std::move(rows)};
}

SettingGroup contextSettings()
{
    std::vector<SettingSpec> rows{
        {.key = keys::contextMode.name(),
         .type = SettingType::Choice,
         .label = Tr::tr("Mode"),
         .help = Tr::tr("What a chunk is told about the chunks before it: nothing, short summaries, or their "
                        "text and answers."),
         .fixedDefault = u"rolling_summary"_s,
         .choices = {{u"stateless"_s, Tr::tr("None")},
                     {u"rolling_summary"_s, Tr::tr("Rolling summary")},
                     {u"full_history"_s, Tr::tr("Full history")}},
         .common = true},
        {.key = keys::maxContextChunks.name(),
         .type = SettingType::Integer,
         .label = Tr::tr("Look back"),
         .help = Tr::tr("How many earlier chunks a rolling summary covers."),
         .fixedDefault = 3,
         .unit = Tr::tr("chunks"),
         .maximum = 1000,
         .common = true},
        {.key = keys::summaryModel.name(),
         .label = Tr::tr("Summaries by"),
         .help =
             Tr::tr("“quick” takes them from the text at no cost, “same” has the run’s model write them, and "
                    "any other value names a model of the same provider."),
         .fixedDefault = u"quick"_s,
         .choices = {{u"quick"_s, Tr::tr("Quick, with no model")}, {u"same"_s, Tr::tr("The run’s model")}}},
        {.key = keys::includePreviousOutputs.name(),
         .type = SettingType::Flag,
         .label = Tr::tr("Show the last answer"),
         .help =
             Tr::tr("Sends the end of the answer before, so the chunks of a document run one after another."),
         .fixedDefault = false},
    };
    return {u"context"_s, Tr::tr("Context"), std::move(rows)};
}

} // namespace cw
