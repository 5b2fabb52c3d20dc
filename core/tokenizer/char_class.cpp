#include "core/tokenizer/char_class.h"

#include "core/base/text.h"
#include "core/tokenizer/built_in_tables.h"

namespace cw::bpe {

CharClassifier::CharClassifier()
{
    static const std::string table = builtInTable(u"char_classes"_s);
    m_classes = reinterpret_cast<const std::uint8_t *>(table.data());
}

} // namespace cw::bpe
