#pragma once

#include "core/tokenizer/end_list.h"

#include <QtGlobal>

#include <memory>
#include <string_view>

namespace cw::bpe {

/// The ends of the tokens of recent pieces of up to 64 bytes. Each piece has one place, which the next may
/// take.
class PieceCache
{
public:
    static constexpr std::size_t maxSize = 64;

    /// How many bytes findAll() reads from the start of a piece, however short it is.
    static constexpr std::size_t paddedSize = 16;

    struct Batch
    {
        const char *text = nullptr;
        std::size_t origin = 0;                   ///< The offset from which the borders count.
        std::span<const EndList::Offset> borders; ///< Each piece lies between two neighbours.
    };

    /// The pieces that findAll() did not find.
    struct Misses
    {
        std::vector<std::string_view> fresh;    ///< Their places are kept for them.
        std::vector<std::string_view> repeated; ///< Most likely among the fresh ones too.
        std::vector<std::string_view> tooLong;
    };

    PieceCache();
    ~PieceCache();
    Q_DISABLE_COPY_MOVE(PieceCache)

    /// Zero if it is not there.
    EndMask find(std::string_view piece) const;
    void put(std::string_view piece, EndMask ends);

    /// The set holds the ends of the pieces, and is given those of the tokens of each that is found.
    void findAll(const Batch &batch, EndSet &ends, Misses &misses);

private:
    struct Tables;

    std::unique_ptr<Tables> m_tables;
};

} // namespace cw::bpe
