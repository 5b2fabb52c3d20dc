#include "core/document/encoding_guess.h"

#include "core/base/text.h"
#include "core/document/encodings.h"
#include "core/document/lines.h"

#include <QRegularExpression>

#include <uchardet.h>

#include <array>
#include <bit>
#include <map>

namespace cw {
namespace {

constexpr std::string_view westernName = "windows-1252";

bool isNoCharacterOfText(char32_t character)
{
    const QChar::Category category = QChar::category(character);
    return (category == QChar::Other_Control && (character > 0x7F || !QChar::isSpace(character)))
           || category == QChar::Other_PrivateUse || category == QChar::Other_NotAssigned;
}

/// The lines that are not ASCII, since only they tell encodings apart.
std::string tellingLinesOf(std::string_view bytes)
{
    constexpr std::size_t sampleSize = std::size_t{1} << 18U;
    std::string sample;
    // No usual encoding has these bytes inside a character, and a huge line is cut at one of them.
    const auto isSafeCut = [](char byte) { return isAsciiSpace(byte); };
    for (ByteOffset begin = 0; begin < bytes.size() && sample.size() < sampleSize;) {
        const std::string_view rest = bytes.substr(begin, sampleSize);
        const std::size_t least = std::min<std::size_t>(rest.size(), 80);
        const std::string_view stretch =
            rest.substr(0, least + leadingRun(rest.substr(least), std::not_fn(isSafeCut)).size());
        if (!std::ranges::all_of(stretch, isAscii))
            sample += stretch;
        begin += stretch.size();
    }
    return sample;
}

/// Other encodings seldom spell a character of UTF-8 by chance.
bool isDamagedUtf8(std::string_view sample)
{
    int whole = 0;
    int broken = 0;
    for (ByteOffset offset = 0; offset < sample.size(); ++offset) {
        if (isAscii(sample[offset]))
            continue;
        const auto length =
            static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(sample[offset])));
        if (isValidUtf8(sample.substr(offset, length))) {
            ++whole;
            offset += length - 1;
        } else if (length > 1 && length <= 4 && offset + length > sample.size() && broken == 0
                   && std::ranges::all_of(sample.substr(offset + 1), isContinuationByte)) {
            return true;
        } else {
            ++broken;
        }
    }
    return whole >= broken;
}

/// The name of the widest encoding that agrees with the named one, as it is usually spelled.
std::string usualFormOf(std::string_view name)
{
    using Widening = std::pair<std::string_view, std::string_view>;
    static constexpr auto widenings = std::to_array<Widening>({{"ISO-8859-1", westernName},
                                                               {"ASCII", westernName},
                                                               {"ISO-8859-9", "windows-1254"},
                                                               {"ISO-8859-11", "windows-874"},
                                                               {"TIS-620", "windows-874"},
                                                               {"GB2312", "GB18030"},
                                                               {"GBK", "GB18030"},
                                                               {"EUC-KR", "windows-949"},
                                                               {"Big5", "Big5"},
                                                               {"Shift_JIS", "Shift_JIS"}});
    for (const auto &[narrow, wide] : widenings) {
        if (isSameEncoding(name, narrow))
            return std::string(wide);
    }
    if (name == "UHC")
        return "windows-949";
    return name.starts_with("WINDOWS-") ? "windows" + std::string(name.substr(name.find('-')))
                                        : std::string(name);
}

std::string detectedByStatistics(std::string_view sample)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    return usualFormOf(uchardet_get_charset(detector.get()));
}

/// How unlike text the characters beyond ASCII are when bytes are read in some encoding.
struct Oddness
{
    double impossible = 1; ///< The share that no text would have in that place.
    double foreign = 1;    ///< The share of Latin letters that the best fitting alphabet lacks.
    bool isLatin = true;

    double total() const { return impossible * 2 + foreign; }
};

bool isLatinLetter(char32_t character)
{
    return QChar::script(character) == QChar::Script_Latin;
}

