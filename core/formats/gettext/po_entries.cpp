#include "core/formats/gettext/po_entries.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <charconv>

namespace cw {
namespace {

constexpr std::string_view poEscapes = "\\\"ntrabfv";
constexpr std::string_view poEscaped = "\\\"\n\t\r\a\b\f\v";

/// The ASCII character of an escape such as "\033" or "\x1b", and the escape's length.
std::optional<std::pair<char, std::size_t>> codeAt(std::string_view text)
{
    const bool isHexadecimal = text.starts_with("\\x");
    const std::string_view digits = text.substr(isHexadecimal ? 2 : 1, isHexadecimal ? 2 : 3);
    int code = 0;
    const char *end =
        std::from_chars(digits.data(), digits.data() + digits.size(), code, isHexadecimal ? 16 : 8).ptr;
    if (!text.starts_with('\\') || code <= 0 || code >= 0x80)
        return std::nullopt;
    return std::pair(static_cast<char>(code), static_cast<std::size_t>(end - text.data()));
}

/// Nothing unless it is one string in quotes.
std::optional<std::string> unquoted(std::string_view quoted)
{
    if (quoted.size() < 2 || !quoted.starts_with('"') || !quoted.ends_with('"'))
        return std::nullopt;
    std::string text;
    for (std::size_t at = 1; at + 1 < quoted.size(); ++at) {
        if (const auto code = codeAt(quoted.substr(at))) {
            text += code->first;
            at += code->second - 1;
            continue;
        }
        const std::size_t escape = quoted[at] == '\\' && at + 2 < quoted.size()
                                       ? poEscapes.find(quoted[at + 1])
                                       : std::string_view::npos;
        text += escape == std::string_view::npos ? quoted[at] : poEscaped[escape];
        at += escape == std::string_view::npos ? 0 : 1;
    }
    return text;
}

class PoParser
{
public:
    /// The range has the line's end.
    bool takeLine(std::string_view file, ByteRange range)
    {
        const ByteRange content = trimmedIn(file, range);
        const std::string_view line = content.of(file);
        if (line.empty())
            return true;
        if (!line.starts_with('"') && !line.starts_with("msgstr") && !m_entries.back().targets.empty()) {
            m_entries.emplace_back();
            m_hasSource = false;
            m_text = nullptr;
        }
        PoEntry &entry = m_entries.back();
        if (line.starts_with('#')) {
            takeComment(line, range);
            return true;
        }
        const std::string_view keyword = trimmed(line.substr(0, line.find('"')));
        if (!keyword.empty())
            m_text = textFor(keyword, content.begin);
        const auto text = unquoted(trimmed(line.substr(keyword.size())));
        if (!text || !m_text)
            return false;
        *m_text += *text;
        if (!entry.targets.empty())
            entry.targetRange.end = content.end;
        return true;
    }

    std::vector<PoEntry> take()
    {
        std::erase_if(m_entries, [](const PoEntry &entry) { return entry.targets.empty(); });
        return std::move(m_entries);
    }

private:
    void takeComment(std::string_view line, ByteRange range)
    {
        PoEntry &entry = m_entries.back();
        m_text = nullptr;
        if (line.starts_with("#,"))
            entry.flags = range;
        else if (line.starts_with("#.") || line.starts_with("# "))
            entry.comments.append(line.substr(2)).push_back(' ');
        else if (line.starts_with("#~"))
            entry = {};
    }

    std::string *textFor(std::string_view keyword, ByteOffset offset)
    {
        PoEntry &entry = m_entries.back();
        if (keyword == "msgctxt")
            return &entry.context;

        if (keyword == "msgid") {
            entry.begin = offset;
            m_hasSource = true;
            return &entry.source;
        }
        if (!m_hasSource)
            return nullptr;
        if (keyword == "msgid_plural")
            return &entry.plural.emplace();
        if (!keyword.starts_with("msgstr"))
            return nullptr;
        if (entry.targets.empty())
            entry.targetRange.begin = offset;
        return &entry.targets.emplace_back();
    }

    std::vector<PoEntry> m_entries{1};
    std::string *m_text = nullptr; ///< What a further string continues.
    bool m_hasSource = false;
};

} // namespace

Result<std::vector<PoEntry>> poEntriesIn(std::string_view file)
{
    PoParser parser;
    int number = 1;
    for (ByteRange line; line.end < file.size(); ++number) {
        line = {line.end, std::min(file.find('\n', line.end), file.size() - 1) + 1};
        if (!parser.takeLine(file, line))
            return failure(
                ErrorKind::Input,
                Tr::tr("Line %1 is neither a comment nor a part of a message; mend it there.").arg(number));
    }
    return parser.take();
}

std::string poStatement(std::string_view keyword, std::string_view text, std::string_view lineEnd)
{
    const std::string nextLine = ('"' + std::string(lineEnd)) + '"';
    const bool hasLines = !text.empty() && text.find('\n') < text.size() - 1;
    std::string statement = std::string(keyword) + " \"" + (hasLines ? nextLine : "");
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t escape = poEscaped.find(text[at]);
        statement += escape == std::string_view::npos ? std::string(1, text[at])
                                                      : std::string{'\\', poEscapes[escape]};
        if (text[at] == '\n' && at + 1 < text.size())
            statement += nextLine;
    }
    return statement + '"';
}

} // namespace cw
