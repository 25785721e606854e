#pragma once

#include "app/core/playback/quiz.h"
#include "app/features/code/line_stepper.h"
#include "app/features/code/stack_rows.h"
#include "app/views/widgets/virtual_list.h"

namespace kt {

/// Lists the search's stack, with a row for each move of the path. Choosing a row rewinds the search to that move.
class StackPanel final : public VirtualList {
    Q_OBJECT

public:
    StackPanel(RunPlayer& player, const LineStepper& stepper, const Quiz& quiz);

    QString describeRow(int row) const override { return m_rows.describe(row); }
    int rowCount() const override { return m_rows.count(); }

private:
    void refresh();
    void paintRow(QPainter& painter, const QRect& rect, int row) const override;
    void requestStack(bool wanted);
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    RunPlayer& m_player;
    const LineStepper& m_stepper;
    const Quiz& m_quiz;
    StackRows m_rows;
};

} // namespace kt
