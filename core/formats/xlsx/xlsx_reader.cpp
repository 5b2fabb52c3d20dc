#include "core/formats/xlsx/xlsx_reader.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/office/drawing_text.h"
#include "core/formats/placeholders.h"
#include "core/formats/xlsx/number_format.h"
#include "core/formats/xlsx/sheet_layout.h"

#include <QRegularExpression>
#include <QSet>

namespace cw {
namespace {

constexpr const char *workbookPart = "xl/workbook.xml";

/// By the number of a cell's style.
std::vector<QString> numberFormatsIn(Node styles)
{
    std::map<int, QString> own;
    for (const Node format : styles.child("numFmts").descendants("numFmt"))
        own[format.integer("numFmtId", -1)] = toQString(format.attribute("formatCode"));
    std::vector<QString> formats;
    for (const Node style : styles.child("cellXfs").descendants("xf")) {
        const int id = style.integer("numFmtId", 0);
        formats.push_back(own.contains(id) ? own[id] : builtInNumberFormat(id));
    }
    return formats;
}

class WorkbookReader
{
public:
    WorkbookReader(ZipReader &archive, Reading &reading, Node workbook)
        : m_package(archive, reading)
        , m_reading(reading)
        , m_blocks(reading.blocks())
        , m_workbook(workbook)
        , m_strings(relatedPart("sharedStrings"))
        , m_sharedStrings(m_strings.root().descendants("si"))
        , m_numberFormats(numberFormatsIn(relatedPart("styles").root()))
    {}

    void run()
    {
        const std::vector<Node> sheets = m_workbook.child("sheets").descendants("sheet");

        std::set<std::string> parts;
        for (const Node sheet :
             m_reading.options().purpose == ReadingPurpose::Text ? std::vector<Node>() : sheets)
            parts.insert(m_package.targetOf(sheet, "id"));
        for (const std::string &part : parts) {
            noteFormulasIn(part);
            std::ranges::for_each(m_package.partsOfKind(part, "table"),
                                  std::bind_front(&WorkbookReader::noteOddColumnsIn, this));
        }
        for (auto sheet = sheets.begin(); sheet != sheets.end() && !m_blocks.isHalted(); ++sheet) {
            if (sheet->attribute("state") != "veryHidden")
                readSheet(*sheet);
        }
    }

private:
    MarkupTree relatedPart(std::string_view kind)
    {
        const std::vector<std::string> parts = m_package.partsOfKind(workbookPart, kind);
        return m_package.take(parts.empty() ? std::string() : parts.front(), MarkupDialect::Sheet);
    }

