#include "core/formats/markup/source_editor.h"

namespace cw {

std::string SourceEditor::take(ByteRange range)
{
    std::string bytes;
    for (auto next = m_replacements.lower_bound(range.begin);
         next != m_replacements.end() && next->second.end <= range.end; next = m_replacements.erase(next)) {
        bytes.append(ByteRange{range.begin, next->first}.of(m_text)).append(next->second.text);
        range.begin = next->second.end;
    }
    return bytes.append(range.of(m_text));
}

bool SourceEditor::replace(ByteRange range, std::string text)
{
    if (!m_replacements.empty() && m_replacements.begin()->first < range.end)
        return false;
    m_replacements.emplace(range.begin, Replacement{range.end, std::move(text)});
    return true;
}

} // namespace cw
