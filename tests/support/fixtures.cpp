#include "tests/support/fixtures.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QDir>

#include <array>
#include <random>

namespace cw::test {

QString sourcePath(const QString &relativePath)
{
    return QDir(QString::fromUtf8(CHUNKWRIGHT_SOURCE_DIR)).filePath(relativePath);
}

std::optional<QString> externalDocument(const QString &relativePath)
{
    const QString folder = qEnvironmentVariable("CHUNKWRIGHT_TEST_DOCUMENTS");
    if (folder.isEmpty() || !QDir(folder).exists(relativePath))
        return std::nullopt;
    return QDir(folder).absoluteFilePath(relativePath);
}

std::string readFixture(const QString &path)
{
    auto bytes = readFile(path, qint64{1} << 30);
    if (!bytes)
        qFatal("%s", qPrintable(bytes.error().message));
    return *std::move(bytes);
}

QString writeFixture(const QString &path, std::string_view bytes)
{
    if (const auto written = writeFile(path, bytes); !written)
        qFatal("%s", qPrintable(written.error().message));
    return path;
}

std::string prose(int paragraphs, unsigned seed)
{
    static constexpr std::array subjects{"The pilot", "A clerk",  "The keeper",   "Our cook",
                                         "The mate",  "A farmer", "The surveyor", "One passenger"};
    static constexpr std::array verbs{"counted", "mended", "painted", "weighed",
                                      "sold",    "hid",    "found",   "carried"};
    static constexpr std::array objects{"the ropes", "a lantern", "the ledger", "two barrels",
                                        "the nets",  "a compass", "the oars",   "some letters"};
    static constexpr std::array endings{"before dawn",     "on the quay",    "in the fog",
                                        "after the storm", "without a word", "near the mill",
                                        "for a shilling",  "at low tide"};
    std::mt19937 random(seed);
    const auto pick = [&random](const auto &words) { return std::string(words.at(random() % words.size())); };

    std::string text;
    for (int paragraph = 1; paragraph <= paragraphs; ++paragraph) {
        text += "Entry " + std::to_string(paragraph) + " of log " + std::to_string(seed) + " follows.";
        for (auto sentences = 3 + random() % 4; sentences > 0; --sentences) {
            for (const auto *words : {&subjects, &verbs, &objects, &endings})
                text += ' ' + pick(*words);
            text += '.';
        }
        text += paragraph < paragraphs ? "\n\n" : "\n";
    }
    return text;
}

} // namespace cw::test
