#include "core/document/text_form.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/lines.h"

#include <unicode/utf8.h>

#include <array>

namespace cw {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

struct WideEncoding
{
    std::string_view name;
    std::string_view mark; ///< As long as one code unit.
    bool bigEndian = false;

    std::size_t unitSize() const { return mark.size(); }
    std::size_t shiftOf(std::size_t byte) const { return 8 * (bigEndian ? unitSize() - 1 - byte : byte); }

    char32_t unitAt(std::string_view bytes, std::size_t offset) const
    {
        char32_t unit = 0;
        for (std::size_t byte = 0; byte < unitSize(); ++byte)
            unit |= char32_t{static_cast<unsigned char>(bytes[offset + byte])} << shiftOf(byte);
        return unit;
    }

    void appendUnit(std::string &bytes, char32_t unit) const
    {
        for (std::size_t byte = 0; byte < unitSize(); ++byte)
            bytes += static_cast<char>(unit >> shiftOf(byte));
    }
};

// The mark of UTF-32LE starts with that of UTF-16LE, so it comes first.
constexpr auto wideEncodings = std::to_array<WideEncoding>({
    {"UTF-32LE", "\xFF\xFE\0\0"sv, false},
    {"UTF-32BE", "\0\0\xFE\xFF"sv, true},
    {"UTF-16LE", "\xFF\xFE", false},
    {"UTF-16BE", "\xFE\xFF", true},
});

void appendUtf8(std::string &text, char32_t codePoint)
{
    const int length = U8_LENGTH(codePoint);
    const unsigned lead = length == 1 ? 0U : 0xF00U >> length;
    text += static_cast<char>(lead | codePoint >> (6 * (length - 1)));
    for (int rest = length - 2; rest >= 0; --rest)
        text += static_cast<char>(0x80U | (codePoint >> (6 * rest) & 0x3FU));
}

/// By hand, since QStringDecoder lets lone surrogates and a cut-off end pass.
std::optional<std::string> decodeWide(std::string_view bytes, const WideEncoding &encoding)
{
    const std::size_t step = encoding.unitSize();
    if (bytes.size() % step != 0)
        return std::nullopt;
    std::string text;
    text.reserve(bytes.size() / step);
    for (std::size_t offset = step; offset < bytes.size(); offset += step) {
        char32_t codePoint = encoding.unitAt(bytes, offset);
        if (step == 2 && QChar::isHighSurrogate(codePoint) && offset + step < bytes.size()
            && QChar::isLowSurrogate(encoding.unitAt(bytes, offset + step))) {
            offset += step;
            codePoint = QChar::surrogateToUcs4(static_cast<char16_t>(codePoint),
                                               static_cast<char16_t>(encoding.unitAt(bytes, offset)));
        }
        if (QChar::isSurrogate(codePoint) || codePoint > QChar::LastValidCodePoint)
            return std::nullopt;
        appendUtf8(text, codePoint);
    }
    return text;
}

std::string encodeWide(std::string_view text, const WideEncoding &encoding, bool withMark)
{
    std::string bytes(withMark ? encoding.mark : ""sv);
    bytes.reserve(text.size() * encoding.unitSize());
    for (ByteOffset offset = 0; offset < text.size();) {
        char32_t codePoint = nextCodePoint(text, offset);
        if (encoding.unitSize() == 2 && QChar::requiresSurrogates(codePoint)) {
            encoding.appendUnit(bytes, QChar::highSurrogate(codePoint));
            codePoint = QChar::lowSurrogate(codePoint);
        }
        encoding.appendUnit(bytes, codePoint);
    }
    return bytes;
}

/// Enough of a file to tell what it is.
std::string_view openingOf(std::string_view bytes)
{
    return bytes.substr(0, 8192);
}

bool looksBinary(std::string_view bytes)
{
    const std::string_view opening = openingOf(bytes);
    const auto controls = std::ranges::count_if(opening, [](char byte) {
        return isAscii(byte) && byte < ' ' && !isAsciiSpace(byte) && byte != '\x1B' && byte != '\b';
    });
    return opening.find('\0') != std::string_view::npos
           || (controls > 2 && controls * 16 > std::ssize(opening));
}

/// In UTF-16 the zero bytes of spaces and ASCII fall on one side of each pair, and seldom on both.
bool looksLikeUnmarkedUtf16(std::string_view bytes)
{
    const std::string_view opening = openingOf(bytes);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t offset = 0; offset < opening.size(); ++offset)
        zeros[offset % 2] += opening[offset] == '\0' ? 1 : 0;
    const std::size_t most = std::ranges::max(zeros);
    return most * 64 > opening.size() && std::ranges::min(zeros) * 4 < most
           && opening.find("\0\0\0"sv) == std::string_view::npos;
}

bool isUtf8(std::string_view bytes)
{
    return QByteArrayView(bytes).isValidUtf8();
}

