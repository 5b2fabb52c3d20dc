#pragma once

#include <QLocale>

#include <string>

namespace cw {

/// The language that a translated file declares.
struct TargetLanguage
{
    /// An empty tag stands for a language that is not known.
    explicit TargetLanguage(const QString &languageTag)
        : tag(languageTag.isEmpty() ? "und" : languageTag.toStdString())
        , isRightToLeft(!languageTag.isEmpty() && QLocale(languageTag).textDirection() == Qt::RightToLeft)
    {}

    std::string code() const { return tag.substr(0, tag.find('-')); }

    /// Such text may be set in columns.
    bool isEastAsian() const { return code() == "ja" || code() == "zh" || code() == "ko"; }

    std::string tag;
    bool isRightToLeft;
};

} // namespace cw
