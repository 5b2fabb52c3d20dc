#pragma once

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

    qint64 maxTextBytes = qint64{1} << 30;
    qint64 maxUnpackedBytes = qint64{4} << 30;
    int maxNesting = 256;

    std::stop_token stop;
    std::function<void(int done, int total)> onProgress; ///< May be empty. Called on the reading thread.
};

} // namespace cw
