#include "app/window/panels/moves_panel.h"

#include "app/core/render/canvas.h"
#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/views/widgets/refresher.h"

#include <QPainter>

namespace kt {

MovesPanel::MovesPanel(const TourDocument& document, RunPlayer& player, const Settings& settings)
    : m_document(document), m_player(player), m_settings(settings)
{
    keepTranslated(this, [this] {
        setAccessibleName(tr("Moves"));
        setPlaceholder(tr("The knight's moves will be listed here."));
    });
    connect(this, &VirtualList::activated, this, [this](int row) { m_player.seek(Goal::level(row + 1)); });
    setFollowsEnd(true);
    refreshOnChange(this, &MovesPanel::updateRows, player);
}

QString MovesPanel::describeRow(int row) const
{
    const auto path = m_player.path();
    return tr("Move %1: %2")
        .arg(Words::number(row + m_document.state().firstNumber()),
             Words::square(path->squareAt(row + 1), path->size()));
}

void MovesPanel::paintRow(QPainter& painter, const QRect& rect, int row) const
{
    const auto path = m_player.path();
    const Square square = path->squareAt(row + 1);
    const int squares = m_player.board().freeCount();
    const QFontMetrics metrics = fontMetrics();
    const int gap = metrics.height();
    QRect rest = rect;
    painter.fillRect(rest.left(), rest.top(), 4, rest.height(),
                     QColor(m_settings.colours().path.at(static_cast<double>(row) / squares)));
    drawCell(painter, rest, metrics.horizontalAdvance(Words::number(squares)) + gap,
             Words::number(row + m_document.state().firstNumber()), Qt::AlignRight);
    rest.setLeft(rest.left() + gap);
    drawCell(painter, rest, rest.width(), Words::square(square, path->size()));
}

} // namespace kt
