#include "core/plan/sent_text.h"

#include "core/base/text.h"
#include "core/marking/markers.h"
#include "core/marking/tags.h"

#include <QRegularExpression>

namespace cw {

bool sendsMarkers(const Job &job, int document)
{
    return job.prompting.usesMarkers && canTravelUnderMarkers(*job.documents[document].document);
}

bool sendsMarkers(const Job &job, StepId id)
{
    return id.stage == Stage::Chunk && sendsMarkers(job, id.document);
}

std::string sentText(const Job &job, StepId id, const Segment &segment)
{
    const Document &document = job.documentOf(id);
    if (!sendsMarkers(job, id))
        return std::string(sentRange(job, id, segment).of(document.text));
    std::vector<std::string> blocks;
    for (const UnitPart &part : unitPartsIn(document, segment.source))
        blocks.push_back(withTags(document.text, part));
    return withMarkers(blocks);
}

std::string withMarksBlanked(std::string_view marked)
{
    static const QRegularExpression mark(uR"(^\[\d+\]|</?\d+/?>)"_s, QRegularExpression::MultilineOption);
    std::string words(marked);
    // As Latin-1, each byte is one character.
    for (const QRegularExpressionMatch &match : mark.globalMatch(QString::fromLatin1(QByteArrayView(marked))))
        std::fill_n(words.begin() + match.capturedStart(), match.capturedLength(), ' ');
    return words;
}

bool hasWordsToSend(const Job &job, StepId id, ByteRange range)
{
    const Document &document = job.documentOf(id);
    return !isBlank(range.of(document.text)) && (!sendsMarkers(job, id) || hasUnitParts(document, range));
}

bool settleIfWordless(const Job &job, StepId id, Segment &segment)
{
    if (isLaterStage(id.stage)
        || hasWordsToSend(job, {id.document, id.stage == Stage::Reading ? Stage::Chunk : id.stage},
                          segment.source))
        return false;
    segment.answer = toByteArray(trimmed(segment.source.of(job.documentOf(id).text)));
    return true;
}

} // namespace cw
