#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/io/latest_job.h"
#include "app/core/playback/run_player.h"
#include "solver/diagnosis/departure.h"

namespace kt {

/// Compares a written tour with the document's heuristic or rule, and takes the player to the first move that differs.
/// Once asked, it answers again for every new strategy, until the tour leaves the board.
class DepartureFinder final : public QObject {
    Q_OBJECT

public:
    DepartureFinder(const TourDocument& document, RunPlayer& player, QObject* parent = nullptr);

    bool isPossible() const;
    void ask();
    void dismiss();

    bool isRunning() const { return m_job.isRunning(); }
    /// Empty until there is one.
    QString answer() const;
    std::optional<Departure> departure() const;

signals:
    void changed();

private:
    /// A program's move order is often unknown, so the order is compared only if nothing else differs.
    struct Findings {
        Conformity withAnyTies;
        std::optional<Conformity> withMoveOrder{};
    };

    void reconsider();

    const TourDocument& m_document;
    RunPlayer& m_player;
    /// The tour that was asked about.
    std::shared_ptr<const CheckedTour> m_tour;
    std::optional<Findings> m_findings;
    QString m_failure;
    LatestJob m_job;
};

} // namespace kt
