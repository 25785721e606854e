#include "solver/support/memory.h"
#include "solver/support/parallel.h"
#include "tests/support/files.h"
#include "tests/support/test_program.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_LINUX
#include <sched.h>
#endif

using namespace kt;

/// How much of the machine the solver takes.
class TestSupport : public QObject {
    Q_OBJECT

private slots:
    void freeMemoryRespectsTheCgroupOfTheProcess()
    {
#ifdef Q_OS_LINUX
        const QTemporaryDir root;
        const auto freeWith = [&](const char* path, const char* text) {
            test::written(root.filePath(path), text);
            return freeMemory(root.path().toStdString()).value_or(1);
        };
        QCOMPARE(freeWith("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable: 1000 kB\n"), 1'024'000U);
        QCOMPARE(freeWith("proc/self/cgroup", "0::/user.slice/a:b.scope\n"), 1'024'000U);
        QCOMPARE(freeWith("sys/fs/cgroup/other.slice/memory.max", "10\n"), 1'024'000U);
        QCOMPARE(freeWith("sys/fs/cgroup/memory.max", "900000\n"), 900'000U);
        QCOMPARE(freeWith("sys/fs/cgroup/user.slice/a:b.scope/memory.max", "max\n"), 900'000U);
        QCOMPARE(freeWith("sys/fs/cgroup/user.slice/a:b.scope/memory.max", "800000\n"), 800'000U);
        QCOMPARE(freeWith("sys/fs/cgroup/user.slice/a:b.scope/memory.stat", "file 7\nanon 50000\n"), 750'000U);
        QCOMPARE(freeWith("sys/fs/cgroup/user.slice/memory.max", "700000\n"), 700'000U);
        QCOMPARE(freeWith("sys/fs/cgroup/user.slice/memory.stat", "anon 700001\n"), 0U);

        QCOMPARE(freeWith("proc/self/cgroup", "5:cpu,cpuacct:/other\n4:memory:/job\n"), 1'024'000U);
        QCOMPARE(freeWith("sys/fs/cgroup/memory/other/memory.limit_in_bytes", "10\n"), 1'024'000U);
        QCOMPARE(freeWith("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "600000\n"), 600'000U);
        QCOMPARE(freeWith("sys/fs/cgroup/memory/job/memory.stat", "rss 5\ntotal_rss 100000\n"), 500'000U);
#else
        QSKIP("Only Linux has cgroups.");
#endif
    }

    void threadsRespectCpuAffinity()
    {
#ifdef Q_OS_LINUX
        cpu_set_t before{};
        QCOMPARE(sched_getaffinity(0, sizeof before, &before), 0);
        QCOMPARE(usableCores(), static_cast<std::size_t>(CPU_COUNT(&before)));
        const auto restore = qScopeGuard([&] { sched_setaffinity(0, sizeof before, &before); });
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        QCOMPARE(sched_setaffinity(0, sizeof one, &one), 0);

        std::atomic<int> elsewhere = 0;
        forEachInParallel(20, [&, caller = std::this_thread::get_id()](std::size_t) {
            elsewhere += std::this_thread::get_id() == caller ? 0 : 1;
            QTest::qSleep(1);
        });
        QCOMPARE(elsewhere, 0);
#else
        QSKIP("Affinity is read only on Linux.");
#endif
    }
};

KT_TEST(TestSupport)
#include "tst_support.moc"
