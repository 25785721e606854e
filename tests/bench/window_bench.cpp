#include "app/board/board_view.h"
#include "app/window/window_host.h"
#include "tests/bench/report.h"

#include <QCoreApplication>

namespace kt::bench {
namespace {

template <class Condition>
void waitUntil(Condition isMet)
{
    while (!isMet())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace

void measureFrames(Report& report)
{
    Workspace workspace(Shade::Light);
    const BoardPresenter presenter(workspace.document, workspace.player, workspace.advisor, workspace.survey,
                                   workspace.forecast, workspace.settings);
    BoardView view(presenter, workspace.settings);
    view.resize(1920, 1080);
    view.show();
    for (const int side : {8, 100, 1000, 10'000}) {
        const Stopwatch sinceClick;
        workspace.editor.start({{Board({side, side}), {}, Ending::Closed}, {Constructing()}});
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
            view.look({side * 0.45, side * 0.55}, zoom);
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
    auto owner = std::make_unique<Workspace>(Shade::Light);
    Workspace& workspace = *owner;
    auto host = std::make_unique<WindowHost>(workspace);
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
                              host.reset();
                              owner.reset();
                          }) *
                      1e3,
                  "ms", 100);
}

} // namespace kt::bench
