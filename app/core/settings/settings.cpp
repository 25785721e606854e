#include "app/core/settings/settings.h"

#include "app/core/export/picture.h"

#include <QDir>

namespace kt {

Settings::Settings(ColourScheme systemScheme, QObject* parent)
    : QObject(parent), folder(m_store, "files/folder", QDir::homePath()), m_systemScheme(systemScheme)
{
    for (const SettingBase* part : std::initializer_list<const SettingBase*>{&theme, &numbers, &path, &coordinates})
        connect(part, &SettingBase::changed, this, &Settings::lookChanged);
}

Look Settings::look() const
{
    const ColourScheme chosen = theme.get() == ThemeChoice::Dark ? ColourScheme::Dark : ColourScheme::Light;
    return {theme.get() == ThemeChoice::System ? m_systemScheme : chosen, numbers.get(), path.get(), coordinates.get()};
}

void Settings::setSystemScheme(ColourScheme scheme)
{
    if (std::exchange(m_systemScheme, scheme) != scheme && theme.get() == ThemeChoice::System)
        emit theme.changed();
}

Choices Settings::choices() const
{
    return {m_size.get(),
            m_closed.get() ? Ending::Closed : Ending::Open,
            {m_method.get(), m_moveOrder.get(), m_prune.get(), m_seed.get(), m_isWalk.get()}};
}

void Settings::remember(const Choices& choices)
{
    m_size.set(choices.size);
    m_closed.set(choices.ending == Ending::Closed);
    const Strategy& strategy = choices.strategy;
    m_method.set(strategy.method);
    m_moveOrder.set(strategy.moveOrder);
    m_prune.set(strategy.prune);
    m_isWalk.set(strategy.isWalk);
    m_seed.set(strategy.seed);
}

void Settings::addRule(const Rule& rule)
{
    // Named rules stay until the user removes them. Unnamed rules are experiments, so only the newest are kept.
    constexpr int maxUnnamed = 8;
    rules.reload();
    std::vector<Rule> all = rules.get();
    std::erase_if(
        all, [&](const Rule& old) { return old.name.empty() ? old.formula == rule.formula : old.name == rule.name; });
    all.push_back(rule);
    if (std::ranges::count(all, "", &Rule::name) > maxUnnamed)
        all.erase(std::ranges::find(all, "", &Rule::name));
    rules.set(all);
}

void Settings::forgetRule(const Rule& rule)
{
    rules.reload();
    std::vector<Rule> all = rules.get();
    std::erase(all, rule);
    rules.set(all);
}

void Settings::chooseSpeed(Speed speed)
{
    m_speed.set(speed);
    m_fitsSpeed.set(false);
    emit speedChosen(speed);
}

int Settings::exportSide() const
{
    const int side = m_exportSide.get();
    const bool makesSense = side >= PictureOptions::minSide && side <= PictureOptions::maxSide;
    return makesSense ? side : PictureOptions().longerSide;
}

void Settings::addRecentFile(const QString& file)
{
    constexpr int maxRecentFiles = 8;
    recentFiles.reload();
    const QFileInfo info(file);
    QStringList files = recentFiles.get();
    files.removeAll(info.absoluteFilePath());
    files.prepend(info.absoluteFilePath());
    recentFiles.set(files.mid(0, maxRecentFiles));
    folder.set(info.absolutePath());
}

std::optional<QString> Settings::flush()
{
    m_store.sync();
    return m_store.status() == QSettings::AccessError ? std::optional(m_store.fileName()) : std::nullopt;
}

} // namespace kt
