#include "core/formats/pptx/text_fitting.h"

#include "core/base/text.h"
#include "core/formats/markup/character_data.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/office/relations.h"
#include "core/formats/package/zip.h"
#include "core/formats/pptx/pptx_reader.h"

#include <QSizeF>

namespace cw {
namespace {

constexpr double unitsPerPoint = 12700;
constexpr int fullScale = 100'000;

/// In points.
struct TextFrame
{
    QSizeF size;
    double fontSize = 18;
    bool wraps = true;
};

/// In sizes of the font, like the next.
double widthOf(QChar character)
{
    if (character.unicode() >= 0x2E80)
        return 1;
    return character.isUpper() || character.script() == QChar::Script_Cyrillic
                   || character.script() == QChar::Script_Greek
               ? 0.64
               : 0.53;
}

double widthOf(Node paragraph)
{
    double width = 0;
    for (const Node text : paragraph.descendants("t")) {
        for (const QChar character : toQString(textOf(text)))
            width += widthOf(character);
    }
    return width;
}

/// Its height, or its width if it does not wrap.
double roomFor(Node body, const TextFrame &frame, double scale)
{
    constexpr double lineHeight = 1.2;
    double room = 0;
    for (const Node paragraph : body.descendants("p")) {
        const int own = paragraph.child("r").child("rPr").integer("sz", 0);
        const double size = scale * (own > 0 ? own / 100.0 : frame.fontSize);
        const double width = size * widthOf(paragraph);
        room = frame.wraps ? room + lineHeight * size * std::max(1.0, std::ceil(width / frame.size.width()))
                           : std::max(room, width);
    }
    return room;
}

/// The shape of a layout or a master whose place the placeholder takes.
Node modelOf(Node placeholder, bool isTitle, Node part)
{
    const std::string_view type = isTitle ? "title" : "body";
    for (const Node shape : placeholder ? part.descendants("sp") : std::vector<Node>()) {
        const Node place = placeholderOf(shape);
        if (place
            && (part.name() == "sldMaster" ? place.attribute("type") == type
                                           : place.attribute("idx") == placeholder.attribute("idx")))
            return shape;
    }
    return {};
}

/// A shape takes what it does not say from its layout, and that from its master.
TextFrame frameOf(Node shape, const std::vector<MarkupTree> &templates)
{
    constexpr QSizeF margins(14.4, 7.2);
    const Node own = placeholderOf(shape);
    const bool isTitle = own.attribute("type").ends_with("itle") && own.attribute("type") != "subTitle";
    std::vector<Node> descent{shape};
    Node style;
    for (const MarkupTree &part : templates) {
        if (const Node model = modelOf(own, isTitle, part.root()))
            descent.push_back(model);
        if (own && part.root().name() == "sldMaster")
            style = part.root().child("txStyles").child(isTitle ? "titleStyle" : "bodyStyle");
    }
    TextFrame frame{.wraps = shape.child("txBody").child("bodyPr").attribute("wrap") != "none"};
    const auto takeFontSize = [&frame](Node list) {
        frame.fontSize =
            list.child("lvl1pPr").child("defRPr").integer("sz", static_cast<int>(frame.fontSize * 100))
            / 100.0;
    };
    takeFontSize(style);
    for (; !descent.empty(); descent.pop_back()) {
        takeFontSize(descent.back().child("txBody").child("lstStyle"));
        if (const Node extent = descent.back().child("spPr").child("xfrm").child("ext"))
            frame.size = QSizeF(extent.integer("cx", 0), extent.integer("cy", 0)) / unitsPerPoint - margins;
    }
    return frame;
}

void fitShape(Node before, Node after, const TextFrame &frame, Splices &splices)
{
    constexpr int smallestScale = 25'000;
    constexpr int step = 2500;
    const Node properties = after.child("bodyPr");
    if (!properties || frame.size.width() <= 0)
        return;
    const int oldScale =
        std::clamp(properties.child("normAutofit").integer("fontScale", fullScale), smallestScale, fullScale);
    const double allowed = std::max(frame.wraps ? frame.size.height() : frame.size.width(),
                                    roomFor(before, frame, 1.0 * oldScale / fullScale));
    int scale = oldScale;
    while (scale - step >= smallestScale && roomFor(after, frame, 1.0 * scale / fullScale) > allowed)
        scale -= step;
    if (scale == oldScale)
        return;
    for (const Node fitting : properties.children()) {
        if (isOneOf(fitting.name(), "noAutofit normAutofit spAutoFit"))
            splices.remove(fitting);
    }
    splices.addChild(properties,
                     '<' + prefixOf(properties) + "normAutofit fontScale=\"" + std::to_string(scale) + "\"/>",
                     "scene3d sp3d flatTx extLst");
}

} // namespace

Result<std::string> withTextFitted(std::string_view source, std::string_view rewritten)
{
    const ReadOptions options = ReadOptions::again({});
    Result<ZipReader> archive = ZipReader::open(source, options);
    if (!archive)
        return failure(archive);
    const auto treeOf = [&](const std::string &name) {
        return readOptionalXmlPart(*archive, name, MarkupDialect::Xml, options).value_or(MarkupTree());
    };
    const auto templateOf = [&](const std::string &name, std::string_view kind) {
        const RelatedParts related = relationsOfPart(*archive, name, options).value_or(RelatedParts());
        return related.contains(kind) ? related.find(kind)->second : std::string();
    };
    const auto isSlide = [](std::string_view name) {
        return (name.starts_with("ppt/slides/") || name.starts_with("ppt/diagrams/drawing"))
               && name.ends_with(".xml");
    };
    return withPartsEdited(rewritten, isSlide, [&](const MarkupTree &slide, Splices &splices) {
        const std::string layout = templateOf(slide.source()->name, "slideLayout");
        const std::vector templates{treeOf(layout), treeOf(templateOf(layout, "slideMaster"))};
        const MarkupTree original = treeOf(slide.source()->name);
        const std::vector<Node> before = original.root().descendants("sp");
        const std::vector<Node> after = slide.root().descendants("sp");
        for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index)
            fitShape(before[index].child("txBody"), after[index].child("txBody"),
                     frameOf(after[index], templates), splices);
    });
}

} // namespace cw
