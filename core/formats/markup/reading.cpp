#include "core/formats/markup/reading.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/signs.h"
#include "core/formats/markup/splices.h"
#include "core/formats/placeholders.h"

#include <algorithm>

namespace cw {

PassageRole Reading::enterRole(PassageRole role)
{
    const bool applies =
        isInText()
        && (role != PassageRole::Boilerplate || (m_options.removesBoilerplate && !isTranslating()));
    return std::exchange(m_role, applies ? role : m_role);
}

void Reading::restoreRole(PassageRole role)
{
    constexpr std::size_t mostListed = 1000;
    m_role = role;
    if (role == PassageRole::Boilerplate || m_removed.empty())
        return;
    std::vector<RemovedText> &removed = m_blocks.extraction().removed;
    RemovedText item{.text = std::exchange(m_removed, {})};
    if (removed.size() >= mostListed)
        removed.back().text += '\n' + item.text;
    else if (std::ranges::find(removed, item) == removed.end())
        removed.push_back(std::move(item));
}

Passage Reading::takePassage()
{
    m_hasOverfullPassage = m_hasOverfullPassage || m_passage.isOverfull();
    return m_passage.finish();
}

void Reading::endPassage(const PassageKind &kind)
{
    addPassage(takePassage(), kind);
    addWaitingLabels();
}

void Reading::addPassage(Passage passage, const PassageKind &kind)
{
    if (passage.words.empty())
        return;
    if (m_role == PassageRole::Boilerplate) {
        noteRemoved(passage.text);
        return;
    }
    if (isTranslating() && kind.block == BlockKind::Heading && isInText())
        expectHeading(passage.text);
    if (isInText() || isNewLabel(passage))
        addUnit(passage, kind);
    if (m_keptPassages) {
        passage.isHeading = kind.block == BlockKind::Heading;
        passage.role = passage.isHeading && isInText() ? PassageRole::Content : m_role;
        passage.paragraphOpening = kind.paragraphOpening;
        passage.isAttribute = kind.isAttribute;
        m_keptPassages->push_back(std::move(passage));
    }
}

bool Reading::isNewLabel(const Passage &passage)
{
    return isTranslating() && m_role == PassageRole::Label && hasLetter(passage.text)
           && (passage.words.size() > longestRepeatedTitle
               || m_titles.insert(withSpacesCollapsed(passage.text)).second);
}

void Reading::addUnit(Passage &passage, const PassageKind &kind)
{
    const std::optional<SignedText> shown = withSigns(passage);
    const MarkedText words{shown ? shown->text : passage.text, shown ? shown->marks : passage.marks,
                           passage.wrappers[passage.home].emphases};
    Extraction &extraction = m_blocks.extraction();
    passage.unit = extraction.units.size();
    m_blocks.setLocator(passage.source->name, passage.range.begin);
    if (kind.block == BlockKind::Heading)
        m_blocks.addHeading(kind.level, words, kind.label);
    else if (kind.block == BlockKind::Cue)
        m_blocks.addCue(words, kind.label);
    else
        m_blocks.addParagraph(words);
    for (MarkIndex mark = 0; mark <= passage.marks.size(); ++mark) {
        const WrapperIndex home = mark < passage.marks.size() ? passage.places[mark].home : passage.home;
        if (const std::string &address = passage.wrappers[home].address; !address.empty())
            extraction.addresses[{*passage.unit, mark}] = address;
    }
}

void Reading::addAttribute(Node element, std::string_view name)
{
    if (!isTranslating() || !isWording(element.attribute(name))
        || !element.range().covers(element.startTag()))
        return;
    if (const std::optional<ByteRange> value = valueRangeOf(element, name))
        m_waitingLabels.push_back({element.tree().source(), *value, true});
    addWaitingLabels();
}

void Reading::addTextBelow(Node element)
{
    for (NodeIndex index = element.index(); isTranslating() && index < element.end(); ++index) {
        if (const Node node = element.tree().node(index); node.kind() == NodeKind::Text)
            m_waitingLabels.push_back({node.tree().source(), node.range()});
    }
    addWaitingLabels();
}

void Reading::addWaitingLabels()
{
    if (m_passage.isStarted())
        return;
    for (const WaitingLabel &label : std::exchange(m_waitingLabels, {})) {
        const PassageRole role = enterRole(PassageRole::Label);
        startPassage(label.source);
        m_passage.addCharacterData(label.range);
        addPassage(takePassage(), {.isAttribute = label.isAttribute});
        restoreRole(role);
    }
}

void Reading::addCode(std::string_view code)
{
    m_blocks.noteUnchanged(code);
    if (isInText())
        m_blocks.addCode(code);
    else if (m_role == PassageRole::Boilerplate && !isBlank(code))
        noteRemoved(code);
}

void Reading::noteForTranslation(const QString &notice)
{
    if (QStringList &notices = m_blocks.extraction().notices; isTranslating() && !notices.contains(notice))
        notices.append(notice);
}

void Reading::noteAcceptedRevisions()
{
    noteForTranslation(Tr::tr("The document has tracked changes. Its translation has them all accepted."));
}

void Reading::noteKeptComments()
{
    noteForTranslation(Tr::tr("The comments of reviewers stay in their own words."));
}

void Reading::noteKeptChartData()
{
    noteForTranslation(
        Tr::tr("The data behind a chart keeps its old labels, which come back if that data is edited."));
}

void Reading::addForeignText(const Document &document)
{
    m_blocks.addDocument(document, 0);
    m_hasForeignText = true;
}

Result<Document> Reading::finish(DocumentFormat format)
{
    Result<Document> document = m_blocks.finish(format);
    if (document && m_hasOverfullPassage)
        return tl::unexpected<Error>(TreeBuilder::hasTooManyNodes());
    if (!document || !document->text.empty())
        return document;
    if (const QStringList &unread = document->extraction->unreadParts; !unread.isEmpty())
        return failure(ErrorKind::Input, unread.front());
    return failure(
        ErrorKind::Input,
        document->extraction->removed.empty()
            ? Tr::tr("It holds no text; choose a file with some text in it.")
            : Tr::tr("It holds only navigation, headers or footers; turn off their removal to read them."));
}

void Reading::noteRemoved(std::string_view text)
{
    if (!m_removed.empty())
        m_removed += '\n';
    m_removed += withSpacesCollapsed(text);
}

} // namespace cw
