#include "app/cli/inputs.h"

#include "app/cli/console.h"
#include "app/cli/store_access.h"
#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/chunking/leaving_out.h"
#include "core/config/chunking_settings.h"
#include "core/formats/folder_listing.h"
#include "core/formats/reader.h"
#include "core/plan/reading_settings.h"
#include "core/project/readiness.h"
#include "core/system/terminal.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace cw::cli {
namespace {

/// By the canonical path of each file.
Result<QHash<QString, int>> parsePriorities(const QStringList &assignments, const QStringList &batch)
{
    QSet<QString> inBatch;
    for (const QString &file : assignments.isEmpty() ? QStringList() : batch)
        inBatch.insert(QFileInfo(file).canonicalFilePath());
    QHash<QString, int> priorities;
    for (const QString &assignment : assignments) {
        bool isNumber = false;
        const short priority = assignment.section(u'=', -1).toShort(&isNumber);
        const QString path = assignment.section(u'=', 0, -2);
        if (isNumber && !path.isEmpty() && !QFileInfo::exists(path))
            return failure(ErrorKind::Input,
                           Tr::tr("--priority names “%1”, which does not exist; check the name.").arg(path));
        if (!isNumber || path.isEmpty()) {
            return failure(
                ErrorKind::Input,
                Tr::tr("“%1” is not a priority; write a file’s name, = and a whole number.").arg(assignment));
        }
        bool applies = false;
        for (const Listing listing = expandFolders({path}); const QString &file : listing.files) {
            const QString canonical = QFileInfo(file).canonicalFilePath();
            priorities.insert(canonical, priority);
            applies = applies || inBatch.contains(canonical);
        }
        if (!applies)
            return failure(
                ErrorKind::Input,
                Tr::tr("--priority names “%1”, which is not among the documents; check the name.").arg(path));
    }
    return priorities;
}

/// The password comes from the environment or the terminal, since an argument would show in lists of
/// processes.
Result<Document> readUnlocking(const QString &path, ReadOptions options)
{
    auto document = readDocument(path, options);
    if (document || document.error().kind != ErrorKind::Password)
        return document;
    options.password = askForSecret(Tr::tr("Password of “%1”:").arg(path));
    return options.password.isEmpty() ? document : readDocument(path, options);
}

/// Each title that is found is taken out of those still sought.
Result<CutConstraints> constraintsFor(const Invocation &invocation, const Document &document,
                                      QStringList &sought)
{
    auto pages = invocation.skippedPages.isEmpty() ? std::vector<int>()
                                                   : pagesInList(document, invocation.skippedPages);
    if (!pages)
        return failure(pages);
    std::vector<ByteRange> ranges;
    for (const QString &title : invocation.skippedSections) {
        const std::vector<ByteRange> sections = rangesOfSections(document, title);
        if (!sections.empty())
            sought.removeAll(title);
        ranges.insert(ranges.end(), sections.begin(), sections.end());
    }
    CutConstraints constraints;
    leaveOut(constraints, document, *std::move(pages), std::move(ranges));
    for (const ByteRange range : constraints.excluded) {
        const std::string_view text = trimmed(range.of(document.text));
        const std::string_view ending =
            text.substr(codePointStart(text, text.size() - std::min<std::size_t>(text.size(), 40)));
        tell(Tr::tr("Left out of “%1”: %Ln character(s), from “%2” to “…%3”.", nullptr,
                    static_cast<int>(codePointCount(text)))
                 .arg(document.name, excerpt(text, 40), excerpt(ending, 60)));
    }
    return constraints;
}

} // namespace

Result<Document> readOperand(const QString &operand, const Settings &settings)
{
    ReadOptions options = readOptionsFrom(settings);
    options.password = qEnvironmentVariable("CHUNKWRIGHT_DOCUMENT_PASSWORD");
    const auto readBytes = [&options](std::string &&bytes) {
        return readDocument(u"stdin"_s, std::move(bytes), options);
    };
    auto document = operand == u'-'
                        ? readStandardInput(options.maxTextBytes, IfTooLarge::Split).and_then(readBytes)
                        : readUnlocking(operand, options);
    if (!document && document.error().kind == ErrorKind::Password)
        document.error().message =
            Tr::tr("%1 It is read from CHUNKWRIGHT_DOCUMENT_PASSWORD.").arg(document.error().message);
    if (!document)
        return document;
    const TextForm &form = document->form;
    if (form.encoding != TextForm().encoding && !form.byteOrderMark && options.encoding.isEmpty()) {
        tell(Tr::tr("“%1” was read as %2; if that is wrong, set document.encoding.")
                 .arg(document->name, toQString(form.encoding)));
    }
    std::ranges::for_each(noticesFor(*document), tell);
    return document;
}

