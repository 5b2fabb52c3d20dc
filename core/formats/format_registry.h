#pragma once

#include "core/formats/format.h"

#include <functional>

namespace cw {

/// The formats that can be read.
class FormatRegistry
{
public:
    static FormatRegistry &instance();

    /// Before any file is read. Of two that fit a file equally well, the earlier is taken.
    void add(std::unique_ptr<const Format> format);

    // Each gives null if there is none.
    const Format *named(std::string_view name) const;
    const Format *byEnding(const QString &fileName) const;
    const Format *ofBinaryFile(const FileSample &file) const;

    /// Goes by the ending of the name, and by the text where that says more.
    const Format &ofTextFile(const QString &fileName, std::string_view text, LineEnd lineEnd) const;

    /// Of all files that can be read, without their dots.
    QStringList endings() const;

private:
    FormatRegistry();

    const Format *first(const std::function<bool(const Format &)> &matches) const;

    std::vector<std::unique_ptr<const Format>> m_formats;
};

const Format &formatOf(const Document &document);

/// In order and apart. Those of a file that is its own text are found at the first call, since only a rewrite
/// needs them.
const std::vector<TextUnit> &unitsOf(const Document &document);

} // namespace cw
