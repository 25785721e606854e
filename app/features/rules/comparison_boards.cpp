#include "app/features/rules/comparison_boards.h"

#include "app/features/rules/comparison_board.h"
#include "app/features/rules/comparison_map.h"

#include <QPainter>

namespace kt {

void ComparisonBoards::setComparison(std::shared_ptr<const Comparison> comparison)
{
    if (comparison == m_comparison)
        return;
    m_comparison = std::move(comparison);
    qDeleteAll(std::exchange(m_boards, {}));

    for (std::size_t index = 0; m_comparison && index < m_comparison->results.size(); ++index) {
        auto* board = new ComparisonBoard(m_comparison, index, m_settings, this);
        connect(board, &ComparisonBoard::chosen, this, &ComparisonBoards::chosen);
        m_boards << board;

        board->show();
    }
    placeBoards();
    update();
}

void ComparisonBoards::placeBoards()
{
    if (m_boards.isEmpty())
        return;
    const auto count = static_cast<int>(m_boards.size());
    const BoardSize starts = m_comparison->request.starts.size();
    const auto tileFor = [&](int across) {
        return QSize(width() / across, (height() - legendHeight()) / ((count + across - 1) / across));
    };
    const auto squareSideFor = [&](int across) {
        return std::min(1.0 * tileFor(across).width() / starts.columns,
                        1.0 * (tileFor(across).height() - legendHeight()) / starts.rows);
    };
    int best = 1;
    for (int across = 2; across <= count; ++across)
        best = squareSideFor(across) > squareSideFor(best) ? across : best;
    const QSize tile = tileFor(best);
    for (int index = 0; index < count; ++index)
        m_boards[index]->setGeometry(index % best * tile.width() + 3, index / best * tile.height(), tile.width() - 6,
                                     tile.height());
}

void ComparisonBoards::paintEvent(QPaintEvent* /*event*/)
{
    if (m_boards.isEmpty())
        return;
    QPainter painter(this);
    ComparisonMap(*m_comparison, m_settings.colours())
        .drawLegend(painter, QRectF(4, height() - legendHeight(), width() - 8, legendHeight()));
}

} // namespace kt
