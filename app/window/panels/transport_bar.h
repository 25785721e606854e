#pragma once

#include "app/core/playback/run_player.h"
#include "app/core/playback/search_forecast.h"
#include "app/core/settings/settings.h"
#include "app/window/workspace/actions.h"

#include <QFrame>

class QLabel;
class QSlider;

namespace kt {

/// The playback controls under the board: the play and step buttons, the timeline and the speed slider.
class TransportBar final : public QFrame {
    Q_OBJECT

public:
    TransportBar(const TourDocument& document, RunPlayer& player, const SearchForecast& forecast, Settings& settings,
                 const Actions& actions);

private:
    void changeEvent(QEvent* event) override;
    void fitSpeedToText();
    void showSpeed(Speed speed);

    QSlider* m_speed;
    QLabel* m_speedText;
};

} // namespace kt
