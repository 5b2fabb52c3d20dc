#pragma once

#include "core/base/byte_block.h"
#include "core/base/byte_source.h"
#include "core/tokenizer/hashing.h"

#include <QtGlobal>

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace simdjson::dom {
class parser;
}

namespace cw::bpe {

constexpr bool isJsonSpace(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

/// Walks over JSON in a window that stays in a near cache. It knows no grammar: the caller says what it
/// expects. A view that it gives holds until the next call.
class JsonScanner
{
public:
    /// So many bytes may be read past the end of any string that it gives.
    static constexpr std::size_t padding = 32;

    /// Marks that may each have white space before them. A list spaces them alike thousands of times over, so
    /// the last spacing is tried first.
    class Marks
    {
    public:
        /// The text must outlive it.
        explicit Marks(std::string_view marks)
            : m_marks(marks)
        {}

    private:
        friend JsonScanner;
        static constexpr std::size_t wordCount = 3;

        std::string_view m_marks;
        std::array<std::uint64_t, wordCount> m_spaced{};
        std::size_t m_spacedSize = std::string_view::npos;
    };

    explicit JsonScanner(ByteSource source);
    ~JsonScanner();
    Q_DISABLE_COPY_MOVE(JsonScanner)

    /// Whether it has looked for a byte past the end.
    bool ranOut() const { return m_ranOut; }

    std::optional<char> takeByte();

    /// Takes all or none.
    bool take(Marks &expected)
    {
        const std::size_t size = expected.m_spacedSize;
        if (size > m_rest.size())
            return takeSpacedAnew(expected);
        std::uint64_t difference = 0;
        for (std::size_t i = 0; const std::uint64_t word : firstWords<Marks::wordCount>(m_rest.data(), size))
            difference |= word ^ expected.m_spaced[i++];
        if (difference != 0)
            return takeSpacedAnew(expected);
        m_rest.remove_prefix(size);
        return true;
    }

    /// A whole number with no sign, and any white space before it.
    bool takeNumber();

    /// After an opening quote: the string as it is written, up to the closing quote, which is taken too.
    std::optional<std::string_view> takeWrittenString();

    /// A string as it is meant. Nothing if one of its escapes is wrong.
    std::optional<std::string_view> resolve(std::string_view written);

    /// Takes a string and resolves it.
    std::optional<std::string_view> takeString()
    {
        const std::size_t size = ByteBlock(m_rest, 0).firstOf('"', '\\');
        if (size == ByteBlock::size || m_rest[size] != '"')
            return takeUnusualString();
        const std::string_view text = m_rest.substr(0, size);
        m_rest.remove_prefix(size + 1);
        return text;
    }

private:
    bool has(std::size_t offset) { return offset < m_rest.size() || readUpTo(offset); }
    bool readUpTo(std::size_t offset);
    std::size_t skipSpace(std::size_t offset);
    bool takeSpacedAnew(Marks &expected);
    std::optional<std::string_view> takeUnusualString();

    ByteSource m_source;
    std::string m_window;
    std::string_view m_rest;                         ///< What is in the window and not yet taken.
    std::unique_ptr<simdjson::dom::parser> m_parser; ///< For escapes.
    std::string m_resolved;
    bool m_ranOut = false;
};

} // namespace cw::bpe
