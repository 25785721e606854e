#pragma once

#include <QTest>

namespace kt::test {

/// For helpers, in which QVERIFY and QFAIL would end only the helper and let the test go on. This ends the test
/// program.
template <class Condition>
void waitUntil(Condition isMet, const char* what)
{
    if (!QTest::qWaitFor([&] { return static_cast<bool>(isMet()); }, 120'000))
        qFatal("gave up waiting for %s", what);
}

template <class Player>
void settle(const Player& player)
{
    waitUntil([&] { return player.isSettled(); }, "the player to settle");
}

#if defined(__SANITIZE_ADDRESS__)
/// AddressSanitizer reserves terabytes of addresses, so it cannot start under a limit on them.
inline constexpr bool canLimitMemory = false;
#else
inline constexpr bool canLimitMemory = true;
#endif

} // namespace kt::test
