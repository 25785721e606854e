#pragma once

#include "app/playback/workbench.h"
#include "app/render/board_snapshot.h"

#include <QElapsedTimer>

namespace kt {

/// Turns the workbench into a BoardSnapshot, and keeps the time of the knight's glide and the fading of abandoned
/// moves.
class Stage final : public QObject {
    Q_OBJECT

public:
    explicit Stage(Workbench& bench, QObject* parent = nullptr);

    /// As it stands, without what is only passing or only a prompt: for pictures.
    BoardSnapshot still() const;
    BoardSnapshot live() const;
    /// In squares.
    std::optional<QPointF> knightPlace() const;

    /// The scores show while their panel does, whatever the preference.
    void setExplaining(bool explaining);

signals:
    void changed();

private:
    struct Moment {
        RunId run{};
        StepCount step = 0;
        MoveNumber length = 0;
        std::optional<Square> knight{};
        bool wasAtDeadEnd = false;
    };
    struct Glide {
        Square from;
        Square to;
        bool advances;
        qint64 began;
        qint64 duration;
    };
    struct Fading {
        AbandonedMove move;
        qint64 began;
    };

    void refresh();
    void animateTo(const Moment& now);
    void tick();
    void addPrompts(BoardSnapshot& snapshot) const;
    void addOutlook(BoardSnapshot& snapshot) const;

    Workbench& m_bench;
    Moment m_shown;
    std::optional<Glide> m_glide;
    std::vector<Fading> m_fading;
    bool m_explaining = false;
    QElapsedTimer m_clock;
    QTimer m_ticker;
};

} // namespace kt
