#include "app/panels/status_bar.h"

#include "app/widgets/widgets.h"
#include "app/wording/explanations.h"
#include "app/wording/words.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace kt {
namespace {

/// After the commentary and the square, and before the zoom buttons.
constexpr int placeOfProgress = 2;

} // namespace

StatusBar::StatusBar(const RunPlayer& player, const Actions& actions)
    : m_player(player), m_stop(actions.stop), m_commentary(plainLabel()), m_square(quiet(plainLabel()))
{
    setSizeGripEnabled(false);
    setContentsMargins(10, 0, 6, 0);
    m_commentary->setObjectName("commentary");
    m_commentary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_square->setObjectName("square");
    addWidget(m_commentary, 1);
    addPermanentWidget(m_square);

    for (QAction* action : {actions.zoomOut, actions.zoomIn, actions.fit})
        addPermanentWidget(buttonFor(action, ButtonStyle::Flat, Qt::ToolButtonIconOnly));
    connect(&player, &RunPlayer::frameChanged, this, &StatusBar::refresh);
    connect(&player, &RunPlayer::stateChanged, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::addProgressBar(const Job& job)
{
    QProgressBar* progress = progressBarFor(job);
    progress->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    insertPermanentWidget(placeOfProgress, progress);
    progress->hide();
}

void StatusBar::showProgressOf(LatestJob& job)
{
    QToolButton* stop = buttonFor(m_stop, ButtonStyle::Flat);
    insertPermanentWidget(placeOfProgress, stop);
    stop->hide();
    connect(&job, &Job::runningChanged, stop, &QWidget::setVisible);
    connect(m_stop, &QAction::triggered, &job, &LatestJob::cancel);
    addProgressBar(job);
}

void StatusBar::showProgressOf(const WriteQueue& writes)
{
    addProgressBar(writes);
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
    const Frame& frame = m_player.frame();
    if (!m_player.path())
        return {};
    const QString step = tr("Step %1").arg(Words::number(frame.tally.steps()));
    const QString next = m_player.isSearch() && m_player.isFollowable()
                             ? Explanations::of(frame.outlook, m_player.board().size())
                             : QString();
    return next.isEmpty() ? step : step + QStringLiteral("  ·  ") + next;
}

void StatusBar::refresh()
{
    m_commentary->setText(commentary());
}

} // namespace kt
