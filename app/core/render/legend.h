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

        /// The width of its sign, in units of that sign's height.
        double signWidth() const { return sign == Sign::Heat ? 5 : 1; }
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    Legend() = default;
    explicit Legend(const BoardSnapshot& snapshot);

    bool isEmpty() const { return m_entries.empty(); }
    const std::vector<Entry>& entries() const { return m_entries; }
    /// For a screen reader.
    QString text() const;
    /// Splits it into legends that each fit this width in this font.
    std::vector<Legend> lines(const QFont& font, double width) const;
    /// In the painter's font, or smaller if it would not fit.
    void draw(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const Theme& theme) const;
    void drawSign(QPainter& painter, Sign sign, const QRectF& box, const Theme& theme) const;

    friend bool operator==(const Legend&, const Legend&) = default;

private:
    static double widthOf(const Entry& entry, const QFontMetricsF& metrics);

    std::vector<Entry> m_entries;
    double m_hottest = 1;
};

} // namespace kt