    /// The texts that formulas compare with, and the columns that they name.
    void noteFormulasIn(const std::string &part)
    {
        static const QRegularExpression literal(uR"re((?|"([^"]+)"|\[@?([^\[\]#]+)\]))re"_s);
        const MarkupTree sheet =
            readOptionalXmlPart(m_package.archive(), part, MarkupDialect::Sheet, m_reading.options())
                .value_or(MarkupTree());
        forEachElement(sheet, [this](Node element) {
            if (!isOneOf(element.name(), "f formula formula1"))
                return;
            for (const QRegularExpressionMatch &match :
                 literal.globalMatch(toQString(textOf(element)).toCaseFolded())) {
                noteLiteral(match.captured(1));
                for (const QString &choice :
                     element.name() == "formula1" ? match.captured(1).split(u',') : QStringList())
                    m_usedInFormulas.insert(choice.trimmed());
            }
        });
    }

    void noteLiteral(const QString &text)
    {
        constexpr qsizetype mostPatterns = 200;
        const bool isPattern = text.contains(u'*') && hasLetter(text.toStdString());
        if (isPattern && !m_usedInFormulas.contains(text) && m_patterns.size() < mostPatterns)
            m_patterns.append(text.split(u'*', Qt::SkipEmptyParts).front());
        m_usedInFormulas.insert(text);
    }

    /// A name with an escape or with odd spaces could not be kept the same as its cell.
    void noteOddColumnsIn(const std::string &part)
    {
        const MarkupTree table =
            readOptionalXmlPart(m_package.archive(), part, MarkupDialect::Sheet, m_reading.options())
                .value_or(MarkupTree());
        for (const Node column : table.root().descendants("tableColumn")) {
            const QString name =
                toQString(column.attribute("name")).toCaseFolded().replace("_x000a_"_L1, "\n"_L1);
            if (name != name.simplified() || name.contains("_x0"_L1))
                m_usedInFormulas.insert(name);
        }
    }

    bool isUsedInFormulas(const std::string &text) const
    {
        const QString folded = toQString(text).toCaseFolded();
        return m_usedInFormulas.contains(folded)
               || std::ranges::any_of(m_patterns,
                                      [&folded](const QString &part) { return folded.contains(part); });
    }

    void readSheet(Node entry)
    {
        const std::string part = m_package.targetOf(entry, "id");
        const MarkupTree sheet = m_package.take(part, MarkupDialect::Sheet);
        const std::vector<SheetBlock> blocks = blocksOfSheet(sheet.root().child("sheetData"));
        if (!blocks.empty()) {
            m_blocks.addFixedHeading(1, entry.attribute("name"));
            m_blocks.noteUnchanged(entry.attribute("name"));
        }
        for (const Node margin : sheet.root().child("headerFooter").children())
            m_blocks.noteUnchanged(textOf(margin));
        for (const SheetBlock &block : blocks)
            readBlock(block);
        for (const Node rule : sheet.root().child("dataValidations").children()) {
            for (const std::string_view message : {"promptTitle", "prompt", "errorTitle", "error"})
                m_reading.addAttribute(rule, message);
        }
        for (const std::string &name : m_package.partsOfKind(part, "drawing"))
            readDrawing(m_package.take(name, MarkupDialect::Drawing).root(), m_package, m_reading);
        for (const std::string &name : m_package.partsOfKind(part, "comments"))
            readComments(m_package.take(name, MarkupDialect::Sheet));
        for (const std::string &name :
             m_reading.isForRewrite() ? m_package.partsOfKind(part, "table") : std::vector<std::string>())
            readColumnNames(m_package.take(name, MarkupDialect::Sheet));
    }

    void readBlock(const SheetBlock &block)
    {
        // A few cells far apart would else make a huge table of empty ones.
        constexpr std::size_t mostEmptyPerCell = 50;
        if (block.columns.size() == 1) {
            readCell(block.rows.front().front().node);
            return;
        }
        m_blocks.openTable();
        for (auto row = block.rows.begin(); row != block.rows.end() && !m_blocks.isHalted(); ++row) {
            m_blocks.startRow();
            auto column = block.columns.begin();
            for (const SheetCell &cell : *row) {
                const auto own = std::lower_bound(column, block.columns.end(), cell.column);
                for (std::size_t empty = std::min<std::size_t>(own - column, mostEmptyPerCell); empty > 0;
                     --empty)
                    m_blocks.startCell();
                m_blocks.startCell();
                readCell(cell.node);
                column = own + 1;
            }
            for (std::size_t empty = std::min<std::size_t>(block.columns.end() - column, mostEmptyPerCell);
                 empty > 0; --empty)
                m_blocks.startCell();
        }
        m_blocks.close();
    }

    void readCell(Node cell)
    {
        const std::string_view type = cell.attribute("t");
        const QString value = toQString(textOf(cell.child("v")));
        if (type == "inlineStr") {
            readString(cell.child("is"));
        } else if (type == "s" && value.toULongLong() < m_sharedStrings.size()) {
            readSharedString(value.toULongLong());
        } else if (type == "b") {
            m_blocks.addCode(value == u'1' ? "TRUE" : "FALSE");
        } else if (type.empty() || type == "n") {
            const auto style = static_cast<std::size_t>(cell.integer("s", 0));
            const bool countsFrom1904 =
                isOneOf(m_workbook.child("workbookPr").attribute("date1904"), "1 true");
            m_blocks.addCode(shownNumber(value.toDouble(),
                                         style < m_numberFormats.size() ? m_numberFormats[style] : QString(),
                                         countsFrom1904)
                                 .toStdString());
        } else {
            m_reading.addCode(value.toStdString());
        }
    }

    /// Cells with one text share a unit, so that they still sort, filter and look each other up alike.
    void readSharedString(std::size_t index)
    {
        const std::size_t unit = m_blocks.extraction().units.size();
        if (const auto earlier = m_units.find(index); earlier != m_units.end()) {
            m_blocks.addEcho(earlier->second);
            return;
        }
        readString(m_sharedStrings[index]);
        if (m_blocks.extraction().units.size() > unit)
            m_units[index] = unit;
    }

    void readString(Node string)
    {
        const std::string text = textOf(string, "rPh");
        const bool isUsed = isUsedInFormulas(text);
        if (isUsed && !std::exchange(m_hasNamedFormulas, true))
            m_blocks.extraction().notices.append(
                Tr::tr("Cells that a formula or a list of choices looks for stay as they are, such as “%1”.")
                    .arg(excerpt(text, 40)));
        if (isUsed || (m_reading.isTranslating() && !isWording(text))) {
            m_reading.addCode(text);
        } else if (string) {
            startRuns(string, m_package, m_reading);
            m_reading.endPassage();
        }
    }

    void readComments(const MarkupTree &comments)
    {
        m_blocks.openQuote();
        for (const Node comment : comments.root().descendants("comment"))
            readString(comment.child("text"));
        m_blocks.close();
    }

    /// They have to be the same as the cells of the header.
    void readColumnNames(const MarkupTree &table)
    {
        const PassageRole role = m_reading.enterRole(PassageRole::Mirror);
        for (const Node column : table.root().descendants("tableColumn")) {
            m_reading.startPassage(table.source());
            m_reading.passage().addCharacterData(valueRangeOf(column, "name").value_or(ByteRange()));
            m_reading.endPassage({.isAttribute = true});
        }
        m_reading.restoreRole(role);
    }

    OfficePackage m_package;
    Reading &m_reading;
    ExtractionBuilder &m_blocks;
    Node m_workbook;
    MarkupTree m_strings;
    std::vector<Node> m_sharedStrings;
    std::vector<QString> m_numberFormats;
    std::unordered_map<std::size_t, std::size_t> m_units; ///< By shared string.
    QSet<QString> m_usedInFormulas;
    QStringList m_patterns; ///< What a text contains if it matches one of those with a star.
    bool m_hasNamedFormulas = false;
};

} // namespace

Result<> readXlsx(ZipReader &archive, Reading &reading)
{
    return readXmlPart(archive, workbookPart, MarkupDialect::Xml, reading.options())
        .map([&](const MarkupTree &workbook) { WorkbookReader(archive, reading, workbook.root()).run(); });
}

} // namespace cw
