#pragma once

#include "app/core/document/board_editor.h"
#include "app/core/playback/run_player.h"
#include "solver/analysis/other_tour.h"

namespace kt {

/// Next Tour for Auto, which has no search to go on with. It shows no tour of a puzzle twice.
class NextTourFinder final : public QObject {
    Q_OBJECT

public:
    NextTourFinder(TourDocument& document, RunPlayer& player, QObject* parent = nullptr);

    /// A tour that Auto built must be on the board.
    void showNext();
    /// Why the last attempt found none, while the same tour is showing. Otherwise null.
    const Solution* ending() const { return m_ending ? &*m_ending : nullptr; }
    std::int64_t seenCount() const { return std::ssize(m_seen); }
    LatestJob& job() { return m_job; }

signals:
    void changed();

private:
    struct Attempt {
        Fingerprint shown;
        OtherTour other;
    };

    void take(const Attempt& attempt);

    TourDocument& m_document;
    RunPlayer& m_player;
    Puzzle m_puzzle;
    std::set<Fingerprint> m_seen;
    std::optional<Solution> m_ending;
    LatestJob m_job;
};

} // namespace kt
