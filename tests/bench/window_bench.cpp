#include "app/features/tree/tree_view.h"
#include "app/views/board/board_view.h"
#include "app/window/main_window.h"
#include "solver/board/notation.h"
#include "tests/bench/report.h"

#include <QCoreApplication>
#include <QFile>

namespace kt::bench {
namespace {

template <class Condition>
void waitUntil(Condition isMet)
{
    while (!isMet())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// A frame is a step, all that the panels make of it, and painting the whole window once.
double frameTime(RunPlayer& player, QWidget& window)
{
    QImage screen(window.size(), QImage::Format_RGB32);
    return fastest(9, [&] {
        window.setUpdatesEnabled(false);
        player.step(RunPlayer::Direction::Forwards);
        waitUntil([&] { return player.isSettled(); });
        QCoreApplication::processEvents();
        window.setUpdatesEnabled(true);
        window.render(&screen);
    });
}

double residentMegabytes()
{
    QFile status(QStringLiteral("/proc/self/status"));
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return text.contains("VmRSS:") ? text.section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024 : qQNaN();
}

} // namespace

void measureLesson(Report& report)
{
    Workspace workspace(ColourScheme::Light);
    workspace.settings.startsPaused.set(true);
    workspace.settings.usesLessonLayout.set(true);
    MainWindow window(workspace);
    window.show();
    window.resize(1920, 1080);
    RunPlayer& player = workspace.player;
    const auto settle = [&] { waitUntil([&] { return player.isSettled(); }); };
    const auto goTo = [&](Goal goal) {
        player.seek(goal);
        settle();
    };
    workspace.editor.start({{Board({8, 8})}, {Searching{Heuristic::Backtracking}}});
    waitUntil([&] { return workspace.forecast.explanation(); });
    goTo(Goal::end());

    LiveTree& tree = window.findChild<TreeView*>()->tree();
    double opening = 0;
    for (int round = 0; round < 20; ++round) {
        const auto costIfClosed = [](const TreeNode& node) {
            return node.kind == TreeNode::Kind::Closed ? node.cost.backtracks : 0;
        };
        const SearchTree& nodes = tree.layout()->tree();
        const auto dearest = static_cast<int>(std::ranges::max_element(nodes, {}, costIfClosed) - nodes.begin());
        opening = std::max(opening, fastest(1, [&] {
                               tree.setOpen(dearest, true);
                               settle();
                           }));
    }
    report.atMost("opening a branch of the 35-million-step search, worst of 20", opening * 1e3, "ms", 100);

    double frame = 0;
    for (const StepCount step : {20, 34, 5000, 20'000'000, 35'479'400}) {
        goTo(Goal::step(step));
        frame = std::max(frame, frameTime(player, window));
    }
    report.atMost("a frame at 1920x1080 with every panel open, worst of 5 places", frame * 1e3, "ms", 16);

    workspace.editor.startAt({7, 7});
    settle();
    const double before = residentMegabytes();
    goTo(Goal::step(1'000'000'000));
    const bool isThere = player.frame().tally.steps() == 1'000'000'000 && tree.layout();
    report.atMost("memory that 10^9 steps add, with their tree and history",
                  isThere ? residentMegabytes() - before : qInf(), "MB", 100);
}

void measureAssignment(Report& report)
{
    Workspace workspace(ColourScheme::Light);
    workspace.settings.startsPaused.set(true);
    MainWindow window(workspace);
    window.show();
    window.resize(1920, 1080);
    RunPlayer& player = workspace.player;
    double frame = 0;
    for (const int side : {8, 30, 100}) {
        workspace.editor.start({.puzzle = {Board({side, side})}, .rival = Strategy{Rule{"onward, edge"}}});
        player.seek(Goal::step(side * side - 12));
        waitUntil([&] { return player.isSettled(); });
        frame = std::max(frame, frameTime(player, window));
    }
    report.atMost("a frame of a race at 1920x1080, worst of 8x8, 30x30 and 100x100", frame * 1e3, "ms", 16);

    StudyPlan plan{.sizes = parseSizes("5-50").value()};
    for (const Heuristic heuristic :
         {Heuristic::Warnsdorff, Heuristic::WarnsdorffEdge, Heuristic::Pohl, Heuristic::WarnsdorffRandom})
        plan.include({Searching{heuristic}});
    const Stopwatch stopwatch;
    workspace.study.editPlan(plan);
    waitUntil([&] { return workspace.study.isComplete(); });
    report.atMost("a study of the four Warnsdorff-like presets on sizes 5 to 50", stopwatch.elapsed().count(), "s", 10);
}

void measureFrames(Report& report)
{
    Workspace workspace(ColourScheme::Light);
    const BoardPresenter presenter(workspace.boardSources());
    BoardView view(presenter, workspace.settings);
    view.resize(1920, 1080);
    view.show();
    for (const int side : {8, 100, 1000, 10'000}) {
        const Stopwatch sinceClick;
        workspace.editor.start({{Board({side, side}), Square{}, Ending::Closed}, {Constructing()}});
        workspace.player.seek(Goal::end());
        waitUntil([&] { return workspace.player.isSettled(); });
        QCoreApplication::processEvents();
        view.viewport()->repaint();
        if (side == BoardSize::maxSide)
            report.atMost("from a click to the whole 10000x10000 tour on screen", sinceClick.elapsed().count() * 1e3,
                          "ms", 1000);

        double worst = 0;
        double worstZoom = 0;
        const double fitted = view.camera().side();
        for (int notch = 0; fitted * std::pow(1.07, notch) < 260; ++notch) {
            const double zoom = fitted * std::pow(1.07, notch);
            view.centreAndZoom({side * 0.45, side * 0.55}, zoom);
            if (const double time = fastest(5, [&] { view.viewport()->repaint(); }); time > worst) {
                worst = time;
                worstZoom = zoom;
            }
        }
        report.atMost(QStringLiteral("frame at 1920x1080, %1x%1, at the worst zoom (%2 px)")
                          .arg(side)
                          .arg(worstZoom, 0, 'g', 3)
                          .toStdString(),
                      worst * 1e3, "ms", 16);
    }
}

void measureResponse(Report& report)
{
    auto owner = std::make_unique<Workspace>(ColourScheme::Light);
    Workspace& workspace = *owner;
    auto window = std::make_unique<MainWindow>(workspace);
    window->show();
    workspace.settings.chooseSpeed(Speed(Speed::fastestNotch));
    const auto searchHopelessly = [&] {
        workspace.editor.start({{Board({100, 100})}, {Searching{Heuristic::Backtracking}}});
        waitUntil([&] { return workspace.player.frame().tally.steps() > 10'000'000; });
    };
    double pause = 0;
    double click = 0;
    for (int round = 0; round < 10; ++round) {
        searchHopelessly();
        pause = std::max(pause, fastest(1, [&] {
                             workspace.player.pause();
                             waitUntil([&] { return workspace.player.isSettled(); });
                         }));
        searchHopelessly();
        click = std::max(click, fastest(1, [&] {
                             workspace.editor.startAt({5, 5});
                             waitUntil([&] { return workspace.player.length() > 0; });
                         }));
    }
    searchHopelessly();
    report.atMost("in a hopeless search at full speed: pause, worst of 10", pause * 1e3, "ms", 100);
    report.atMost("  a new click, worst of 10", click * 1e3, "ms", 100);
    report.atMost("  closing",
                  fastest(1,
                          [&] {
                              window.reset();
                              owner.reset();
                          }) *
                      1e3,
                  "ms", 100);
}

} // namespace kt::bench
