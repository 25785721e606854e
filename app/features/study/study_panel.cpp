#include "app/features/study/study_panel.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/features/rules/comparison_boards.h"
#include "app/features/rules/comparison_text.h"
#include "app/features/rules/strategy_bar.h"
#include "app/features/study/chart_view.h"
#include "app/features/study/histogram_view.h"
#include "app/features/study/study_exporter.h"
#include "app/features/study/study_form.h"
#include "app/features/study/study_table.h"
#include "app/views/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace kt {
namespace {

constexpr int progressResolution = 1000;

QToolButton* textButton(const char* name, const char* text, QObject* owner)
{
    auto* action = new QAction(owner);
    action->setObjectName(name);
    keepTranslated(action, [=] {
        action->setText(StudyPanel::tr(text));
        action->setIconText(action->text());
    });
    return buttonFor(action, ButtonStyle::Outlined);
}

} // namespace

StudyPanel::StudyPanel(StudyRunner& runner, Settings& settings, WriteQueue& writes, QAction* close)
    : m_runner(runner), m_settings(settings), m_exporter(new StudyExporter(settings, writes, this)),
      m_pictures(new QTabWidget), m_size(new QComboBox), m_chart(new ChartView(runner, settings)),
      m_maps(new ComparisonBoards(settings)), m_lengths(new HistogramView(settings)), m_table(new StudyTable),
      m_caption(quiet(wrappingLabel())), m_problem(problemLabel()), m_progress(new QProgressBar)
{
    m_caption->setObjectName("caption");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addWidget(new StudyForm(runner));
    layout->addWidget(makePictures(), 1);
    layout->addWidget(m_table);
    layout->addWidget(m_caption);
    layout->addWidget(m_problem);
    layout->addLayout(makeButtons(close));

    // The connection is queued, because the handler rebuilds the table, which deletes the item that was just ticked.
    connect(
        m_table, &StudyTable::toggled, this,
        [this](std::size_t entry, bool isIncluded) {
            StudyPlan plan = m_runner.plan();
            plan.entries.at(entry).isIncluded = isIncluded;
            m_runner.editPlan(plan);
        },
        Qt::QueuedConnection);
    connect(m_maps, &ComparisonBoards::chosen, this, &StudyPanel::runChosen);
    connect(m_exporter, &StudyExporter::reported, this, &StudyPanel::reported);
    connect(&runner, &StudyRunner::planChanged, this, &StudyPanel::showPlan);
    connect(&runner, &StudyRunner::changed, this, &StudyPanel::showResults);
    connect(&runner, &StudyRunner::progressed, this,
            [this](double fraction) { m_progress->setValue(qRound(fraction * progressResolution)); });
    showPlan();
    keepTranslated(this, &StudyPanel::retranslate);
}

void StudyPanel::retranslate()
{
    m_pictures->setTabText(m_pictures->indexOf(m_maps), tr("Maps"));
    m_pictures->setTabText(m_pictures->indexOf(m_chart), tr("Chart"));
    m_pictures->setTabText(m_pictures->indexOf(m_lengths), tr("Lengths"));
    m_size->setItemText(static_cast<int>(m_runner.plan().sizes.size()), ComparisonText::allSizes());
    m_pictures->tabBar()->setAccessibleName(tr("Maps"));
    m_size->setAccessibleName(tr("The size that the maps and the table show"));
    m_size->setToolTip(m_size->accessibleName());
    m_progress->setAccessibleName(tr("Progress"));
    showTable();
    showResults();
}

