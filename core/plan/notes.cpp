#include "core/plan/notes.h"

#include "core/config/task_settings.h"

namespace cw {

bool givesFinalText(const Job &job, const Step &step)
{
    if (job.task->traits().result != ResultForm::MergedText || step.id.stage == Stage::Section)
        return false;
    if (step.id.stage == Stage::Joint)
        return step.isFinal;
    // The length that the user has asked for is that of the joint text.
    return (!job.isJoint() || !job.settings.get(keys::targetWords))
           && (step.isFinal || job.documents[step.id.document].chunks.size() == 1);
}

CitedText noteOf(const Step &step)
{
    const bool isCited = step.id.stage == Stage::Chunk;
    return {isCited ? "chunk " + std::to_string(step.id.index + 1) : std::string(), step.joinedAnswer()};
}

std::vector<CitedText> notesOf(const Plan &plan, std::span<const StepId> steps)
{
    std::vector<CitedText> notes;
    notes.reserve(steps.size());
    for (const StepId id : steps)
        notes.push_back(noteOf(plan.at(id)));
    return notes;
}

std::string joinedNotes(std::span<const CitedText> notes)
{
    std::string joined;
    for (const CitedText &note : notes) {
        if (!joined.empty())
            joined += "\n\n";
        if (!note.document.empty())
            joined += "Document: " + note.document + '\n';
        if (!note.reference.empty())
            joined += '[' + note.reference + "]\n";
        joined += note.text;
    }
    return joined;
}

} // namespace cw
