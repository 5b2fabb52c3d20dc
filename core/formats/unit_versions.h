#pragma once

#include "core/document/document.h"
#include "core/document/extraction.h"

#include <functional>

namespace cw {

struct TextRun
{
    enum class Kind : std::uint8_t { Words, NoteReference, StruckSign };

    std::string_view text;
    Kind kind = Kind::Words;
    Emphases emphases;
    std::string_view address; ///< Of the link that it lies in.
};

using TextRuns = std::vector<TextRun>;

std::string plainTextOf(const TextRuns &runs);

/// The units of a document, each as one version or as its source and its new text.
class UnitVersions
{
public:
    UnitVersions(const Document &document, const Replacements &replacements, RewriteLayout layout);

    /// Hands over the range in order: what lies outside units as text, and each unit as its versions.
    void walk(ByteRange range, const std::function<void(std::string_view)> &takeLayout,
              const std::function<void(const std::vector<TextRuns> &, ByteOffset)> &takeUnit) const;

private:
    TextRuns runsOf(std::size_t index, const UnitContent *replacement) const;
    std::vector<TextRuns> versionsOf(std::size_t index) const;
    Emphases emphasesOf(std::size_t unit) const;

    std::string_view m_text;
    const Extraction &m_extraction;
    const Replacements &m_replacements;
    RewriteLayout m_layout;
    std::vector<Echo> m_places; ///< Of all units and their echoes, in order, with any signs round them.
};

} // namespace cw
