#include "core/tokenizer/built_in_tables.h"

#include "core/base/text.h"

#include <QResource>

#include <zstd.h>

namespace cw::bpe {

std::vector<char> builtInTable(const QString &name)
{
    const QByteArray packed = QResource(u":/tokenizers/%1.zst"_s.arg(name)).uncompressedData();
    const auto size = ZSTD_getFrameContentSize(packed.constData(), packed.size());
    if (size < ZSTD_CONTENTSIZE_ERROR) {
        std::vector<char> table(size);
        if (ZSTD_decompress(table.data(), table.size(), packed.constData(), packed.size()) == size)
            return table;
    }
    qFatal("The program was built without a sound copy of the table %s", qPrintable(name));
}

} // namespace cw::bpe
