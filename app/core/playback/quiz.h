#pragma once

#include "app/core/playback/run_player.h"

namespace kt {

/// Asks for each next step of a search, and explains it once it has been answered. It ends with the run.
class Quiz final : public QObject {
    Q_OBJECT

public:
    explicit Quiz(RunPlayer& player, QObject* parent = nullptr);

    bool isPossible() const { return m_player.isSingleSearch() && (isOn() || !m_player.frame().isAtEnd); }
    bool isOn() const { return m_isOn; }
    void setOn(bool on);
    /// Whether it is on, and there is a step to ask about.
    bool isAsking() const;

    /// A backtrack is answered with the knight's own square, or the one that it goes back to. The search then takes
    /// its step, whatever the answer was.
    void answer(Square square);

    QString question() const;
    /// Says whether the last answer was right. It is empty once the search has moved on.
    QString verdict() const;
    QString score() const;

signals:
    void changed();

private:
    struct Answer {
        /// The step that it was about, and how the search saw that.
        StepCount step;
        NextStep nextStep;
        Square square;
        bool isRight;
    };

    RunPlayer& m_player;
    bool m_isOn = false;
    int m_asked = 0;
    int m_right = 0;
    std::optional<Answer> m_lastAnswer;
};

} // namespace kt
