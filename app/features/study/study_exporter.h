#pragma once

#include "app/core/io/write_queue.h"
#include "app/core/settings/settings.h"
#include "solver/analysis/compare.h"

class QWidget;

namespace kt {

/// Exports the pictures and tables of a non-empty study (a comparison of strategies) to files or to the clipboard.
class StudyExporter final : public QObject {
    Q_OBJECT

public:
    StudyExporter(Settings& settings, WriteQueue& writes, QWidget* parent);

    void exportChart(const Study& study);
    void exportMaps(const Comparison& comparison);
    void exportHistogram(const Comparison& comparison);
    void exportSummary(const Study& study);
    void exportRuns(const Study& study);
    /// Copies the table to the clipboard, as HTML for word processors and as tab-separated text for spreadsheets.
    void copyTable(const std::vector<QStringList>& cells, std::span<const Comparison> study);

signals:
    void reported(const QString& message);

private:
    void askAndWrite(const char* name, const std::function<void(const QString&, const Monitor&)>& write);

    Settings& m_settings;
    WriteQueue& m_writes;
    QWidget* m_parent;
};

} // namespace kt
