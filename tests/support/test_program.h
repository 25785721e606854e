#pragma once

#include <QFileInfo>
#include <QMap>
#include <QTest>

#include <memory>

namespace kt::test {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Returns the test classes of this test program, by the names of their files.
QMap<QString, TestFactory>& testClasses();

template <class Test>
bool addTestClass(const char* file)
{
    testClasses()[QFileInfo(file).baseName()] = []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); };
    return true;
}

} // namespace kt::test

/// Takes the place of QTEST_MAIN. The test classes share one program, which builds much faster than one for each.
#define KT_TEST(Test) [[maybe_unused]] const bool isAdded##Test = kt::test::addTestClass<Test>(__FILE__);
