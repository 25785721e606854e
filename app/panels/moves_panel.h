#pragma once

#include "app/playback/workbench.h"
#include "app/widgets/virtual_list.h"

namespace kt {

/// The moves on the board. Choosing one goes back to when it was made.
class MovesPanel final : public VirtualList {
    Q_OBJECT

public:
    explicit MovesPanel(Workbench& bench);

    QString describeRow(int row) const override;

private:
    void refresh();
    void paintRow(QPainter& painter, const QRect& rect, int row) const override;

    Workbench& m_bench;
};

} // namespace kt
