#pragma once

#include "app/core/settings/settings.h"
#include "solver/analysis/compare.h"

#include <QWidget>

namespace kt {

/// Shows one ComparisonBoard for each strategy of a comparison, as large as the room allows, above a shared legend.
class ComparisonBoards final : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonBoards(const Settings& settings) : m_settings(settings) {}

    /// Shows this comparison. A null pointer clears the boards.
    void setComparison(std::shared_ptr<const Comparison> comparison);

signals:
    void chosen(const kt::Request& request);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { placeBoards(); }
    void paintEvent(QPaintEvent* event) override;

private:
    int legendHeight() const { return fontMetrics().height() + 10; }
    void placeBoards();

    const Settings& m_settings;
    std::shared_ptr<const Comparison> m_comparison;
    QList<QWidget*> m_boards;
};

} // namespace kt
