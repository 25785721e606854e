#include "app/cli/qt_options.h"

#include "app/cli/option_table.h"

#include <QDir>

namespace kt {

QStringList takeQtOptions(QStringList& words)
{
    const QStringList withValue =
        QStringLiteral(
            "platform platformpluginpath platformtheme plugin qwindowgeometry qwindowicon qwindowtitle session display geometry name title icon style stylesheet")
            .split(u' ');
    const QStringList withoutValue = QStringLiteral("reverse widgetcount nograb dograb").split(u' ');
    QStringList oursWithValue{QStringLiteral("-o")};
    for (const OptionEntry& entry : OptionTable::entries()) {
        if (*entry.value != 0)
            oursWithValue << QStringLiteral("--") + QLatin1String(entry.name);
    }

    QStringList taken = words.mid(0, 1);
    for (qsizetype at = 1; at < words.size() && words[at] != u"--";) {
        const QString word = words[at];
        const QString name =
            word.startsWith(u'-') ? word.mid(word.startsWith(u"--") ? 2 : 1).section(u'=', 0, 0) : QString();
        if (withoutValue.contains(name)) {
            taken << words.takeAt(at);
        } else if (withValue.contains(name) && word.contains(u'=')) {
            taken << word.section(u'=', 0, 0) << words.takeAt(at).section(u'=', 1);
        } else if (withValue.contains(name) && at + 1 < words.size()) {
            taken << words.mid(at, 2);
            words.remove(at, 2);
        } else {
            at += oursWithValue.contains(word) ? 2 : 1;
        }
    }
    return taken;
}

QString displayProblem([[maybe_unused]] const QStringList& qtOptions)
{
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    const auto has = [&](const char* name) {
        return qtOptions.contains(u'-' + QLatin1String(name)) ||
               qtOptions.contains(QStringLiteral("--") + QLatin1String(name));
    };
    if (has("platform") || has("display") || !qEnvironmentVariableIsEmpty("DISPLAY") ||
        !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return {};
    if (qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        return QCoreApplication::translate(
            "Files",
            "There is no display for the window. Subcommands such as solve work without one; see knights-tour --help.");
    }
    const auto hasWayland = [](const QString& folder) {
        return !QDir(folder + QStringLiteral("/platforms"), QStringLiteral("*wayland*")).entryList().isEmpty();
    };
    if (std::ranges::none_of(QCoreApplication::libraryPaths(), hasWayland))
        return QCoreApplication::translate(
            "Files", "The only display is Wayland's, and Qt's plug-in for it is missing: install qt6-wayland.");
#endif
    return {};
}

} // namespace kt
