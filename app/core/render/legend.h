#pragma once

#include "app/core/render/board_snapshot.h"
#include "app/core/render/theme.h"

#include <QCoreApplication>

class QFontMetricsF;
class QPainter;

namespace kt {

/// One line that says what the marks of a snapshot mean.
class Legend {
    Q_DECLARE_TR_FUNCTIONS(Legend)

public:
    Legend() = default;
    explicit Legend(const BoardSnapshot& snapshot);

    bool isEmpty() const { return m_entries.empty(); }
    /// For a screen reader.
    QString text() const;
    /// In the painter's font, or smaller if it would not fit.
    void draw(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const Theme& theme) const;

    friend bool operator==(const Legend&, const Legend&) = default;

private:
    enum class Sign : std::uint8_t {
        Diamond,
        FilledDiamond,
        Heat,
        Frame,
        Disc,
        Ring,
        Tick,
        Bar,
        Fork,
        Tile,
        Unvisited,
        LightSquare,
        DarkSquare,
        Start,
    };

    struct Entry {
        Sign sign;
        QString text;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    void drawSign(QPainter& painter, Sign sign, const QRectF& box, const Theme& theme) const;

    std::vector<Entry> m_entries;
    double m_hottest = 1;
};

} // namespace kt
