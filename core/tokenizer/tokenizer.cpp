#include "core/tokenizer/tokenizer.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/tokenizer/bpe_tokenizer.h"
#include "core/tokenizer/estimates.h"
#include "core/tokenizer/file_tokenizer.h"

#include <QFileInfo>
#include <QHash>

#include <mutex>

namespace cw {

namespace {

using TokenizerPointer = std::shared_ptr<const Tokenizer>;

struct BuiltInEncoding
{
    QStringView name;
    bpe::Grammar grammar;
};

constexpr std::array builtInEncodings{
    BuiltInEncoding{u"o200k_base", bpe::grammars::o200k},
    BuiltInEncoding{u"cl100k_base", bpe::grammars::cl100k},
    BuiltInEncoding{u"r50k_base", bpe::grammars::r50k},
};

struct EstimateRatio
{
    QStringView name;
    int percentOfO200k; ///< With the safety margin. docs/tokenizers.md says where the figures come from.
};

constexpr std::array estimateRatios{
    EstimateRatio{u"claude-new", 165},
    EstimateRatio{u"claude-old", 130},
    EstimateRatio{u"gemini", 120},
    EstimateRatio{u"unknown", 130},
};

Result<TokenizerPointer> createTokenizer(const QString &name)
{
    for (const BuiltInEncoding &encoding : builtInEncodings) {
        if (name == encoding.name)
            return std::make_shared<bpe::BpeTokenizer>(name, bpe::Vocabulary::builtIn(name),
                                                       encoding.grammar);
    }
    for (const EstimateRatio &estimate : estimateRatios) {
        if (name == estimate.name)
            return makeScaledTokenizer(name, *loadTokenizer(u"o200k_base"_s), estimate.percentOfO200k);
    }
    if (name == u"approximate")
        return makeApproximateTokenizer(name);
    if (const double ratio = name.section(u':', 1).toDouble();
        name.startsWith(u"approximate:") && ratio >= 1 && ratio <= 10)
        return makeScaledTokenizer(name, makeApproximateTokenizer(name),
                                   static_cast<int>(std::ceil(400 / ratio)));
    if (QFileInfo::exists(name)) {
        auto file = bpe::readTokenizerFile(name);
        if (!file)
            return failure(file);
        return std::make_shared<bpe::FileTokenizer>(name, *std::move(file));
    }
    return failure(ErrorKind::Input,
                   Tr::tr("There is no tokenizer or file called “%1”; set model.tokenizer to o200k_base, "
                          "cl100k_base, r50k_base, approximate or the path of a tokenizer.json.")
                       .arg(name));
}

} // namespace

Result<TokenizerPointer> loadTokenizer(const QString &name)
{
    // Recursive, since an estimate loads the tokenizer that it rests on.
    static std::recursive_mutex mutex;
    static QHash<QString, TokenizerPointer> loaded;

    const std::scoped_lock lock(mutex);
    if (TokenizerPointer known = loaded.value(name))
        return known;
    auto created = createTokenizer(name);
    if (created)
        loaded.insert(name, *created);
    return created;
}

} // namespace cw
