#pragma once

#include "app/core/io/write_queue.h"
#include "app/core/settings/settings.h"
#include "solver/analysis/compare.h"

class QWidget;

namespace kt {

/// Takes a study out of the program, for a report. No study that it is given may be empty.
class StudyExporter final : public QObject {
    Q_OBJECT

public:
    StudyExporter(Settings& settings, WriteQueue& writes, QWidget* parent);

    void exportChart(const Study& study);
    void exportMaps(const Comparison& comparison);
    void exportHistogram(const Comparison& comparison);
    void exportSummary(const Study& study);
    void exportRuns(const Study& study);
    /// As a table for a word processor, and with tabs for a spreadsheet.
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
