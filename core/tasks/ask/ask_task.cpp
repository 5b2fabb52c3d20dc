#include "core/tasks/ask/ask_task.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/plan/sizing.h"
#include "core/plan/unread.h"
#include "core/quality/answer_check.h"
#include "core/results/assembly.h"
#include "core/tasks/notes/notes_task.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// What a model adds to the sign may be an answer after all, so that is kept.
std::string withoutLeadingSign(std::string_view answer, std::string_view text)
{
    static const QRegularExpression sign(uR"(^\W*NOT[ _]FOUND\**\h*[.:\n–—-]+\**\s*(?=\S))"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    return text.find("NOT FOUND") == std::string_view::npos ? toQString(answer).remove(sign).toStdString()
                                                            : std::string(answer);
}

class AskTask final : public NotesTask
{
public:
    explicit AskTask(const Settings &settings)
        : NotesTask({.mayFindNothing = true}, settings, Tokens(400))
    {}

    Result<> checkRunnable(const Recipe &recipe) const override
    {
        if (recipe.settings.get(keys::instruction).trimmed().isEmpty())
            return failure(ErrorKind::Input, Tr::tr("There is no question; give it as the instruction."));
        return {};
    }

    std::string role(Stage stage) const override
    {
        if (stage == Stage::Merge) {
            return "The text holds notes on what the parts of a long document say about a question. Make one "
                   "answer of them: the direct answer first, then what supports or qualifies it. "
                   + std::string(citingRule)
                   + " If the notes do not answer the question, reply NOT FOUND and nothing else.";
        }
        return "You read a document, or one part of it, for a question. Reply with all that the text says "
               "which bears on the question, even if it answers only a part of it, and with no greeting or "
               "closing remark."
               + std::string(quotingRule)
               + " If nothing in the text bears on it, reply NOT FOUND and nothing else.";
    }

    std::string closingWords(const Recipe &recipe, bool isFinal, Tokens length) const override
    {
        const std::string asked = "\n\n" + recipe.prompting.instruction;
        if (isFinal && !hasTargetLength())
            return asked + "\n\nBe brief, but leave out nothing that answers it.";
        return asked + (isFinal ? "\n\nWrite about " : "\n\nWrite at most ") + lengthInWords(length);
    }

    Verdict check(const Job &job, const Plan & /*plan*/, const Step &step, const Segment & /*segment*/,
                  AnswerUnderTest subject, const QualityOptions &options) const override
    {
        subject.form = AnswerForm::Prose;
        Verdict verdict = checkAnswer(subject, options);
        if (subject.stop == StopReason::Finished && saysNothingWasFound(verdict.answer, subject.source)) {
            // A model that read only a part of the text cannot say what is not in it.
            std::erase_if(verdict.findings,
                          [](const Finding &finding) { return finding.kind != FindingKind::PromptCut; });
            return {.findings = std::move(verdict.findings)};
        }
        verdict.answer = withoutLeadingSign(verdict.answer, subject.source);
        // A question may have a short answer, whatever was hoped for.
        if (options.enabled && verdict.isUsable())
            checkNote(verdict, job, step, subject.source, Tokens());
        return verdict;
    }

    Assembly assemble(const Job &job, const Plan &plan, int document) const override
    {
        Assembly result = NotesTask::assemble(job, plan, document);
        if (result.text.empty()) {
            const bool wasAllRead = unreadPartsOf(job.documents[document]).isEmpty();
            result.text =
                (wasAllRead ? Tr::tr("Not in the document.") : Tr::tr("Not in the parts that could be read."))
                    .toStdString();
        }
        return result;
    }
};

} // namespace

bool saysNothingWasFound(std::string_view answer, std::string_view text)
{
    static const QRegularExpression sign(uR"(^\W*(not[ _]found)\W*$)"_s,
                                         QRegularExpression::CaseInsensitiveOption
                                             | QRegularExpression::UseUnicodePropertiesOption);
    const auto match = sign.match(toQString(answer));
    return match.hasMatch() && text.find(match.captured(1).toStdString()) == std::string_view::npos;
}

TaskType askTask()
{
    return {{.name = u"ask"_s,
             .label = Tr::tr("One answer"),
             .ownSettings = {keys::targetWords.name()},
             .takesQuestion = true},
            [](const Settings &settings) -> TaskResult { return std::make_shared<AskTask>(settings); }};
}

} // namespace cw
