#include "app/core/render/coordinates.h"

#include "app/core/render/canvas.h"
#include "app/core/wording/notation.h"
#include "solver/board/notation.h"

namespace kt {
namespace {

int strideFor(double room, double squareSize)
{
    for (int decade = 1;; decade *= 10) {
        for (const int multiple : {1, 2, 5}) {
            if (decade * multiple * squareSize >= room)
                return decade * multiple;
        }
    }
}

} // namespace

int rowLabel(int row, BoardSize board)
{
    return notation().usesChessNames(board) ? board.rows - row : row + notation().origin();
}

QString columnLabel(int column, BoardSize board)
{
    return notation().usesChessNames(board) ? QString::fromStdString(columnName(column))
                                            : QString::number(column + notation().origin());
}

QMarginsF coordinateMargins(BoardSize board, const QFont& font)
{
    const QFontMetricsF metrics(font);
    return {metrics.horizontalAdvance(QString::number(board.rows)) + 0.8 * metrics.height(), 0, 0,
            1.5 * metrics.height()};
}

void drawCoordinates(QPainter& painter, BoardSize board, const Camera& camera, const QRectF& area, const QFont& font,
                     const Theme& theme)
{
    const QFontMetricsF metrics(font);
    const QRectF shown = camera.rectOf(board) & area;
    const SquareRange range = camera.within(area, board);

    const bool isChess = notation().usesChessNames(board);

    const int rankStride =
        strideFor(metrics.height() * (camera.square.height() > metrics.height() ? 1 : 2), camera.square.height());
    for (int row = range.first.row; row < range.end.row; ++row) {
        const double y = camera.centreOf({row, 0}).y();
        if (rowLabel(row, board) % rankStride != 0 || y < area.top() - 1 || y > area.bottom())
            continue;
        const QString rank = QString::number(rowLabel(row, board));
        drawCentredText(painter, {shown.left() - 0.5 * metrics.height() - metrics.horizontalAdvance(rank) / 2, y}, rank,
                        font, theme.faintInk);
    }

    const double widest = metrics.horizontalAdvance(isChess ? u'm' : u'0') *
                          static_cast<double>(columnLabel(board.columns - 1, board).size());
    const int fileStride = strideFor(widest + 0.4 * metrics.height(), camera.square.width());
    for (int column = range.first.column; column < range.end.column; ++column) {
        const double x = camera.centreOf({0, column}).x();
        if ((isChess ? column : column + notation().origin()) % fileStride == 0 && x >= area.left() &&
            x <= area.right())
            drawCentredText(painter, {x, shown.bottom() + 0.75 * metrics.height()}, columnLabel(column, board), font,
                            theme.faintInk);
    }
}

} // namespace kt
