#include "core/provider/local/local_model.h"

#include "core/base/format.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/provider/local/model_shelf.h"
#include "core/system/memory.h"
#include "core/tokenizer/gguf_file.h"
#include "core/tokenizer/gguf_tokenizer.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

#include <algorithm>

namespace cw {
namespace {

/// On a processor, a longer prompt takes minutes to read.
constexpr Tokens usualWindow{8192};
constexpr Tokens usualEmbeddingWindow{2048};
constexpr Tokens leastWindow{2048};
constexpr int mostSlots = 4;
constexpr double shareOfMemory = 0.75;
constexpr double bytesForWork = 4e8;

/// One of the figures that the file gives for its architecture. Of one for each layer, the largest.
std::optional<std::int64_t> figureOf(const GgufFile &file, std::string_view name)
{
    const auto figures =
        file.integers(std::string(file.text("general.architecture")) + '.' + std::string(name));
    const std::int64_t largest = figures.empty() ? 0 : std::ranges::max(figures);
    return largest > 0 ? std::optional(std::min<std::int64_t>(largest, 1 << 24)) : std::nullopt;
}

/// A key and a value of 16-bit numbers for each head of each layer. Some models keep less.
double cacheBytesPerToken(const GgufFile &file)
{
    const std::int64_t heads = figureOf(file, "attention.head_count").value_or(1);
    const std::int64_t width = figureOf(file, "attention.key_length")
                                   .value_or(figureOf(file, "embedding_length").value_or(0) / heads);
    return 4 * static_cast<double>(figureOf(file, "block_count").value_or(0))
           * static_cast<double>(width * figureOf(file, "attention.head_count_kv").value_or(heads));
}

/// A large model comes in files named like "-00001-of-00003.gguf", of about one size.
int partsOf(const QString &path)
{
    static const QRegularExpression numbered(uR"(-\d{5}-of-(\d{5})\.gguf$)"_s);
    return std::max(1, numbered.match(path).captured(1).toInt());
}

Result<LocalModel> fitted(LocalModel model, const GgufFile &file, std::optional<Tokens> window,
                          const Computer &computer)
{
    const auto needs = [&, perToken = cacheBytesPerToken(file)](int count) {
        return static_cast<double>(model.bytes) * partsOf(model.path) + bytesForWork
               + perToken * model.window.toDouble() * count;
    };
    const auto fits = [&](int count) {
        return !computer.memory || needs(count) <= shareOfMemory * static_cast<double>(*computer.memory);
    };

    model.window = window.value_or(
        std::min(model.window, Tokens(figureOf(file, "context_length").value_or(model.window.count()))));
    while (!window && !fits(1) && model.window / 2 >= leastWindow)
        model.window = model.window / 2;
    if (computer.memory && needs(1) > static_cast<double>(*computer.memory)) {
        return failure(ErrorKind::Input, Tr::tr("“%1” needs about %2 of memory, and this computer has %3; "
                                                "choose a smaller model or context window.")
                                             .arg(QFileInfo(model.path).fileName(),
                                                  formatBytes(std::llround(std::min(needs(1), 1e18))),
                                                  formatBytes(*computer.memory)));
    }
    while (!model.embeds && model.parallel < std::min(mostSlots, computer.cores / 2)
           && fits(model.parallel + 1))
        ++model.parallel;
    return model;
}

QByteArray fingerprintOf(const QString &path)
{
    constexpr qint64 sample = 1 << 16;
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(sample) : QByteArray();
    file.seek(std::max<qint64>(0, file.size() - sample));
    return digestOf({std::to_string(file.size()), viewOf(head), viewOf(file.read(sample))}).toHex();
}

} // namespace

Computer Computer::here()
{
    static const Computer computer{installedMemoryBytes(), QThread::idealThreadCount()};
    return computer;
}

Result<LocalModel> planLocalModel(const QString &name, bool embeds, std::optional<Tokens> window,
                                  const Computer &computer)
{
    const auto offered = findOfferedModel(name);
    if (offered && offered->embeds && !embeds)
        return failure(ErrorKind::Input,
                       Tr::tr("“%1” makes vectors and no text; choose another model.").arg(name));
    const QFileInfo info(offered ? offered->path() : name);
    LocalModel model{.path = info.absoluteFilePath(),
                     .window = window.value_or(embeds ? usualEmbeddingWindow : usualWindow),
                     .embeds = embeds};
    if (offered && !info.exists())
        return model;
    if (!info.isFile()) {
        return failure(ErrorKind::Input, Tr::tr("There is no model “%1” on this computer; set model.name to "
                                                "a GGUF file, or to one that Chunkwright offers, such as %2.")
                                             .arg(name, defaultLocalModel(embeds)));
    }

    return GgufFile::open(model.path).and_then([&](const GgufFile &file) {
        model.bytes = info.size();
        model.fingerprint = fingerprintOf(model.path);
        model.countsExactly = canCountExactly(file) && model.path.endsWith(u".gguf", Qt::CaseInsensitive);
        return fitted(model, file, window, computer);
    });
}

} // namespace cw
