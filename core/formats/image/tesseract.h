#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <stop_token>

namespace cw {

/// The fields of a row of Tesseract's table.
enum TesseractField : std::uint8_t {
    Depth = 0,
    Left = 6,
    Top = 7,
    Width = 8,
    Height = 9,
    Confidence = 10,
    WordText = 11,
    FieldCount = 12
};

/// Empty if it is not installed.
QString findTesseract();

/// What it reads in the file of a picture. An error says what went wrong, in a few words.
Result<QString> tesseractTableOf(const QString &program, const QByteArray &picture, const QString &languages,
                                 const QStringList &options, const std::stop_token &stop);

} // namespace cw
