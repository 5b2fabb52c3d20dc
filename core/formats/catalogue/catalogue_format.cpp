#include "core/formats/catalogue/catalogue_format.h"

#include "core/base/tr.h"

namespace cw {

Result<Document> CatalogueFormat::read(std::string content, const TextForm &form,
                                       const ReadOptions &options) const
{
    if (traits().syntax != TextSyntax::None && options.purpose == ReadingPurpose::Text)
        return parse(std::move(content), form);
    CataloguePass catalogue(options);
    if (const Result<> walked = walk(content, catalogue); !walked)
        return failure(walked);
    catalogue.blocks().extraction().file = std::move(content);
    Result<Document> document = catalogue.blocks().finish(traits());
    if (!document)
        return document;
    if (document->extraction->units.empty())
        return failure(ErrorKind::Input, options.purpose == ReadingPurpose::Text
                                             ? Tr::tr("It holds no text; choose a file with some text in it.")
                                             : Tr::tr("It holds no words for this task: its strings are "
                                                      "empty, codes, locked or translated already."));
    document->form = form;
    return document;
}

Result<std::string> CatalogueFormat::rewrite(const Document &document, const Replacements &replacements,
                                             RewriteLayout layout) const
{
    const bool isBilingual = layout == RewriteLayout::Bilingual;
    if (isBilingual && bilingualSeparator().empty())
        return failure(
            ErrorKind::Input,
            Tr::tr("“%1” cannot hold two versions of a message; end the name in .docx, .html or .txt.")
                .arg(document.name));
    return write(document, replacements, {}, isBilingual ? bilingualSeparator() : std::string());
}

Result<std::string> CatalogueFormat::translate(const Document &document, const Replacements &replacements,
                                               const QString &language) const
{
    return write(document, replacements, language, {});
}

Result<std::string> CatalogueFormat::write(const Document &document, const Replacements &replacements,
                                           const QString &language, const std::string &separator) const
{
    ReadOptions options = ReadOptions::again(*document.extraction);
    options.languages = {language};
    CataloguePass catalogue(options, document, replacements, separator);
    if (!walk(document.extraction->file, catalogue) || catalogue.hasLostAnswers())
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” no longer reads as it did when this session began; export in another "
                              "format, or open the file and run it again.")
                           .arg(document.name));
    if (catalogue.hasPassedOverAllAnswers())
        return failure(
            ErrorKind::Input,
            Tr::tr("“%1” has no open target for the new words; end the name in .docx, .html or .txt.")
                .arg(document.name));
    return catalogue.changes().appliedTo(document.extraction->file);
}

} // namespace cw
