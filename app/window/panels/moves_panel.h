#pragma once

#include "app/core/playback/run_player.h"
#include "app/core/settings/settings.h"
#include "app/views/widgets/virtual_list.h"

namespace kt {

/// A list of the moves on the board. Choosing a move rewinds the playback to the step at which that move was made.
class MovesPanel final : public VirtualList {
    Q_OBJECT

public:
    MovesPanel(const TourDocument& document, RunPlayer& player, const Settings& settings);

    int rowCount() const override { return m_player.length(); }
    QString describeRow(int row) const override;

private:
    void paintRow(QPainter& painter, const QRect& rect, int row) const override;

    const TourDocument& m_document;
    RunPlayer& m_player;
    const Settings& m_settings;
};

} // namespace kt
