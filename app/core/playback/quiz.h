#pragma once

#include "app/core/playback/run_player.h"

namespace kt {

/// A quiz that asks the user to predict each step of a search, and then explains it. A new run ends the quiz.
class Quiz final : public QObject {
    Q_OBJECT

public:
    explicit Quiz(RunPlayer& player, QObject* parent = nullptr);

    bool isPossible() const { return m_player.isSingleSearch() && (isOn() || !m_player.frame().isAtEnd); }
    bool isOn() const { return m_isOn; }
    void setOn(bool on);
    /// Says whether the quiz is on and is waiting for the user to predict a step.
    bool isAsking() const;

    /// Scores the answer, and then lets the search take its step. If the step is a backtrack, both the knight's own
    /// square and the square that it returns to are right answers.
    void answer(Square square);

    QString question() const;
    /// Returns a text that says whether the last answer was right. It is empty once the search has moved on.
    QString verdict() const;
    QString score() const;

signals:
    void changed();

private:
    struct Answer {
        /// The number of the step that the user was asked to predict.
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
