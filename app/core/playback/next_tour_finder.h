#pragma once

#include "app/core/document/board_editor.h"
#include "app/core/playback/run_player.h"
#include "solver/analysis/other_tour.h"

namespace kt {

/// Finds a different tour when the user asks for the next one, but the current tour was built at once (by the Auto
/// method) and so there is no search to continue. It never shows the same tour twice.
class NextTourFinder final : public QObject {
    Q_OBJECT

public:
    NextTourFinder(TourDocument& document, RunPlayer& player, QObject* parent = nullptr);

    /// Looks for another tour in the background, and shows it. The current tour must come from the Auto method.
    void showNext();
    /// Returns why the last attempt found no other tour. It is null if no attempt has failed for the tour now shown.
    const Solution* ending() const { return m_whyNoOtherTour ? &*m_whyNoOtherTour : nullptr; }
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
    std::optional<Solution> m_whyNoOtherTour;
    LatestJob m_job;
};

} // namespace kt
