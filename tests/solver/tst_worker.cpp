#include "solver/search/search.h"
#include "solver/worker/worker_thread.h"
#include "tests/support/test_program.h"

#include <QSemaphore>
#include <QTest>

#include <mutex>

using namespace kt;

namespace {

struct Heard {
    QByteArray signal;
    RunId run;
    Frame frame;
    const QThread* thread;
};

/// Like some libraries' exceptions, it is no std::exception.
struct Unforeseen {};

class BrokenTour final : public Tour {
public:
    BoardSize size() const override { return {5, 5}; }
    MoveNumber length() const override { throw Unforeseen(); }
    Square squareAt(MoveNumber /*number*/) const override { return {}; }
    MoveNumber numberAt(Square /*square*/) const override { return 0; }
    void readRow(int /*row*/, std::span<MoveNumber> /*numbers*/) const override {}
    void sampleRow(int /*row*/, std::span<const int> /*columns*/, std::span<MoveNumber> /*numbers*/) const override {}
    void readPath(MoveNumber /*first*/, std::span<Square> /*squares*/) const override {}
};

/// Listens on the worker's own thread, so it hears exactly what is emitted.
class Listener : public QObject {
public:
    explicit Listener(const Worker* worker)
    {
        connect(
            worker, &Worker::stepped, this, [this](RunId run, const Frame& frame) { add("stepped", run, frame); },
            Qt::DirectConnection);
        connect(
            worker, &Worker::jumped, this, [this](RunId run, const Frame& frame) { add("jumped", run, frame); },
            Qt::DirectConnection);
        connect(
            worker, &Worker::finished, this,
            [this](RunId run, bool arrived) { add(arrived ? "arrived" : "finished", run, {}); }, Qt::DirectConnection);
        connect(
            worker, &Worker::refused, this, [this](RunId run) { add("refused", run, {}); }, Qt::DirectConnection);
    }

    std::vector<Heard> heard() const
    {
        const std::lock_guard lock(m_mutex);
        return m_heard;
    }

    QByteArray names() const
    {
        QByteArrayList list;
        for (const Heard& each : heard())
            list << each.signal;
        return list.join(' ');
    }

private:
    void add(const char* signal, RunId run, const Frame& frame)
    {
        const std::lock_guard lock(m_mutex);
        m_heard.push_back({signal, run, frame, QThread::currentThread()});
    }

    mutable std::mutex m_mutex;
    std::vector<Heard> m_heard;
};

RunSetup hopeless()
{
    return {{{Board({9, 9}), Square{0, 1}}}, Proofs::Ignore};
}

} // namespace

class TestWorker : public QObject {
    Q_OBJECT

private slots:
    void reportsAnyExceptionAndGoesOn()
    {
        WorkerThread solver;
        const Listener listener(solver.worker());
        std::exception_ptr error;
        connect(solver.worker(), &Worker::failed, this,
                [&](RunId, const std::exception_ptr& thrown) { error = thrown; });
        const Request request{{Board({5, 5})}};
        solver.begin({.request = request, .path = std::make_shared<BrokenTour>()});
        QTRY_VERIFY(error);
        QVERIFY_THROWS_EXCEPTION(Unforeseen, std::rethrow_exception(error));
        solver.begin({request});
        QTRY_COMPARE(listener.names(), "jumped arrived");
    }

    void emitsEachStepInOrderFromItsOwnThread()
    {
        WorkerThread solver;
        const Listener listener(solver.worker());
        const Request request{{Board({3, 3}), Square{}}};
        solver.begin({request, Proofs::Ignore});
        solver.moveTowards({Goal::step(8)});
        solver.moveTowards({Goal::step(11)});
        QTRY_COMPARE(listener.names(), "jumped arrived " + QByteArray("stepped ").repeated(8) +
                                           "arrived stepped stepped stepped arrived");
        Search search(request.puzzle.pathProblem(), request.searchRules().value());
        for (const Heard& heard : listener.heard()) {
            QCOMPARE(heard.thread, solver.worker()->thread());
            QVERIFY(heard.thread != QThread::currentThread());
            QVERIFY(heard.signal != "stepped" || heard.frame.lastStep == search.step());
        }
        QCOMPARE(search.tally(), (StepTally{8, 3}));
    }

    void sendsOneFrameARequestAndThenWaits()
    {
        WorkerThread solver;
        const Listener listener(solver.worker());
        solver.begin(hopeless());
        solver.moveTowards({Goal::end()});
        QTRY_COMPARE(listener.names(), "jumped arrived jumped finished");
        const StepCount steps = listener.heard()[2].frame.tally.steps();
        QVERIFY(steps > Worker::maxSingleSteps);
        // Had it run on, this would be a long way back and not a single step on.
        solver.moveTowards({Goal::step(steps + 1)});
        QTRY_COMPARE(listener.names(), "jumped arrived jumped finished stepped arrived");
    }

    void dropsTheRequestsOfAStaleRun()
    {
        WorkerThread solver;
        const Listener listener(solver.worker());
        const RunId stale = solver.begin(hopeless());
        // Half an hour of work, were it not cancelled.
        for (int seek = 0; seek < 100'000; ++seek)
            solver.moveTowards({Goal::end()});
        const RunId current = solver.begin({{{Board({5, 5}), Square{0, 1}}}});
        QVERIFY(current != stale);
        QTRY_VERIFY(listener.names().endsWith("refused"));
        QCOMPARE(listener.heard().back().run, current);
    }

    void cancelsALongSolve()
    {
        // A wall with one narrow gap makes this a long piece of work for any method.
        std::vector<Square> wall;
        for (int row = 0; row < 1999; ++row)
            wall.insert(wall.end(), {{row, 1000}, {row, 1001}});
        const Request endless{{Board({2000, 2000}, wall)}, {Constructing()}};
        WorkerThread solver;
        const Listener listener(solver.worker());
        // The worker goes straight from this marker to the long solve.
        QSemaphore marker;
        QObject onWorkersThread;
        onWorkersThread.moveToThread(solver.worker()->thread());
        QMetaObject::invokeMethod(&onWorkersThread, [&] {
            onWorkersThread.moveToThread(thread());
            marker.release();
        });
        solver.begin({endless});
        marker.acquire();
        solver.begin({{{Board({8, 8})}}});
        QTRY_COMPARE(listener.names(), "jumped arrived");
        // Leaving the scope joins the thread, which would hang if this went on.
        solver.cancel();
        solver.begin({endless});
    }
};

KT_TEST(TestWorker)
#include "tst_worker.moc"
