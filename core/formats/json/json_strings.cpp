#include "core/formats/json/json_strings.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/text/text_measures.h"

#include <nlohmann/json.hpp>

namespace cw {
namespace {

bool isSoundJson(std::string_view file)
{
    // The library takes a NUL for the end.
    if (file.find('\0') != std::string_view::npos)
        return false;
    return Json::accept(file) || std::ranges::all_of(linesOf(file), [file](ByteRange line) {
               return Json::accept(line.of(file));
           });
}

ByteRange jsonStringAt(std::string_view file, ByteOffset begin)
{
    ByteOffset end = begin + 1;
    while (file[end] != '"')
        end += file[end] == '\\' ? 2 : 1;
    return {begin, end + 1};
}

/// The library says whether the text is sound and what its strings mean, but not where they are.
class JsonStringFinder
{
public:
    explicit JsonStringFinder(std::string_view file)
        : m_file(file)
        , m_isNotebook(file.find("\"nbformat\"") != std::string_view::npos)
    {}

    std::size_t depth() const { return m_open.size() - 1; }
    std::vector<KeyedString> take() { return std::move(m_strings); }

    /// Returns where the next token may start.
    ByteOffset takeToken(ByteOffset at)
    {
        const char sign = m_file[at];
        KeyedString &current = m_open.back();
        if (sign == '{')
            m_open.push_back({.path = pathBelow(current.path, current.key), .parent = at + 1});
        else if (sign == '[')
            m_open.push_back({.path = current.path, .key = pathBelow({}, current.key), .parent = at + 1});
        else if (sign == '}' || sign == ']')
            m_open.pop_back();
        return sign == '"' ? takeString(jsonStringAt(m_file, at)) : at + 1;
    }

private:
    ByteOffset takeString(ByteRange range)
    {
        KeyedString &current = m_open.back();
        std::string text = Json::parse(range.of(m_file)).get<std::string>();
        if (const std::size_t next = m_file.find_first_not_of(" \t\r\n", range.end);
            next != std::string_view::npos && m_file[next] == ':') {
            current.key = std::move(text);
            current.keyRange = range;
        } else if (current.key == "cell_type" && m_isNotebook) {
            m_isInMarkdown = text == "markdown";
        } else if (!m_isNotebook || (m_isInMarkdown && current.key == "source")) {
            m_strings.push_back(
                {current.path, current.key, current.parent, current.keyRange, range, std::move(text)});
        }
        return range.end;
    }

    std::string_view m_file;
    bool m_isNotebook;
    bool m_isInMarkdown = false;
    std::vector<KeyedString> m_open{1};
    std::vector<KeyedString> m_strings;
};

} // namespace

Result<std::vector<KeyedString>> jsonStringsIn(std::string_view file, const ReadOptions &options)
{
    if (!isSoundJson(file))
        return failure(ErrorKind::Input, Tr::tr("It is not valid JSON, so its values cannot be told from its "
                                                "keys; mend it, or turn task.keep_structure off."));
    JsonStringFinder finder(file);
    for (ByteOffset at = 0; at < file.size();) {
        at = finder.takeToken(at);
        if (std::cmp_greater(finder.depth(), options.maxNesting))
            return tl::unexpected<Error>(TreeBuilder::nestsTooDeeply(options));
    }
    return finder.take();
}

} // namespace cw
