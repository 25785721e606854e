#pragma once

#include "app/core/render/camera.h"
#include "app/core/settings/settings.h"
#include "solver/analysis/compare.h"

#include <QWidget>

namespace kt {

/// A small board that shows a strategy's result from each start square. A click or Enter chooses the search from there.
class ComparisonBoard final : public QWidget {
    Q_OBJECT

public:
    ComparisonBoard(std::shared_ptr<const Comparison> comparison, std::size_t index, const Settings& settings,
                    QWidget* parent);

    Camera camera() const;

signals:
    void chosen(const kt::Request& request);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF boardBox() const;
    const Trial* trialAt(Square place) const;
    void choose(Square place);

    std::shared_ptr<const Comparison> m_comparison;
    const StrategyResult& m_result;
    const Settings& m_settings;
    Square m_cursor;
};

} // namespace kt
