#include "app/window/panels/transport_bar.h"

#include "app/core/wording/retranslation.h"
#include "app/views/widgets/refresher.h"
#include "app/views/widgets/widgets.h"
#include "app/window/panels/timeline_bar.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace kt {

TransportBar::TransportBar(const TourDocument& document, RunPlayer& player, const SearchForecast& forecast,
                           Settings& settings, const Actions& actions)
    : m_speed(new QSlider(Qt::Horizontal)), m_speedText(quiet(plainLabel()))
{
    setObjectName("transport");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 8, 12, 4);
    layout->setSpacing(2);
    for (QAction* action : {actions.restart, actions.stepBack, actions.play, actions.stepForward, actions.skipToEnd}) {
        const bool isPlay = action == actions.play;
        QToolButton* button =
            buttonFor(action, isPlay ? ButtonStyle::Primary : ButtonStyle::Flat, Qt::ToolButtonIconOnly);
        button->setIconSize({22, 22});
        button->setFixedSize(isPlay ? 52 : 34, 34);
        layout->addWidget(button);
    }
    layout->addSpacing(8);
    layout->addWidget(new TimelineBar(player, forecast), 1);
    layout->addSpacing(12);

    m_speed->setObjectName("speed");
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speed->setRange(0, Speed::fastestNotch);
    m_speed->setPageStep(2);
    m_speedText->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_speed, &QSlider::valueChanged, this, [&settings](int notch) { settings.chooseSpeed(Speed(notch)); });
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    column->addWidget(m_speedText);
    column->addWidget(m_speed);
    layout->addLayout(column);
    const auto followTool = [this, &document] {
        for (QWidget* part : std::initializer_list<QWidget*>{m_speed, m_speedText})
            part->setVisible(document.tool() == Tool::Search);
    };
    connect(&document, &TourDocument::toolChanged, this, followTool);
    followTool();

    refreshOnChange(
        this, [this, &player] { showSpeed(player.speed()); }, player);
    keepTranslated(this, [this, &player] {
        m_speed->setAccessibleName(tr("Speed"));
        fitSpeedToText();
        showSpeed(player.speed());
    });
}

void TransportBar::fitSpeedToText()
{
    const QString longest = tr("Steps per second: %1").arg(QStringLiteral("0,000,000"));
    m_speed->setFixedWidth(std::max(150, fontMetrics().horizontalAdvance(longest)));
}

void TransportBar::changeEvent(QEvent* event)
{
    QFrame::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitSpeedToText();
}

void TransportBar::showSpeed(Speed speed)
{
    const QSignalBlocker blocker(m_speed);
    m_speed->setValue(speed.notch());
    m_speedText->setText(
        speed.isUnlimited() ? tr("Speed: no limit")
                            : tr("Steps per second: %1").arg(currentLocale().toString(speed.stepsPerSecond(), 'g', 7)));
}

} // namespace kt
