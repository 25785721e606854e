#include "app/features/study/study_table.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/strategy_text.h"
#include "app/features/rules/comparison_text.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStandardItemModel>

namespace kt {
namespace {

constexpr int sortRole = Qt::UserRole;
constexpr int entryRole = Qt::UserRole + 1;
constexpr int isRuleRole = Qt::UserRole + 2;

/// Breaks a heading at the space nearest its middle, so that its column can be narrow.
QString onTwoLines(QString heading)
{
    const qsizetype middle = heading.size() / 2;
    const qsizetype before = heading.lastIndexOf(u' ', middle);
    const qsizetype after = heading.indexOf(u' ', middle);
    const qsizetype space = before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
    return space < 0 ? heading : heading.replace(space, 1, u'\n');
}

} // namespace

StudyTable::StudyTable() : m_rows(new QStandardItemModel(this))
{
    keepTranslated(this, [this] { setAccessibleName(tr("Results")); });
    m_rows->setSortRole(sortRole);
    QTableView::setModel(m_rows);
    setSortingEnabled(true);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setHorizontalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);

    QHeaderView* header = horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    // The sort arrow is hidden, because it would take room in every column.
    header->setSortIndicatorShown(false);

    // Enter on a cell sorts by its column, since a header cannot be reached by keyboard.
    connect(this, &QTableView::activated, this, [this, header](const QModelIndex& cell) {
        const bool reverses =
            header->sortIndicatorSection() == cell.column() && header->sortIndicatorOrder() == Qt::AscendingOrder;
        sortByColumn(cell.column(), reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    connect(m_rows, &QStandardItemModel::itemChanged, this, [this](const QStandardItem* item) {
        emit toggled(item->data(entryRole).toULongLong(), item->checkState() == Qt::Checked);
    });
}

void StudyTable::showRows(const StudyPlan& plan, std::span<const StrategyResult> results)
{
    const int currentRow = currentIndex().row();
    const int currentColumn = currentIndex().column();
    std::vector<Strategy> all(plan.entries.size());
    std::ranges::transform(plan.entries, all.begin(), &StudyPlan::Entry::strategy);
    const std::vector<Strategy> included = plan.included();
    QStringList headings = ComparisonText::headings(included);
    std::ranges::transform(headings, headings.begin(), onTwoLines);
    m_rows->setRowCount(0);
    m_rows->setColumnCount(static_cast<int>(headings.size()));
    m_rows->setHorizontalHeaderLabels(headings);
    m_rows->horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    std::size_t result = 0;
    for (const StudyPlan::Entry& entry : plan.entries) {
        auto* name = new QStandardItem(StrategyText::label(entry.strategy, all));
        name->setData(name->text(), sortRole);
        name->setData(m_rows->rowCount(), entryRole);
        name->setData(std::holds_alternative<Rule>(entry.strategy.method), isRuleRole);
        name->setCheckable(true);
        name->setCheckState(entry.isIncluded ? Qt::Checked : Qt::Unchecked);
        QList<QStandardItem*> row{name};
        if (!results.empty() && entry.isIncluded) {
            for (const ComparisonText::Cell& cell : ComparisonText::figures(results[result++], included)) {
                row << new QStandardItem(cell.text);
                row.back()->setData(cell.value, sortRole);
                row.back()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            }
        }
        m_rows->appendRow(row);
    }
    if (horizontalHeader()->sortIndicatorSection() >= 0)
        m_rows->sort(horizontalHeader()->sortIndicatorSection(), horizontalHeader()->sortIndicatorOrder());
    setCurrentIndex(m_rows->index(currentRow, currentColumn));
    fitToContents();
}

std::vector<QStringList> StudyTable::cells() const
{
    std::vector<QStringList> rows(1);
    for (int column = 0; column < m_rows->columnCount(); ++column)
        rows.front() << m_rows->horizontalHeaderItem(column)->text().simplified();
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        if (!m_rows->item(row, 1))
            continue;
        // The name of a user's own rule gets a prefix, because a spreadsheet might otherwise evaluate it as a formula.
        const QStandardItem& name = *m_rows->item(row, 0);
        rows.push_back({name.data(isRuleRole).toBool() ? QStringLiteral("rule: ") + name.text() : name.text()});
        for (int column = 1; column < m_rows->columnCount(); ++column)
            rows.back() << m_rows->item(row, column)->text();
    }
    return rows;
}

/// Sizes the columns and rows so that no name is clipped: a long name wraps, and a table that is too wide scrolls.
void StudyTable::fitToContents()
{
    resizeColumnsToContents();
    setColumnWidth(0, std::min(columnWidth(0), 18 * fontMetrics().height()));
    const int spare = std::max(0, viewport()->width() - horizontalHeader()->length());
    for (int column = 0; column < m_rows->columnCount(); ++column)
        setColumnWidth(column, columnWidth(column) + (spare + column) / m_rows->columnCount());
    resizeRowsToContents();
    updateGeometry();
}

void StudyTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitToContents();
}

QSize StudyTable::sizeHint() const
{
    constexpr int maxRowsInView = 9;
    int height = horizontalHeader()->sizeHint().height() + 2 * frameWidth();
    for (int row = 0; row < std::min(m_rows->rowCount(), maxRowsInView); ++row)
        height += rowHeight(row);
    if (horizontalHeader()->length() > width() - 2 * frameWidth())
        height += horizontalScrollBar()->sizeHint().height();
    return {horizontalHeader()->length(), height};
}

} // namespace kt