QWidget* StudyPanel::makePictures()
{
    m_pictures->addTab(m_maps, QString());
    m_pictures->addTab(m_chart, QString());
    m_pictures->addTab(m_lengths, QString());
    m_pictures->setMinimumHeight(11 * fontMetrics().height());
    m_pictures->setCornerWidget(m_size);
    m_size->setObjectName("shownSize");
    m_size->setFocusPolicy(Qt::TabFocus);
    m_size->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // Only the chart tab covers all sizes. So choosing "All sizes" opens it, and leaving it selects the first size.
    connect(m_size, &QComboBox::currentIndexChanged, this, [this] {
        if (showsTotals())
            m_pictures->setCurrentWidget(m_chart);
        showTable();
        showResults();
    });
    connect(m_pictures, &QTabWidget::currentChanged, this, [this] {
        if (showsTotals() && m_pictures->currentWidget() != m_chart)
            m_size->setCurrentIndex(0);
    });
    connect(m_chart, &ChartView::sizeChosen, this,
            [this](std::size_t size) { m_size->setCurrentIndex(static_cast<int>(size)); });
    return m_pictures;
}

QLayout* StudyPanel::makeButtons(QAction* close)
{
    QToolButton* add = textButton("addStrategy", QT_TR_NOOP("Add a Strategy…"), this);
    connect(add, &QToolButton::triggered, this, &StudyPanel::askForStrategy);
    m_cancelOrContinue = textButton("stopOrGo", QT_TR_NOOP("Cancel"), this);
    connect(m_cancelOrContinue, &QToolButton::triggered, this,
            [this] { m_runner.isRunning() ? m_runner.cancel() : m_runner.resume(); });
    QToolButton* copy = textButton("copyTable", QT_TR_NOOP("Copy Table"), this);
    connect(copy, &QToolButton::triggered, this, [this] {
        const std::span<const Comparison> all = m_runner.results();
        m_exporter->copyTable(m_table->cells(),
                              showsTotals() || !shownComparison() ? all : std::span(shownComparison(), 1));
    });
    m_needResults << copy->defaultAction();
    m_progress->setRange(0, progressResolution);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(8);
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* row = new QHBoxLayout;
    row->addWidget(add);
    row->addWidget(m_cancelOrContinue);
    row->addWidget(m_progress, 100);
    row->addStretch(1);
    row->addWidget(copy);
    row->addWidget(makeExportButton());
    row->addWidget(buttonFor(close, ButtonStyle::Outlined));
    return row;
}

