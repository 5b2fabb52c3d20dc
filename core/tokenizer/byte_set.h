#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace cw::bpe {

class ByteSet
{
public:
    bool empty() const { return m_isEmpty; }
    bool contains(char byte) const { return m_members[static_cast<std::uint8_t>(byte)]; }

    void insert(char byte)
    {
        m_members[static_cast<std::uint8_t>(byte)] = true;
        m_isEmpty = false;
    }

    /// The offset of the first member from the given one on, or the text's size.
    std::size_t find(std::string_view text, std::size_t from) const
    {
        if (m_isEmpty)
            return text.size();
        const auto isMember = [this](char byte) { return contains(byte); };
        return std::find_if(text.begin() + from, text.end(), isMember) - text.begin();
    }

private:
    std::array<bool, 256> m_members{};
    bool m_isEmpty = true;
};

} // namespace cw::bpe
