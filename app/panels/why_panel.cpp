#include "app/panels/why_panel.h"

#include "app/widgets/virtual_list.h"
#include "app/widgets/widgets.h"
#include "app/wording/explanations.h"
#include "app/wording/words.h"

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
        setHasHeadings(!Explanations::heading(m_outlook.ranking, 0).isEmpty());
        setRowCount(static_cast<int>(m_outlook.candidates.size()), false);
    }

    QString describeRow(int row) const override { return cellsOf(row).join(u' '); }

private:
    bool isChosen(int row) const { return row != headings && m_outlook.advancesTo(m_outlook.candidates[row].square); }

    QStringList cellsOf(int row) const
    {
        if (row == headings)
            return {QString(), Explanations::heading(m_outlook.ranking, 0), Explanations::heading(m_outlook.ranking, 1),
                    QString()};
        const Candidate& candidate = m_outlook.candidates[row];
        const QString state = isChosen(row) ? WhyPanel::tr("next") : QString();
        return {Words::square(candidate.square, m_size), Explanations::score(m_outlook, candidate, 0),
                Explanations::score(m_outlook, candidate, 1), candidate.tried ? WhyPanel::tr("tried") : state};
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
        paintCell(painter, rest, rect.width() * 24 / 100, cells[0]);
        paintCell(painter, rest, rect.width() * 27 / 100, cells[1], Qt::AlignHCenter);
        paintCell(painter, rest, rect.width() * 29 / 100, cells[2], Qt::AlignHCenter);
        paintCell(painter, rest, rest.width(), cells[3], Qt::AlignHCenter);
    }

    Outlook m_outlook;
    BoardSize m_size;
};

WhyPanel::WhyPanel(const RunPlayer& player)
    : m_player(player), m_sentence(quiet(wrappingLabel())), m_candidates(new CandidateList)
{
    setAccessibleName(tr("Why"));
    m_sentence->setObjectName("candidates");
    m_sentence->setContentsMargins(8, 6, 8, 2);
    m_candidates->setAccessibleName(tr("Candidate squares"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_sentence);
    layout->addWidget(m_candidates, 1);
    connect(&player, &RunPlayer::frameChanged, this, &WhyPanel::refresh);
    connect(&player, &RunPlayer::stateChanged, this, &WhyPanel::refresh);
    refresh();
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
