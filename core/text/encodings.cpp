#include "core/text/encodings.h"

#include <QByteArrayView>

#include <simdjson.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <array>
#include <limits>

namespace cw {
namespace {

/// ICU's own name for the encoding, or null.
const char *converterName(std::string_view name)
{
    UErrorCode status = U_ZERO_ERROR;
    return ucnv_getAlias(std::string(name).c_str(), 0, &status);
}

icu::LocalUConverterPointer strictConverter(std::string_view name, UErrorCode &status)
{
    icu::LocalUConverterPointer converter(ucnv_open(converterName(name), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    ucnv_setFromUCallBack(converter.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                          &status);
    return converter;
}

Converted convertStrictly(std::string_view bytes, std::string_view from, std::string_view to)
{
    if (bytes.empty() || !isKnownEncoding(from) || !isKnownEncoding(to))
        return {{}, bytes.empty()};
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer decoder = strictConverter(from, status);
    const icu::LocalUConverterPointer encoder = strictConverter(to, status);
    if (U_FAILURE(status))
        return {};

    std::array<UChar, 4096> pivot{};
    std::array<char, 16384> buffer{};
    UChar *pivotRead = pivot.data();
    UChar *pivotWrite = pivot.data();
    const char *read = bytes.data();
    Converted converted;
    converted.bytes.reserve(bytes.size());
    do {
        status = U_ZERO_ERROR;
        char *write = buffer.data();
        ucnv_convertEx(encoder.getAlias(), decoder.getAlias(), &write, buffer.data() + buffer.size(), &read,
                       bytes.data() + bytes.size(), pivot.data(), &pivotRead, &pivotWrite,
                       pivot.data() + pivot.size(), false, true, &status);
        converted.bytes.append(buffer.data(), write);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    converted.isWhole = U_SUCCESS(status);
    return converted;
}

} // namespace

bool isKnownEncoding(std::string_view name)
{
    return converterName(name) != nullptr;
}

bool isSameEncoding(std::string_view name, std::string_view other)
{
    const char *const first = converterName(name);
    const char *const second = converterName(other);
    return first && second && std::string_view(first) == second;
}

bool isValidUtf8(std::string_view bytes)
{
    return simdjson::validate_utf8(bytes);
}

std::string_view webEncodingFor(std::string_view name)
{
    static constexpr auto supersets = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"US-ASCII", "windows-1252"},
        {"ISO-8859-1", "windows-1252"},
        {"ISO-8859-9", "windows-1254"},
        {"ISO-8859-11", "windows-874"},
        {"TIS-620", "windows-874"},
        {"GB2312", "GB18030"},
        {"GBK", "GB18030"},
        {"EUC-KR", "windows-949"},
    });
    for (const auto &[subset, superset] : supersets) {
        if (isSameEncoding(name, subset))
            return superset;
    }
    return name;
}

std::optional<std::string> detectEncoding(std::string_view bytes)
{
    constexpr int merelyPossible = 10; // Of 100. ICU gives it to bytes that an encoding does not rule out.
    const std::size_t size = std::min<std::size_t>(bytes.size(), std::numeric_limits<std::int32_t>::max());
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(size), &status);
    const UCharsetMatch *const match = ucsdet_detect(detector.getAlias(), &status);
    if (!match || ucsdet_getConfidence(match, &status) <= merelyPossible)
        return std::nullopt;
    return std::string(webEncodingFor(ucsdet_getName(match, &status)));
}

Converted toUtf8(std::string_view bytes, std::string_view encoding)
{
    return convertStrictly(bytes, encoding, utf8Name);
}

std::optional<std::string> fromUtf8(std::string_view text, std::string_view encoding)
{
    Converted encoded = convertStrictly(text, utf8Name, encoding);
    // ICU drops invisible characters that an encoding lacks, and does not say so.
    if (!encoded.isWhole || toUtf8(encoded.bytes, encoding).bytes != text)
        return std::nullopt;
    return std::move(encoded.bytes);
}

} // namespace cw
