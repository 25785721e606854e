#include "app/cli/lesson_command.h"

#include "app/cli/terminal.h"
#include "app/core/io/failure.h"
#include "app/core/io/input_file.h"
#include "app/features/lessons/lesson_file.h"
#include "solver/formats/read_error.h"

#include <QFileInfo>

namespace kt {

LessonExport::Form LessonCommand::formOf(const Arguments& arguments)
{
    using enum LessonExport::Form;
    const QString extension = QFileInfo(arguments.path("output")).suffix().toLower();
    if (arguments.has("handout") && extension != LessonExport::extensionOf(Handout))
        throw Failure(tr("--handout needs -o with a name that ends in pdf."));
    for (const LessonExport::Form form : {arguments.has("handout") ? Handout : Slides, WebPage, File}) {
        if (extension == LessonExport::extensionOf(form))
            return form;
    }
    throw Failure(tr("lesson needs -o with a name that ends in pdf, html or json."));
}

ExitCode LessonCommand::execute(const Arguments& arguments)
{
    LessonExport job{{},
                     formOf(arguments),
                     arguments.path("output"),
                     arguments.pictureOptions(PictureOptions().longerSide).look.scheme};
    if (const auto file = arguments.file()) {
        InputFile input = InputFile::ofArgument(*file);
        job.lesson = LessonFile::open(input.readAll(maxBytesToRead), *file, ProgressLine().monitor());
    } else {
        job.lesson = LessonFile::builtIn();
    }
    const InterruptGuard guard(job.path);
    job.write(ProgressLine().monitor());
    return ExitCode::Done;
}

} // namespace kt
