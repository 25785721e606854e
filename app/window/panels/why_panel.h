#pragma once

#include "app/core/playback/quiz.h"

#include <QWidget>

class QLabel;

namespace kt {

class CandidateList;

/// A panel that explains the search's next step by listing the candidate moves in their ranked order.
class WhyPanel final : public QWidget {
    Q_OBJECT

public:
    WhyPanel(const RunPlayer& player, const Quiz& quiz);

signals:
    void visibilityChanged(bool visible);

private:
    void showEvent(QShowEvent* /*event*/) override { emit visibilityChanged(true); }
    void hideEvent(QHideEvent* /*event*/) override { emit visibilityChanged(false); }
    void refresh();
    QString sentence() const;

    const RunPlayer& m_player;
    const Quiz& m_quiz;
    QLabel* m_sentence;
    CandidateList* m_candidates;
};

} // namespace kt
