#include "core/tokenizer/vector_pre_tokenizer.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#define CW_AVX2 gnu::target("avx2,bmi,bmi2")

namespace cw::bpe {

namespace {

/// Bit i says something of byte i of the window.
using ByteMask = std::uint64_t;

struct WindowClasses
{
    ByteMask nonAscii;
    ByteMask upper;
    ByteMask lower;
    ByteMask digit;
    ByteMask space; ///< All white space.
    ByteMask plainSpace;
    ByteMask lineEnd;
    ByteMask apostrophe;
    ByteMask slash;

    ByteMask letter() const { return upper | lower; }
    ByteMask symbol() const { return ~(letter() | digit | space); }
};

class WindowBytes
{
public:
    [[CW_AVX2]] explicit WindowBytes(const char *window)
        : m_low(_mm256_loadu_si256(reinterpret_cast<const __m256i *>(window)))
        , m_high(_mm256_loadu_si256(reinterpret_cast<const __m256i *>(window + 32)))
    {}

    [[CW_AVX2]] ByteMask nonAscii() const { return topBits(m_low, m_high); }

    [[CW_AVX2]] ByteMask equalTo(char byte) const
    {
        const __m256i wanted = _mm256_set1_epi8(byte);
        return topBits(_mm256_cmpeq_epi8(m_low, wanted), _mm256_cmpeq_epi8(m_high, wanted));
    }

    [[CW_AVX2]] ByteMask between(char first, char last) const
    {
        // Moves the range to the bottom of the signed bytes, where one comparison finds it.
        const __m256i shift = _mm256_set1_epi8(static_cast<char>(0x80 - first));
        const __m256i limit = _mm256_set1_epi8(static_cast<char>(0x81 + last - first));
        return topBits(_mm256_cmpgt_epi8(limit, _mm256_add_epi8(m_low, shift)),
                       _mm256_cmpgt_epi8(limit, _mm256_add_epi8(m_high, shift)));
    }

private:
    [[CW_AVX2]] static ByteMask topBits(__m256i low, __m256i high)
    {
        return static_cast<std::uint32_t>(_mm256_movemask_epi8(low))
               | static_cast<ByteMask>(_mm256_movemask_epi8(high)) << 32U;
    }

    __m256i m_low;
    __m256i m_high;
};

constexpr ByteMask after(ByteMask bytes)
{
    return bytes << 1U;
}

constexpr ByteMask before(ByteMask bytes)
{
    return bytes >> 1U;
}

constexpr ByteMask firstOfRuns(ByteMask bytes)
{
    return bytes & ~after(bytes);
}

/// The seeds, and what follows each in its run. The carry of an addition does the walking.
constexpr ByteMask spreadForwards(ByteMask seeds, ByteMask runs)
{
    return (((runs + seeds) ^ runs) & runs) | seeds;
}

constexpr ByteMask spreadBackwards(ByteMask seeds, ByteMask runs)
{
    ByteMask reached = 0;
    for (; seeds != 0; seeds = before(seeds) & runs)
        reached |= seeds;
    return reached;
}

constexpr ByteMask everyThirdOfRuns(ByteMask runs)
{
    const ByteMask thirdOrLater = runs & after(runs) & after(after(runs));
    ByteMask found = 0;
    for (ByteMask next = firstOfRuns(runs); next != 0; next = (next << 3U) & thirdOrLater)
        found |= next;
    return found;
}

/// Ends a piece after each contraction. For O200k, that is the piece of the word before it.
ByteMask withContractions(ByteMask starts, ByteMask apostrophes, const char *window, Grammar::Family family)
{
    while (apostrophes != 0) {
        const int position = std::countr_zero(apostrophes);
        apostrophes &= apostrophes - 1;
        const std::size_t size = contractionSize({window + position, 3}, family);
        if (size == 0)
            continue;
        const ByteMask following = bitAt(size) << position;
        starts = (starts & ~(bitsBelow(size) << position)) | following;
        if (family == Grammar::Family::O200k)
            apostrophes &= ~following; // A word takes only one.
        else
            starts |= bitAt(position);
    }
    return starts;
}

ByteMask gpt2Starts(const WindowClasses &is, const char *window, Grammar grammar)
{
    const ByteMask runs = firstOfRuns(is.letter()) | firstOfRuns(is.digit) | firstOfRuns(is.symbol());
    const ByteMask loneDigits = grammar.singleDigits ? is.digit : 0;
    const ByteMask lastSpaces = is.space & ~before(is.space | loneDigits);
    const ByteMask starts = (runs & ~after(is.plainSpace)) | loneDigits | firstOfRuns(is.space) | lastSpaces;
    return withContractions(starts, is.apostrophe & starts, window, grammar.family);
}

ByteMask cl100kOrO200kStarts(const WindowClasses &is, const char *window, Grammar grammar)
{
    const bool isO200k = grammar.family == Grammar::Family::O200k;
    const ByteMask symbolTails =
        spreadForwards(is.lineEnd & after(is.symbol()), isO200k ? is.lineEnd | is.slash : is.lineEnd);
    const ByteMask symbols = firstOfRuns(is.symbol() & ~symbolTails) & ~after(is.plainSpace);

    const ByteMask blank = is.space & ~is.lineEnd;
    const ByteMask indents = blank & after(is.lineEnd) & ~spreadBackwards(blank & before(is.lineEnd), blank);
    const ByteMask spaces = firstOfRuns(is.space & ~symbolTails) | indents | (blank & ~before(is.space));

    const ByteMask words = firstOfRuns(is.letter()) & ~after(blank | symbols);
    const ByteMask numbers = grammar.singleDigits ? is.digit : everyThirdOfRuns(is.digit);
    const ByteMask starts = symbols | spaces | words | numbers;
    if (!isO200k)
        return withContractions(starts, is.apostrophe & symbols, window, grammar.family);
    return withContractions(starts | (is.upper & after(is.lower)), is.apostrophe & after(is.letter()), window,
                            grammar.family);
}

[[CW_AVX2, gnu::flatten]] EndMask cutWindowWithAvx2(const char *window, Grammar grammar)
{
    const WindowBytes bytes(window);
    const ByteMask plainSpace = bytes.equalTo(' ');
    const WindowClasses is{.nonAscii = bytes.nonAscii(),
                           .upper = bytes.between('A', 'Z'),
                           .lower = bytes.between('a', 'z'),
                           .digit = bytes.between('0', '9'),
                           .space = bytes.between('\t', '\r') | plainSpace,
                           .plainSpace = plainSpace,
                           .lineEnd = bytes.equalTo('\n') | bytes.equalTo('\r'),
                           .apostrophe = bytes.equalTo('\''),
                           .slash = bytes.equalTo('/')};
    const ByteMask starts = grammar.family == Grammar::Family::Gpt2
                                ? gpt2Starts(is, window, grammar)
                                : cl100kOrO200kStarts(is, window, grammar);

    // How white space is cut depends on what follows it, so the last run of it is left for the next window.
    const ByteMask ascii = (is.nonAscii - 1) & ~is.nonAscii;
    const ByteMask solid = ascii & ~is.space;
    if (solid == 0)
        return 0;
    return before(starts & ascii) & (~ByteMask{0} >> std::countl_zero(solid));
}

} // namespace

WindowCutter vectorWindowCutter()
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? cutWindowWithAvx2 : nullptr;
}

} // namespace cw::bpe

#else

cw::bpe::WindowCutter cw::bpe::vectorWindowCutter()
{
    return nullptr;
}

#endif