Result<Inputs> Inputs::read(const Invocation &invocation, const Recipe &recipe)
{
    const auto fitted =
        checkFlagsApply(invocation, recipe.settings).and_then([&recipe] { return fitChunking(recipe); });
    if (!fitted)
        return failure(fitted);
    if (!invocation.request.empty()) {
        const auto request =
            std::make_shared<const Document>(Conversation::asking(invocation.request).toDocument());
        return Chunker::create(request, recipe.tokenizer).map([&](const auto &chunker) {
            return Inputs{.recipe = recipe,
                          .chunking = *fitted,
                          .batch = {.sources = {{.chunker = chunker}}, .inputFiles = invocation.inputFiles}};
        });
    }
    const Listing listing = expandFolders(invocation.operands);
    const QStringList &files = listing.files;
    const auto priorities = parsePriorities(invocation.priorities, files);
    if (!priorities)
        return failure(priorities);
    if (!listing.passedOver.isEmpty())
        tell(listing.notice());

    QElapsedTimer timer;
    timer.start();
    Inputs inputs{.recipe = recipe, .chunking = *fitted, .batch = {.inputFiles = invocation.inputFiles}};
    for (const QString &file : files) {
        const QFileInfo info(file);

        const auto chunker = readOperand(file, recipe.settings).and_then([&](Document &&document) {
            if (file != u'-')
                document.name = listing.nameOf(file);
            return Chunker::create(std::make_shared<const Document>(std::move(document)), recipe.tokenizer);
        });
        if (chunker) {
            inputs.batch.sources.push_back(
                {*chunker, {}, priorities->value(info.canonicalFilePath()), listing.subfolders.value(file)});
        } else if (files.size() == 1) {
            return failure(chunker);
        } else {
            tell(chunker.error().message);
            inputs.batch.unread.push_back({listing.nameOf(file), chunker.error().message,
                                           info.absoluteFilePath(), listing.subfolders.value(file)});
        }
    }
    if (inputs.batch.sources.empty())
        return failure(
            ErrorKind::Input,
            Tr::tr("There is no document that can be read; name one such as a PDF, DOCX or text file."));
    QStringList sought = invocation.skippedSections;
    for (JobSource &source : inputs.batch.sources) {
        const auto constraints = constraintsFor(invocation, *source.chunker->document(), sought);
        if (!constraints)
            return failure(constraints);
        source.constraints = *constraints;
    }
    if (!sought.isEmpty())
        return failure(
            ErrorKind::Input,
            Tr::tr("No section has the title “%1”; write it as in the heading.").arg(sought.front()));
    inputs.batch.analysisTime = Millis(timer.elapsed());
    if (!fitted->explanation.isEmpty())
        tell(fitted->explanation);
    return inputs;
}

Result<Inputs> Inputs::readForSample(const Invocation &invocation)
{
    Settings settings = invocation.settings;
    if (cutsBySubject(settings))
        settings.reset(keys::chunkStrategy.name());
    return Recipe::fromSettings(settings).and_then([&](const Recipe &own) { return read(invocation, own); });
}

Result<> Inputs::findSubjects(Embedder &embedder)
{
    if (!cutsBySubject(recipe.settings) || recipe.task->traits().takesRequest
        || recipe.task->traits().searches)
        return {};
    for (JobSource &source : batch.sources) {
        const auto chunker = embedder.withSubjects(source.chunker, source.constraints);
        if (!chunker)
            return failure(chunker);
        source.chunker = *chunker;
    }
    return {};
}

Result<Embedder> embedderFor(const Settings &settings, bool isWanted)
{
    if (!isWanted)
        return Embedder(settings, nullptr);
    return embeddingRecipeOf(settings).and_then([&](const Recipe &recipe) {
        return openStoreFor(settings).map([&](const std::shared_ptr<Store> &store) {
            Embedder embedder(settings, store, findKey(recipe.model));
            embedder.onPurchase = [](const Estimate &estimate) { tell(describePurchase(estimate)); };
            return embedder;
        });
    });
}

void tellOfVectors(const Embedder &embedder)
{
    if (const QString notice = embedder.notice(); !notice.isEmpty())
        tell(notice);
    if (embedder.spent() > Money())
        tell(Tr::tr("The vectors cost %1.").arg(formatMoney(embedder.spent())));
}

} // namespace cw::cli
