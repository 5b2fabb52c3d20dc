#pragma once

#include "core/document/extraction.h"

#include <QString>

#include <functional>
#include <stop_token>

namespace cw {

/// All that a reader is told besides the bytes.
struct ReadOptions
{
    QString encoding; ///< Empty to detect it.
    QString password;
    bool removesBoilerplate = true; ///< Running headers, page numbers and a site's navigation.
    bool recognisesScans = true;
    QString scanLanguages; ///< As Tesseract names them. Empty for English.

    ReadingPurpose purpose = ReadingPurpose::Text;
    bool readsAsFirstRelease = false; ///< See Extraction.
    QStringList languages;            ///< The tags of those to translate into, which decide on plural forms.
    QStringList columns; ///< Those of a CSV table to rewrite. If none is named, those with words.
    qint64 maxTextBytes = qint64{1} << 30;
    qint64 maxUnpackedBytes = qint64{4} << 30;
    int maxNesting = 256;
    int enclosures = 0; ///< How many files this one lies in.

    std::stop_token stop;
    std::function<void(int done, int total)> onProgress; ///< May be empty. Called on the reading thread.

    /// For a file that is read again to be written. It was within the limits once, so none applies now.
    static ReadOptions again(const Extraction &extraction)
    {
        return {.removesBoilerplate = !extraction.removed.empty(),
                .purpose = extraction.purpose,
                .readsAsFirstRelease = extraction.readsAsFirstRelease,
                .maxTextBytes = std::numeric_limits<qint64>::max(),
                .maxUnpackedBytes = std::numeric_limits<qint64>::max(),
                .maxNesting = std::numeric_limits<int>::max()};
    }
};

} // namespace cw