std::uint32_t firstLineNotInUtf8(std::string_view bytes)
{
    LineReader lines(bytes, commonestLineEnd(bytes));
    Line line = lines.next();
    while (!lines.atEnd() && isUtf8(line.content.of(bytes)))
        line = lines.next();
    return line.number;
}

Result<> checkIsUtf8Text(const QString &name, std::string_view bytes)
{
    if (looksLikeUnmarkedUtf16(bytes)) {
        return failure(ErrorKind::Input, Tr::tr("“%1” seems to be UTF-16 without a byte order mark, an "
                                                "encoding that cannot be read; save it as UTF-8.")
                                             .arg(name));
    }
    if (looksBinary(bytes))
        return failure(
            ErrorKind::Input,
            Tr::tr("“%1” is a binary file, with NUL or other control bytes; choose a text or Markdown file.")
                .arg(name));
    if (!isUtf8(bytes)) {
        return failure(ErrorKind::Input, Tr::tr("“%1” is not valid UTF-8 at line %2, so it is damaged or in "
                                                "another encoding; save it as UTF-8.")
                                             .arg(name, QString::number(firstLineNotInUtf8(bytes))));
    }
    return {};
}

/// The next line end at or after the offset, or an empty range at the end of the text.
ByteRange nextLineEnd(std::string_view text, ByteOffset from)
{
    const auto *const found =
        std::find_if(text.begin() + from, text.end(), [](char byte) { return byte == '\n' || byte == '\r'; });
    const auto begin = static_cast<ByteOffset>(found - text.begin());
    return {begin, std::min(text.size(), begin + (text.substr(begin).starts_with("\r\n") ? 2 : 1))};
}

std::size_t lineEndCount(std::string_view text)
{
    std::size_t count = 0;
    for (ByteRange end = nextLineEnd(text, 0); !end.empty(); end = nextLineEnd(text, end.end))
        ++count;
    return count;
}

std::string_view spellingOf(LineEnd lineEnd)
{
    constexpr std::array spellings{"\n"sv, "\r\n"sv, "\r"sv};
    return spellings[static_cast<std::size_t>(lineEnd)];
}

} // namespace

Result<DecodedText> decodeText(const QString &name, std::string bytes)
{
    TextForm form;
    const auto *const wide = std::ranges::find_if(
        wideEncodings, [&bytes](const WideEncoding &encoding) { return bytes.starts_with(encoding.mark); });
    if (wide != wideEncodings.end()) {
        std::optional<std::string> text = decodeWide(bytes, *wide);
        if (!text) {
            return failure(ErrorKind::Input,
                           Tr::tr("“%1” starts as %2 but is damaged or cut off; save it again as UTF-8.")
                               .arg(name, toQString(wide->name)));
        }
        bytes = std::move(*text);
        form = {std::string(wide->name), true};
    } else if (bytes.starts_with(utf8Mark)) {
        bytes.erase(0, utf8Mark.size());
        form.byteOrderMark = true;
    }
    if (const Result<> checked = checkIsUtf8Text(name, bytes); !checked)
        return failure(checked);
    form.lineEnd = commonestLineEnd(bytes);
    return DecodedText{std::move(bytes), std::move(form)};
}

LineEnd commonestLineEnd(std::string_view text)
{
    std::ptrdiff_t returns = 0;
    std::ptrdiff_t pairs = 0;
    for (ByteOffset at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1))
        ++(text.substr(at).starts_with("\r\n") ? pairs : returns);
    if (returns + pairs == 0)
        return LineEnd::Lf;
    std::ptrdiff_t feeds = -pairs;
    for (ByteOffset at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
        ++feeds;
    if (feeds >= std::max(pairs, returns))
        return LineEnd::Lf;
    return pairs >= returns ? LineEnd::CrLf : LineEnd::Cr;
}

EncodedText encodeText(std::string text, const TextForm &form)
{
    const auto *const wide = std::ranges::find(wideEncodings, form.encoding, &WideEncoding::name);
    if (wide != wideEncodings.end())
        return {encodeWide(text, *wide, form.byteOrderMark), {}};
    if (form.encoding != TextForm().encoding)
        return {std::move(text), Tr::tr("The result was saved as UTF-8, since %1 cannot be written.")
                                     .arg(toQString(form.encoding))};
    if (form.byteOrderMark)
        text.insert(0, utf8Mark);
    return {std::move(text), {}};
}

std::string withLineEndsOf(std::string_view source, std::string_view answer, LineEnd fallback)
{
    const bool oneForOne = lineEndCount(source) == lineEndCount(answer);
    std::string result;
    result.reserve(answer.size());
    ByteOffset copied = 0;
    ByteRange sourceEnd;
    for (ByteRange end = nextLineEnd(answer, 0); !end.empty(); end = nextLineEnd(answer, copied)) {
        sourceEnd = nextLineEnd(source, sourceEnd.end);
        result += answer.substr(copied, end.begin - copied);
        result += oneForOne ? sourceEnd.of(source) : spellingOf(fallback);
        copied = end.end;
    }
    result += answer.substr(copied);
    return result;
}

} // namespace cw
