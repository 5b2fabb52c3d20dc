#include "tests/formats/translating.h"

#include "core/marking/tags.h"
#include "tests/support/testing.h"

namespace cw::test {

QString shouted(const QString &sent, const QString & /*note*/)
{
    return sent.toUpper();
}

Document readForTranslation(const QString &name, std::string file, const QStringList &languages)
{
    return must(readDocument(name, std::move(file),
                             {.purpose = ReadingPurpose::Translation, .languages = languages}));
}

QString sentOf(const Document &document)
{
    QStringList units;
    for (const UnitPart &part : unitPartsIn(document, {0, document.text.size()}))
        units.append(toQString(withTags(document.text, part)));
    return units.join(u'|');
}

Replacements answersOf(const Document &document, const UnitModel &model)
{
    Replacements answers;
    for (const UnitPart &part : unitPartsIn(document, {0, document.text.size()})) {
        const QString answer = model(toQString(withTags(document.text, part)),
                                     toQString(document.extraction->noteOn(part.unit)));
        for (const auto &item : readTags(document.text, part, answer.toStdString()).content) {
            if (const auto *mark = std::get_if<MarkIndex>(&item))
                answers[part.unit].emplace_back(*part.marks[*mark].inUnit);
            else
                answers[part.unit].push_back(item);
        }
    }
    return answers;
}

std::string translatedFile(const QString &name, std::string file, const QString &language,
                           const UnitModel &model)
{
    const Document document = readForTranslation(name, std::move(file), {language});
    return must(formatOf(document).translate(document, answersOf(document, model), language));
}

std::string relationsXml(const QStringList &relations)
{
    QString xml;
    for (const QString &relation : relations) {
        const QString id = relation.section(u' ', 0, 0);
        xml += R"(<Relationship Id="%1" Type="x/%2" Target="%3"%4/>)"_L1.arg(
            id, QString(id).remove(QRegularExpression(uR"(\d)"_s)), relation.section(u' ', 1),
            relation.contains("://"_L1) ? R"( TargetMode="External")"_L1 : ""_L1);
    }
    return "<Relationships>" + xml.toStdString() + "</Relationships>";
}

std::string withEntries(const std::string &package, const std::vector<ZipEntry> &entries)
{
    return must(replaceInZip(package, entries));
}

std::string pptxFile(const std::vector<std::string> &slides, const std::vector<ZipEntry> &more)
{
    std::vector<ZipEntry> entries;
    QStringList relations;
    std::string list;
    for (const std::string &slide : slides) {
        // The names of the parts are no guide to their order.
        const std::string number = std::to_string(slides.size() - entries.size());
        relations.append(u"slide%1 slides/slide%1.xml"_s.arg(toQString(number)));
        list += "<p:sldId id='256' r:id='slide" + number + "'/>";
        entries.push_back({"ppt/slides/slide" + number + ".xml",
                           "<p:sld><p:cSld><p:spTree>" + slide + "</p:spTree></p:cSld></p:sld>"});
    }
    entries.push_back(
        {"ppt/presentation.xml", "<p:presentation><p:sldIdLst>" + list + "</p:sldIdLst></p:presentation>"});
    entries.push_back({"ppt/_rels/presentation.xml.rels", relationsXml(relations)});
    return withEntries(must(writeZip(entries)), more);
}

std::string slideShape(std::string_view paragraphs, std::string_view placeholder, std::string_view properties)
{
    return std::string("<p:sp><p:nvSpPr><p:nvPr>")
        .append(placeholder)
        .append("</p:nvPr></p:nvSpPr><p:spPr>")
        .append(properties)
        .append("</p:spPr><p:txBody><a:bodyPr/>")
        .append(paragraphs)
        .append("</p:txBody></p:sp>");
}

std::string slideParagraph(std::string_view text)
{
    return std::string("<a:p><a:r><a:rPr lang='en'/><a:t>").append(text).append("</a:t></a:r></a:p>");
}

std::string xlsxFile(std::string_view rows, const std::vector<std::string> &sharedStrings,
                     const std::vector<ZipEntry> &more)
{
    std::string strings;
    for (const std::string &text : sharedStrings)
        strings += "<si><t>" + text + "</t></si>";
    const std::vector<ZipEntry> entries{
        {"xl/workbook.xml", "<workbook><sheets><sheet name='Fleet' r:id='worksheet'/></sheets></workbook>"},
        {"xl/_rels/workbook.xml.rels",
         relationsXml(
             {u"worksheet worksheets/a.xml"_s, u"sharedStrings strings.xml"_s, u"styles styles.xml"_s})},
        {"xl/styles.xml",
         "<styleSheet><cellXfs><xf/><xf numFmtId='10'/><xf numFmtId='14'/></cellXfs></styleSheet>"},
        {"xl/strings.xml", "<sst>" + strings + "</sst>"},
        {"xl/worksheets/a.xml", "<worksheet><sheetData>" + std::string(rows) + "</sheetData></worksheet>"}};
    return withEntries(must(writeZip(entries)), more);
}

} // namespace cw::test
