#include "app/window/panels/why_panel.h"

#include "app/core/wording/explanations.h"
#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/views/widgets/virtual_list.h"
#include "app/views/widgets/widgets.h"

#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

namespace kt {

class CandidateList final : public VirtualList {
public:
    void setOutlook(Outlook outlook, BoardSize size)
    {
        m_outlook = std::move(outlook);
        m_size = size;
        setHasHeadings(!Explanations::heading(m_outlook, 0).isEmpty());
        setRowCount(static_cast<int>(m_outlook.candidates.size()), false);
    }

    QString describeRow(int row) const override { return cellsOf(row).join(u' '); }

private:
    bool isChosen(int row) const { return row != headings && m_outlook.advancesTo(m_outlook.candidates[row].square); }

    QStringList cellsOf(int row) const
    {
        const Candidate* candidate = row == headings ? nullptr : &m_outlook.candidates[row];
        QStringList cells{candidate ? Words::square(candidate->square, m_size) : QString()};
        for (int place = 0; place < std::max(1, m_outlook.scoreCount()); ++place)
            cells << (candidate ? Explanations::score(m_outlook, *candidate, place)
                                : Explanations::heading(m_outlook, place));
        const QString state = isChosen(row) ? WhyPanel::tr("next") : QString();
        return cells << (candidate && candidate->tried ? WhyPanel::tr("tried") : state);
    }

    void paintRow(QPainter& painter, const QRect& rect, int row) const override
    {
        QFont style = font();
        style.setBold(isChosen(row));
        painter.setFont(style);
        if (row != headings && m_outlook.candidates[row].tried)
            painter.setPen(palette().placeholderText().color());
        const QStringList cells = cellsOf(row);
        QRect rest = rect;
        paintCell(painter, rest, rect.width() * 20 / 100, cells[0]);
        const int scores = static_cast<int>(cells.size()) - 2;
        const int stateWidth = 10 + std::max(fontMetrics().horizontalAdvance(WhyPanel::tr("next")),
                                             fontMetrics().horizontalAdvance(WhyPanel::tr("tried"))) *
                                        5 / 4;
        const int width = (rest.width() - stateWidth) / scores;
        for (int place = 1; place <= scores; ++place) {
            // A rule's heading is its formula, which may be long.
            paintCell(painter, rest, width, painter.fontMetrics().elidedText(cells[place], Qt::ElideRight, width - 2),
                      Qt::AlignHCenter);
        }
        paintCell(painter, rest, rest.width(), cells.back(), Qt::AlignHCenter);
    }

    Outlook m_outlook;
    BoardSize m_size;
};

WhyPanel::WhyPanel(const RunPlayer& player)
    : m_player(player), m_sentence(quiet(wrappingLabel())), m_candidates(new CandidateList)
{
    m_sentence->setObjectName("candidates");
    m_sentence->setContentsMargins(8, 6, 8, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_sentence);
    layout->addWidget(m_candidates, 1);
    connect(&player, &RunPlayer::frameChanged, this, &WhyPanel::refresh);
    connect(&player, &RunPlayer::stateChanged, this, &WhyPanel::refresh);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Why"));
        m_candidates->setAccessibleName(tr("Candidate squares"));
        refresh();
    });
}

QString WhyPanel::sentence() const
{
    if (!m_player.isSearch()) {
        const bool isConstructed = m_player.isConstructed();
        return isConstructed ? tr("Auto builds the whole tour before the first move, so there is no choice to explain.")
                             : tr("Start a search to see why it takes each step.");
    }
    if (!m_player.isFollowable())
        return tr("Pause or slow down to see the reasons.");
    const Frame& frame = m_player.frame();
    if (frame.isAtEnd || !m_player.knight())
        return tr("There is nothing to decide.");
    if (m_hidesChoice)
        return tr("The ranking is hidden during a quiz.");
    return (frame.outlook.candidates.empty() ? tr("No move is tried from %1.") : tr("The moves from %1, best first:"))
        .arg(Words::square(*m_player.knight(), m_player.board().size()));
}

void WhyPanel::setHidesChoice(bool hides)
{
    m_hidesChoice = hides;
    refresh();
}

void WhyPanel::refresh()
{
    m_sentence->setText(sentence());
    m_candidates->setOutlook(m_player.isFollowable() && !m_hidesChoice ? m_player.frame().outlook : Outlook(),
                             m_player.board().size());
}

} // namespace kt
