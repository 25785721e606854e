#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/io/latest_job.h"
#include "solver/starts.h"

namespace kt {

/// Works out which start squares provably have no tour, whenever the puzzle changes, so that the board can mark them.
class BoardSurvey final : public QObject {
    Q_OBJECT

public:
    explicit BoardSurvey(const TourDocument& document, QObject* parent = nullptr);

    /// Returns the squares on which no tour can start, or null until the first result. A later result may add more.
    std::shared_ptr<const ImpossibleStarts> impossibleStarts() const { return m_impossibleStarts; }

signals:
    void changed();

private:
    void survey();
    void publish(std::shared_ptr<const ImpossibleStarts> impossibleStarts);

    const TourDocument& m_document;
    std::shared_ptr<const ImpossibleStarts> m_impossibleStarts;
    std::optional<Puzzle> m_surveyed;
    LatestJob m_job;
};

} // namespace kt
