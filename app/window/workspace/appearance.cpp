#include "app/window/workspace/appearance.h"

#include "app/core/wording/retranslation.h"
#include "app/views/widgets/icons.h"
#include "app/window/workspace/style.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyleHints>

namespace kt {

namespace {

/// Styles every widget to match the board.
void applyTheme(const Theme& theme)
{
    const auto inked = [&](double amount) { return QColor(mix(theme.page, theme.ink, amount)); };
    const QPalette palette = paletteOf(theme);
    QFile file(QStringLiteral(":/style.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@line", inked(0.15)},
        {"@hover", inked(0.11)},
        {"@edge", inked(0.27)},
        {"@quiet", theme.faintInk},
        {"@page", theme.page},
        {"@ink", theme.ink},
        {"@accent", theme.accent},
        {"@pressed", mix(theme.accent, theme.ink, 0.25)},
        {"@warning", theme.warning},
        {"@button", palette.button().color()},
        {"@base", palette.base().color()},
        {"@window", palette.window().color()}};
    for (const auto& colour : colours)
        sheet.replace(QLatin1String(colour.first), colour.second.name());

    qApp->setStyleSheet({});
    if (!qobject_cast<Style*>(QApplication::style()))
        QApplication::setStyle(new Style);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

} // namespace

ColourScheme systemScheme()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? ColourScheme::Dark : ColourScheme::Light;
#endif
    const QPalette palette = QApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness() ? ColourScheme::Dark
                                                                                           : ColourScheme::Light;
}

void followAppearance(Settings& settings, const TourDocument& document)
{
    const auto followTheme = [&settings] { applyTheme(settings.colours()); };
    // While the log of a user's program is shown, rows and columns are counted from 0 or from 1, as in that log.
    const auto labels = [&settings, &document] {
        const auto log = document.state().log();
        if (!log)
            return settings.squareLabels.get();
        return log->origin == 0 ? SquareLabels::FromZero : SquareLabels::FromOne;
    };
    const auto followWording = [&settings, labels] {
        setLanguage(settings.language.get());
        useNotation({labels()});
        QApplication::setApplicationDisplayName(QCoreApplication::translate("kt::MainWindow", "Knight's Tour"));
        emit Retranslation::instance().needed();
    };
    // The connection is queued, so that a menu is not restyled while it is still handling the click on the theme.
    QObject::connect(&settings.theme, &SettingBase::changed, &settings, followTheme, Qt::QueuedConnection);
    QObject::connect(&settings.language, &SettingBase::changed, &settings, followWording);
    QObject::connect(&settings.squareLabels, &SettingBase::changed, &settings, followWording);
    QObject::connect(&document, &TourDocument::changed, &settings, [labels] {
        if (labels() == notation().labels)
            return;
        useNotation({labels()});
        emit Retranslation::instance().needed();
    });
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, &settings,
                     [&settings] { settings.setSystemScheme(systemScheme()); });
#endif
    QApplication::setWindowIcon(applicationIcon());
    followTheme();
    followWording();
}

} // namespace kt
