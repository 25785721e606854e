#include "app/program.h"

#include "app/cli/qt_options.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "app/core/io/failure.h"
#include "app/core/io/recovery_copy.h"
#include "app/window/main_window.h"
#include "app/window/workspace/appearance.h"

#include <QApplication>
#include <QDir>
#include <QLoggingCategory>
#include <QStandardPaths>

namespace kt {
namespace {

int openWindow(const Arguments& arguments, const std::optional<Request>& request, const QStringList& qtOptions)
{
    // QApplication keeps references to argc and argv, so these variables must outlive it.
    std::vector<QByteArray> words;
    std::vector<char*> argv;
    for (const QString& option : qtOptions)
        argv.push_back(words.emplace_back(option.toLocal8Bit()).data());
    auto argc = static_cast<int>(argv.size());
    argv.push_back(nullptr);
    const QApplication application(argc, argv.data());
    Workspace workspace(systemScheme(), request);
    if (arguments.has("origin"))
        workspace.settings.squareLabels.setWithoutStoring(arguments.notation().labels);
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/recovery");
    RecoveryCopy copyOfBoard(workspace.file, folder);
    RecoveryCopy copyOfLesson(workspace.lesson, folder + QStringLiteral("/lessons"));
    MainWindow window(workspace);
    window.show();
    window.offerRecovery(copyOfBoard, copyOfLesson);
    if (arguments.has("start"))
        workspace.editor.startAgain();
    if (const auto file = arguments.file())
        window.open(*file);
    const int code = QApplication::exec();
    if (const auto file = workspace.settings.flush())
        printMessage(QCoreApplication::translate("Files", "The settings could not be stored in %1.")
                         .arg(QDir::toNativeSeparators(*file)));
    return code;
}

/// Parses the arguments, and runs a subcommand or the window. Parsing needs a QCoreApplication to translate errors; it
/// is replaced if a GUI is needed. The caller owns `application`, so it can translate the message of an exception.
int execute(std::unique_ptr<QCoreApplication>& application, int& argc, char** argv)
{
    application = std::make_unique<QCoreApplication>(argc, argv);
    setLanguage(Language::System);
    QStringList words = QCoreApplication::arguments();
    const QStringList qtOptions = takeQtOptions(words);
    const Arguments arguments(words);
    if (Subcommands::opensWindow(arguments)) {
        // This throws if the options are invalid, so that the error is reported before any window opens.
        const std::optional<Request> request = arguments.windowRequest();
        if (const QString problem = displayProblem(qtOptions); !problem.isEmpty())
            throw Failure(problem);
        application.reset();
        return openWindow(arguments, request, qtOptions);
    }
    attachToConsole();
    if (Subcommands::drawsPictures(arguments)) {
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A desktop's theme plug-in may need a display, and may end the process if there is none.
        qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
        // Qt's warnings about a missing desktop session do not matter to a subcommand, so they are hidden.
        QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
        application.reset();
        argc = 1;
        application = std::make_unique<QGuiApplication>(argc, argv);
        setLanguage(Language::System);
    }
    return static_cast<int>(Subcommands::execute(arguments));
}

} // namespace

int runProgram(int argc, char** argv)
{
    QCoreApplication::setOrganizationName(QStringLiteral("knights-tour"));
    QCoreApplication::setApplicationName(QStringLiteral("knights-tour"));
    QCoreApplication::setApplicationVersion(QStringLiteral(KNIGHTS_TOUR_VERSION));
    QGuiApplication::setDesktopFileName(QStringLiteral("knights-tour"));
    ignoreFileSizeSignal();
    std::unique_ptr<QCoreApplication> application;
    try {
        return execute(application, argc, argv);
    } catch (...) {
        attachToConsole();
        reportFatalError(messageOf(std::current_exception()));
    }
    return static_cast<int>(ExitCode::BadInput);
}

} // namespace kt