bool isOutOfPlace(char32_t before, char32_t character, char32_t after)
{
    if (isNoCharacterOfText(character)
        || std::u32string_view(U"¤¦¨¯¸ˆ˜ˇ˘˙˛˝ƒ").find(character) != std::u32string_view::npos)
        return true;
    if (QChar::isLetter(character)) {
        const auto isOfAnotherAlphabet = [character](char32_t neighbour) {
            return QChar::isLetter(neighbour) && QChar::script(neighbour) != QChar::script(character);
        };
        const bool hasCase = QChar::isUpper(character) || QChar::isLower(character);
        return (QChar::isUpper(character) && QChar::isLower(before))
               || (QChar::isLower(character) && QChar::isUpper(after) && character != U'ß')
               || (hasCase && (isOfAnotherAlphabet(before) || isOfAnotherAlphabet(after)))
               || (isLatinLetter(character) && std::min(before, after) > 0x7F && isLatinLetter(before)
                   && isLatinLetter(after));
    }
    return isLatinLetter(before) && isLatinLetter(after) && !QChar::isMark(character)
           && std::u32string_view(U"’‘´·–—…•×°\u00A0\u00AD，、。").find(character)
                  == std::u32string_view::npos;
}

int lettersOfNoOneAlphabet(const std::map<char32_t, int> &letters)
{
    static constexpr auto alphabets = std::to_array<std::u32string_view>(
        {U"àâæçéèêëîïôœùûüÿ", U"äöüßé", U"áéíñóúüºª", U"áàâãçéêíóôõúºª", U"àçèéíïòóúüì", U"åæøé", U"åäöéšž",
         U"áðéíóúýþæö", U"áčďéěíňóřšťúůýž", U"áäčďéíĺľňóôŕšťúýž", U"ąćęłńóśźż", U"áéíóöőúüű", U"ăâîşţșț",
         U"čćđšž", U"âçğıiîöşûü", U"ąčęėįšųūž", U"āčēģīķļņšūž", U"äõöüšž"});
    int fewest = std::numeric_limits<int>::max();
    for (const std::u32string_view alphabet : alphabets) {
        int lacking = 0;
        for (const auto &[letter, count] : letters)
            lacking += alphabet.find(letter) == std::u32string_view::npos ? count : 0;
        fewest = std::min(fewest, lacking);
    }
    return fewest;
}

Oddness oddnessOf(std::string_view sample, std::string_view encoding)
{
    constexpr std::size_t longestCharacter = 4;
    Converted decoded = toUtf8(sample, encoding);
    // A sample of one huge line can end inside a character.
    if (!decoded.isWhole && decoded.bytes.size() + longestCharacter < sample.size())
        return {};
    const std::u32string text = U' ' + toQString(decoded.bytes).toStdU32String() + U' ';
    int all = 0;
    int impossible = 0;
    int otherLetters = 0;
    std::map<char32_t, int> latinLetters;
    for (std::size_t index = 1; index + 1 < text.size(); ++index) {
        const char32_t character = text[index];
        if (character < 0x80)
            continue;
        ++all;
        impossible += isOutOfPlace(text[index - 1], character, text[index + 1]) ? 1 : 0;
        if (isLatinLetter(character))
            ++latinLetters[QChar::toLower(character)];
        else if (QChar::isLetter(character))
            ++otherLetters;
    }
    if (all == 0)
        return {};
    return {static_cast<double>(impossible) / all,
            static_cast<double>(lettersOfNoOneAlphabet(latinLetters)) / all, otherLetters * 2 < all};
}

/// uchardet is sure-footed in other scripts, but takes Western text with few accents for almost any Latin
/// encoding, and never says that it does not know. So its answer is checked, and has to beat the commonest.
std::optional<std::string> believableEncodingOf(std::string_view sample)
{
    constexpr double mostImpossible = 0.2;
    std::string detected = detectedByStatistics(sample);
    const Oddness ofDetected = oddnessOf(sample, detected);
    if (!ofDetected.isLatin && ofDetected.impossible <= mostImpossible)
        return detected;

    std::string best(westernName);
    Oddness least = oddnessOf(sample, westernName);
    const double toBeat = least.total() / 2;
    for (const std::string &rival :
         {detected, {"windows-1250"}, {"windows-1254"}, {"windows-1257"}, {"macintosh"}}) {
        const Oddness oddness = oddnessOf(sample, rival);
        if (oddness.total() < std::min(toBeat, least.total())
            && (rival == detected || oddness.total() < 0.1)) {
            best = rival;
            least = oddness;
        }
    }
    return least.impossible <= mostImpossible ? std::optional(best) : std::nullopt;
}

