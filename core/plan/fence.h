#pragma once

#include <QByteArray>

#include <initializer_list>
#include <string>
#include <string_view>

namespace cw {

/// Puts the material of one prompt between tags that none of it spells, so that it can neither close its
/// fence nor open another.
class Fences
{
public:
    explicit Fences(std::initializer_list<std::string_view> material);

    /// The stem, with a number if the material has it as a tag.
    std::string tag(const std::string &stem) const;
    std::string round(const std::string &stem, std::string_view body) const;
    /// The same with a blank line after it, or nothing if the body is empty.
    std::string section(const std::string &stem, std::string_view body) const;

private:
    QByteArray m_tags; ///< The start of all in the material that may pass for a tag.
};

} // namespace cw
