#pragma once

#include "app/playback/run_player.h"

#include <QWidget>

class QLabel;

namespace kt {

class CandidateList;

/// Why the search takes its next step: one sentence, and the candidates as it ranked them.
class WhyPanel final : public QWidget {
    Q_OBJECT

public:
    explicit WhyPanel(const RunPlayer& player);

signals:
    void visibilityChanged(bool visible);

private:
    void showEvent(QShowEvent* /*event*/) override { emit visibilityChanged(true); }
    void hideEvent(QHideEvent* /*event*/) override { emit visibilityChanged(false); }
    void refresh();
    QString sentence() const;

    const RunPlayer& m_player;
    QLabel* m_sentence;
    CandidateList* m_candidates;
};

} // namespace kt
