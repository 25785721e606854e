#include "tests/support/test_program.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

QMap<QString, kt::test::TestFactory>& kt::test::testClasses()
{
    static QMap<QString, TestFactory> classes;
    return classes;
}

/// Runs the test class that the first argument names. Qt Test gets the other arguments.
int main(int argc, char** argv)
{
    const Application application(argc, argv);
    Application::setAttribute(Qt::AA_Use96Dpi);
    QStringList arguments = Application::arguments().mid(1);
    const kt::test::TestFactory makeTest = kt::test::testClasses().value(arguments.value(0));
    if (!makeTest) {
        qCritical("The first argument must be one of: %s", qPrintable(kt::test::testClasses().keys().join(u' ')));
        return 2;
    }
    return QTest::qExec(makeTest().get(), arguments);
}
