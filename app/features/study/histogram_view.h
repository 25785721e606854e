#pragma once

#include "app/core/settings/settings.h"
#include "solver/analysis/compare.h"

#include <QWidget>

namespace kt {

/// A widget with a histogram of how many squares the knight visits when it never backtracks, for one board size.
class HistogramView final : public QWidget {
    Q_OBJECT

public:
    explicit HistogramView(const Settings& settings);

    void setComparison(std::shared_ptr<const Comparison> comparison);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Settings& m_settings;
    std::shared_ptr<const Comparison> m_comparison;
};

} // namespace kt
