#include "core/base/exchange.h"

namespace cw {

Usage &Usage::operator+=(const Usage &other)
{
    input += other.input;
    cacheRead += other.cacheRead;
    cacheWrite += other.cacheWrite;
    output += other.output;
    reasoning += other.reasoning;
    return *this;
}

} // namespace cw
