#include "app/dialogs/count_dialog.h"

#include "app/widgets/widgets.h"
#include "app/wording/outcomes.h"
#include "app/wording/words.h"
#include "solver/count/count.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QVBoxLayout>

namespace kt {
namespace {

/// In the order of the combo box.
enum class Kind : std::uint8_t { AllOpen, Closed, OpenFromStart };

} // namespace

CountDialog::CountDialog(Puzzle puzzle, bool hasStart, QWidget* parent)
    : QDialog(parent), m_puzzle(std::move(puzzle)), m_kind(new QComboBox), m_result(plainLabel()),
      m_problem(problemLabel())
{
    const BoardSize size = m_puzzle.board.size();
    setWindowTitle(tr("Count the Tours of %1").arg(Words::size(size)));
    m_kind->setAccessibleName(tr("What to count"));
    m_kind->addItems({tr("All tours, from every square"), tr("Closed tours, each loop once")});
    if (hasStart)
        m_kind->addItem(tr("All tours from %1").arg(Words::square(m_puzzle.start, size)));
    m_kind->setCurrentIndex(static_cast<int>(m_puzzle.ending == Ending::Closed ? Kind::Closed : Kind::AllOpen));
    QFont large = font();
    large.setPointSizeF(2.2 * large.pointSizeF());
    m_result->setFont(large);
    m_result->setObjectName("result");
    m_result->setAlignment(Qt::AlignCenter);
    m_result->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    auto* buttons = new QDialogButtonBox;

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_kind);
    if (const auto end = m_puzzle.conditions.end)
        layout->addWidget(
            quiet(wrappingLabel(tr("Only tours that can end on %1 are counted.").arg(Words::square(*end, size)))));
    if (m_puzzle.conditions != Conditions{m_puzzle.conditions.end})
        layout->addWidget(quiet(wrappingLabel(tr("The count takes no notice of clues or symmetry."))));
    layout->addWidget(m_result, 1);
    layout->addWidget(m_problem);
    layout->addWidget(progressBarFor(m_job));
    layout->addWidget(buttons);
    resize(26 * fontMetrics().height(), 12 * fontMetrics().height());

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &m_job, &LatestJob::cancel);
    connect(&m_job, &Job::failed, m_problem, &QLabel::setText);
    connect(&m_job, &Job::runningChanged, buttons, [buttons](bool running) {
        buttons->setStandardButtons(running ? QDialogButtonBox::Cancel : QDialogButtonBox::Close);
    });
    buttons->setStandardButtons(QDialogButtonBox::Close);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &CountDialog::count);
    count();
}

void CountDialog::count()
{
    const auto kind = static_cast<Kind>(m_kind->currentIndex());
    const CountRequest question{m_puzzle.board, kind == Kind::Closed ? Ending::Closed : Ending::Open,
                                kind == Kind::OpenFromStart ? std::optional(m_puzzle.start) : std::nullopt,
                                m_puzzle.conditions.end};
    m_job.cancel();
    m_result->clear();
    m_problem->setText(canCount(question) ? QString() : Outcomes::tooLargeToCount(question.board));
    if (!canCount(question))
        return;
    m_job.start([question](const Monitor& monitor) { return countTours(question, monitor).value_or(0); },
                [this](TourCount total) { m_result->setText(Words::number(static_cast<std::int64_t>(total))); });
}

} // namespace kt
