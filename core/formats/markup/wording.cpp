#include "core/formats/markup/wording.h"

#include "core/formats/markup/serializer.h"

#include <algorithm>

namespace cw {

bool Wording::keepsOrder() const
{
    return std::ranges::is_sorted(order);
}

Wording wordingOf(const Passage &passage)
{
    Wording wording;
    for (MarkIndex index = 0; index <= passage.marks.size(); ++index) {
        wording.gaps.emplace_back(passage.gap(index).of(passage.text));
        if (index < passage.marks.size())
            wording.order.push_back(index);
    }
    return wording;
}

std::optional<Wording> wordingOf(const UnitContent &content, const Passage &passage)
{
    Wording wording{.gaps = {std::string()}};
    std::vector<bool> isUsed(passage.marks.size());
    std::ptrdiff_t depth = 0;
    for (const auto &item : content) {
        if (const auto *words = std::get_if<std::string>(&item)) {
            wording.gaps.back() += *words;
            continue;
        }
        const MarkIndex mark = std::get<MarkIndex>(item);
        if (mark >= isUsed.size() || isUsed[mark])
            return std::nullopt;
        isUsed[mark] = true;
        const MarkKind kind = passage.marks[mark].kind;
        depth += (kind == MarkKind::Open ? 1 : 0) - (kind == MarkKind::Close ? 1 : 0);
        if (depth < 0)
            return std::nullopt;
        wording.order.push_back(mark);
        wording.gaps.emplace_back();
    }
    if (wording.order.size() != passage.marks.size())
        return std::nullopt;
    // What the file itself held is left alone.
    if (wording != wordingOf(passage))
        std::ranges::transform(wording.gaps, wording.gaps.begin(), withoutIllegalCharacters);
    return wording;
}

} // namespace cw
