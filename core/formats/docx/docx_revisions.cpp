#include "core/formats/docx/docx_revisions.h"

#include "core/base/text.h"
#include "core/formats/markup/package_parts.h"
#include "core/formats/office/relations.h"

#include <QRegularExpression>

namespace cw {
namespace {

const QRegularExpression &annotationId()
{
    static const QRegularExpression pattern(
        uR"((<\w+:(?:ins|del|move\w+|\w+Change|comment\w*|bookmark\w+)\b[^>]*?:id=")(\d+))"_s);
    return pattern;
}

/// The part with that markup at the end of its root element.
ZipEntry withLastChild(const Source &part, const std::string &markup)
{
    static const QRegularExpression emptyRoot(uR"(<([\w:]+)([^<>]*)/>\s*$)"_s);
    QString text = toQString(part.text).replace(emptyRoot, uR"(<\1\2></\1>)"_s);
    text.insert(std::max<qsizetype>(text.lastIndexOf("</"_L1), 0), toQString(markup));
    return {part.name, encodedPart(text.toStdString(), part)};
}

class DocxRevisionWriter final : public RevisionWriter
{
public:
    Result<> open(std::string_view file)
    {
        const ReadOptions options{.maxUnpackedBytes = std::numeric_limits<qint64>::max()};
        Result<ZipReader> package = ZipReader::open(file, options);
        const auto main = package ? mainPartOf(*package, options) : failure(package);
        auto relations = main ? relationsOfPart(*package, *main, options) : failure(main);
        if (!relations)
            return failure(relations);
        const auto read = [&](const std::string &name) {
            return readPart(*package, name, MarkupDialect::Xml, options).value_or(Source{.name = name});
        };
        m_main = *main;
        m_types = read("[Content_Types].xml");
        m_relations = read(relationsPartFor(m_main));
        const auto comments = relations->find("comments");
        m_isCommentPartListed = comments != relations->end();
        m_commentPart = read(m_isCommentPartListed ? comments->second : partNamedBy("comments.xml", m_main));

        relations->emplace("document", m_main);
        for (const auto &[kind, name] : *relations) {
            if (isOneOf(kind, "header footer footnotes endnotes"))
                m_marginParts.append(toQString(name));
            const QString text = isOneOf(kind, "document comments footnotes endnotes header footer")
                                     ? toQString(read(name).text)
                                     : QString();
            for (const QRegularExpressionMatch &match : annotationId().globalMatch(text))
                m_lastId = std::max(m_lastId, match.captured(2).toLongLong());
        }
        return {};
    }

    std::string deletion(Serializer &serializer, Openings round, std::string_view markup) override
    {
        const std::string &w = serializer.source().prefix;
        const Openings own = innermost(serializer, round, "r t");
        std::string content(markup);
        if (own.size() > 1)
            content = '<' + w + "delText xml:space=\"preserve\">" + content + "</" + w + "delText>";
        return between(
            serializer, own,
            revision(w, "del", (own.empty() ? '<' + w + "r>" : renumbered(own.first(1))) + content));
    }

    std::string insertion(Serializer &serializer, Openings round, Openings like,
                          std::string_view words) override
    {
        const std::string &w = serializer.source().prefix;
        const Openings model = innermost(serializer, like, "r t");
        const std::string run = model.empty() ? '<' + w + "r>" : serializer.repeated(model.front());

        // Another person's insertion is parted, since none may lie inside another.
        return between(serializer, innermost(serializer, round, "ins moveTo r t"),
                       revision(w, "ins", run + serializer.words(words, run)));
    }

