#include "core/text/text_form.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/text/encoding_declaration.h"
#include "core/text/encodings.h"
#include "core/text/lines.h"

#include <array>

namespace cw {
namespace {

using namespace std::string_view_literals;

struct OrderMark
{
    std::string_view encoding;
    std::string_view bytes;
};

// The mark of UTF-32LE starts with that of UTF-16LE, so it comes first.
constexpr auto orderMarks = std::to_array<OrderMark>({
    {utf8Name, "\xEF\xBB\xBF"},
    {"UTF-32LE", "\xFF\xFE\0\0"sv},
    {"UTF-32BE", "\0\0\xFE\xFF"sv},
    {"UTF-16LE", "\xFF\xFE"},
    {"UTF-16BE", "\xFE\xFF"},
    {"GB18030", "\x84\x31\x95\x33"},
});

bool looksBinary(std::string_view bytes)
{
    const std::string_view opening = bytes.substr(0, 8192);
    const auto controls = std::ranges::count_if(opening, [](char byte) {
        return isAscii(byte) && byte < ' ' && !isAsciiSpace(byte) && byte != '\x1B' && byte != '\b';
    });
    return opening.find('\0') != std::string_view::npos
           || (controls > 2 && controls * 16 > std::ssize(opening));
}

tl::unexpected<Error> binaryFailure(const QString &name)
{
    return failure(
        ErrorKind::Input,
        Tr::tr("“%1” is a binary file, with NUL or other control bytes; choose a document or a text file. "
               "If it is text in UTF-16, set document.encoding to UTF-16LE or UTF-16BE.")
            .arg(name));
}

/// For bytes with no mark.
Result<std::string> encodingOf(const QString &name, std::string_view bytes, bool isUtf8,
                               const QString &chosen)
{
    if (!chosen.isEmpty()) {
        const std::string wanted = chosen.trimmed().toStdString();
        if (!isKnownEncoding(wanted)) {
            return failure(ErrorKind::Input,
                           Tr::tr("“%1” cannot be read as “%2”, which is no known encoding; set "
                                  "document.encoding to a name such as windows-1252, or to auto.")
                               .arg(name, chosen));
        }
        // ICU's UTF-16 would add a mark to a rewrite.
        return isSameEncoding(wanted, "UTF-16") ? "UTF-16LE" : wanted;
    }
    // UTF-16 can be valid UTF-8 too, but is then full of control bytes.
    const bool hasControls = looksBinary(bytes);
    std::optional<std::string> encoding = declaredEncodingOf(bytes);
    // Plain ASCII keeps its declaration, as that is the encoding that a rewrite will be read in.
    if (isUtf8 && !hasControls && !(encoding && std::ranges::all_of(bytes, isAscii)))
        return std::string(utf8Name);
    if (!encoding)
        encoding = detectEncoding(bytes);
    if (hasControls && !(encoding && (encoding->starts_with("UTF-16") || encoding->starts_with("UTF-32"))))
        return binaryFailure(name);
    if (encoding)
        return *std::move(encoding);
    return failure(ErrorKind::Input, Tr::tr("“%1” is not UTF-8, and its encoding cannot be told from its "
                                            "text; name it in document.encoding, or save the file as UTF-8.")
                                         .arg(name));
}

struct Survey
{
    bool isUtf8 = true;
    bool hasReturn = false; ///< Known only for UTF-8.
};

/// Goes by stretches that stay in the processor's cache, so that the bytes come from memory only once.
Survey surveyOf(std::string_view bytes)
{
    constexpr std::size_t stretchSize = 1U << 14U;
    Survey survey;
    while (survey.isUtf8 && !bytes.empty()) {
        const std::string_view stretch = bytes.substr(0, codePointStart(bytes, stretchSize));
        survey.isUtf8 = !stretch.empty() && isValidUtf8(stretch);
        survey.hasReturn = survey.hasReturn || stretch.find('\r') != std::string_view::npos;
        bytes.remove_prefix(stretch.size());
    }
    return survey;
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

Result<DecodedText> decodeText(const QString &name, std::string bytes, const QString &chosenEncoding)
{
    TextForm form;
    const auto *const mark = std::ranges::find_if(
        orderMarks, [&bytes](const OrderMark &candidate) { return bytes.starts_with(candidate.bytes); });
    const auto [isUtf8, hasReturn] = surveyOf(bytes);
    if (mark != orderMarks.end()) {
        bytes.erase(0, mark->bytes.size());
        form = {std::string(mark->encoding), true};
    } else if (Result<std::string> encoding = encodingOf(name, bytes, isUtf8, chosenEncoding)) {
        form.encoding = isSameEncoding(*encoding, utf8Name) ? std::string(utf8Name) : *std::move(encoding);
    } else {
        return failure(encoding);
    }

    const bool isClean = form.encoding == utf8Name && isUtf8;
    Converted decoded = isClean ? Converted{std::move(bytes), true} : toUtf8(bytes, form.encoding);
    form.lineEnd = isClean && !hasReturn ? LineEnd::Lf : commonestLineEnd(decoded.bytes);
    if (!decoded.isWhole) {
        return failure(
            ErrorKind::Input,
            Tr::tr("“%1” is not valid %2 at line %3, so it is damaged, cut off or in another "
                   "encoding; name that in document.encoding, or save the file again as UTF-8.")
                .arg(name, toQString(form.encoding),
                     QString::number(std::ranges::count(decoded.bytes, lineCloser(form.lineEnd)) + 1)));
    }
    if (looksBinary(decoded.bytes))
        return binaryFailure(name);
    return DecodedText{std::move(decoded.bytes), std::move(form)};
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
    if (form.byteOrderMark)
        text.insert(0, orderMarks.front().bytes);
    if (form.encoding == utf8Name)
        return {std::move(text), {}};
    if (std::optional<std::string> bytes = fromUtf8(text, form.encoding))
        return {*std::move(bytes), {}};
    if (const ByteRange declared = encodingDeclarationIn(text); !declared.empty())
        text.replace(declared.begin, declared.size(), utf8Name);
    return {std::move(text), Tr::tr("The result was saved as UTF-8, since some of its characters cannot be "
                                    "written in %1.")
                                 .arg(toQString(form.encoding))};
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
