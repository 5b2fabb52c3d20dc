#pragma once

// What every test file includes.

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace cw {

/// Lets QCOMPARE print tokens and money.
template<typename Unit>
char *toString(const Quantity<Unit> &quantity)
{
    return QTest::toString(quantity.count());
}

inline char *toString(const ByteRange &range)
{
    return QTest::toString(u"[%1, %2)"_s.arg(range.begin).arg(range.end));
}

namespace test {

/// The value of a result that the test's own set-up needs. Ends the test program if there is none.
template<typename T>
T must(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

/// The message of a failed result, or an empty string.
template<typename T>
QString errorOf(const Result<T> &result)
{
    return result ? QString() : result.error().message;
}

} // namespace test
} // namespace cw

#define CW_VERIFY_OK(result) QCOMPARE(cw::test::errorOf(result), QString())

#define CW_VERIFY_CONTAINS(text, part)                                                                       \
    do {                                                                                                     \
        const QString &wholeText = (text);                                                                   \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                           \
    } while (false)