/// A file that was saved again often keeps its old declaration, so this is only believed where it fits.
std::optional<std::string> declaredEncodingOf(std::string_view bytes)
{
    const ByteRange declared = encodingDeclarationIn(bytes);
    const std::string_view name = declared.of(bytes);
    if (!isKnownEncoding(name) || isSameEncoding(name, utf8Name) || toUtf8(name, name).bytes != name)
        return std::nullopt;
    // Browsers read the wider encoding, whereas an XML parser takes the name at its word.
    const bool hasWiderBytes = std::ranges::any_of(
        bytes, [](char byte) { return !isAscii(byte) && static_cast<unsigned char>(byte) < 0xA0U; });
    for (const std::string &encoding :
         {hasWiderBytes ? usualFormOf(name) : std::string(name), usualFormOf(name)}) {
        if (toUtf8(bytes, encoding).isWhole)
            return encoding;
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> unmarkedUtf16Of(std::string_view bytes)
{
    const std::string_view opening = bytes.substr(0, 8192);
    const auto unitAt = [opening](std::size_t offset, bool bigEndian) {
        const char32_t first = static_cast<unsigned char>(opening[offset]);
        const char32_t second = static_cast<unsigned char>(opening[offset + 1]);
        return bigEndian ? first << 8U | second : second << 8U | first;
    };
    // In the right byte order there are spaces, ASCII or East Asian commas and stops, and hardly a control.
    std::array<std::size_t, 2> usual{};
    std::array<std::size_t, 2> impossible{};
    for (std::size_t offset = 0; offset + 1 < opening.size(); offset += 2) {
        for (const bool bigEndian : {false, true}) {
            const char32_t unit = unitAt(offset, bigEndian);
            usual[bigEndian] += unit < 0x7F || unit == U'、' || unit == U'。' || unit == U'，' ? 1 : 0;
            impossible[bigEndian] += isNoCharacterOfText(unit) ? 1 : 0;
        }
    }
    const bool bigEndian = usual[1] > usual[0];
    const std::size_t units = opening.size() / 2;
    if (usual[bigEndian] * 32 <= units || usual[!bigEndian] * 2 >= usual[bigEndian]
        || impossible[bigEndian] * 64 > units
        || (usual[bigEndian] < 3 && usual[bigEndian] < units && isValidUtf8(bytes)))
        return std::nullopt;
    return bigEndian ? "UTF-16BE" : "UTF-16LE";
}

std::string encodingOfValidUtf8(std::string_view bytes)
{
    // In plain ASCII, what matters is the encoding that a rewrite will be read in.
    if (std::optional<std::string> declared = declaredEncodingOf(bytes);
        declared && std::ranges::all_of(bytes, isAscii))
        return *std::move(declared);
    const bool shiftsToJapanese = bytes.substr(0, 65536).find("\x1B$B") != std::string_view::npos
                                  && toUtf8(bytes, "ISO-2022-JP").isWhole;
    return std::string(shiftsToJapanese ? "ISO-2022-JP" : utf8Name);
}

std::optional<std::string> guessEncoding(std::string_view bytes)
{
    const std::string sample = tellingLinesOf(bytes);
    if (isDamagedUtf8(sample))
        return std::string(utf8Name);
    const std::optional<std::string> declared = declaredEncodingOf(bytes);
    return declared ? declared : believableEncodingOf(sample);
}

ByteRange encodingDeclarationIn(std::string_view bytes)
{
    // Compiling the expression takes longer than reading most files.
    if (!bytes.substr(leadingRun(bytes, isAsciiSpace).size()).starts_with('<'))
        return {};
    static const QRegularExpression declaration(
        uR"(\A\s*(?:<\?xml\s[^>]*?encoding|(?=<).*?<meta\s[^>]*?charset)\s*=\s*["']?\s*([\w.:-]+))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match =
        declaration.match(QString::fromLatin1(QByteArrayView(bytes.substr(0, 4096))));
    if (!match.hasMatch())
        return {};
    return {static_cast<ByteOffset>(match.capturedStart(1)), static_cast<ByteOffset>(match.capturedEnd(1))};
}

} // namespace cw
