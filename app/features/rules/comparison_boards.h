#pragma once

#include "app/core/settings/settings.h"
#include "solver/analysis/compare.h"

#include <QWidget>

namespace kt {

/// A comparison's small boards, as large as the room allows, above their legend.
class ComparisonBoards final : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonBoards(const Settings& settings) : m_settings(settings) {}

    /// It may be null.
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
