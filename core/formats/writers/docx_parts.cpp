#include "core/formats/writers/docx_parts.h"

#include "core/base/text.h"
#include "core/formats/writers/rich_text.h"

#include <QSize>

namespace cw {
namespace {

constexpr int pageMargin = 1440;
constexpr QLatin1StringView wordSpace("http://schemas.openxmlformats.org/wordprocessingml/2006/main");
constexpr QLatin1StringView
    relationSpace("http://schemas.openxmlformats.org/officeDocument/2006/relationships");

constexpr QLatin1StringView
    contentTypes(R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Default Extension="png" ContentType="image/png"/>
<Default Extension="jpeg" ContentType="image/jpeg"/>
<Default Extension="gif" ContentType="image/gif"/>
<Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>
<Override PartName="/word/document.xml" ContentType="%1.document.main+xml"/>
<Override PartName="/word/styles.xml" ContentType="%1.styles+xml"/>
<Override PartName="/word/numbering.xml" ContentType="%1.numbering+xml"/>
<Override PartName="/word/settings.xml" ContentType="%1.settings+xml"/>
</Types>)");

constexpr QLatin1StringView coreProperties(R"(<cp:coreProperties
 xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties"
 xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>%1</dc:title></cp:coreProperties>)");

// Without this, Word opens the file in compatibility mode.
constexpr QLatin1StringView wordSettings(R"(<w:compat><w:compatSetting w:name="compatibilityMode"
 w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>)");

constexpr QLatin1StringView fixedStyles(R"(<w:docDefaults>
<w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" w:cs="Arial"/>
<w:sz w:val="22"/><w:szCs w:val="22"/>%1</w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:after="140" w:line="269" w:lineRule="auto"/></w:pPr></w:pPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>
<w:style w:type="paragraph" w:styleId="ListParagraph"><w:name w:val="List Paragraph"/>
<w:basedOn w:val="Normal"/><w:pPr><w:spacing w:after="60"/></w:pPr></w:style>
<w:style w:type="paragraph" w:styleId="TableText"><w:name w:val="Table Text"/>
<w:basedOn w:val="Normal"/><w:pPr><w:spacing w:before="40" w:after="40"/></w:pPr></w:style>
<w:style w:type="paragraph" w:styleId="Quote"><w:name w:val="Quote"/><w:basedOn w:val="Normal"/>
<w:qFormat/><w:rPr><w:color w:val="444444"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="SourceCode"><w:name w:val="Source Code"/><w:basedOn w:val="Normal"/>
<w:pPr><w:shd w:val="clear" w:color="auto" w:fill="F2F2F2"/><w:spacing w:line="240" w:lineRule="auto"/></w:pPr>
<w:rPr><w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/><w:sz w:val="19"/></w:rPr></w:style>
<w:style w:type="character" w:styleId="VerbatimChar"><w:name w:val="Verbatim Char"/>
<w:rPr><w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/><w:sz w:val="20"/></w:rPr></w:style>
<w:style w:type="character" w:styleId="Hyperlink"><w:name w:val="Hyperlink"/>
<w:rPr><w:color w:val="0B57A4"/><w:u w:val="single"/></w:rPr></w:style>
)");

constexpr QLatin1StringView headingStyle(R"(<w:style w:type="paragraph" w:styleId="Heading%1">
<w:name w:val="heading %1"/><w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
<w:pPr><w:keepNext/><w:spacing w:before="280" w:after="100"/><w:outlineLvl w:val="%2"/></w:pPr>
<w:rPr><w:b/><w:bCs/><w:sz w:val="%3"/><w:szCs w:val="%3"/></w:rPr></w:style>
)");

constexpr QLatin1StringView listDefinition(R"(<w:abstractNum w:abstractNumId="%1"><w:lvl w:ilvl="0">
<w:start w:val="%2"/><w:numFmt w:val="%3"/><w:lvlText w:val="%4"/>
<w:pPr><w:ind w:left="%5" w:hanging="%6"/></w:pPr></w:lvl></w:abstractNum>
)");

constexpr QLatin1StringView
    pageSection(R"(<w:sectPr><w:pgSz w:w="%1" w:h="%2"/><w:pgMar w:top="%3" w:right="%3"
 w:bottom="%3" w:left="%3" w:header="720" w:footer="720" w:gutter="0"/></w:sectPr>)");

QSize paperSize()
{
    return usesLetterPaper() ? QSize(12240, 15840) : QSize(11906, 16838);
}

ZipEntry xmlPart(std::string name, const QString &xml)
{
    return {std::move(name),
            "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n" + xml.toStdString()};
}

ZipEntry wordPart(QLatin1StringView root, const QString &content)
{
    return xmlPart(
        "word/%1.xml"_L1.arg(root).toStdString(),
        R"(<w:%1 xmlns:w="%2" xmlns:r="%3">%4</w:%1>)"_L1.arg(root, wordSpace, relationSpace, content));
}

QString relation(const QString &id, const QString &type, const QString &target)
{
    return R"(<Relationship Id="%1" Type="%2" Target="%3"%4/>)"_L1.arg(
        id, type, target.toHtmlEscaped(),
        type.endsWith("hyperlink"_L1) ? R"( TargetMode="External")"_L1 : ""_L1);
}

ZipEntry relationsPart(std::string name, const QString &relations)
{
    return xmlPart(
        std::move(name),
        R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">%1</Relationships>)"_L1
            .arg(relations));
}

QString stylesXml(const QString &language)
{
    QString styles = fixedStyles.arg(
        language.isEmpty() ? QString()
                           : R"(<w:lang w:val="%1" w:eastAsia="%1" w:bidi="%1"/>)"_L1.arg(language));
    int level = 0;
    for (const int halfPoints : {36, 30, 26, 24, 22, 22}) {
        styles += QString(headingStyle).arg(level + 1).arg(level).arg(halfPoints);
        ++level;
    }
    return styles;
}

QString numberingXml(const std::vector<DocxList> &lists)
{
    QString definitions;
    QString uses;
    int id = 0;
    for (const DocxList &list : lists) {
        definitions += listDefinition.arg(
            QString::number(++id), QString::number(list.firstNumber.value_or(1)),
            list.firstNumber ? u"decimal"_s : u"bullet"_s, list.firstNumber ? u"%1."_s : u"•"_s,
            QString::number(list.indent), QString::number(docxIndentStep));
        uses += uR"(<w:num w:numId="%1"><w:abstractNumId w:val="%1"/></w:num>)"_s.arg(id);
    }
    return definitions + uses;
}

} // namespace

int docxTextWidth()
{
    return paperSize().width() - 2 * pageMargin;
}

std::vector<ZipEntry> docxPartsOf(const DocxContent &content, const QString &title, const QString &language)
{
    QString relations;
    for (const QString &part : {u"styles"_s, u"numbering"_s, u"settings"_s})
        relations += relation(part, relationSpace + (u'/' + part), part + ".xml"_L1);
    int number = 0;
    for (const QString &address : content.links)
        relations += relation(u"link%1"_s.arg(++number), relationSpace + u"/hyperlink"_s, address);
    for (const auto &[name, bytes] : content.pictures)
        relations += relation(name, relationSpace + u"/image"_s, "media/"_L1 + name);
    const QString section =
        QString(pageSection).arg(paperSize().width()).arg(paperSize().height()).arg(pageMargin);
    std::vector<ZipEntry> parts{
        xmlPart("[Content_Types].xml",
                contentTypes.arg("application/vnd.openxmlformats-officedocument.wordprocessingml"_L1)),
        relationsPart(
            "_rels/.rels",
            relation(u"document"_s, relationSpace + u"/officeDocument"_s, u"word/document.xml"_s)
                + relation(
                    u"properties"_s,
                    u"http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties"_s,
                    u"docProps/core.xml"_s)),
        wordPart("document"_L1, "<w:body>%1%2</w:body>"_L1.arg(content.body, section)),
        relationsPart("word/_rels/document.xml.rels", relations),
        wordPart("styles"_L1, stylesXml(language)),
        wordPart("numbering"_L1, numberingXml(content.lists)),
        wordPart("settings"_L1, wordSettings),
        xmlPart("docProps/core.xml", coreProperties.arg(printable(title).toHtmlEscaped())),
    };
    for (const auto &[name, bytes] : content.pictures)
        parts.push_back({"word/media/" + name.toStdString(), bytes.toStdString(), false});
    return parts;
}

} // namespace cw
