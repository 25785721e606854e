#pragma once

#include "app/core/playback/run_player.h"

#include <QWidget>

class QLabel;

namespace kt {

class CandidateList;

/// Why the search takes its next step: the candidates as it ranked them.
class WhyPanel final : public QWidget {
    Q_OBJECT

public:
    explicit WhyPanel(const RunPlayer& player);

    void setHidesChoice(bool hides);

signals:
    void visibilityChanged(bool visible);

private:
    void showEvent(QShowEvent* /*event*/) override { emit visibilityChanged(true); }
    void hideEvent(QHideEvent* /*event*/) override { emit visibilityChanged(false); }
    void refresh();
    QString sentence() const;

    const RunPlayer& m_player;
    bool m_hidesChoice = false;
    QLabel* m_sentence;
    CandidateList* m_candidates;
};

} // namespace kt
