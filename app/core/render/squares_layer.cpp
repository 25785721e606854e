#include "app/core/render/squares_layer.h"

#include <numeric>

namespace kt {
namespace {

/// Computes the colours of the squares in the given columns, one row at a time.
class RowColours {
public:
    RowColours(const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera, const Detail& detail,
               std::vector<int> columns)
        : m_snapshot(snapshot), m_theme(theme), m_detail(detail), m_columns(std::move(columns)),
          m_numbers(m_columns.size()), m_colours(m_columns.size()),
          // A chequered pattern of tiny squares shimmers, so its two colours fade into one as the squares shrink.
          m_fade(std::clamp((6 - camera.sideInPoints()) / 3, 0.0, 1.0) / 2)
    {
        for (const int parity : {0, 1}) {
            for (const int column : m_columns) {
                const Square square{parity, column};
                m_plain[parity].push_back(
                    snapshot.colourCountStart
                        ? strongColourOf(square, theme)
                        : mix(plainColourOf(square, theme), plainColourOf(square + Offset{1, 0}, theme), m_fade));
            }
        }
    }

    const std::vector<QRgb>& of(int row)
    {
        const std::vector<QRgb>& plain = m_plain[row % 2];
        if (m_detail.coloursSquares && m_snapshot.length > 0)
            colourByNumber(row, plain);
        else
            m_colours = plain;
        if (m_snapshot.impossibleStarts && !m_detail.hasSymbols)
            shadeRuledOut(row);
        const auto blocked = m_snapshot.board.blockedInRow(row);
        auto hole = blocked.begin();
        for (std::size_t index = 0; index < m_columns.size() && hole != blocked.end(); ++index) {
            while (hole != blocked.end() && hole->column < m_columns[index])
                ++hole;
            if (hole != blocked.end() && hole->column == m_columns[index])
                m_colours[index] = m_theme.blocked;
        }
        return m_colours;
    }

private:
    void colourByNumber(int row, const std::vector<QRgb>& plain)
    {
        m_snapshot.tour->sampleRow(row, m_columns, m_numbers);
        if (m_snapshot.wave) {
            std::ranges::transform(m_numbers, plain, m_colours.begin(), [this](MoveNumber number, QRgb unvisited) {
                return number > 0 && number <= m_snapshot.length ? m_theme.path.at(m_snapshot.progressAt(number))
                                                                 : unvisited;
            });
            return;
        }
        const auto length = static_cast<std::uint32_t>(m_snapshot.length);
        const std::uint64_t scale =
            (std::uint64_t{Ramp::steps - 1} << 32U) / std::max(1, m_snapshot.board.freeCount() - 1);
        const Ramp& ramp = m_theme.path;
        std::ranges::transform(m_numbers, plain, m_colours.begin(), [=, &ramp](MoveNumber number, QRgb unvisited) {
            const auto index = static_cast<std::uint32_t>(number - 1);
            return index < length ? ramp[static_cast<int>(index * scale >> 32U)] : unvisited;
        });
    }

    /// Shades the squares on which no tour can start, unless they are so small that the shading would look like noise.
    void shadeRuledOut(int row)
    {
        if (m_fade >= 0.5)
            return;
        const QRgb scheme = mix(m_theme.darkSquare, m_theme.faintInk, 0.4);
        for (std::size_t index = 0; index < m_columns.size(); ++index) {
            if (m_snapshot.impossibleStarts->contains({row, m_columns[index]}))
                m_colours[index] = scheme;
        }
    }

    const BoardSnapshot& m_snapshot;
    const Theme& m_theme;
    const Detail& m_detail;
    std::vector<int> m_columns;
    std::vector<MoveNumber> m_numbers;
    std::vector<QRgb> m_colours;
    double m_fade;
    std::array<std::vector<QRgb>, 2> m_plain;
};

} // namespace

QRgb plainColourOf(Square square, const Theme& theme)
{
    return colourOf(square) == Colour::Even ? theme.lightSquare : theme.darkSquare;
}

QRgb strongColourOf(Square square, const Theme& theme)
{
    return theme.squareColours[colourOf(square) == Colour::Even ? 0 : 1];
}

void rasteriseSquares(QImage& image, const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera,
                      const Detail& detail, QRgb background)
{
    const BoardSize size = snapshot.board.size();
    std::vector<int> columns;
    std::vector<int> columnOfPixel;
    int left = 0;
    for (int x = 0; x < image.width(); ++x) {
        const int column = camera.squareAt({x + 0.5, 0}).column;
        left += column < 0 ? 1 : 0;
        if (column < 0 || column >= size.columns)
            continue;
        if (columns.empty() || columns.back() != column)
            columns.push_back(column);
        columnOfPixel.push_back(static_cast<int>(columns.size()) - 1);
    }

    const bool isOneToOne = columns.size() == columnOfPixel.size();
    RowColours rows(snapshot, theme, camera, detail, std::move(columns));
    std::vector<QRgb> line(image.width(), background);
    int lineRow = -1;
    for (int y = 0; y < image.height(); ++y) {
        const int row = std::clamp(camera.squareAt({0, y + 0.5}).row, -1, size.rows);
        if (row != lineRow && row == size.rows) {
            std::ranges::fill(line, background);
        } else if (row != lineRow && isOneToOne) {
            std::ranges::copy(rows.of(row), line.begin() + left);
        } else if (row != lineRow) {
            const QRgb* colours = rows.of(row).data();
            std::ranges::transform(columnOfPixel, line.begin() + left, [colours](int index) { return colours[index]; });
        }
        lineRow = row;
        std::ranges::copy(line, reinterpret_cast<QRgb*>(image.scanLine(y)));
    }
}

void drawSquares(Canvas& canvas, const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera,
                 const Detail& detail)
{
    const BoardSize size = snapshot.board.size();
    std::vector<int> columns(size.columns);
    std::iota(columns.begin(), columns.end(), 0);
    RowColours rows(snapshot, theme, camera, detail, std::move(columns));
    // One rectangle under all the squares prevents gaps between them when a viewer antialiases their edges.
    canvas.fill(camera.rectOf(size), theme.lightSquare);
    for (int row = 0; row < size.rows; ++row) {
        const std::vector<QRgb>& colours = rows.of(row);
        for (int column = 0; column < size.columns; ++column) {
            if (colours[column] != theme.lightSquare)
                canvas.fill(camera.rectOf(Square{row, column}), colours[column]);
        }
    }
}

} // namespace kt
