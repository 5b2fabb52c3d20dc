#pragma once

#include "core/formats/catalogue/catalogue_pass.h"
#include "core/formats/format.h"

namespace cw {

/// A format whose words are strings for a program, or cells. A rewrite walks the file again, and puts in
/// their new spellings.
class CatalogueFormat : public Format
{
public:
    using Format::Format;

    bool dependsOnPurpose() const override { return true; }
    bool dependsOnLanguages() const override { return true; }

    /// One whose traits have a syntax is its own text unless it is read for a rewrite.
    Result<Document> read(std::string content, const TextForm &form,
                          const ReadOptions &options) const override;
    bool canRewrite(const Document &document) const override { return document.extraction != nullptr; }
    Result<std::string> rewrite(const Document &document, const Replacements &replacements,
                                RewriteLayout layout) const override;
    Result<std::string> translate(const Document &document, const Replacements &replacements,
                                  const QString &language) const override;

protected:
    virtual Result<> walk(std::string_view file, CataloguePass &catalogue) const = 0;

    /// What stands between a source and its new words. Empty if a program could not use both.
    virtual std::string bilingualSeparator() const { return {}; }

private:
    Result<std::string> write(const Document &document, const Replacements &replacements,
                              const QString &language, const std::string &separator) const;
};

} // namespace cw
