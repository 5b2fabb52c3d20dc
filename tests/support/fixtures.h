#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace cw::test {

/// A file of the source tree.
QString sourcePath(const QString &relativePath);

/// A file in the folder of other people's documents that CHUNKWRIGHT_TEST_DOCUMENTS names, if it is there.
std::optional<QString> externalDocument(const QString &relativePath);

/// These two end the test program when they fail, since nothing that follows would mean anything.
std::string readFixture(const QString &path);
QString writeFixture(const QString &path, std::string_view bytes);

/// Made-up English prose in which no two paragraphs are alike. The same arguments give the same text.
std::string prose(int paragraphs, unsigned seed = 1);

} // namespace cw::test
