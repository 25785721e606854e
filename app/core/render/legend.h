#pragma once

#include "app/core/render/board_snapshot.h"
#include "app/core/render/theme.h"

#include <QCoreApplication>

class QFontMetricsF;
class QPainter;

namespace kt {

/// A line of signs and texts that explains the marks of a snapshot.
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

        /// Returns the width of the sign as a multiple of its height.
        double signWidth() const { return sign == Sign::Heat ? 5 : 1; }
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    Legend() = default;
    explicit Legend(const BoardSnapshot& snapshot);

    bool isEmpty() const { return m_entries.empty(); }
    const std::vector<Entry>& entries() const { return m_entries; }
    /// Returns the texts of all entries as one string, for a screen reader.
    QString text() const;
    /// Splits the legend into lines that each fit `width` in `font`.
    std::vector<Legend> lines(const QFont& font, double width) const;
    /// Draws the legend in the painter's font, scaled down if it is wider than `area`.
    void draw(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const Theme& theme) const;
    void drawSign(QPainter& painter, Sign sign, const QRectF& box, const Theme& theme) const;

    friend bool operator==(const Legend&, const Legend&) = default;

private:
    static double widthOf(const Entry& entry, const QFontMetricsF& metrics);

    std::vector<Entry> m_entries;
    double m_hottest = 1;
};

} // namespace kt
