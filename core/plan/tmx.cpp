#include "core/plan/tmx.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/markup/serializer.h"
#include "core/marking/styled_text.h"
#include "core/marking/tags.h"
#include "core/text/languages.h"

#include <QCoreApplication>
#include <QXmlStreamReader>

namespace cw {
namespace {

struct Variant
{
    QString language;
    StyledText text;
    QStringList codes; ///< For each tag from 1, what tells its partner in the other language.
};

Variant readVariant(QXmlStreamReader &xml)
{
    const QXmlStreamAttributes own = xml.attributes();
    Variant variant{own.value(own.hasAttribute("lang"_L1) ? "lang"_L1 : "xml:lang"_L1).toString()};
    while (xml.readNextStartElement() && xml.name() != "seg"_L1)
        xml.skipCurrentElement();
    if (!xml.isStartElement())
        return variant;
    QHash<QString, int> pairs;
    std::vector<int> open;
    while (!xml.atEnd() && (xml.readNext() != QXmlStreamReader::EndElement || xml.name() != "seg"_L1)) {
        if (xml.isCharacters())
            appendRun(variant.text, {xml.text().toString().toStdString(), open});
        if (!xml.isStartElement() || xml.name() == "hi"_L1)
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        const QString pair = attributes.value("i"_L1).toString();
        const int tag = static_cast<int>(variant.codes.size()) + 1;
        if (xml.name() == "ept"_L1) {
            std::erase(open, pairs.value(pair));
        } else {
            variant.codes.append(xml.name().toString()
                                 + (attributes.hasAttribute("x"_L1) ? attributes.value("x"_L1).toString()
                                                                    : QString::number(tag)));
            if (xml.name() == "bpt"_L1)
                open.push_back(pairs[pair] = tag);
            else
                appendRun(variant.text, {std::string(objectSign), open, tag});
        }
        xml.skipCurrentElement();
    }
    xml.skipCurrentElement();
    return variant;
}

MemoryEntry entryOf(const Variant &source, const Variant &target)
{
    const auto inSource = [&](int tag) {
        return tag == 0 ? 0 : static_cast<int>(source.codes.indexOf(target.codes[tag - 1])) + 1;
    };
    StyledText text;
    for (StyledRun run : target.text) {
        std::ranges::transform(run.tags, run.tags.begin(), inSource);
        const bool isObject = run.object != 0;
        run.object = inSource(run.object);
        if (!isObject || run.object > 0)
            text.push_back(std::move(run));
    }
    return {std::string(trimmed(withTags(source.text))),
            std::string(trimmed(withTags(fittedTo(source.text, text))))};
}

void writeVariant(QXmlStreamWriter &xml, const QString &language, std::string_view tagged)
{
    xml.writeStartElement(u"tuv"_s);
    xml.writeAttribute(u"xml:lang"_s, language.isEmpty() ? u"und"_s : language);
    xml.writeStartElement(u"seg"_s);
    while (!tagged.empty()) {
        const TagMatch tag = tagAt(tagged);
        const std::string_view taken = tagged.substr(0, tag.size > 0 ? tag.size : tagged.find('<', 1));
        tagged.remove_prefix(taken.size());
        if (tag.size == 0) {
            xml.writeCharacters(toQString(withoutIllegalCharacters(taken)));
            continue;
        }
        const std::array names{u"bpt"_s, u"ept"_s, u"ph"_s};
        xml.writeEmptyElement(names.at(static_cast<std::size_t>(tag.kind)));
        if (tag.kind != MarkKind::Object)
            xml.writeAttribute(u"i"_s, QString::number(tag.number));
        if (tag.kind != MarkKind::Close)
            xml.writeAttribute(u"x"_s, QString::number(tag.number));
    }
    xml.writeEndElement();
    xml.writeEndElement();
}

} // namespace

Result<std::vector<MemoryEntry>> readTmx(const QString &name, std::string_view bytes, const QString &language)
{
    QXmlStreamReader xml(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    if (!xml.readNextStartElement() || xml.name() != "tmx"_L1)
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” is not a TMX file; export the memory as TMX.").arg(name));
    QHash<QString, int> fits;
    const auto fitOf = [&](const Variant &variant) {
        if (!fits.contains(variant.language))
            fits.insert(variant.language, languageFit(variant.language, language));
        return fits.value(variant.language);
    };
    std::vector<MemoryEntry> entries;
    std::vector<Variant> variants;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == "tuv"_L1)
            variants.push_back(readVariant(xml));
        if (!xml.isEndElement() || xml.name() != "tu"_L1)
            continue;
        std::erase_if(variants, [](const Variant &variant) { return isBlank(plainText(variant.text)); });
        const auto target = std::ranges::max_element(variants, {}, fitOf);
        for (const Variant &source : variants) {
            if (fitOf(source) < fitOf(*target))
                entries.push_back(entryOf(source, *target));
        }
        variants.clear();
    }
    if (xml.hasError())
        return failure(ErrorKind::Input, Tr::tr("“%1” is not valid XML at line %2; export it again.")
                                             .arg(name, QString::number(xml.lineNumber())));
    return entries;
}

std::string writeTmx(std::span<const MemorySection> sections)
{
    const bool hasOneSource =
        !sections.empty() && !sections.front().sourceLanguage.isEmpty()
        && std::ranges::count(sections, sections.front().sourceLanguage, &MemorySection::sourceLanguage)
               == std::ssize(sections);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.writeStartDocument();
    xml.writeStartElement(u"tmx"_s);
    xml.writeAttribute(u"version"_s, u"1.4"_s);
    xml.writeEmptyElement(u"header"_s);
    for (const auto &[attribute, value] :
         {std::pair(u"creationtool"_s, u"Chunkwright"_s),
          {u"creationtoolversion"_s, QCoreApplication::applicationVersion()},
          {u"segtype"_s, u"sentence"_s},
          {u"o-tmf"_s, u"Chunkwright"_s},
          {u"adminlang"_s, u"en"_s},
          {u"srclang"_s, hasOneSource ? sections.front().sourceLanguage : u"*all*"_s},
          {u"datatype"_s, u"plaintext"_s}})
        xml.writeAttribute(attribute, value);
    xml.writeStartElement(u"body"_s);
    for (const MemorySection &section : sections) {
        for (const MemoryEntry &entry : section.entries) {
            xml.writeCharacters(u"\n"_s);
            xml.writeStartElement(u"tu"_s);
            writeVariant(xml, section.sourceLanguage, entry.source);
            writeVariant(xml, section.targetLanguage, entry.translation);
            xml.writeEndElement();
        }
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace cw
