#pragma once

#include "core/formats/format.h"
#include "core/formats/markup/reading.h"
#include "core/formats/markup/revisions.h"
#include "core/formats/markup/serializer.h"
#include "core/formats/markup/target_language.h"
#include "core/formats/package/zip.h"

namespace cw {

/// A format whose words stand between markup. A rewrite reads the file again, and changes only those.
class MarkupFormat : public Format
{
public:
    using Format::Format;

    Result<Document> read(std::string content, const TextForm &form,
                          const ReadOptions &options) const override;
    bool dependsOnPurpose() const override { return true; }
    bool canRewrite(const Document &document) const override;
    /// Refuses a file in which one of the document's units cannot be found, and content that breaks the rules
    /// of UnitContent.
    Result<std::string> rewrite(const Document &document, const Replacements &replacements,
                                RewriteLayout layout) const override;

    Result<std::string> revise(const Document &document, const Replacements &replacements,
                               const UnitComments &comments) const override;

    Result<std::string> translate(const Document &document, const Replacements &replacements,
                                  const QString &language) const override;

    virtual Result<> readPassages(std::string_view file, Reading &reading) const = 0;
    virtual std::unique_ptr<Serializer> serializerFor(const Source &source, std::string encoding) const;
    /// Null unless the format tracks changes.
    virtual Result<std::unique_ptr<RevisionWriter>> revisionWriterFor(std::string_view file) const;

protected:
    /// Makes a translated file say its language and direction, and drops what fitted only the old words.
    virtual Result<std::string> inLanguage(const Document &source, std::string file,
                                           const TargetLanguage &language) const;
};

/// One whose parts lie in a ZIP archive.
class PackageFormat : public MarkupFormat
{
public:
    using MarkupFormat::MarkupFormat;

    bool hasSignature(const FileSample &file) const final;
    Result<> readPassages(std::string_view file, Reading &reading) const final;

protected:
    /// The media type is what the archive declares, if anything.
    virtual bool isOwnPackage(const ZipReader &package, std::string_view mediaType) const = 0;
    virtual Result<> readParts(ZipReader &package, Reading &reading) const = 0;
};

} // namespace cw
