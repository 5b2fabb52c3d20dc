// Reads and cuts one file once, so that every run starts with cold caches. chunking_bench.py calls it.

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/chunking/chunk_stats.h"
#include "core/config/settings_sources.h"
#include "core/formats/reader.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

#include <ctime>
#include <iostream>
#include <utility>

namespace cw::bench {
namespace {

class CpuStopwatch
{
public:
    /// The CPU seconds of all threads since the last lap.
    double lap()
    {
        const std::clock_t start = std::exchange(m_start, std::clock());
        return static_cast<double>(m_start - start) / CLOCKS_PER_SEC;
    }

private:
    std::clock_t m_start = std::clock();
};

Result<Json> timeChunking(const QString &path, const QString &tokenizerName, const Settings &settings)
{
    Result<std::string> bytes = readFile(path, qint64{1} << 31U);
    if (!bytes)
        return failure(bytes);
    const auto tokenizer = loadTokenizer(tokenizerName);
    if (!tokenizer)
        return failure(tokenizer);
    Result<ChunkingOptions> options = ChunkingOptions::fromSettings(settings);
    if (!options)
        return failure(options);

    CpuStopwatch stopwatch;
    Result<Document> document = readDocument(path, std::move(*bytes));
    if (!document)
        return failure(document);
    const double reading = stopwatch.lap();
    const auto chunker = *Chunker::create(std::make_shared<Document>(std::move(*document)), *tokenizer);
    const double indexing = stopwatch.lap();
    const auto chunks = chunker->cut(*options);
    if (!chunks)
        return failure(chunks);
    const double cutting = stopwatch.lap();
    ChunkingOptions changed = *options;
    changed.size += changed.size / 16;
    const auto chunksAfterChange = chunker->cut(changed);
    const double cuttingAgain = stopwatch.lap();

    Json figures = toJson(chunkStats(*chunker, *chunks, *options));
    figures["reading"] = reading;
    figures["indexing"] = indexing;
    figures["cutting"] = cutting;
    figures["seconds"] = reading + indexing + cutting;
    figures["cutting_again"] = cuttingAgain;
    return figures;
}

} // namespace
} // namespace cw::bench

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark that runs out of memory may as well abort.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto settings = cw::settingsFromAssignments(arguments.mid(3));
    if (arguments.size() < 3 || !settings) {
        std::cerr << "Usage: chunking_bench FILE TOKENIZER [KEY=VALUE...]\n";
        return 2;
    }
    const auto figures = cw::bench::timeChunking(arguments[1], arguments[2], *settings);
    if (!figures) {
        std::cerr << figures.error().message.toStdString() << '\n';
        return 1;
    }
    std::cout << cw::toJsonText(*figures) << '\n';
    return 0;
}
