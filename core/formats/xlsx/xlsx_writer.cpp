#include "core/formats/xlsx/xlsx_writer.h"

#include "core/base/text.h"
#include "core/formats/markup/serializer.h"
#include "core/formats/package/zip.h"

#include <QDate>
#include <QRegularExpression>

namespace cw {
namespace {

constexpr QLatin1StringView sheetSpace("http://schemas.openxmlformats.org/spreadsheetml/2006/main");
constexpr QLatin1StringView
    officeRelations("http://schemas.openxmlformats.org/officeDocument/2006/relationships");
constexpr QLatin1StringView sheetTypes("application/vnd.openxmlformats-officedocument.spreadsheetml.");

/// Plain, bold, a date, and text that stays text when it is edited.
constexpr QLatin1StringView
    cellStyles(R"(<numFmts><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd"/></numFmts>
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>
<cellXfs><xf/><xf fontId="1" applyFont="1"/><xf numFmtId="164" applyNumberFormat="1"/><xf quotePrefix="1"/></cellXfs>)");

QString columnName(qsizetype index)
{
    constexpr int letterCount = 26;
    QString name;
    for (++index; index > 0; index = (index - 1) / letterCount)
        name.prepend(QChar(u'A' + static_cast<int>((index - 1) % letterCount)));
    return name;
}

QString cellXml(const QVariant &value, const QString &place, bool isHeader)
{
    static const QRegularExpression likeEscape(u"_(?=x[0-9A-Fa-f]{4}_)"_s);
    constexpr qsizetype longestText = 32'767;
    if (value.typeId() == QMetaType::Double)
        return R"(<c r="%1"><v>%2</v></c>)"_L1.arg(
            place, QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest));
    if (value.typeId() == QMetaType::Bool)
        return R"(<c r="%1" t="b"><v>%2</v></c>)"_L1.arg(place, QString::number(value.toInt()));
    if (value.typeId() == QMetaType::QDate && value.toDate().year() > 1900)
        return R"(<c r="%1" s="2"><v>%2</v></c>)"_L1.arg(
            place, QString::number(QDate(1899, 12, 30).daysTo(value.toDate())));
    const QString text = toQString(withoutIllegalCharacters(value.toString().left(longestText).toStdString()))
                             .replace(likeEscape, u"_x005F_"_s);
    if (text.isEmpty())
        return {};
    return R"(<c r="%1" s="%2" t="inlineStr"><is><t xml:space="preserve">%3</t></is></c>)"_L1.arg(
        place, isHeader ? "1"_L1 : "3"_L1, text.toHtmlEscaped());
}

QString sheetXml(const NewSheet &sheet)
{
    constexpr qsizetype narrowest = 8;
    constexpr qsizetype widest = 60;
    std::vector<qsizetype> widths(sheet.rows.value(0).size(), narrowest);
    QString rows;
    for (qsizetype row = 0; row < sheet.rows.size(); ++row) {
        rows += uR"(<row r="%1">)"_s.arg(row + 1);
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const QVariant value = sheet.rows[row].value(static_cast<qsizetype>(column));
            widths[column] = std::clamp(value.toString().size() + 2, widths[column], widest);
            rows += cellXml(value, columnName(static_cast<qsizetype>(column)) + QString::number(row + 1),
                            row == 0);
        }
        rows += "</row>"_L1;
    }
    QString columns;
    for (std::size_t column = 0; column < widths.size(); ++column)
        columns +=
            uR"(<col min="%1" max="%1" width="%2" customWidth="1"/>)"_s.arg(column + 1).arg(widths[column]);
    return R"(<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews><cols>%1</cols><sheetData>%2</sheetData>)"_L1
        .arg(columns, rows);
}

ZipEntry workbookEntry(const QString &name, QLatin1StringView root, QLatin1StringView space,
                       const QString &content)
{
    return {name.toStdString(),
            R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?><%1 xmlns="%2">%3</%1>)"_L1
                .arg(root, space, content)
                .toStdString()};
}

} // namespace

Result<std::string> writeXlsx(const std::vector<NewSheet> &sheets)
{
    const auto relation = [](const QString &id, QLatin1StringView kind, const QString &target) {
        return R"(<Relationship Id="%1" Type="%2/%3" Target="%4"/>)"_L1.arg(id, officeRelations, kind,
                                                                            target);
    };
    const auto type = [](const QString &part, QLatin1StringView kind) {
        return R"(<Override PartName="/xl/%1" ContentType="%2%3+xml"/>)"_L1.arg(part, sheetTypes, kind);
    };
    constexpr QLatin1StringView relationSpace("http://schemas.openxmlformats.org/package/2006/relationships");
    QString types =
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"_L1
        + type(u"workbook.xml"_s, "sheet.main"_L1) + type(u"styles.xml"_s, "styles"_L1);
    QString relations = relation(u"styles"_s, "styles"_L1, u"styles.xml"_s);
    QString list;
    std::vector<ZipEntry> entries;
    for (const NewSheet &sheet : sheets) {
        const QString number = QString::number(entries.size() + 1);
        const QString part = "worksheets/sheet%1.xml"_L1.arg(number);
        types += type(part, "worksheet"_L1);
        relations += relation("sheet"_L1 + number, "worksheet"_L1, part);
        list += R"(<sheet xmlns:r="%1" name="%2" sheetId="%3" r:id="sheet%3"/>)"_L1.arg(
            officeRelations, sheet.name.toHtmlEscaped(), number);
        entries.push_back(workbookEntry("xl/"_L1 + part, "worksheet"_L1, sheetSpace, sheetXml(sheet)));
    }
    entries.insert(
        entries.begin(),
        {workbookEntry(u"[Content_Types].xml"_s, "Types"_L1,
                       "http://schemas.openxmlformats.org/package/2006/content-types"_L1, types),
         workbookEntry(u"_rels/.rels"_s, "Relationships"_L1, relationSpace,
                       relation(u"workbook"_s, "officeDocument"_L1, u"xl/workbook.xml"_s)),
         workbookEntry(u"xl/workbook.xml"_s, "workbook"_L1, sheetSpace,
                       "<bookViews><workbookView/></bookViews><sheets>%1</sheets>"_L1.arg(list)),
         workbookEntry(u"xl/_rels/workbook.xml.rels"_s, "Relationships"_L1, relationSpace, relations),
         workbookEntry(u"xl/styles.xml"_s, "styleSheet"_L1, sheetSpace, cellStyles)});
    return writeZip(entries);
}

} // namespace cw
