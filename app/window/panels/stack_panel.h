#pragma once

#include "app/core/playback/run_player.h"
#include "app/core/settings/settings.h"
#include "app/views/widgets/virtual_list.h"

namespace kt {

/// The search's stack, deepest level first: tried moves struck out, the current one boxed, then the untried, and what
/// the tried ones cost. Choosing a level goes back to when it was reached.
class StackPanel final : public VirtualList {
    Q_OBJECT

public:
    StackPanel(RunPlayer& player, const Settings& settings);

    QString describeRow(int row) const override;
    /// The untried moves would give a quiz away.
    void setHidesUntried(bool hides);

private:
    void refresh();
    void paintRow(QPainter& painter, const QRect& rect, int row) const override;
    void paintMoves(QPainter& painter, const QRect& rect, const StackLevel& level) const;
    int movesShown(const StackLevel& level) const;
    void want(bool wanted);
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    const StackLevel& levelAt(int row) const { return m_player.frame().stack[row]; }

    RunPlayer& m_player;
    const Settings& m_settings;
    bool m_hidesUntried = false;
};

} // namespace kt
