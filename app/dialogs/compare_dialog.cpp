#include "app/dialogs/compare_dialog.h"

#include "app/dialogs/comparison_board.h"
#include "app/export/exporter.h"
#include "app/render/comparison_map.h"
#include "app/support/file_names.h"
#include "app/support/output_file.h"
#include "app/widgets/questions.h"
#include "app/widgets/widgets.h"
#include "app/wording/comparison_text.h"
#include "app/wording/words.h"

#include <QCheckBox>
#include <QDir>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QTableView>

namespace kt {

CompareDialog::CompareDialog(Settings& settings, WriteQueue& writes, QWidget* parent)
    : QDialog(parent), m_settings(settings), m_writes(writes), m_stepLimit(new QSpinBox),
      m_caption(quiet(wrappingLabel())), m_boardsPlace(new QVBoxLayout), m_table(new QTableView),
      m_rows(new QStandardItemModel(this))
{
    setWindowTitle(tr("Compare Heuristics"));
    m_rows->setSortRole(Qt::UserRole);
    m_rows->setHorizontalHeaderLabels(ComparisonText::headings());
    m_table->setModel(m_rows);
    m_table->setAccessibleName(tr("Results"));
    m_table->setSortingEnabled(true);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    header->setDefaultAlignment(Qt::Alignment::fromInt(int{Qt::AlignCenter} | Qt::TextWordWrap));
    header->setFixedHeight(2 * fontMetrics().lineSpacing() + 8);
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header->setHighlightSections(false);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    // Enter on a cell sorts by its column, since a header cannot be reached by keyboard.
    connect(m_table, &QTableView::activated, this, [this, header](const QModelIndex& cell) {
        const bool reverses =
            header->sortIndicatorSection() == cell.column() && header->sortIndicatorOrder() == Qt::AscendingOrder;
        m_table->sortByColumn(cell.column(), reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
    });

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeChoices());
    layout->addLayout(m_boardsPlace, 1);
    layout->addWidget(m_table);
    layout->addWidget(m_caption);
    layout->addLayout(makeButtons());
    resize(QSize(860, 760).boundedTo(screen()->availableSize() - QSize(20, 50)));

    connect(this, &QDialog::finished, &m_job, &LatestJob::cancel);
    connect(&m_job, &Job::failed, this, [this](const QString& message) { Questions::showProblem(this, message); });
}

QLayout* CompareDialog::makeChoices()
{
    auto* row = new QHBoxLayout;
    for (const Method& method : comparableMethods({}, StartGrid::usual({}))) {
        auto* box = new QCheckBox(Words::label(method));
        box->setToolTip(Words::summary(method));
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, &CompareDialog::startComparing);
        m_choices.emplace_back(method, box);
        row->addWidget(box);
    }
    return row;
}

QLayout* CompareDialog::makeButtons()
{
    m_stepLimit->setAccessibleName(tr("Step limit"));
    m_stepLimit->setRange(1, 1'000'000'000);
    m_stepLimit->setValue(CompareRequest::defaultStepLimit);
    m_stepLimit->setGroupSeparatorShown(true);
    m_stepLimit->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_stepLimit->setKeyboardTracking(false);
    connect(m_stepLimit, &QSpinBox::valueChanged, this, &CompareDialog::startComparing);

    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, auto action) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    row->addWidget(plainLabel(tr("Step limit")));
    row->addWidget(m_stepLimit);
    QPushButton* runButton = add(tr("Run Again"), [this] { m_job.isRunning() ? m_job.cancel() : startComparing(); });
    runButton->setObjectName("run");
    connect(&m_job, &Job::runningChanged, runButton,
            [runButton](bool running) { runButton->setText(running ? tr("Cancel") : tr("Run Again")); });
    row->addWidget(progressBarFor(m_job), 1);
    m_exportButtons = {add(tr("Export CSV…"), [this] { askWhereToExport(QStringLiteral("csv")); }),
                       add(tr("Export PNG…"), [this] { askWhereToExport(QStringLiteral("png")); })};
    add(tr("Close"), &QDialog::reject);
    return row;
}

