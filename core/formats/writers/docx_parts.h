#pragma once

// The parts of a new DOCX file other than its body.

#include "core/formats/package/zip.h"

#include <QStringList>

#include <vector>

namespace cw {

/// Each list has a numbering of its own, so that it starts afresh.
struct DocxList
{
    std::optional<unsigned> firstNumber; ///< Nothing for bullets.
    int indent = 0;                      ///< In twentieths of a point, like all lengths in the format.
};

inline constexpr int docxIndentStep = 420;

/// The body names a list by its place from 1, and a link as "link" and its place from 1.
struct DocxContent
{
    QString body;
    std::vector<DocxList> lists;
    QStringList links;
    std::vector<std::pair<QString, QByteArray>> pictures; ///< The body names each by the name of its file.
};

int docxTextWidth();

std::vector<ZipEntry> docxPartsOf(const DocxContent &content, const QString &title,
                                  const QString &language = {});

} // namespace cw
