#include "app/views/board/legend_bar.h"

#include "app/core/wording/retranslation.h"

#include <QPainter>

namespace kt {

LegendBar::LegendBar(const BoardPresenter& presenter, const Settings& settings) : m_settings(settings)
{
    const auto refresh = [this, &presenter] {
        const BoardSnapshot snapshot = presenter.live();
        // Some marks are hidden while the knight is between squares. Updating the legend then would make it flicker.
        if (const Legend legend(snapshot); !snapshot.knightInFlight && legend != m_legend) {
            m_legend = legend;
            setAccessibleDescription(legend.text());
            update();
        }
    };
    connect(&presenter, &BoardPresenter::changed, this, refresh);
    keepTranslated(this, [this, refresh] {
        setAccessibleName(tr("Legend"));
        refresh();
        setAccessibleDescription(m_legend.text());
    });
}

void LegendBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_legend.draw(painter, QRectF(rect()).adjusted(2, 0, -8, 0), Qt::AlignLeft, m_settings.colours());
}

} // namespace kt
