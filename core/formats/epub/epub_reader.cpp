#include "core/formats/epub/epub_reader.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/html/html_flows.h"
#include "core/formats/markup/package_parts.h"

#include <set>

namespace cw {
namespace {

struct EpubItem
{
    std::string part;
    std::string_view mediaType;
    bool isNavigation = false;

    bool isText() const { return isOneOf(mediaType, "application/xhtml+xml text/html text/x-oeb1-document"); }
};

/// Fonts are often scrambled in a book that anyone may read.
Result<> refuseDrm(ZipReader &package, const ReadOptions &options)
{
    const Result<MarkupTree> list =
        readOptionalXmlPart(package, "META-INF/encryption.xml", MarkupDialect::Xml, options);
    if (!list)
        return failure(list);
    for (const Node entry : list->root().descendants("EncryptedData")) {
        if (!isOneOf(entry.child("EncryptionMethod").attribute("Algorithm"),
                     "http://www.idpf.org/2008/embedding http://ns.adobe.com/pdf/enc#RC"))
            return failure(ErrorKind::Input, Tr::tr("It is protected by DRM; use a copy without it."));
    }
    return {};
}

Result<MarkupTree> readPublication(ZipReader &package, const ReadOptions &options)
{
    const Result<MarkupTree> container =
        readXmlPart(package, "META-INF/container.xml", MarkupDialect::Xml, options);
    if (!container)
        return failure(container);
    const std::string_view path =
        container->root().child("rootfiles").child("rootfile").attribute("full-path");
    return readXmlPart(package, partNamedBy(path, {}), MarkupDialect::Xml, options);
}

class EpubReader
{
public:
    EpubReader(ZipReader &package, Reading &reading, const MarkupTree &publication)
        : m_package(package)
        , m_reading(reading)
        , m_publication(publication)
    {
        for (const Node item : publication.root().child("manifest").descendants("item")) {
            const std::string_view reference = item.attribute("href");
            const std::string_view name = publication.source()->name;
            // Some books do not escape the per cent signs in their names.
            std::string part = std::string(name.substr(0, name.rfind('/') + 1)) + std::string(reference);
            if (reference.find('%') == std::string_view::npos || !package.contains(part))
                part = partNamedBy(reference, name);
            m_items.try_emplace(item.attribute("id"), EpubItem{std::move(part), item.attribute("media-type"),
                                                               isOneOf("nav", item.attribute("properties"))});
        }
    }

    Result<> readSpine()
    {
        const std::vector<Node> spine = m_publication.root().child("spine").descendants("itemref");
        for (std::size_t index = 0; index < spine.size() && !m_reading.blocks().isHalted(); ++index) {
            const std::string_view id = spine[index].attribute("idref");
            const auto item = m_items.find(id);
            if (item == m_items.end() || !item->second.isText()) {
                noteUnread(id);
            } else if (Result<> read = readChapter(item->second); !read) {
                return read;
            }
            if (m_reading.options().onProgress)
                m_reading.options().onProgress(static_cast<int>(index) + 1, static_cast<int>(spine.size()));
        }
        return {};
    }

    /// A fault in these does not keep a rewrite from being saved, as it did not keep the book from being
    /// read.
    void readLabels()
    {
        const PassageRole role = m_reading.enterRole(PassageRole::Label);
        for (const auto &[id, item] : m_items) {
            if (item.isNavigation)
                std::ignore = readChapter(item);
            else if (item.mediaType == "application/x-dtbncx+xml")
                readNcx(item.part);
        }
        for (const std::string_view name : {"title", "description"})
            readLabelsIn(m_publication.root().child("metadata"), name);
        m_reading.restoreRole(role);
    }

private:
    void noteUnread(std::string_view id)
    {
        m_reading.blocks().noteUnread(
            Tr::tr("The book’s part “%1” is not text, and was not read.").arg(excerpt(id, 80)));
    }

    Result<> readChapter(const EpubItem &item)
    {
        if (!m_partsRead.insert(item.part).second)
            return {};
        Result<Source> source = readPart(m_package, item.part, MarkupDialect::Html, m_reading.options());
        if (!source)
            return failure(source);
        const Result<MarkupTree> tree = parseHtml(*std::move(source), HtmlUse::Book, m_reading.options());
        if (!tree)
            return failure(tree);
        readFlow(*tree, flowsOfHtml(*tree, HtmlUse::Book, m_reading.options()), m_reading, m_notes);
        return {};
    }

    void readNcx(const std::string &part)
    {
        if (!m_partsRead.insert(part).second)
            return;
        if (const Result<MarkupTree> tree =
                readXmlPart(m_package, part, MarkupDialect::Xml, m_reading.options()))
            readLabelsIn(tree->root(), "text");
    }

    void readLabelsIn(Node parent, std::string_view name)
    {
        for (const Node label : parent.descendants(name)) {
            m_reading.startPassage(parent.tree().source());
            for (const Node child : label.children())
                m_reading.passage().addNode(child);
            m_reading.endPassage();
        }
    }

    ZipReader &m_package;
    Reading &m_reading;
    const MarkupTree &m_publication;
    std::map<std::string_view, EpubItem> m_items;
    std::set<std::string> m_partsRead;
    NoteNames m_notes;
};

} // namespace

Result<> readEpub(ZipReader &package, Reading &reading)
{
    if (Result<> open = refuseDrm(package, reading.options()); !open)
        return open;
    const Result<MarkupTree> publication = readPublication(package, reading.options());
    if (!publication)
        return failure(publication);
    EpubReader reader(package, reading, *publication);
    if (Result<> read = reader.readSpine(); !read)
        return read;
    if (reading.isForRewrite() || reading.isTranslating())
        reader.readLabels();
    return {};
}

} // namespace cw
