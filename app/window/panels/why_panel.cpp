#include "app/window/panels/why_panel.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/features/rules/candidate_rows.h"
#include "app/views/widgets/refresher.h"
#include "app/views/widgets/virtual_list.h"
#include "app/views/widgets/widgets.h"

#include <QLabel>
#include <QVBoxLayout>

namespace kt {

class CandidateList final : public VirtualList {
public:
    void setRows(CandidateRows rows)
    {
        m_rows = std::move(rows);
        setHasHeadings(m_rows.hasHeadings());
        updateRows();
    }

    int rowCount() const override { return m_rows.count(); }
    QString describeRow(int row) const override { return m_rows.describe(row); }

private:
    void paintRow(QPainter& painter, const QRect& rect, int row) const override
    {
        m_rows.paint(painter, rect, row, palette());
    }

    CandidateRows m_rows;
};

WhyPanel::WhyPanel(const RunPlayer& player, const Quiz& quiz)
    : m_player(player), m_quiz(quiz), m_sentence(quiet(wrappingLabel())), m_candidates(new CandidateList)
{
    m_sentence->setObjectName("candidates");
    m_sentence->setContentsMargins(8, 6, 8, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_sentence);
    layout->addWidget(m_candidates, 1);
    refreshOnChange(this, &WhyPanel::refresh, player, quiz);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Why"));
        m_candidates->setAccessibleName(tr("Candidate squares"));
        refresh();
    });
}

QString WhyPanel::sentence() const
{
    if (m_player.isLog())
        return tr("A log does not show why its program chose a move.");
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
    if (m_quiz.isOn())
        return tr("The ranking is hidden during a quiz.");
    const QString listed = frame.nextStep.scoreCount() > 0 ? tr("The moves from %1, best first:")
                                                           : tr("The moves from %1, in the move order:");
    return (frame.nextStep.candidates.empty() ? tr("No move is tried from %1.") : listed)
        .arg(Words::square(*m_player.knight(), m_player.board().size()));
}

void WhyPanel::refresh()
{
    m_sentence->setText(sentence());
    m_candidates->setRows(
        {m_player.isFollowable() && !m_quiz.isOn() ? m_player.frame().nextStep : NextStep(), m_player.board().size()});
}

} // namespace kt