    std::string finishedPassage(Serializer &serializer, std::string markup, const QString &comment) override
    {
        static const QRegularExpression emptyText(uR"(<(\w+:t)(?: [^<>]*)?(?<!/)></\1>)"_s);
        static const QRegularExpression emptyRun(
            uR"(<(\w+:)r(?: [^<>]*)?(?<!/)>(?:(<\1rPr>(?:[^<]++|(?2)|<(?!/?\1rPr>))*+</\1rPr>)|<\1rPr/>)?</\1r>)"_s);
        static const QRegularExpression emptyRevision(uR"(<(\w+:(?:ins|moveTo)) [^<>]*(?<!/)></\1>)"_s);
        markup = serializer.tidied(
            toQString(markup).remove(emptyText).remove(emptyRun).remove(emptyRevision).toStdString());

        // Word allows no comment in a header, and LibreOffice refuses a file with one in a note.
        if (comment.isEmpty() || m_marginParts.contains(toQString(serializer.source().name)))
            return markup;
        const std::string &w = serializer.source().prefix;
        const std::string id = ' ' + w + "id=\"" + std::to_string(++m_lastId) + '"';
        m_comments += '<' + w + "comment xmlns:" + w.substr(0, w.size() - 1) + "=\""
                      + namespaceOf(serializer.source()) + '"' + id + signature(w) + "><" + w + "p>"
                      + serializer.words(withoutIllegalCharacters(comment.toStdString()), {}) + "</" + w
                      + "p></" + w + "comment>";
        m_namespace = namespaceOf(serializer.source());
        return '<' + w + "commentRangeStart" + id + "/>" + markup + '<' + w + "commentRangeEnd" + id + "/><"
               + w + "r><" + w + "commentReference" + id + "/></" + w + "r>";
    }

    std::string finishedPart(std::string text) override { return text; }

    std::vector<ZipEntry> otherParts() override
    {
        if (m_comments.empty())
            return {};
        if (m_commentPart.text.empty())
            m_commentPart.text = "<w:comments xmlns:w=\"" + m_namespace + "\"/>";
        if (m_relations.text.empty())
            m_relations.text =
                R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>)";
        std::vector parts{withLastChild(m_commentPart, m_comments)};
        if (m_isCommentPartListed)
            return parts;
        parts.push_back(withLastChild(
            m_relations,
            R"(<Relationship Id="chunkwrightComments" Target="comments.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments"/>)"));
        if (const std::string name = "PartName=\"/" + m_commentPart.name + '"';
            !m_types.text.empty() && m_types.text.find(name) == std::string::npos)
            parts.push_back(withLastChild(
                m_types,
                "<Override " + name
                    + R"( ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"/>)"));
        return parts;
    }

private:
    static std::string namespaceOf(const Source &part)
    {
        const std::string declaration = "xmlns:" + part.prefix.substr(0, part.prefix.size() - 1) + '=';
        const std::size_t begin = part.text.find(declaration) + declaration.size() + 1;
        return part.text.substr(begin, part.text.find_first_of("\"'", begin) - begin);
    }

    /// As many of the last openings as have one of those names.
    static Openings innermost(const Serializer &serializer, Openings openings, std::string_view names)
    {
        std::size_t count = 0;
        while (count < openings.size()
               && isOneOf(serializer.nameInTag(openings[openings.size() - count - 1])
                              .substr(serializer.source().prefix.size()),
                          names))
            ++count;
        return openings.last(count);
    }

    std::string signature(const std::string &w) const
    {
        return (' ' + w + "author=\"").append(author).append("\" " + w + "date=\"" + date() + '"');
    }

    /// The run is still open.
    std::string revision(const std::string &w, const std::string &kind, const std::string &run)
    {
        return '<' + w + kind + ' ' + w + "id=\"" + std::to_string(++m_lastId) + '"' + signature(w) + '>'
               + run + "</" + w + "r></" + w + kind + '>';
    }

    /// For a second time, in which other people's revisions need ids of their own.
    std::string renumbered(Openings openings)
    {
        std::string markup;
        for (const std::string_view opening : openings) {
            QString copy = toQString(opening);
            if (const auto match = annotationId().match(copy); match.hasMatch())
                copy.replace(match.capturedStart(2), match.capturedLength(2), QString::number(++m_lastId));
            markup += copy.toStdString();
        }
        return markup;
    }

    std::string between(const Serializer &serializer, Openings left, const std::string &markup)
    {
        return closings(serializer, left) + markup + renumbered(left);
    }

    std::string m_main;
    Source m_types;
    Source m_relations;
    Source m_commentPart;
    bool m_isCommentPartListed = false;
    QStringList m_marginParts;
    std::string m_namespace;
    std::string m_comments;
    qint64 m_lastId = 0;
};

} // namespace

Result<std::unique_ptr<RevisionWriter>> docxRevisionWriter(std::string_view file)
{
    auto writer = std::make_unique<DocxRevisionWriter>();
    return writer->open(file).map([&writer] { return std::unique_ptr<RevisionWriter>(std::move(writer)); });
}

} // namespace cw
