#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/support/failure.h"
#include "app/window/shell.h"

#include <QApplication>
#include <QLoggingCategory>

namespace {

using namespace kt;

bool hasDisplay()
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

int openWindow(const Arguments& arguments, char** argv)
{
    int argc = 1;
    const QApplication application(argc, argv);
    Shell shell;
    Session& session = shell.bench().session;
    // A run named on the command line is the same run whatever was remembered.
    const Request request = arguments.applyTo(arguments.has("start") ? Request() : session.request());
    if (arguments.has("start"))
        session.openAndPlay(request);
    else
        session.open({request});
    if (const auto file = arguments.file())
        shell.window().open(*file);
    return QApplication::exec();
}

/// Which kind of application is needed depends on the arguments, and their error messages need an application to be
/// translated, so the plainest kind comes first.
int run(int argc, char** argv)
{
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    speak(Language::System);
    const Arguments arguments(QCoreApplication::arguments());
    if (Commands::opensWindow(arguments)) {
        // Bad options are refused before any window shows. Only --block depends on a remembered size.
        if (arguments.has("start") || !arguments.has("block"))
            arguments.applyTo({});
        if (!hasDisplay())
            throw Failure(QCoreApplication::translate(
                "Files",
                "There is no display for the window. The commands solve, compare, count and check need none."));
        application.reset();
        return openWindow(arguments, argv);
    }
    int ownArguments = 1;
    if (Commands::drawsPictures(arguments)) {
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        // Qt's complaints about a missing desktop session are not this command's business.
        QLoggingCategory::setFilterRules(QStringLiteral("*.warning=false"));
        application.reset();
        application = std::make_unique<QGuiApplication>(ownArguments, argv);
        speak(Language::System);
    }
    return static_cast<int>(Commands::execute(arguments));
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName(QStringLiteral("knights-tour"));
    QCoreApplication::setApplicationName(QStringLiteral("knights-tour"));
    QCoreApplication::setApplicationVersion(QStringLiteral(KNIGHTS_TOUR_VERSION));
    QGuiApplication::setDesktopFileName(QStringLiteral("knights-tour"));
    try {
        return run(argc, argv);
    } catch (const Failure& failure) {
        say(QStringLiteral("knights-tour: ") + failure.message());
    } catch (const Cancelled&) {
        resumeInterrupt();
    } catch (const std::exception& error) {
        say(QStringLiteral("knights-tour: ") + QString::fromLocal8Bit(error.what()));
    }
    return static_cast<int>(ExitCode::BadInput);
}
