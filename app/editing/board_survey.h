#pragma once

#include "app/document/tour_document.h"
#include "app/jobs/latest_job.h"

namespace kt {

/// Keeps up with what can be proved about the document's board before any search, for marking the hopeless starts.
class BoardSurvey final : public QObject {
    Q_OBJECT

public:
    explicit BoardSurvey(const TourDocument& document, QObject* parent = nullptr);

    /// Null for the moment that it takes to survey a large board with blocked squares.
    std::shared_ptr<const Existence> existence() const;

signals:
    void changed();

private:
    void survey();
    void publish(std::shared_ptr<const Existence> existence);

    const TourDocument& m_document;
    std::shared_ptr<const Existence> m_existence;
    LatestJob m_job;
};

} // namespace kt
