#pragma once

#include "app/playback/run_player.h"
#include "app/settings/settings.h"
#include "app/widgets/virtual_list.h"

namespace kt {

/// The search's stack, deepest level first: tried moves struck out, the current one boxed, then the untried.
/// Choosing a level goes back to when it was reached.
class StackPanel final : public VirtualList {
    Q_OBJECT

public:
    StackPanel(RunPlayer& player, const Settings& settings);

    QString describeRow(int row) const override;

private:
    void refresh();
    void paintRow(QPainter& painter, const QRect& rect, int row) const override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    const StackLevel& levelAt(int row) const { return m_player.frame().stack[row]; }

    RunPlayer& m_player;
    const Settings& m_settings;
};

} // namespace kt
