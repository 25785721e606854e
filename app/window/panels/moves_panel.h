#pragma once

#include "app/core/playback/run_player.h"
#include "app/core/settings/settings.h"
#include "app/views/widgets/virtual_list.h"

namespace kt {

/// The moves on the board. Choosing one goes back to when it was made.
class MovesPanel final : public VirtualList {
    Q_OBJECT

public:
    MovesPanel(RunPlayer& player, const Settings& settings);

    /// A written tour may be numbered from 0.
    void setFirstNumber(MoveNumber number) { m_firstNumber = number; }
    QString describeRow(int row) const override;

private:
    void refresh();
    void paintRow(QPainter& painter, const QRect& rect, int row) const override;

    RunPlayer& m_player;
    const Settings& m_settings;
    MoveNumber m_firstNumber = 1;
};

} // namespace kt
