#include "app/window/dialogs/count_dialog.h"

#include "app/core/document/seeds.h"
#include "app/core/wording/count_text.h"
#include "app/core/wording/words.h"
#include "app/views/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTextEdit>

namespace kt {
namespace {

constexpr Seconds maxEstimateTime{30};

} // namespace

CountDialog::CountDialog(Puzzle puzzle, bool hasStart, QWidget* parent)
    : QDialog(parent), m_puzzle(std::move(puzzle)), m_kind(new QComboBox), m_result(new QTextEdit),
      m_remark(wrappingLabel()), m_buttons(new QDialogButtonBox(QDialogButtonBox::Close)),
      m_copy(addButton("copyCount", tr("Copy"), &CountDialog::copy)),
      m_estimate(addButton("estimate", tr("Estimate"), &CountDialog::estimate)),
      m_onBoard(addButton("countStarts", tr("Each Square's Count"), &CountDialog::countStarts))
{
    const BoardSize size = m_puzzle.board.size();
    setWindowTitle(tr("Count the Tours of %1").arg(Words::size(size)));
    m_kind->setAccessibleName(tr("What to count"));
    static_assert(Kind{0} == Kind::AllOpen && Kind{1} == Kind::Closed && Kind{2} == Kind::OpenFromStart);
    m_kind->addItems({tr("All tours, from every square"), tr("Closed tours, each cycle once")});
    if (hasStart && m_puzzle.start)
        m_kind->addItem(tr("All tours from %1").arg(Words::square(*m_puzzle.start, size)));
    m_kind->setCurrentIndex(static_cast<int>(m_puzzle.ending == Ending::Closed ? Kind::Closed : Kind::AllOpen));
    m_result->setObjectName("result");
    m_result->setAccessibleName(windowTitle());
    m_result->setReadOnly(true);
    m_result->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_result->document()->setDocumentMargin(fontMetrics().height());
    m_result->setMinimumHeight(5 * fontMetrics().height());
    m_remark->setObjectName("remark");
    m_remark->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_onBoard->setToolTip(tr("Write on each square how many tours start there"));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_kind);
    if (const auto end = m_puzzle.conditions.end)
        layout->addWidget(
            quiet(wrappingLabel(tr("Only tours that can end on %1 are counted.").arg(Words::square(*end, size)))));
    if (m_puzzle.conditions != Conditions{m_puzzle.conditions.end})
        layout->addWidget(quiet(wrappingLabel(tr("The count ignores clues and symmetry."))));
    layout->addWidget(m_result, 1);
    layout->addWidget(m_remark);
    layout->addWidget(progressBarFor(m_job));
    layout->addWidget(m_buttons);
    resize(34 * fontMetrics().height(), 15 * fontMetrics().height());

    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &m_job, &LatestJob::cancel);
    connect(&m_job, &Job::failed, m_remark, &QLabel::setText);
    connect(&m_job, &Job::runningChanged, this, &CountDialog::refreshButtons);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &CountDialog::count);
    count();
}

QPushButton* CountDialog::addButton(const char* name, const QString& text, void (CountDialog::*command)())
{
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ActionRole);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, command);
    return button;
}

CountRequest CountDialog::request() const
{
    const auto kind = static_cast<Kind>(m_kind->currentIndex());
    return {m_puzzle.board, kind == Kind::Closed ? Ending::Closed : Ending::Open,
            kind == Kind::OpenFromStart ? m_puzzle.start : std::nullopt, m_puzzle.conditions.end};
}

void CountDialog::count()
{
    m_isEstimating = false;
    showResult({}, tr("Counting…"));
    m_job.start([question = request()](const Monitor& monitor) { return countTours(question, monitor); }, this,
                [this](const CountOutcome& counted) {
                    if (const auto* total = std::get_if<TourCount>(&counted)) {
                        showResult(CountText::inFull(*total), tr("This count is exact."));
                        return;
                    }
                    const bool canEstimate = m_puzzle.board.freeCount() <= TourEstimator::maxSquares;
                    showResult({}, Words::sentences(CountText::tooLarge(),
                                                    canEstimate ? tr("It can be estimated.")
                                                                : CountText::tooLargeToEstimate(m_puzzle.board)));
                    m_estimate->setFocus();
                });
}

void CountDialog::countStarts()
{
    m_remark->setText(tr("Counting…"));
    m_job.start([question = request()](const Monitor& monitor) { return countByStart(question, monitor); }, this,
                [this](const auto& counted) {
                    if (const auto* counts = std::get_if<std::vector<StartCount>>(&counted)) {
                        accept();
                        emit startsCounted(*counts);
                    } else {
                        m_remark->setText(CountText::tooLarge());
                    }
                });
}

void CountDialog::estimate()
{
    m_isEstimating = true;
    showResult({}, tr("Sampling…"));
    refine(std::make_shared<TourEstimator>(request(), freshSeed()), {});
}

void CountDialog::refine(const std::shared_ptr<TourEstimator>& estimator, Stopwatch sinceStart)
{
    const auto sample = [estimator, sinceStart](const Monitor& monitor) {
        constexpr Seconds betweenFigures{0.25};
        monitor.report(sinceStart.elapsed() / maxEstimateTime);
        for (const Stopwatch stopwatch;
             stopwatch.elapsed() < betweenFigures && !estimator->isExact() && !monitor.shouldStop();)
            estimator->refine(monitor);
        return estimator->estimate();
    };
    m_job.start(sample, this, [=, this](const std::optional<CountEstimate>& figures) {
        const bool isOver = estimator->isExact() || sinceStart.elapsed() > maxEstimateTime;
        if (estimator->isExact())
            showResult(CountText::rounded(figures->value), tr("This count is exact."));
        else if (figures)
            showResult(CountText::about(*figures), CountText::interval(*figures));
        else if (isOver)
            showResult({}, CountText::tooRare());
        if (!isOver)
            refine(estimator, sinceStart);
    });
}

void CountDialog::showResult(const QString& result, const QString& remark)
{
    constexpr int maxLengthInLargeType = 26;
    QFont type = font();
    type.setPixelSize(QFontInfo(font()).pixelSize() * (result.size() <= maxLengthInLargeType ? 2 : 1));
    m_result->setFont(type);
    m_result->setPlainText(result);
    m_result->setAlignment(Qt::AlignHCenter);
    m_remark->setText(remark);
    refreshButtons();
}

/// Copies the result. An estimate is copied with its margin of error, so that nobody takes it for an exact count.
void CountDialog::copy()
{
    const QString result = m_result->toPlainText();
    QApplication::clipboard()->setText(m_isEstimating ? result + u'\n' + m_remark->text()
                                                      : QString(result).remove(QLocale().groupSeparator()));
}

void CountDialog::refreshButtons()
{
    const bool hasResult = !m_result->document()->isEmpty();
    m_copy->setEnabled(hasResult);
    m_estimate->setEnabled(!hasResult && !m_isEstimating && m_puzzle.board.freeCount() <= TourEstimator::maxSquares);
    m_onBoard->setEnabled(hasResult && !m_isEstimating && !m_job.isRunning() && request().ending == Ending::Open);
}

} // namespace kt
