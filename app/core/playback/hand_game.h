#pragma once

#include "app/core/playback/hint_advisor.h"

namespace kt {

/// Counts the help that the user has had with a tour by hand, since placing the knight.
class HandGame final : public QObject {
    Q_OBJECT

public:
    struct Score {
        int hints = 0;
        int undos = 0;
        /// If the program finished the tour, the last move that the user made.
        std::optional<MoveNumber> finishedFrom{};
    };

    HandGame(const TourDocument& document, const RunPlayer& player, const HintAdvisor& advisor,
             QObject* parent = nullptr);

    /// Nothing if the path was not begun here, but came from a file.
    std::optional<Score> score() const { return m_score; }

private:
    void followDocument();

    const TourDocument& m_document;
    std::optional<Score> m_score;
    DocumentId m_id{};
    std::shared_ptr<const Tour> m_path;
};

} // namespace kt
