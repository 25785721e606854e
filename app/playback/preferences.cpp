#include "app/playback/preferences.h"

#include "app/wording/words.h"
#include "solver/board/notation.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace kt {
namespace {

struct Switch {
    const char* key;
    bool Choices::*choice;
};

constexpr std::array switches{
    Switch{"view/numbers", &Choices::numbers},
    Switch{"view/path", &Choices::path},
    Switch{"view/coordinates", &Choices::coordinates},
    Switch{"view/scores", &Choices::scores},
    Switch{"view/heat", &Choices::heat},
    Switch{"view/onward-counts", &Choices::onwardCounts},
    Switch{"view/follow-knight", &Choices::followsKnight},
    Switch{"view/reduced-motion", &Choices::reducedMotion},
    Switch{"run/start-paused", &Choices::startsPaused},
    Switch{"window/more-options", &Choices::showsMoreOptions},
};

constexpr std::array themeKeys{"system", "light", "dark"};

Request storedRequest(const QSettings& settings)
{
    const auto text = [&](const char* key) { return settings.value(key).toString().toStdString(); };
    Request request{Board(parseSize(text("run/size")).value_or(BoardSize()))};
    request.ending = settings.value("run/closed").toBool() ? Ending::Closed : Ending::Open;
    request.strategy.heuristic = heuristicNamed(text("run/heuristic")).value_or(request.strategy.heuristic);
    request.strategy.moveOrder = MoveOrder::parse(text("run/move-order")).value_or(MoveOrder());
    request.strategy.prune = settings.value("run/prune").toBool();
    request.strategy.seed =
        static_cast<Seed>(std::min<std::uint64_t>(settings.value("run/seed", 1).toULongLong(), largestSeed));
    return request;
}

} // namespace

Preferences::Preferences(Shade systemShade, QObject* parent) : QObject(parent), m_systemShade(systemShade)
{
    for (const Switch& entry : switches)
        m_choices.*entry.choice = m_settings.value(entry.key, m_choices.*entry.choice).toBool();
    m_choices.language = languageWithCode(m_settings.value("language").toString());
    if (const auto* theme = std::ranges::find(themeKeys, m_settings.value("view/theme").toString().toStdString());
        theme != themeKeys.end())
        m_choices.theme = static_cast<ThemeChoice>(theme - themeKeys.begin());
    m_choices.request = storedRequest(m_settings);
    m_choices.speed = Speed(m_settings.value("run/speed", Speed::usualNotch).toInt());
    if (const int side = m_settings.value("export/size").toInt();
        side >= PictureOptions::smallestSide && side <= PictureOptions::largestSide)
        m_choices.exportSide = side;
    m_choices.folder =
        m_settings.value("files/folder", QStandardPaths::writableLocation(QStandardPaths::HomeLocation)).toString();
    m_choices.recentFiles = m_settings.value("files/recent").toStringList();
    m_choices.windowGeometry = m_settings.value("window/geometry").toByteArray();
}

void Preferences::store()
{
    for (const Switch& entry : switches)
        m_settings.setValue(entry.key, m_choices.*entry.choice);
    const Request& request = m_choices.request;
    m_settings.setValue("language", codeOf(m_choices.language));
    m_settings.setValue("view/theme", QLatin1String(themeKeys[static_cast<int>(m_choices.theme)]));
    m_settings.setValue("run/size",
                        QStringLiteral("%1x%2").arg(request.board.size().rows).arg(request.board.size().columns));
    m_settings.setValue("run/closed", request.ending == Ending::Closed);
    m_settings.setValue("run/heuristic", Words::key(request.strategy.heuristic));
    m_settings.setValue("run/move-order", QString::fromStdString(request.strategy.moveOrder.toString()));
    m_settings.setValue("run/prune", request.strategy.prune);
    m_settings.setValue("run/seed", static_cast<qulonglong>(request.strategy.seed));
    m_settings.setValue("run/speed", m_choices.speed.notch());
    m_settings.setValue("export/size", m_choices.exportSide);
    m_settings.setValue("files/folder", m_choices.folder);
    m_settings.setValue("files/recent", m_choices.recentFiles);
    m_settings.setValue("window/geometry", m_choices.windowGeometry);
}

Look Preferences::look() const
{
    const Shade chosen = m_choices.theme == ThemeChoice::Dark ? Shade::Dark : Shade::Light;
    return {m_choices.theme == ThemeChoice::System ? m_systemShade : chosen, m_choices.numbers, m_choices.path,
            m_choices.coordinates};
}

void Preferences::addRecentFile(const QString& path)
{
    constexpr int mostRecentFiles = 8;
    const QFileInfo file(path);
    QStringList files = m_choices.recentFiles;
    files.removeAll(file.absoluteFilePath());
    files.prepend(file.absoluteFilePath());
    set(&Choices::recentFiles, files.mid(0, mostRecentFiles));
    set(&Choices::folder, file.absolutePath());
}

} // namespace kt
