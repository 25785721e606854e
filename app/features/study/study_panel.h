#pragma once

#include "app/core/io/write_queue.h"
#include "app/core/settings/settings.h"
#include "app/features/study/study_runner.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QTabWidget;
class QToolButton;

namespace kt {

class ChartView;
class ComparisonBoards;
class HistogramView;
class StudyExporter;
class StudyTable;

/// The panel that shows a study (a comparison of strategies over board sizes). It has the settings and a chart. For one
/// size, it has maps of the result from each start square, and a table, which can also show the totals of all sizes.
class StudyPanel final : public QWidget {
    Q_OBJECT

public:
    StudyPanel(StudyRunner& runner, Settings& settings, WriteQueue& writes, QAction* close);

signals:
    void runChosen(const kt::Request& request);
    void reported(const QString& message);

private:
    QWidget* makePictures();
    QLayout* makeButtons(QAction* close);
    QToolButton* makeExportButton();
    void askForStrategy();
    bool showsTotals() const;
    /// Returns the results for the selected size (the first size if totals are shown), or null if it has not been run.
    const Comparison* shownComparison() const;
    void retranslate();
    void showPlan();
    void showResults();
    void showTable();

    StudyRunner& m_runner;
    Settings& m_settings;
    StudyExporter* m_exporter;
    QTabWidget* m_pictures;
    QComboBox* m_size;
    ChartView* m_chart;
    ComparisonBoards* m_maps;
    HistogramView* m_lengths;
    StudyTable* m_table;
    QLabel* m_caption;
    QLabel* m_problem;
    QProgressBar* m_progress;
    QToolButton* m_cancelOrContinue = nullptr;
    QAction* m_exportChart = nullptr;
    QAction* m_exportMaps = nullptr;
    QAction* m_exportLengths = nullptr;
    QList<QAction*> m_needResults;
    /// The request whose results are on display. It avoids rebuilding the display whenever another board size finishes.
    std::optional<CompareRequest> m_shown;
};

} // namespace kt
