#include "app/features/rules/candidate_rows.h"

#include "app/core/render/canvas.h"
#include "app/core/wording/explanations.h"
#include "app/core/wording/words.h"
#include "app/views/widgets/virtual_list.h"

namespace kt {

bool CandidateRows::hasHeadings() const
{
    return !Explanations::heading(m_nextStep, 0).isEmpty();
}

const Candidate* CandidateRows::candidateAt(int row) const
{
    return row == VirtualList::headings ? nullptr : &m_nextStep.candidates[row];
}

QStringList CandidateRows::cellsOf(int row) const
{
    const Candidate* candidate = candidateAt(row);
    QStringList cells{candidate ? Words::square(candidate->square, m_size) : QString()};
    for (int place = 0; place < std::max(1, m_nextStep.scoreCount()); ++place)
        cells << (candidate ? Explanations::score(m_nextStep, *candidate, place)
                            : Explanations::heading(m_nextStep, place));
    const QString state = candidate && m_nextStep.advancesTo(candidate->square) ? tr("next") : QString();
    return cells << (candidate && candidate->tried ? tr("tried") : state);
}

void CandidateRows::paint(QPainter& painter, const QRect& rect, int row, const QPalette& palette) const
{
    const Candidate* candidate = candidateAt(row);
    const QFontMetrics metrics(painter.font());
    const int stateWidth =
        10 + std::max(metrics.horizontalAdvance(tr("next")), metrics.horizontalAdvance(tr("tried"))) * 5 / 4;
    QFont style = painter.font();
    style.setBold(candidate && m_nextStep.advancesTo(candidate->square));
    painter.setFont(style);
    if (candidate && candidate->tried)
        painter.setPen(palette.placeholderText().color());
    const QStringList cells = cellsOf(row);
    QRect rest = rect;
    drawCell(painter, rest, rect.width() * 20 / 100, cells[0]);
    const int scores = static_cast<int>(cells.size()) - 2;
    const int width = (rest.width() - stateWidth) / scores;
    for (int place = 1; place <= scores; ++place) {
        // The text is elided, because the heading of a custom rule's column is its formula, which may be long.
        drawCell(painter, rest, width, QFontMetrics(style).elidedText(cells[place], Qt::ElideRight, width - 2),
                 Qt::AlignHCenter);
    }
    drawCell(painter, rest, rest.width(), cells.back(), Qt::AlignHCenter);
}

} // namespace kt
