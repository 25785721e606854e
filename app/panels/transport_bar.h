#pragma once

#include "app/panels/actions.h"
#include "app/playback/workbench.h"

#include <QFrame>

class QLabel;
class QSlider;

namespace kt {

/// The strip under the board: play, step, the timeline and the speed.
class TransportBar final : public QFrame {
    Q_OBJECT

public:
    TransportBar(Workbench& bench, const Actions& actions);

private:
    void showSpeed();

    Workbench& m_bench;
    QSlider* m_speed;
    QLabel* m_speedText;
};

} // namespace kt
