#include "app/core/document/lesson_guard.h"

#include "app/core/document/saved_file.h"
#include "app/core/io/output_file.h"
#include "solver/formats/read_error.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace kt {

void checkReplaceable(const QString& path)
{
    checkWritable(path);
    QFile file(path);
    const bool canBeLesson = QFileInfo(path).isFile() && file.size() <= static_cast<qint64>(maxBytesToRead);
    if (canBeLesson && file.open(QFile::ReadOnly) && isLessonFile(file.readAll()))
        refuseToWrite(path, QCoreApplication::translate("OutputFile", "it holds a lesson, so choose another name"));
}

void writeUnlessLesson(const QString& path, const std::function<bool(const Sink&)>& write, const Monitor& monitor)
{
    checkReplaceable(path);
    writeAtomically(path, write, monitor);
}

} // namespace kt
