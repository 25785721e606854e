#include "app/features/study/histogram_view.h"

#include "app/core/wording/retranslation.h"
#include "app/features/study/length_histogram.h"

#include <QPainter>

namespace kt {

HistogramView::HistogramView(const Settings& settings) : m_settings(settings)
{
    keepTranslated(this, [this] { setAccessibleName(LengthHistogram::title()); });
}

void HistogramView::setComparison(std::shared_ptr<const Comparison> comparison)
{
    m_comparison = std::move(comparison);
    update();
}

void HistogramView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_comparison)
        return;
    QPainter painter(this);
    LengthHistogram(*m_comparison, m_settings.colours()).draw(painter, QRectF(rect()).adjusted(10, 4, -14, -4), font());
}

} // namespace kt
