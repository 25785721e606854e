#include "app/window/menus.h"

#include "app/window/examples.h"

#include <QActionGroup>
#include <QDir>

namespace kt {
namespace {

/// A null action stands for a separator.
QMenu* fill(QMenu* menu, std::initializer_list<QAction*> actions)
{
    for (QAction* action : actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
    return menu;
}

} // namespace

Menus::Menus(Workbench& bench, const Actions& actions, QWidget* window)
    : QMenuBar(window), m_bench(bench), m_window(window)
{
    addFileMenu(actions);
    fill(addMenu(tr("&Edit")), {actions.undo, actions.redo, nullptr, actions.copyGrid, actions.copyPicture,
                                actions.paste, nullptr, actions.searchTool, actions.handTool, actions.blockTool,
                                nullptr, actions.hint, actions.finish, actions.clear, actions.freeAll});
    QMenu* run =
        fill(addMenu(tr("&Run")), {actions.play, actions.playBackwards, actions.stepForward, actions.stepBack,
                                   actions.restart, actions.skipToEnd, nullptr, actions.nextDeadEnd,
                                   actions.previousDeadEnd, actions.goToStep, nullptr, actions.faster, actions.slower});
    addSwitch(run, "startPausedItem", tr("&Start Paused"), &Choices::startsPaused);
    fill(run, {nullptr, actions.randomStart, actions.nextTour, nullptr, actions.compare, actions.count});
    addViewMenu(actions);
    addExamplesMenu();
    fill(addMenu(tr("&Help")), {actions.manual, actions.shortcuts, nullptr, actions.about});
}

void Menus::addFileMenu(const Actions& actions)
{
    QMenu* file = fill(addMenu(tr("&File")), {actions.open});
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    fill(file, {actions.save, actions.saveAs, nullptr, actions.exportPicture, nullptr, actions.quit});
    connect(file, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        recent->setEnabled(!m_bench.preferences->recentFiles.isEmpty());
        for (const QString& path : m_bench.preferences->recentFiles) {
            // An ampersand in a name would otherwise be taken for a mnemonic.
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), this,
                              [this, path] { emit recentFileChosen(path); });
        }
    });
}

void Menus::addViewMenu(const Actions& actions)
{
    QMenu* view = addMenu(tr("&View"));
    addSwitch(view, "numbers", tr("&Numbers"), &Choices::numbers, Qt::Key_N);
    addSwitch(view, "path", tr("&Path"), &Choices::path, Qt::Key_P);
    addSwitch(view, "coordinates", tr("&Coordinates"), &Choices::coordinates, Qt::Key_C);
    addSwitch(view, "scores", tr("Candidates' &Scores"), &Choices::scores, Qt::Key_S);
    addSwitch(view, "heat", tr("&Heat Map of Backtracks"), &Choices::heat, Qt::Key_M);
    addSwitch(view, "onwardCounts", tr("On&ward Counts, by Hand"), &Choices::onwardCounts, Qt::Key_O);
    fill(view, {nullptr, actions.zoomIn, actions.zoomOut, actions.fit, actions.goToSquare});
    addSwitch(view, "follow", tr("&Follow the Knight"), &Choices::followsKnight, Qt::Key_F);
    view->addSeparator();
    addSwitch(view, "reducedMotion", tr("&Reduce Motion"), &Choices::reducedMotion);
    addAlternatives(view->addMenu(tr("&Theme")), &Choices::theme,
                    {{tr("As the System"), ThemeChoice::System},
                     {tr("Light"), ThemeChoice::Light},
                     {tr("Dark"), ThemeChoice::Dark}});
    std::vector<std::pair<QString, Language>> languages{{tr("As the System"), Language::System}};
    for (const Language language : spokenLanguages)
        languages.emplace_back(ownNameOf(language), language);
    addAlternatives(view->addMenu(tr("&Language")), &Choices::language, languages);
}

void Menus::addExamplesMenu()
{
    QMenu* menu = addMenu(tr("E&xamples"));
    menu->setObjectName("examples");
    for (const Example& example : Examples::all()) {
        menu->addAction(example.title, this, [this, example] {
            if (!m_bench.session.openAndPlay(example.request))
                return;
            m_bench.preferences.set(&Choices::speed, example.speed);
            if (example.skipsToEnd)
                m_bench.playback().seek(Goal::end());
        });
    }
}

void Menus::addSwitch(QMenu* menu, const char* name, const QString& text, bool Choices::*choice,
                      const QKeySequence& key)
{
    QAction* action =
        menu->addAction(text, key, this, [this, choice](bool on) { m_bench.preferences.set(choice, on); });
    action->setObjectName(name);
    action->setCheckable(true);
    m_window->addAction(action);
    const auto show = [this, action, choice] { action->setChecked(m_bench.preferences.get(choice)); };
    connect(&m_bench.preferences, &Preferences::changed, action, show);
    show();
}

template <class Value>
void Menus::addAlternatives(QMenu* menu, Value Choices::*choice,
                            const std::vector<std::pair<QString, Value>>& alternatives)
{
    auto* group = new QActionGroup(menu);
    for (const auto& alternative : alternatives) {
        QAction* action = menu->addAction(alternative.first, this, [this, choice, value = alternative.second] {
            m_bench.preferences.set(choice, value);
        });
        action->setCheckable(true);
        action->setChecked(m_bench.preferences.get(choice) == alternative.second);
        group->addAction(action);
    }
}

} // namespace kt
