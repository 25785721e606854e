#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/io/latest_job.h"
#include "solver/starts.h"

namespace kt {

/// Keeps up with what can be proved about the document's puzzle before any search, for marking the hopeless starts.
class BoardSurvey final : public QObject {
    Q_OBJECT

public:
    explicit BoardSurvey(const TourDocument& document, QObject* parent = nullptr);

    /// Null for the moment that it takes to survey a large board with blocked squares. The exact solver may add more.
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
