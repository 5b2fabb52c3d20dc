#include "core/tokenizer/spellings.h"

#include "core/base/text.h"

#include <array>
#include <optional>

namespace cw::bpe {

namespace {

/// The file spells a printable byte of Latin-1 as itself, and the others as the characters from U+0100 on.
constexpr auto bytesByCharacter = [] {
    std::array<std::optional<char>, 512> bytes{};
    std::size_t nextStandIn = 256;
    for (std::size_t byte = 0; byte < 256; ++byte) {
        const bool isPrintable = (byte > ' ' && byte <= '~') || (byte > 0xA0 && byte != 0xAD);
        bytes[isPrintable ? byte : nextStandIn++] = static_cast<char>(byte);
    }
    return bytes;
}();

} // namespace

std::string bytesSpeltBy(std::string_view spelling)
{
    std::string bytes;
    for (ByteOffset offset = 0; offset < spelling.size();) {
        const char32_t character = nextCodePoint(spelling, offset);
        const std::optional<char> byte =
            character < bytesByCharacter.size() ? bytesByCharacter[character] : std::nullopt;
        if (!byte)
            return {};
        bytes += *byte;
    }
    return bytes;
}

} // namespace cw::bpe
