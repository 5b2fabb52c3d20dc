#include "tests/tokenizer/reference_pattern.h"

#include "core/tokenizer/split_patterns.h"

#include <QtGlobal>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <map>
#include <memory>

namespace cw::test {

namespace {

const pcre2_code *compiled(std::string_view expression)
{
    static std::map<std::string_view, std::shared_ptr<pcre2_code>> codes;
    auto &code = codes[expression];
    if (!code) {
        int error = 0;
        PCRE2_SIZE errorOffset = 0;
        code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(expression.data()), expression.size(),
                                 PCRE2_UTF | PCRE2_UCP | PCRE2_DOLLAR_ENDONLY, &error, &errorOffset, nullptr),
                   pcre2_code_free);
    }
    return code.get();
}

void appendMatchEnds(std::string_view expression, std::string_view text, std::size_t origin,
                     std::vector<std::size_t> &ends)
{
    const std::shared_ptr<pcre2_match_data> match(pcre2_match_data_create(1, nullptr), pcre2_match_data_free);
    for (std::size_t offset = 0; offset < text.size();) {
        if (pcre2_match(compiled(expression), reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), offset,
                        PCRE2_ANCHORED | PCRE2_NO_UTF_CHECK, match.get(), nullptr)
            < 0)
            qFatal("The reference pattern does not match at %zu", offset);
        offset = pcre2_get_ovector_pointer(match.get())[1];
        ends.push_back(origin + offset);
    }
}

} // namespace

std::vector<std::size_t> ReferencePattern::pieceEnds(std::string_view text) const
{
    std::vector<std::size_t> ends{text.size()};
    for (const std::string_view expression : expressions) {
        std::vector<std::size_t> finer;
        std::size_t start = 0;
        for (const std::size_t end : ends) {
            appendMatchEnds(expression, text.substr(start, end - start), start, finer);
            start = end;
        }
        ends = std::move(finer);
    }
    return ends;
}

const std::vector<ReferencePattern> &referencePatterns()
{
    static const auto patterns = [] {
        std::vector<ReferencePattern> all{
            {"cl100k_base",
             bpe::grammars::cl100k,
             {R"('(?i:[sdmt]|ll|ve|re)|[^\r\n\p{L}\p{N}]?+\p{L}++|\p{N}{1,3}+| ?[^\s\p{L}\p{N}]++[\r\n]*+)"
              R"(|\s++$|\s*[\r\n]|\s+(?!\S)|\s)"}},
            {"r50k_base",
             bpe::grammars::r50k,
             {R"('(?:[sdmt]|ll|ve|re)| ?\p{L}++| ?\p{N}++| ?[^\s\p{L}\p{N}]++|\s++$|\s+(?!\S)|\s)"}},
            {"SmolLM2", bpe::grammars::smolLm, {R"(\p{N}|\P{N}+)", bpe::splitPatterns.front().expression}},
        };
        for (const bpe::SplitPattern &pattern : bpe::splitPatterns)
            all.push_back({std::string(pattern.name), pattern.grammar, {pattern.expression}});
        return all;
    }();
    return patterns;
}

} // namespace cw::test
