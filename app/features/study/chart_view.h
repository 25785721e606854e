#pragma once

#include "app/core/settings/settings.h"
#include "app/features/study/study_chart.h"
#include "app/features/study/study_runner.h"

#include <QWidget>

namespace kt {

/// A study's chart, as far as it has come. A click on it chooses a size.
class ChartView final : public QWidget {
    Q_OBJECT

public:
    ChartView(const StudyRunner& runner, const Settings& settings);

    /// `size` is its place in the plan.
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