void CompareDialog::present(const Request& request)
{
    m_request = request;
    if (!m_comparison || m_comparison->request.base != currentRequest().base) {
        showResults(nullptr);
        startComparing();
    }
    show();
    raise();
    activateWindow();
}

CompareRequest CompareDialog::currentRequest() const
{
    CompareRequest request{m_request, {}, StartGrid::usual(m_request.puzzle.board.size())};
    request.base.limits = {m_stepLimit->value()};
    request.base.puzzle = request.base.puzzle.startingAt({});
    request.base.puzzle.conditions.symmetry = Symmetry::None;
    request.base.strategy.method = {};
    for (const auto& choice : m_choices) {
        if (choice.second->isChecked())
            request.methods.push_back(choice.first);
    }
    return request;
}

void CompareDialog::startComparing()
{
    m_job.start([request = currentRequest()](const Monitor& monitor) { return compare(request, monitor); },
                [this](std::optional<Comparison> comparison) {
                    showResults(std::make_shared<const Comparison>(std::move(comparison).value()));
                });
}

void CompareDialog::showResults(std::shared_ptr<const Comparison> comparison)
{
    m_comparison = std::move(comparison);
    for (QPushButton* button : m_exportButtons)
        button->setEnabled(m_comparison && !m_comparison->results.empty());
    showBoards();
    showTable();
    m_caption->setText(
        m_comparison ? Words::sentences(ComparisonText::caption(*m_comparison), tr("Click a square to play that run."))
                     : QString());
}

void CompareDialog::showBoards()
{
    delete m_boards;
    m_boards = new QWidget;
    m_boardsPlace->addWidget(m_boards);
    if (!m_comparison)
        return;
    constexpr int across = 3;
    auto* grid = new QGridLayout(m_boards);
    grid->setContentsMargins({});
    const auto count = static_cast<int>(m_comparison->results.size());
    for (int index = 0; index < count; ++index) {
        auto* board = new ComparisonBoard(m_comparison, index, m_settings);
        grid->addWidget(board, index / across, index % across);
        connect(board, &ComparisonBoard::chosen, this, [this](const Request& request) {
            // Out of the way of the run; opening it again shows the same results.
            hide();
            emit trialChosen(request);
        });
    }
    grid->addWidget(new ComparisonLegend(m_comparison, m_settings), grid->rowCount(), 0, 1,
                    std::clamp(count, 1, across));
}

void CompareDialog::showTable()
{
    m_rows->setRowCount(0);
    for (const MethodResult& result : m_comparison ? m_comparison->results : std::vector<MethodResult>()) {
        QList<QStandardItem*> row{new QStandardItem(Words::label(result.method))};
        row.back()->setData(row.back()->text(), Qt::UserRole);
        for (const ComparisonText::Cell& cell : ComparisonText::figures(result)) {
            row << new QStandardItem(cell.text);
            row.back()->setData(cell.value, Qt::UserRole);
            row.back()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        m_rows->appendRow(row);
    }
    const QHeaderView* header = m_table->horizontalHeader();
    if (header->sortIndicatorSection() >= 0)
        m_rows->sort(header->sortIndicatorSection(), header->sortIndicatorOrder());
    m_table->setFixedHeight(header->height() + m_table->verticalHeader()->length() + 2 * m_table->frameWidth());
}

void CompareDialog::askWhereToExport(const QString& extension)
{
    Questions::askWhereToSave(this, QDir(m_settings.folder.get()).filePath(QStringLiteral("comparison.") + extension),
                              [this](const QString& path) { exportTo(path); });
}

void CompareDialog::exportTo(const QString& path)
{
    m_writes.enqueue(
        [path, comparison = m_comparison, look = m_settings.look()](const Monitor&) {
            if (Exporter::formatOf(path) == PictureFormat::Png)
                Exporter::writePng(ComparisonMap(*comparison, look.theme()).picture(PictureOptions().longerSide), path);
            else
                writeAtomically(path,
                                [&](const Sink& sink) { return sink(ComparisonText::csv(*comparison).toStdString()); });
        },
        [&settings = m_settings, path] { settings.folder.set(folderOf(path)); });
}

} // namespace kt
