// Times one job once, so that every run starts with cold caches. counting_bench.py calls it.

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/tokenizer/bpe_tokenizer.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QStringList>

#include <nlohmann/json.hpp>

#include <ctime>
#include <iostream>

namespace cw::bench {
namespace {

/// Cuts the text into ranges of at most that many tokens by bisection, which asks for a dozen counts a range.
Tokens countInRanges(const TokenIndex &index, std::string_view text, Tokens limit)
{
    constexpr std::size_t longestCodePoint = 4;
    Tokens total;
    for (ByteOffset begin = 0; begin < text.size();) {
        ByteOffset fits = begin;
        nextCodePoint(text, fits);
        ByteOffset beyond = index.offsetAfter(index.tokensBefore(begin) + limit * 2) + 1;
        while (beyond >= fits + 2 * longestCodePoint) {
            const ByteOffset middle = codePointStart(text, (fits + beyond) / 2);
            (index.count({begin, middle}) <= limit ? fits : beyond) = middle;
        }
        total += index.count({begin, fits});
        begin = fits;
    }
    return total;
}

std::shared_ptr<const Tokenizer> onPortablePath(const Tokenizer &tokenizer)
{
    const bpe::Encoding &encoding = dynamic_cast<const bpe::BpeTokenizer &>(tokenizer).encoding();
    return std::make_shared<bpe::BpeTokenizer>(tokenizer.name(), bpe::Vocabulary::builtIn(tokenizer.name()),
                                               encoding.preTokenizer().grammar(), bpe::CodePath::Portable);
}

double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

Result<Json> timeCounting(const QString &job, const QString &name, const QString &path)
{
    const auto text = readFile(path, qint64{1} << 31U);
    if (!text)
        return failure(text);
    const double beforeLoading = cpuSeconds();
    auto loaded = loadTokenizer(name);
    if (!loaded)
        return failure(loaded);
    const double loadSeconds = cpuSeconds() - beforeLoading;
    std::shared_ptr<const Tokenizer> tokenizer = *loaded;
    if (job == u"portable")
        tokenizer = onPortablePath(**loaded);

    QElapsedTimer wall;
    wall.start();
    const double start = cpuSeconds();
    Tokens tokens;
    if (job == u"index")
        tokens = tokenizer->index(*text)->total();
    else if (const int limit = job.toInt(); limit > 0)
        tokens = countInRanges(*tokenizer->index(*text), *text, Tokens(limit));
    else
        tokens = tokenizer->count(*text);
    const double seconds = cpuSeconds() - start;
    const double wallSeconds = static_cast<double>(wall.nsecsElapsed()) / 1e9;
    return Json{{"tokens", tokens.count()},
                {"seconds", seconds},
                {"wall_seconds", wallSeconds},
                {"load_seconds", loadSeconds}};
}

} // namespace
} // namespace cw::bench

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark that runs out of memory may as well abort.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 4) {
        std::cerr << "Usage: counting_bench count|portable|index|RANGE_TOKENS TOKENIZER FILE\n";
        return 2;
    }
    const auto figures = cw::bench::timeCounting(arguments[1], arguments[2], arguments[3]);
    if (!figures) {
        std::cerr << figures.error().message.toStdString() << '\n';
        return 1;
    }
    std::cout << cw::toJsonText(*figures) << '\n';
    return 0;
}
