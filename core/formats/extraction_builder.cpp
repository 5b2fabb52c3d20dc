#include "core/formats/extraction_builder.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QLocale>

#include <algorithm>

namespace cw {
namespace {

/// The first space on a line then ends its label.
std::string asOneWord(std::string_view label)
{
    return toQString(label).simplified().replace(u' ', QChar::Nbsp).toStdString();
}

/// Without the blank lines above and the white space below.
std::string_view trimmedCode(std::string_view code)
{
    const ByteRange words = trimmedRange(code);
    const std::size_t lineEnd = code.substr(0, words.begin).rfind('\n');
    return ByteRange{lineEnd == std::string_view::npos ? 0 : lineEnd + 1, words.end}.of(code);
}

} // namespace

ExtractionBuilder::ExtractionBuilder(const ReadOptions &options)
    : m_maxTextBytes(options.maxTextBytes)
    , m_stop(options.stop)
{
    m_extraction.purpose = options.purpose;
}

std::optional<ByteRange> ExtractionBuilder::addParagraph(MarkedText words)
{
    return addUnit(BlockKind::Paragraph, words, {});
}

std::optional<ByteRange> ExtractionBuilder::addHeading(int level, MarkedText words, std::string_view label)
{
    const std::optional<ByteRange> unit = addUnit(BlockKind::Heading, words, label);
    if (unit && !m_table) {
        const ByteOffset begin =
            unit->begin - (label.empty() ? 0 : label.size() + 1) - (m_text.size() - unit->end);
        m_blocks.addToOutline(begin, {begin, unit->end}, std::max(level, 1));
    }
    return unit;
}

std::optional<ByteRange> ExtractionBuilder::addCue(MarkedText words, std::string_view label)
{
    return addUnit(BlockKind::Cue, words, label);
}

void ExtractionBuilder::addCode(std::string_view code)
{
    if (isBlank(code) || !hasRoomFor(code.size()))
        return;
    if (m_table) {
        continueCell();
        // A bar that is in no unit would pass for the edge of a cell.
        m_text += toQString(code).simplified().replace(u'|', u"\\|"_s).toStdString();
        return;
    }
    startBlock(BlockKind::Code);
    m_text += trimmedCode(code);
    m_blocks.close(m_text.size());
}

void ExtractionBuilder::addFixedHeading(int level, std::string_view words)
{
    if (addHeading(level, {words}))
        m_extraction.units.pop_back();
}

void ExtractionBuilder::addEcho(std::size_t unit)
{
    const std::string words(m_extraction.units[unit].range.of(m_text));
    if (const std::optional<ByteRange> range = addParagraph({words})) {
        m_extraction.units.pop_back();
        m_extraction.echoes.push_back({*range, unit});
    }
}

void ExtractionBuilder::addPicture(std::string address)
{
    if (!address.empty())
        m_extraction.pictures.push_back({m_text.size(), std::move(address)});
}

void ExtractionBuilder::addDocument(const Document &document, int levelsDown)
{
    m_locator = {};
    for (BlockIndex index = 0; index < document.blocks.size(); ++index) {
        const Block &block = document.blocks[index];
        if (index + 1 < document.blocks.size() && document.blocks[index + 1].parent == index)
            continue;
        const std::string_view text = block.range.of(document.text);
        if (const Heading *heading = document.headingBefore(block.range.end - 1);
            heading && block.kind == BlockKind::Heading)
            addHeading(heading->level + levelsDown, {heading->title.of(document.text)});
        else if (block.kind == BlockKind::Table)
            addRows(text);
        else if (block.kind == BlockKind::Code)
            addCode(text);
        else
            addParagraph({text});
    }
}

void ExtractionBuilder::addRows(std::string_view table)
{
    openTable();
    for (const QString &row : toQString(table).split(u'\n')) {
        if (QString(row).remove(u'|').remove(u'-').trimmed().isEmpty())
            continue;
        startRow();
        for (const QString &cell : row.split(u'|', Qt::SkipEmptyParts)) {
            startCell();
            addParagraph({cell.toStdString()});
        }
    }
    close();
}

void ExtractionBuilder::noteUnread(const QString &sentence)
{
    constexpr qsizetype mostNamed = 20;
    if (QStringList &parts = m_extraction.unreadParts; parts.size() < mostNamed && !parts.contains(sentence))
        parts.append(sentence);
}

void ExtractionBuilder::noteUnchanged(std::string_view text)
{
    constexpr qsizetype mostQuoted = 8;
    if (m_extraction.purpose != ReadingPurpose::Translation || !hasLetter(text))
        return;
    ++m_unchangedCount;
    if (m_firstUnchanged.size() < mostQuoted) {
        m_firstUnchanged.append(Tr::tr("“%1”").arg(excerpt(text, 40)));
        m_firstUnchanged.removeDuplicates();
    }
}

void ExtractionBuilder::setLocator(const std::string &part, ByteOffset offset)
{
    std::vector<std::string> &parts = m_extraction.parts;
    if (!part.empty() && (parts.empty() || parts.back() != part))
        parts.push_back(part);
    m_locator = {static_cast<std::uint32_t>(parts.size()), static_cast<std::uint32_t>(offset)};
}

void ExtractionBuilder::openListItem(std::string_view label)
{
    open(BlockKind::ListItem, label == "-" || isBlank(label) ? "-" : asOneWord(label));
}

void ExtractionBuilder::openQuote()
{
    open(BlockKind::Quote, {});
}

void ExtractionBuilder::openFootnote(std::string_view name)
{
    open(BlockKind::Footnote, noteReference(name) + ':');
}

void ExtractionBuilder::openTable()
{
    open(BlockKind::Table, {});
}

void ExtractionBuilder::openTableWithoutHeader(std::size_t columns)
{
    openTable();
    if (m_flattened == 0)
        m_table->emptyHeaderCells = columns;
}

void ExtractionBuilder::open(BlockKind kind, std::string label)
{
    constexpr std::size_t deepestContainer = 32;
    if (m_table || m_containers.size() >= deepestContainer)
        ++m_flattened;
    else if (m_containers.emplace_back(Container{kind, std::move(label)}).kind == BlockKind::Table)
        m_table = Table{};
}

void ExtractionBuilder::close()
{
    if (m_flattened > 0) {
        --m_flattened;
        return;
    }
    if (m_table)
        endRow();
    m_table.reset();
    if (m_blocks.depth() == m_containers.size()) {
        m_blocks.close(m_text.size());
        m_followsListItem = m_containers.back().kind == BlockKind::ListItem;
    }
    m_containers.pop_back();
}

void ExtractionBuilder::startRow()
{
    if (m_table && m_flattened == 0)
        endRow();
}

void ExtractionBuilder::startCell()
{
    if (m_table && m_flattened == 0)
        ++m_table->cellsStarted;
}

std::string ExtractionBuilder::noteReference(std::string_view name)
{
    return "[^" + asOneWord(name) + ']';
}

Result<Document> ExtractionBuilder::finish(DocumentFormat format)
{
    while (!m_containers.empty())
        close();
    if (m_stop.stop_requested())
        return failure(ErrorKind::Cancelled, Tr::tr("Reading was cancelled."));
    if (!hasRoomFor(0)) {
        return failure(ErrorKind::Input,
                       Tr::tr("Its text is larger than the limit of %1; split it into smaller files.")
                           .arg(QLocale().formattedDataSize(m_maxTextBytes)));
    }
    if (!m_text.empty())
        m_text += '\n';
    m_pageBreaks.insert(m_pageBreaks.end(), m_pagesToStart, m_text.size());
    if (m_unchangedCount > 0)
        m_extraction.notices.append(
            Tr::tr("%Ln piece(s) of code, ids or protected text stay as they are, such as %1.", nullptr,
                   m_unchangedCount)
                .arg(m_firstUnchanged.join(listSeparator())));
    Document document;
    document.format = format;
    document.text = std::move(m_text);
    document.blocks = m_blocks.takeBlocks();
    document.outline = m_blocks.takeOutline();
    document.pageBreaks = std::move(m_pageBreaks);
    document.extraction = std::make_shared<const Extraction>(std::move(m_extraction));
    return document;
}

std::optional<ByteRange> ExtractionBuilder::addUnit(BlockKind kind, MarkedText words, std::string_view label)
{
    const ByteRange kept = trimmedRange(words.text);
    if (kept.empty() || !hasRoomFor(kept.size()))
        return std::nullopt;
    if (m_table)
        continueCell();
    else
        startBlock(kind);
    if (!label.empty())
        m_text.append(label).push_back(' ');

    const std::string_view sign = words.emphases.testFlag(Emphasis::Struck) ? struckSign : "";
    m_text += sign;
    if (words.emphases)
        m_extraction.emphases[m_extraction.units.size()] = words.emphases;
    TextUnit &unit = m_extraction.units.emplace_back(TextUnit{.locator = m_locator});
    unit.range = {m_text.size(), m_text.size() + kept.size()};
    const auto placed = [&](ByteOffset offset) {
        return unit.range.begin + std::clamp(offset, kept.begin, kept.end) - kept.begin;
    };
    unit.marks.reserve(words.marks.size());
    for (const InlineMark &mark : words.marks)
        unit.marks.push_back({mark.kind, {placed(mark.range.begin), placed(mark.range.end)}, mark.emphases});
    m_text.append(kept.of(words.text)).append(sign);
    if (m_table) {
        std::replace(m_text.begin() + static_cast<std::ptrdiff_t>(unit.range.begin), m_text.end(), '\n', ' ');
    } else {
        m_blocks.current().leadsIn = kind == BlockKind::Paragraph && m_text.back() == ':';
        m_blocks.close(m_text.size());
    }
    return unit.range;
}

bool ExtractionBuilder::hasRoomFor(std::size_t bytes)
{
    m_isTooLarge = m_isTooLarge || std::cmp_greater(m_text.size() + bytes, m_maxTextBytes);
    return !m_isTooLarge;
}

void ExtractionBuilder::separateFromLastBlock()
{
    const std::size_t begun = m_blocks.depth();
    const auto isItem = [&](std::size_t index) {
        return index < m_containers.size() && m_containers[index].kind == BlockKind::ListItem;
    };
    const bool continuesList = isItem(begun) && (m_followsListItem || (begun > 0 && isItem(begun - 1)));
    if (!m_text.empty())
        m_text += continuesList ? "\n" : "\n\n";
    m_followsListItem = false;
    m_pageBreaks.insert(m_pageBreaks.end(), std::exchange(m_pagesToStart, 0), m_text.size());
}

/// Begins the containers that have waited for text, and then the block. A table is its own last container.
void ExtractionBuilder::startBlock(BlockKind kind)
{
    separateFromLastBlock();
    const bool isRunningText = kind != BlockKind::Code && kind != BlockKind::Table;
    ByteOffset line = m_text.size();
    bool lineHasLabel = false;
    const auto leaveLabelAlone = [&] {
        if (std::exchange(lineHasLabel, false)) {
            m_text.back() = '\n';
            line = m_text.size();
        }
    };

    std::size_t indentation = 0;
    for (std::size_t index = 0; index < m_containers.size(); ++index) {
        const Container &container = m_containers[index];
        if (index >= m_blocks.depth()) {
            if (container.kind != BlockKind::Quote)
                leaveLabelAlone();
            m_blocks.open(container.kind, line);
            if (!container.label.empty()) {
                m_text.append(indentation, ' ').append(container.label).push_back(' ');
                lineHasLabel = true;
            }
        }
        indentation += container.label.empty() ? 0 : 2;
    }
    if (!isRunningText)
        leaveLabelAlone();
    else if (!lineHasLabel)
        m_text.append(indentation, ' ');
    if (kind != BlockKind::Table)
        m_blocks.open(kind, line);
}

void ExtractionBuilder::continueCell()
{
    Table &table = *m_table;
    if (table.cellsWritten == 0 && table.rowsWritten == 0) {
        startBlock(BlockKind::Table);
        if (table.emptyHeaderCells > 0) {
            for (std::size_t cell = 0; cell <= table.emptyHeaderCells; ++cell)
                m_text += cell == 0 ? "|" : " |";
            addRuleBelowHeader(table.emptyHeaderCells);
            m_text += '\n';
            table.rowsWritten = 1;
        }
    } else if (table.cellsWritten == 0) {
        m_text += '\n';
        m_pageBreaks.insert(m_pageBreaks.end(), std::exchange(m_pagesToStart, 0), m_text.size());
    }
    for (; table.cellsWritten < std::max<std::size_t>(table.cellsStarted, 1); ++table.cellsWritten)
        m_text += table.cellsWritten == 0 ? "|" : " |";
    m_text += ' ';
}

void ExtractionBuilder::addRuleBelowHeader(std::size_t cells)
{
    m_text += "\n|";
    for (std::size_t cell = 0; cell < cells; ++cell)
        m_text += " --- |";
}

void ExtractionBuilder::endRow()
{
    Table &table = *m_table;
    if (table.cellsWritten > 0) {
        const std::size_t cells = std::max(table.cellsStarted, table.cellsWritten);
        for (std::size_t cell = table.cellsWritten; cell <= cells; ++cell)
            m_text += " |";
        if (table.rowsWritten++ == 0)
            addRuleBelowHeader(cells);
    }
    table.cellsStarted = 0;
    table.cellsWritten = 0;
}

} // namespace cw
