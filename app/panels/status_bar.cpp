#include "app/panels/status_bar.h"

#include "app/widgets/widgets.h"
#include "app/wording/explanations.h"
#include "app/wording/words.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace kt {

StatusBar::StatusBar(Workbench& bench, const Actions& actions, Task& task)
    : m_bench(bench), m_commentary(plainLabel()), m_square(quiet(plainLabel()))
{
    setSizeGripEnabled(false);
    setContentsMargins(10, 0, 6, 0);
    m_commentary->setObjectName("commentary");
    m_commentary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_square->setObjectName("square");
    addWidget(m_commentary, 1);
    addPermanentWidget(m_square);

    QProgressBar* progress = progressBarFor(task);
    progress->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QToolButton* stop = buttonFor(actions.stop, ButtonStyle::Flat);
    addPermanentWidget(progress);
    addPermanentWidget(stop);
    stop->hide();
    connect(&task, &Task::runningChanged, stop, &QWidget::setVisible);

    for (QAction* action : {actions.zoomOut, actions.zoomIn, actions.fit})
        addPermanentWidget(buttonFor(action, ButtonStyle::Flat, Qt::ToolButtonIconOnly));
    connect(&bench.handiwork, &Handiwork::rejected, this, &StatusBar::say);
    bench.watch(this, &StatusBar::refresh);
}

void StatusBar::showSquare(const QString& description)
{
    m_square->setText(description);
}

void StatusBar::say(const QString& message)
{
    showMessage(message, 4000);
}

QString StatusBar::commentary() const
{
    const Playback& playback = m_bench.playback();
    const Frame& frame = playback.frame();
    if (!playback.path())
        return {};
    const QString step = tr("Step %1").arg(Words::number(frame.tally.steps()));
    const QString next =
        playback.isSearch() && playback.isFollowable()
            ? Explanations::of(frame.outlook, m_bench.session.request().strategy.heuristic, *playback.path())
            : QString();
    return next.isEmpty() ? step : step + QStringLiteral("  ·  ") + next;
}

void StatusBar::refresh()
{
    m_commentary->setText(commentary());
}

} // namespace kt
