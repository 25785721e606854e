#include "app/window/panels/status_bar.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/views/dialogs/questions.h"
#include "app/views/widgets/refresher.h"
#include "app/views/widgets/widgets.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace kt {
namespace {

/// Where progress bars go in the status bar: after the legend and the two labels, and before the zoom buttons.
constexpr int progressBarIndex = 3;

} // namespace

StatusBar::StatusBar(const RunPlayer& player, const Actions& actions, QWidget* legend)
    : m_player(player), m_stop(actions.stop), m_step(plainLabel()), m_square(quiet(plainLabel()))
{
    setSizeGripEnabled(false);
    setContentsMargins(10, 0, 6, 0);
    m_step->setObjectName("step");
    m_step->setContentsMargins(12, 0, 8, 0);
    m_square->setObjectName("square");
    addWidget(legend, 1);
    connect(this, &QStatusBar::messageChanged, legend,
            [legend](const QString& text) { legend->setVisible(text.isEmpty()); });
    addPermanentWidget(m_square);
    addPermanentWidget(m_step);

    for (QAction* action : {actions.zoomOut, actions.zoomIn, actions.fit}) {
        m_zoomButtons << buttonFor(action, ButtonStyle::Flat, Qt::ToolButtonIconOnly);
        addPermanentWidget(m_zoomButtons.back());
    }
    // The bar keeps this height, so that the board is not resized when the zoom buttons appear or disappear.
    setMinimumHeight(sizeHint().height());
    refreshOnChange(this, &StatusBar::refresh, player);
    keepTranslated(this, &StatusBar::refresh);
}

void StatusBar::addProgressBar(const Job& job)
{
    QProgressBar* progress = progressBarFor(job);
    progress->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    insertPermanentWidget(progressBarIndex, progress);
    progress->hide();
}

void StatusBar::showProgressOf(LatestJob& job)
{
    QToolButton* stop = buttonFor(m_stop, ButtonStyle::Flat);
    insertPermanentWidget(progressBarIndex, stop);
    stop->hide();
    connect(&job, &Job::runningChanged, stop, &QWidget::setVisible);
    connect(m_stop, &QAction::triggered, &job, &LatestJob::cancel);
    addProgressBar(job);
}

void StatusBar::showProgressOf(const WriteQueue& writes)
{
    addProgressBar(writes);
}

void StatusBar::showProblemOf(const RecoveryCopy& copy)
{
    auto* action = new QAction(this);
    action->setObjectName("recoveryProblem");
    keepTranslated(action, [action] { action->setText(tr("No recovery copy: save your work")); });
    QToolButton* warning = buttonFor(action, ButtonStyle::Warning);
    insertPermanentWidget(progressBarIndex, warning);
    warning->hide();
    connect(&copy, &RecoveryCopy::problemChanged, warning,
            [warning, &copy] { warning->setVisible(!copy.problem().isEmpty()); });
    connect(action, &QAction::triggered, &copy, [this, &copy] { Questions::showProblem(window(), copy.problem()); });
}

void StatusBar::showSquare(const QString& description)
{
    m_square->setText(description);
}

void StatusBar::setZoomButtonsVisible(bool offers)
{
    for (QWidget* button : std::as_const(m_zoomButtons))
        button->setVisible(offers);
}

void StatusBar::showTemporaryMessage(const QString& message)
{
    showMessage(message, 4000);
}

void StatusBar::refresh()
{
    m_step->setText(m_player.path() ? tr("Step %1").arg(Words::number(m_player.frame().clock())) : QString());
}

} // namespace kt
