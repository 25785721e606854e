#include "app/core/io/failure.h"
#include "app/core/io/latest_job.h"
#include "app/core/io/write_queue.h"
#include "tests/support/test_program.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace kt;

namespace {

/// Work that says when it has begun, and ends only on being cancelled.
auto endless(QSemaphore& begun)
{
    return [&begun](const Monitor& monitor) {
        monitor.report(0.25);
        begun.release();
        while (!monitor.shouldStop())
            QThread::yieldCurrentThread();
        return 1;
    };
}

} // namespace

class TestJobs : public QObject {
    Q_OBJECT

private slots:
    void aFullDiskIsCalledThatOnEverySystem() { QCOMPARE(messageOfErrno(ENOSPC), "No space left on device"); }

    void aCallbackEndsWithItsContext()
    {
        auto context = std::make_unique<QObject>();
        std::atomic<int> worked = 0;
        int calledBack = 0;
        LatestJob job;
        WriteQueue writes;
        job.start([&](const Monitor&) { return ++worked; }, context.get(), [&](int) { ++calledBack; });
        writes.enqueue([&](const Monitor&) { ++worked; }, context.get(), [&] { ++calledBack; });
        context.reset();
        QTRY_VERIFY(!job.isRunning() && !writes.isRunning());
        QCOMPARE(worked, 2);
        QCOMPARE(calledBack, 0);
    }

    void aNewerJobReplacesTheOld()
    {
        QSemaphore begun;
        LatestJob job;
        QSignalSpy running(&job, &Job::runningChanged);
        QSignalSpy progress(&job, &Job::progressed);
        QList<int> results;
        const auto keep = [&](int result) { results << result; };
        job.start(endless(begun), this, keep);
        QTRY_VERIFY(progress.contains(QVariantList{0.25}));
        job.start([](const Monitor&) { return 2; }, this, keep);
        job.start([this](const Monitor&) { return QThread::currentThread() == thread() ? 0 : 3; }, this, keep);
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(results, QList{3});
        QCOMPARE(QList<QVariantList>(running), (QList<QVariantList>{{true}, {false}}));
    }

    void aCancelledJobDeliversNothing()
    {
        QSemaphore begun;
        LatestJob job;
        QList<int> results;
        const auto keep = [&](int result) { results << result; };
        job.start(endless(begun), this, keep);
        begun.acquire();
        job.cancel();
        QVERIFY(!job.isRunning());
        job.start([](const Monitor&) { return 2; }, this, keep);
        QTRY_COMPARE(results, QList{2});
        // Leaving the scope must cancel this one, or it would hang.
        job.start(endless(begun), this, keep);
        begun.acquire();
    }

    void failuresComeBackInWords()
    {
        LatestJob job;
        QSignalSpy failures(&job, &Job::failed);
        job.start([](const Monitor&) -> int { throw Failure("Named cause."); }, this, [](int) {});
        QTRY_COMPARE(failures.size(), 1);
        job.start([](const Monitor&) -> int { throw std::bad_alloc(); }, this, [](int) {});
        QTRY_COMPARE(QList<QVariantList>(failures),
                     (QList<QVariantList>{{"Named cause."}, {"There is not enough memory for that."}}));
    }

    void everyWriteFinishesInOrder()
    {
        QSemaphore gate;
        WriteQueue writes;
        QByteArray written;
        QByteArray heard;
        for (const char letter : {'a', 'b', 'c'}) {
            writes.enqueue(
                [&, letter](const Monitor&) {
                    gate.acquire();
                    written += letter;
                },
                this, [&, letter] { heard += letter; });
        }
        writes.afterWrites(this, [&] { heard += '.'; });
        QVERIFY(writes.isRunning() && heard.isEmpty());
        gate.release(3);
        QTRY_COMPARE(heard, "abc.");
        QCOMPARE(written, "abc");
        writes.afterWrites(this, [&] { heard += '!'; });
        QCOMPARE(heard, "abc.!");
    }

    void aFailedWriteIsReportedAndStopsOnlyWhatWaitedForIt()
    {
        WriteQueue writes;
        QSignalSpy failures(&writes, &Job::failed);
        QByteArray heard;
        writes.enqueue([](const Monitor&) { throw Failure("Full."); }, this, [&] { heard += 'a'; });
        writes.enqueue([](const Monitor&) {}, this, [&] { heard += 'b'; });
        writes.afterWrites(this, [&] { heard += '.'; });
        QTRY_VERIFY(!writes.isRunning());
        QCOMPARE(heard, "b");
        QCOMPARE(failures.size(), 1);
    }

    void theQueueOutlastsItsOwner()
    {
        std::atomic<int> finished = 0;
        {
            WriteQueue writes;
            for (int write = 0; write < 100; ++write)
                writes.enqueue([&](const Monitor& monitor) { finished += monitor.shouldStop() ? 0 : 1; }, this, [] {});
        }
        QCOMPARE(finished.load(), 100);
    }

    void aWritesOwnCancelButtonStopsIt()
    {
        QSemaphore begun;
        WriteQueue writes;
        QSignalSpy failures(&writes, &Job::failed);
        bool wasWritten = false;
        QFuture<void> write = writes.enqueue(endless(begun), this, [&] { wasWritten = true; });
        begun.acquire();
        write.cancel();
        QTRY_VERIFY(!writes.isRunning());
        QVERIFY(!wasWritten && failures.isEmpty());
    }
};

KT_TEST(TestJobs)
#include "tst_jobs.moc"
