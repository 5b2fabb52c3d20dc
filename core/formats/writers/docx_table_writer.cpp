#include "core/base/text.h"
#include "core/formats/writers/docx_parts.h"
#include "core/formats/writers/rich_text.h"
#include "core/formats/writers/writers.h"

namespace cw {
namespace {

QString plainParagraph(const QString &text, QString runProperties)
{
    const bool isRightToLeft = text.isRightToLeft();
    if (isRightToLeft)
        runProperties += "<w:rtl/>"_L1;
    const QString start = uR"(<w:t xml:space="preserve">)"_s;
    const QString words = printable(text)
                              .toHtmlEscaped()
                              .replace(u'\n', "</w:t><w:br/>"_L1 + start)
                              .replace(u'\t', "</w:t><w:tab/>"_L1 + start);
    return R"(<w:p><w:pPr><w:pStyle w:val="TableText"/>%1</w:pPr><w:r><w:rPr>%2</w:rPr>%3%4</w:t></w:r></w:p>)"_L1
        .arg(isRightToLeft ? "<w:bidi/>"_L1 : ""_L1, runProperties, start, words);
}

} // namespace

Result<std::string> writeDocxTable(const QString &title, const QString &note, const QList<QStringList> &rows)
{
    constexpr int keyWidth = 1300;
    const auto columns = static_cast<int>(rows.first().size());
    const auto widthOf = [columns](int column) {
        return QString::number(column == 0 ? keyWidth : (docxTextWidth() - keyWidth) / (columns - 1));
    };
    QString body =
        plainParagraph(note, {})
        + uR"(<w:tbl><w:tblPr><w:tblW w:w="%1" w:type="dxa"/><w:tblBorders>)"_s.arg(docxTextWidth());
    for (const auto side : {"top"_L1, "left"_L1, "bottom"_L1, "right"_L1, "insideH"_L1, "insideV"_L1})
        body += R"(<w:%1 w:val="single" w:sz="4" w:color="BBBBBB"/>)"_L1.arg(side);
    body +=
        R"(</w:tblBorders><w:tblLayout w:type="fixed"/><w:tblCellMar><w:left w:w="80" w:type="dxa"/><w:right w:w="80" w:type="dxa"/></w:tblCellMar></w:tblPr><w:tblGrid>)"_L1;
    for (int column = 0; column < columns; ++column)
        body += R"(<w:gridCol w:w="%1"/>)"_L1.arg(widthOf(column));
    body += "</w:tblGrid>"_L1;
    for (const QStringList &row : rows) {
        const bool isHeader = &row == rows.data();
        body += isHeader ? "<w:tr><w:trPr><w:tblHeader/></w:trPr>"_L1 : "<w:tr>"_L1;
        for (int column = 0; column < columns; ++column) {
            const QString look =
                column == 0 ? uR"(<w:noProof/><w:color w:val="777777"/><w:sz w:val="12"/>)"_s : QString();
            body += R"(<w:tc><w:tcPr><w:tcW w:w="%1" w:type="dxa"/></w:tcPr>%2</w:tc>)"_L1.arg(
                widthOf(column), plainParagraph(row.at(column), isHeader ? u"<w:b/>"_s : look));
        }
        body += "</w:tr>"_L1;
    }
    return writeZip(docxPartsOf({.body = body + "</w:tbl><w:p/>"_L1}, title));
}

} // namespace cw
