#include "core/plan/fence.h"

#include "core/base/text.h"

namespace cw {

Fences::Fences(std::initializer_list<std::string_view> material)
{
    constexpr std::size_t longestTag = 48;
    for (const std::string_view text : material) {
        for (ByteOffset open = text.find('<'); open != std::string_view::npos;
             open = text.find('<', open + 1)) {
            // A model takes "< /TEXT >" and "<text lang=en>" for tags too.
            const QByteArray words = toByteArray(text.substr(open + 1, longestTag))
                                         .replace('/', ' ')
                                         .replace('>', ' ')
                                         .simplified();
            m_tags += '<' + words.left(words.indexOf(' ')).toLower() + '>';
        }
    }
}

std::string Fences::tag(const std::string &stem) const
{
    std::string name = stem;
    for (int number = 2; m_tags.contains(QByteArrayView('<' + name + '>')); ++number)
        name = stem + '-' + std::to_string(number);
    return name;
}

std::string Fences::round(const std::string &stem, std::string_view body) const
{
    const std::string name = tag(stem);
    return ('<' + name + ">\n").append(body).append("\n</" + name + '>');
}

std::string Fences::section(const std::string &stem, std::string_view body) const
{
    return body.empty() ? std::string() : round(stem, body) + "\n\n";
}

} // namespace cw
