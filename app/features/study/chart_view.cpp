#include "app/features/study/chart_view.h"

#include "app/core/wording/retranslation.h"

#include <QMouseEvent>
#include <QPainter>

namespace kt {

ChartView::ChartView(const StudyRunner& runner, const Settings& settings) : m_runner(runner), m_settings(settings)
{
    keepTranslated(this, [this] { setAccessibleName(StudyChart::title()); });
    connect(&runner, &StudyRunner::changed, this, qOverload<>(&QWidget::update));
}

void ChartView::highlight(std::size_t size)
{
    m_highlighted = size;
    update();
}

StudyChart ChartView::chart() const
{
    return {m_runner.results(), m_runner.plan().sizes, m_settings.colours(), QRectF(rect()).adjusted(10, 8, -14, -4),
            font()};
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_runner.results().empty())
        return;
    QPainter painter(this);
    const Theme& theme = m_settings.colours();
    const StudyChart shown = chart();
    if (m_highlighted < m_runner.plan().sizes.size())
        painter.fillRect(shown.bandOf(m_highlighted), QColor(mix(theme.page, theme.accent, 0.12)));
    shown.draw(painter);
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    if (!m_runner.results().empty())
        emit sizeChosen(chart().sizeAt(event->position().x()));
}

} // namespace kt
