#pragma once

#include "app/core/render/legend.h"
#include "app/views/board/board_presenter.h"

#include <QWidget>

namespace kt {

/// A bar that explains the marks that are on the board. It is blank while there are none.
class LegendBar final : public QWidget {
    Q_OBJECT

public:
    LegendBar(const BoardPresenter& presenter, const Settings& settings);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Settings& m_settings;
    Legend m_legend;
};

} // namespace kt
