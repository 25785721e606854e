#include "app/features/study/study_exporter.h"

#include "app/core/document/lesson_guard.h"
#include "app/core/export/picture.h"
#include "app/core/wording/words.h"
#include "app/features/rules/comparison_text.h"
#include "app/features/study/study_csv.h"
#include "app/features/study/study_pictures.h"
#include "app/views/dialogs/questions.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QMimeData>

namespace kt {
namespace {

void writeCsv(const QByteArray& csv, const QString& path)
{
    // Excel reads a CSV file as UTF-8 only if it begins with a byte order mark.
    writeUnlessLesson(path, [&](const Sink& sink) { return sink("\xEF\xBB\xBF") && sink(csv.toStdString()); });
}

} // namespace

StudyExporter::StudyExporter(Settings& settings, WriteQueue& writes, QWidget* parent)
    : QObject(parent), m_settings(settings), m_writes(writes), m_parent(parent)
{
}

void StudyExporter::exportChart(const Study& study)
{
    askAndWrite("study-chart.png",
                [study, scheme = m_settings.look().scheme](const QString& path, const Monitor& monitor) {
                    writeChart(study, scheme, {PictureOptions().longerSide, QPageSize::A4}, path, monitor);
                });
}

void StudyExporter::exportMaps(const Comparison& comparison)
{
    askAndWrite("study-maps.png",
                [comparison, scheme = m_settings.look().scheme](const QString& path, const Monitor& monitor) {
                    writeMaps(comparison, scheme, {PictureOptions().longerSide, QPageSize::A4}, path, monitor);
                });
}

void StudyExporter::exportHistogram(const Comparison& comparison)
{
    askAndWrite("study-lengths.png",
                [comparison, scheme = m_settings.look().scheme](const QString& path, const Monitor& monitor) {
                    writeHistogram(comparison, scheme, {PictureOptions().longerSide, QPageSize::A4}, path, monitor);
                });
}

void StudyExporter::exportSummary(const Study& study)
{
    askAndWrite("study-summary.csv",
                [study](const QString& path, const Monitor&) { writeCsv(csvOfSummary(study), path); });
}

void StudyExporter::exportRuns(const Study& study)
{
    askAndWrite("study-runs.csv", [study](const QString& path, const Monitor&) {
        writeCsv(csvOfRuns(study, {study.size() > 1, study.front().request.trialsPerStart > 1}), path);
    });
}

void StudyExporter::askAndWrite(const char* name, const std::function<void(const QString&, const Monitor&)>& write)
{
    Questions::askWhereToSave(
        m_parent, tr("Export the Comparison"), QDir(m_settings.folder.get()).filePath(QLatin1String(name)),
        [this, write](const QString& path) {
            m_settings.folder.set(QFileInfo(path).absolutePath());
            m_writes.enqueue([write, path](const Monitor& monitor) { write(path, monitor); }, this,
                             [this, path] { emit reported(tr("Exported %1.").arg(QDir::toNativeSeparators(path))); });
        });
}

void StudyExporter::copyTable(const std::vector<QStringList>& cells, std::span<const Comparison> study)
{
    const QString caption = Words::sentences(ComparisonText::caption(study), ComparisonText::footnote(study));
    QString text;
    QString rows;
    for (const QStringList& row : cells) {
        const QString cell = text.isEmpty() ? QStringLiteral("<th>%1</th>") : QStringLiteral("<td>%1</td>");
        text += row.join(u'\t') + u'\n';
        rows += u"<tr>";
        for (const QString& value : row)
            rows += cell.arg(value.toHtmlEscaped());
        rows += u"</tr>";
    }
    auto* data = new QMimeData;
    data->setText(text + u'\n' + caption + u'\n');
    data->setHtml(QStringLiteral(R"(<meta charset="utf-8"><table border="1">%1</table><p>%2</p>)")
                      .arg(rows, caption.toHtmlEscaped()));
    QApplication::clipboard()->setMimeData(data);
    emit reported(tr("The table is on the clipboard."));
}

} // namespace kt
