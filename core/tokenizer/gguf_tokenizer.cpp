#include "core/tokenizer/gguf_tokenizer.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/tokenizer/gguf_file.h"
#include "core/tokenizer/split_patterns.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace cw {
namespace {

struct Scheme
{
    std::string_view name;    ///< llama.cpp's.
    std::string_view pattern; ///< The name of a SplitPattern.
    bool ignoresMerges = false;
    bool cutsDigitsFirst = false;
};

constexpr auto schemes = std::to_array<Scheme>({
    {"gpt-2", "GPT-2"},
    {"phi-2", "GPT-2"},
    {"roberta-bpe", "GPT-2"},
    {"smollm", "GPT-2", false, true},
    {"llama-bpe", "Llama 3", true},
    {"llama3", "Llama 3", true},
    {"lfm2", "Llama 3", true},
    {"dbrx", "Llama 3"},
    {"smaug-bpe", "Llama 3"},
    {"qwen2", "Qwen 2"},
    {"deepseek-r1-qwen", "Qwen 2"},
    {"qwen35", "Qwen 3.5"},
    {"gpt-4o", "o200k"},
    {"llama4", "o200k"},
});

const Scheme *schemeOf(const GgufFile &model)
{
    const auto *found = std::ranges::find(schemes, model.text("tokenizer.ggml.pre"), &Scheme::name);
    return found != schemes.end() && model.text("tokenizer.ggml.model") == "gpt2" ? found : nullptr;
}

Json preTokenizerOf(const Scheme &scheme)
{
    const std::string_view regex =
        std::ranges::find(bpe::splitPatterns, scheme.pattern, &bpe::SplitPattern::name)->expression;
    Json steps = Json::array();
    if (scheme.cutsDigitsFirst)
        steps.push_back({{"type", "Digits"}, {"individual_digits", true}});
    steps.push_back({{"type", "Split"}, {"pattern", {{"Regex", regex}}}});
    steps.push_back({{"type", "ByteLevel"}, {"use_regex", false}});
    return {{"type", "Sequence"}, {"pretokenizers", steps}};
}

} // namespace

bool canCountExactly(const GgufFile &model)
{
    return schemeOf(model) != nullptr;
}

Result<std::string> tokenizerJsonOfModel(const QString &path)
{
    constexpr std::int64_t controlToken = 3;
    constexpr std::int64_t addedToken = 4;
    const auto model = GgufFile::open(path);
    if (!model)
        return failure(model);
    const Scheme *scheme = schemeOf(*model);
    if (!scheme) {
        return failure(ErrorKind::Input, Tr::tr("The tokenizer in “%1” cannot be counted exactly here; unset "
                                                "model.tokenizer for an estimate.")
                                             .arg(QFileInfo(path).fileName()));
    }

    // An ordered object would search all its members for each new one.
    std::string vocabulary;
    Json added = Json::array();
    const std::vector<std::int64_t> kinds = model->integers("tokenizer.ggml.token_type");
    for (std::size_t id = 0; const std::string_view token : model->texts("tokenizer.ggml.tokens")) {
        vocabulary.append(id == 0 ? "" : ",")
            .append(toJsonText(token))
            .append(":")
            .append(std::to_string(id));
        if (id < kinds.size() && (kinds[id] == controlToken || kinds[id] == addedToken))
            added.push_back({{"content", token}});
        ++id;
    }
    return R"({"added_tokens":)" + toJsonText(added) + R"(,"pre_tokenizer":)"
           + toJsonText(preTokenizerOf(*scheme)) + R"(,"model":{"ignore_merges":)"
           + toJsonText(scheme->ignoresMerges) + R"(,"vocab":{)" + vocabulary + R"(},"merges":)"
           + toJsonText(model->texts("tokenizer.ggml.merges")) + "}}";
}

} // namespace cw
