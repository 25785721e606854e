#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/io/latest_job.h"
#include "app/core/playback/run_player.h"
#include "solver/diagnosis/departure.h"

namespace kt {

/// Compares a pasted or opened tour with the chosen heuristic or rule, and shows the first move that differs. After
/// ask(), it repeats the comparison whenever the strategy changes, until the tour is replaced by something else.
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
    /// The results of comparing the tour with the heuristic twice: first with ties broken in any way, and then by the
    /// move order. The second comparison is made only if the first finds no difference.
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
