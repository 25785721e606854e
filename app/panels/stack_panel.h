#pragma once

#include "app/playback/workbench.h"
#include "app/widgets/virtual_list.h"

namespace kt {

/// The search's stack, deepest level first: tried moves struck out, the current one boxed, then the untried.
/// Choosing a level goes back to when it was reached.
class StackPanel final : public VirtualList {
    Q_OBJECT

public:
    explicit StackPanel(Workbench& bench);

    QString describeRow(int row) const override;

private:
    void refresh();
    void paintRow(QPainter& painter, const QRect& rect, int row) const override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    const StackLevel& levelAt(int row) const { return m_bench.playback().frame().stack[row]; }

    Workbench& m_bench;
};

} // namespace kt
