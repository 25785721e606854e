#pragma once

#include "app/core/render/legend.h"
#include "app/views/board/board_presenter.h"

#include <QWidget>

namespace kt {

/// Says what the marks on the board mean, while there are any.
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
