#include "core/tokenizer/char_class.h"

#include "core/base/text.h"
#include "core/tokenizer/built_in_tables.h"

namespace cw::bpe {

CharClassifier::CharClassifier()
{
    static const std::vector<char> table = builtInTable(u"char_classes"_s);
    m_classes = reinterpret_cast<const std::uint8_t *>(table.data());
}

std::size_t CharClassifier::finalSpaceStart(std::string_view text) const
{
    std::size_t start = text.size();
    while (start > 0) {
        std::size_t previous = start - 1;
        while (previous > 0 && isContinuationByte(text[previous]))
            --previous;
        if (!at(text, previous).is(chars::space))
            break;
        start = previous;
    }
    return start;
}

} // namespace cw::bpe
