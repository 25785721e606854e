#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/io/latest_job.h"
#include "app/core/playback/run_player.h"
#include "solver/diagnosis/departure.h"

namespace kt {

/// Compares a written tour with the document's heuristic or rule, and moves the player to the first move that differs.
/// After ask(), it repeats the comparison whenever the strategy changes, until the tour leaves the board.
class DepartureFinder final : public QObject {
    Q_OBJECT

public:
    DepartureFinder(const TourDocument& document, RunPlayer& player, QObject* parent = nullptr);

    bool isPossible() const;
    void ask();
    void dismiss();

    bool isRunning() const { return m_job.isRunning(); }
    /// Returns the result of the comparison in words, or an empty string while there is none.
    QString answer() const;
    std::optional<Departure> departure() const;

signals:
    void changed();

private:
    /// The results of both comparisons. The move order is often unknown, so it is compared only if all else agrees.
    struct Comparisons {
        Conformity withAnyTies;
        std::optional<Conformity> withMoveOrder{};
    };

    void restartComparison();

    const TourDocument& m_document;
    RunPlayer& m_player;
    /// The tour that is being compared. It is null before ask() and after dismiss().
    std::shared_ptr<const CheckedTour> m_tour;
    std::optional<Comparisons> m_comparisons;
    QString m_failure;
    LatestJob m_job;
};

} // namespace kt
