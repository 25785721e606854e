#pragma once

#include "app/core/settings/settings.h"
#include "app/features/study/study_chart.h"
#include "app/features/study/study_runner.h"

#include <QWidget>

namespace kt {

/// A widget that charts the strategies' results so far against board size. A click on the chart chooses a board size.
class ChartView final : public QWidget {
    Q_OBJECT

public:
    ChartView(const StudyRunner& runner, const Settings& settings);

    /// Highlights one board size. `size` is an index into the list of sizes that the chart shows.
    void highlight(std::size_t size);

signals:
    void sizeChosen(std::size_t size);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    StudyChart chart() const;

    const StudyRunner& m_runner;
    const Settings& m_settings;
    std::size_t m_highlighted = 0;
};

} // namespace kt
