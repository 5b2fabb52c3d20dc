#include "core/formats/odt/odt_revisions.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QRegularExpression>

namespace cw {
namespace {

class OdtRevisionWriter final : public RevisionWriter
{
public:
    std::string deletion(Serializer &serializer, Openings round, std::string_view markup) override
    {
        const Openings spans = innermostSpans(serializer, round);
        const std::string id =
            addRegion("deletion", "<text:p>" + repeated(serializer, spans) + withFirmEdges(markup)
                                      + closings(serializer, spans) + "</text:p>");
        return "<text:change text:change-id=\"" + id + "\"/>";
    }

    std::string insertion(Serializer &serializer, Openings round, Openings like,
                          std::string_view words) override
    {
        const bool isAlike = std::ranges::equal(round, like);
        const Openings left = isAlike ? Openings() : innermostSpans(serializer, round);
        const Openings entered = isAlike ? Openings() : innermostSpans(serializer, like);
        const std::string id = " text:change-id=\"" + addRegion("insertion", {}) + "\"/>";
        return closings(serializer, left) + "<text:change-start" + id + repeated(serializer, entered)
               + withFirmEdges(serializer.words(words, {})) + closings(serializer, entered)
               + "<text:change-end" + id + repeated(serializer, left);
    }

    std::string finishedPassage(Serializer &serializer, std::string markup, const QString &comment) override
    {
        // A space after a revision would be collapsed into the one before it.
        static const QRegularExpression space(
            uR"((<text:change(?:-end)? [^<>]*/>(?:</?text:span[^<>]*>)*) )"_s);
        markup = toQString(markup).replace(space, uR"(\1<text:s/>)"_s).toStdString();
        if (comment.isEmpty())
            return markup;
        return markup + "<office:annotation" + signature() + "<text:p>"
               + serializer.words(withoutIllegalCharacters(comment.toStdString()), {})
               + "</text:p></office:annotation>";
    }

    /// The body, and each header and footer, lists the regions of its own revisions.
    std::string finishedPart(std::string part) override
    {
        static const QRegularExpression story(
            uR"(<(?:office:text|style:(?:header|footer)(?:-left|-first)?)(?: [^<>]*)?(?<!/)>\s*(?:<office:forms\b(?:[^<>]*/>|.*?</office:forms>)\s*)?(<text:tracked-changes\b[^<>]*>)?)"_s,
            QRegularExpression::DotMatchesEverythingOption);

        QString text = toQString(part);
        QList<QRegularExpressionMatch> stories;
        for (const QRegularExpressionMatch &match : story.globalMatch(toQString(part)))
            stories.prepend(match);
        qsizetype end = text.size();
        for (const QRegularExpressionMatch &start : std::as_const(stories)) {
            QString regions = takeRegionsOf(text.mid(start.capturedEnd(), end - start.capturedEnd()));
            end = start.capturedStart();
            const QString list = start.captured(1);
            if (regions.isEmpty())
                continue;
            if (list.isEmpty() || list.endsWith("/>"_L1))
                regions = (list.isEmpty() ? u"<text:tracked-changes text:track-changes=\"false\">"_s
                                          : list.chopped(2) + u'>')
                          + regions + "</text:tracked-changes>"_L1;
            else
                regions.prepend(list);
            text.replace(start.capturedEnd() - list.size(), list.size(), regions);
        }
        return text.toStdString();
    }

    std::vector<ZipEntry> otherParts() override { return {}; }

private:
    /// A deletion within another person's insertion names that too, or rejecting all would bring it back.
    QString takeRegionsOf(const QString &story)
    {
        static const QRegularExpression reference(uR"(<text:change(-start|-end)? text:change-id="([^"]*))"_s);
        static const QRegularExpression insertion(
            uR"re(<text:changed-region [^<>]*?id="([^"]*)"[^<>]*>\s*(<text:insertion>.*?</text:insertion>))re"_s,
            QRegularExpression::DotMatchesEverythingOption);
        QHash<QString, QString> insertions;
        for (const QRegularExpressionMatch &match : insertion.globalMatch(story))
            insertions.insert(match.captured(1), match.captured(2));
        QString regions;
        QString around;
        for (const QRegularExpressionMatch &match : reference.globalMatch(story)) {
            if (insertions.contains(match.captured(2)))
                around = match.captured(1) == "-start"_L1 ? insertions[match.captured(2)] : QString();
            regions += m_regions.take(match.captured(2))
                           .replace("</text:deletion>"_L1, "</text:deletion>"_L1 + around);
        }
        return regions;
    }

    static Openings innermostSpans(const Serializer &serializer, Openings openings)
    {
        std::size_t count = 0;
        while (count < openings.size()
               && serializer.nameInTag(openings[openings.size() - count - 1]) == "text:span")
            ++count;
        return openings.last(count);
    }

    static std::string repeated(const Serializer &serializer, Openings openings)
    {
        std::string markup;
        for (const std::string_view opening : openings)
            markup += serializer.repeated(opening);
        return markup;
    }

    /// A reader drops a plain space at the edge of a paragraph, or beside another.
    static std::string withFirmEdges(std::string_view markup)
    {
        static const QRegularExpression edge(uR"(^\s+|\s+$)"_s);
        return toQString(markup).replace(edge, u"<text:s/>"_s).toStdString();
    }

    /// The end of a start tag, and the author and the date.
    std::string signature() const
    {
        return std::string(R"( xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:creator>)")
            .append(author)
            .append("</dc:creator><dc:date>" + date() + "</dc:date>");
    }

    std::string addRegion(const std::string &kind, const std::string &content)
    {
        std::string id = m_prefix + std::to_string(++m_count);
        m_regions.insert(toQString(id),
                         toQString("<text:changed-region xml:id=\"" + id + "\" text:id=\"" + id + "\"><text:"
                                   + kind + "><office:change-info" + signature() + "</office:change-info>"
                                   + content + "</text:" + kind + "></text:changed-region>"));
        return id;
    }

    /// The file may hold revisions from an earlier export.
    std::string m_prefix = "cw" + std::to_string(QDateTime::currentMSecsSinceEpoch()) + '-';
    int m_count = 0;
    QHash<QString, QString> m_regions;
};

} // namespace

std::unique_ptr<RevisionWriter> odtRevisionWriter()
{
    return std::make_unique<OdtRevisionWriter>();
}

} // namespace cw
