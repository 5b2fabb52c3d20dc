#pragma once

// A rewrite as tracked changes. Every byte of the file stays, and revisions are spliced in between.

#include "core/formats/markup/serializer.h"
#include "core/formats/markup/source_editor.h"
#include "core/formats/markup/wording.h"
#include "core/formats/package/zip.h"

namespace cw {

/// The openings of the wrappers round a place, outermost first.
using Openings = std::span<const std::string_view>;

/// Spells revisions and comments for one file.
class RevisionWriter
{
public:
    static constexpr std::string_view author = "Chunkwright";

    RevisionWriter();
    virtual ~RevisionWriter() = default;
    Q_DISABLE_COPY_MOVE(RevisionWriter)

    /// What stands in the place of that markup.
    virtual std::string deletion(Serializer &serializer, Openings round, std::string_view markup) = 0;
    /// The words get the formatting of the wrappers that they are to be like.
    virtual std::string insertion(Serializer &serializer, Openings round, Openings like,
                                  std::string_view words) = 0;
    /// Of a whole passage. The comment may be empty.
    virtual std::string finishedPassage(Serializer &serializer, std::string markup,
                                        const QString &comment) = 0;
    virtual std::string finishedPart(std::string text) = 0;

    /// Other parts that have to change or be added, once all those with passages are finished.
    virtual std::vector<ZipEntry> otherParts() = 0;

protected:
    /// In ISO 8601.
    const std::string &date() const { return m_date; }

    static std::string closings(const Serializer &serializer, Openings openings);

private:
    std::string m_date;
};

/// The markup to put in place of the passage's range. Its objects stay in their order.
std::string revisedPassage(const Passage &passage, const Wording &wording, SourceEditor &editor,
                           Serializer &serializer, RevisionWriter &writer);

} // namespace cw