QToolButton* StudyPanel::makeExportButton()
{
    auto* menu = new QMenu(this);
    const auto add = [&](const char* name, const char* text, auto command) {
        QAction* action = menu->addAction(QString(), this, command);
        keepTranslated(action, [=] { action->setText(tr(text)); });
        action->setObjectName(name);
        return action;
    };
    m_exportChart = add("exportChart", QT_TR_NOOP("The &Chart, as PNG, SVG or PDF…"),
                        [this] { m_exporter->exportChart(m_runner.results()); });
    m_exportMaps = add("exportMaps", QT_TR_NOOP("The &Maps, as PNG, SVG or PDF…"),
                       [this] { m_exporter->exportMaps(*shownComparison()); });
    m_exportLengths = add("exportLengths", QT_TR_NOOP("The &Lengths, as PNG, SVG or PDF…"),
                          [this] { m_exporter->exportHistogram(*shownComparison()); });
    add("exportSummary", QT_TR_NOOP("The &Summary, as CSV…"),
        [this] { m_exporter->exportSummary(m_runner.results()); });
    add("exportRuns", QT_TR_NOOP("Every &Run, as CSV…"), [this] { m_exporter->exportRuns(m_runner.results()); });
    QToolButton* button = textButton("exportStudy", QT_TR_NOOP("Export ▾"), this);
    connect(button, &QToolButton::triggered, menu,
            [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    m_needResults << button->defaultAction() << menu->actions();
    return button;
}

void StudyPanel::askForStrategy()
{
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle(tr("Add a Strategy"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto request =
        std::make_shared<Request>(Request{m_runner.plan().puzzle, m_runner.plan().entries.front().strategy});
    auto* bar = new StrategyBar(m_settings);
    bar->setMinimumWidth(32 * fontMetrics().height());
    bar->setRequest(*request);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(bar);
    layout->addWidget(buttons);
    connect(bar, &StrategyBar::chosen, bar, [bar, request](const Strategy& strategy) {
        request->strategy = strategy;
        bar->setRequest(*request);
    });
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, request] {
        StudyPlan plan = m_runner.plan();
        plan.include(request->strategy);
        m_runner.editPlan(plan);
    });
    dialog->open();
}

bool StudyPanel::showsTotals() const
{
    return m_size->currentIndex() == std::ssize(m_runner.plan().sizes);
}

const Comparison* StudyPanel::shownComparison() const
{
    const int size = showsTotals() ? 0 : m_size->currentIndex();
    return size >= 0 && size < std::ssize(m_runner.results()) ? &m_runner.results()[size] : nullptr;
}

void StudyPanel::showPlan()
{
    const StudyPlan& plan = m_runner.plan();
    const bool hadSeveral = m_size->count() > 1;
    const bool hasSeveral = plan.sizes.size() > 1;
    const QString before = m_size->count() > 0 ? m_size->currentText() : Words::size(plan.puzzle.board.size());
    {
        const QSignalBlocker blocker(m_size);
        m_size->clear();
        for (const BoardSize size : plan.sizes)
            m_size->addItem(Words::size(size));
        if (hasSeveral)
            m_size->addItem(ComparisonText::allSizes());
        m_size->setCurrentText(hasSeveral && !hadSeveral ? ComparisonText::allSizes() : before);
    }
    const bool hasWalks = std::ranges::any_of(plan.included(), &Strategy::isWalk);
    m_exportLengths->setVisible(hasWalks);
    m_pictures->setTabVisible(m_pictures->indexOf(m_lengths), hasWalks);
    m_size->setVisible(hasSeveral);
    m_exportChart->setVisible(hasSeveral);
    m_pictures->setTabVisible(m_pictures->indexOf(m_chart), hasSeveral);
    if (hasSeveral && !hadSeveral)
        m_pictures->setCurrentWidget(m_chart);
    else if (hasWalks && !hasSeveral && plan.trialsPerStart > 1)
        m_pictures->setCurrentWidget(m_lengths);
    m_progress->setValue(0);
    m_shown.reset();
    showResults();
}

void StudyPanel::showTable()
{
    const Comparison* comparison = shownComparison();
    if (!comparison)
        m_table->showRows(m_runner.plan(), {});
    else if (showsTotals())
        m_table->showRows(m_runner.plan(), totalsOf(m_runner.results()));
    else
        m_table->showRows(m_runner.plan(), comparison->results);
}

void StudyPanel::showResults()
{
    const Study& study = m_runner.results();
    if (const Comparison* comparison = shownComparison(); !comparison || comparison->request != m_shown) {
        m_shown = comparison ? std::optional(comparison->request) : std::nullopt;
        const auto shared = comparison ? std::make_shared<Comparison>(*comparison) : nullptr;
        m_maps->setComparison(shared);
        m_lengths->setComparison(shared);
        showTable();
    } else if (showsTotals()) {
        showTable();
    }
    m_chart->highlight(m_size->currentIndex());
    if (!study.empty() || !m_runner.isRunning()) {
        m_caption->setText(study.empty() ? QString()
                                         : Words::sentences(Words::sentences(ComparisonText::caption(study),
                                                                             ComparisonText::footnote(study)),
                                                            tr("Click a square of a map to play that run.")));
    }
    m_problem->setText(m_runner.failure());
    m_problem->setVisible(!m_runner.failure().isEmpty());
    m_cancelOrContinue->defaultAction()->setIconText(m_runner.isRunning() ? tr("Cancel") : tr("Continue"));
    m_cancelOrContinue->setVisible(!m_runner.isComplete());
    m_progress->setVisible(!m_runner.isComplete());
    for (QAction* action : m_needResults)
        action->setEnabled(action == m_exportMaps || action == m_exportLengths ? shownComparison() != nullptr
                                                                               : !study.empty());
}

} // namespace kt
