#pragma once

#include "app/core/settings/settings.h"
#include "solver/analysis/compare.h"

#include <QWidget>

namespace kt {

/// A widget that shows a histogram of the walks' lengths, for one board size of a study.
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
