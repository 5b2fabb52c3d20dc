#include "core/formats/markup/reading.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/markup/character_data.h"

#include <algorithm>

namespace cw {

PassageRole Reading::enterRole(PassageRole role)
{
    const bool applies = isInText() && (role != PassageRole::Boilerplate || m_options.removesBoilerplate);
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
    Passage passage = takePassage();
    if (passage.words.empty())
        return;
    if (m_role == PassageRole::Boilerplate) {
        noteRemoved(passage.text);
        return;
    }
    if (isInText()) {
        const MarkedText words{passage.text, passage.marks};
        passage.unit = m_blocks.extraction().units.size();
        m_blocks.setLocator(passage.source->name, passage.range.begin);
        if (kind.block == BlockKind::Heading)
            m_blocks.addHeading(kind.level, words, kind.label);
        else if (kind.block == BlockKind::Cue)
            m_blocks.addCue(words, kind.label);
        else
            m_blocks.addParagraph(words);
    }
    if (m_keptPassages) {
        passage.isHeading = kind.block == BlockKind::Heading;
        passage.role = passage.isHeading && isInText() ? PassageRole::Content : m_role;
        passage.paragraphOpening = kind.paragraphOpening;
        m_keptPassages->push_back(std::move(passage));
    }
}

void Reading::addCode(std::string_view code)
{
    if (isInText())
        m_blocks.addCode(code);
    else if (m_role == PassageRole::Boilerplate && !isBlank(code))
        noteRemoved(code);
}

Result<Document> Reading::finish(DocumentFormat format)
{
    Result<Document> document = m_blocks.finish(format);
    if (document && m_hasOverfullPassage)
        return tl::unexpected<Error>(TreeBuilder::hasTooManyNodes());
    if (!document || !document->text.empty())
        return document;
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
