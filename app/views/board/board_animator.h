#pragma once

#include "app/core/playback/run_player.h"
#include "app/core/render/snapshot_builder.h"

namespace kt {

/// Animates the knight's glide from square to square, and the fading of moves that were taken back.
class BoardAnimator final : public QObject {
    Q_OBJECT

public:
    using Milliseconds = std::chrono::milliseconds;
    using Clock = std::function<Milliseconds()>;

    static constexpr Milliseconds maxGlide{200};
    static constexpr Milliseconds fadeTime{1400};

    /// Animates the board that `lane` names: the usual one, or the second board of a race. Tests pass their own clock.
    explicit BoardAnimator(const RunPlayer& player, Lane lane = Lane::First, Clock clock = steadyClock);

    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }

    bool isGliding() const;
    /// Returns the knight's position in board coordinates, where one unit is one square.
    std::optional<QPointF> knightPlace() const;
    /// Adds the moving knight and the fading moves, as they are now, to the picture of the board that `builder` makes.
    void addTo(SnapshotBuilder& builder) const;

signals:
    /// Emitted at each tick of the animation, when the board needs repainting.
    void ticked();

private:
    struct Moment {
        StepCount step = 0;
        MoveNumber length = 0;
        std::optional<Square> knight{};
    };
    struct Glide {
        Square from;
        Square to;
        bool advances;
        Milliseconds began;
        Milliseconds duration;
    };
    struct Fading {
        Step step;
        Milliseconds began;
    };

    static Milliseconds steadyClock();

    void followFrame();
    void animateTo(const Moment& now);
    void tick();

    const RunPlayer& m_player;
    Lane m_lane;
    Clock m_clock;
    bool m_reducedMotion = false;
    Moment m_shown;
    std::optional<Glide> m_glide;
    std::vector<Fading> m_fading;
    QTimer m_ticker;
};

} // namespace kt
