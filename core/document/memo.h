#pragma once

#include <memory>
#include <mutex>

namespace cw {

/// A value that is worked out from its owner when first asked for, on any thread. A copy starts empty, since
/// its owner may go on to differ. T need be complete only where get() is called.
template<typename T>
class Memo
{
public:
    Memo() = default;
    Memo(const Memo & /*other*/) noexcept {}
    Memo(Memo && /*other*/) noexcept {}
    ~Memo() = default;

    Memo &operator=(Memo /*other*/) noexcept // NOLINT(performance-unnecessary-value-param): copy or move.
    {
        m_value.reset();
        return *this;
    }

    /// The value lasts until the owner is assigned to or destroyed.
    template<typename Make>
    const T &get(Make make) const
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_value)
            m_value = std::make_shared<const T>(make());
        return *m_value;
    }

private:
    mutable std::mutex m_mutex;
    mutable std::shared_ptr<const T> m_value;
};

} // namespace cw
