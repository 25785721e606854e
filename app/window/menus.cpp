#include "app/window/menus.h"

#include "app/core/io/file_names.h"
#include "app/features/lessons/lessons.h"

#include <QActionGroup>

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

Menus::Menus(Settings& settings, const Actions& actions, QWidget* window)
    : QMenuBar(window), m_settings(settings), m_window(window)
{
    addFileMenu(actions);
    QMenu* edit = fill(addMenu(tr("&Edit")),
                       {actions.undo, actions.redo, nullptr, actions.copyGrid, actions.copyPicture, actions.paste,
                        actions.findDeparture, nullptr, actions.searchTool, actions.handTool, actions.blockTool,
                        nullptr, actions.hint, actions.finish, actions.clear, actions.freeAll, nullptr});
    fill(edit->addMenu(tr("S&ymmetry")), {actions.noSymmetry, actions.halfTurn, actions.quarterTurn});
    edit->addAction(actions.clearConditions);
    QMenu* run = fill(addMenu(tr("&Run")),
                      {actions.play, actions.playBackwards, actions.stepForward, actions.stepBack, actions.stepByLine,
                       actions.restart, actions.skipToEnd, nullptr, actions.nextDeadEnd, actions.previousDeadEnd,
                       actions.firstMistake, actions.skipBranch, actions.goToStep, nullptr, actions.quiz,
                       actions.clearWhatIfs, nullptr, actions.faster, actions.slower});
    addSwitch(run, "startPausedItem", tr("&Start Paused"), m_settings.startsPaused);
    fill(run, {nullptr, actions.randomStart, actions.nextTour});
    fill(addMenu(tr("&Study")), {actions.race, actions.goToParting, nullptr, actions.compare, actions.count});
    addViewMenu(actions);
    addExamplesMenu();
    fill(addMenu(tr("&Help")), {actions.manual, actions.shortcuts, nullptr, actions.about});
}

void Menus::addFileMenu(const Actions& actions)
{
    QMenu* file = fill(addMenu(tr("&File")), {actions.open});
    QMenu* recent = file->addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    fill(file,
         {actions.save, actions.saveAs, nullptr, actions.exportPicture, actions.exportTree, nullptr, actions.quit});
    connect(file, &QMenu::aboutToShow, recent, [this, recent] {
        m_settings.recentFiles.reload();
        recent->clear();
        recent->setEnabled(!m_settings.recentFiles.get().isEmpty());
        for (const QString& path : m_settings.recentFiles.get()) {
            // An ampersand in a name would otherwise be taken for a mnemonic.
            recent->addAction(readableName(path).replace(u'&', QStringLiteral("&&")), this,
                              [this, path] { emit recentFileChosen(path); });
        }
    });
}

void Menus::addViewMenu(const Actions& actions)
{
    QMenu* view = addMenu(tr("&View"));
    m_lessonLayout =
        addSwitch(view, "lessonLayout", tr("Lesson La&yout"), m_settings.usesLessonLayout, Qt::CTRL | Qt::Key_L);
    fill(view, {actions.present, nullptr});
    addSwitch(view, "numbers", tr("&Numbers"), m_settings.numbers, Qt::Key_N);
    addSwitch(view, "path", tr("&Path"), m_settings.path, Qt::Key_P);
    addSwitch(view, "coordinates", tr("&Coordinates"), m_settings.coordinates, Qt::Key_C);
    addSwitch(view, "scores", tr("Candidates' &Scores"), m_settings.scores, Qt::Key_S);
    addSwitch(view, "heat", tr("&Heat Map of Backtracks"), m_settings.heat, Qt::Key_M);
    addSwitch(view, "mistakes", tr("W&arn of Mistakes"), m_settings.warnsOfMistakes, Qt::Key_W);
    addSwitch(view, "onwardCounts", tr("On&ward Counts, by Hand"), m_settings.onwardCounts, Qt::Key_O);
    fill(view, {nullptr, actions.zoomIn, actions.zoomOut, actions.fit, actions.goToSquare});
    addSwitch(view, "follow", tr("&Follow the Knight"), m_settings.followsKnight, Qt::Key_F);
    view->addSeparator();
    addSwitch(view, "reducedMotion", tr("&Reduce Motion"), m_settings.reducedMotion);
    addAlternatives(view->addMenu(tr("Names of S&quares")), m_settings.squareLabels,
                    {{tr("As in Chess"), SquareLabels::ShortChess},
                     {tr("(Row, Column) from 1"), SquareLabels::FromOne},
                     {tr("(Row, Column) from 0"), SquareLabels::FromZero}});
    addAlternatives(view->addMenu(tr("&Theme")), m_settings.theme,
                    {{tr("As the System"), ThemeChoice::System},
                     {tr("Light"), ThemeChoice::Light},
                     {tr("Dark"), ThemeChoice::Dark}});
    std::vector<std::pair<QString, Language>> languages{{tr("As the System"), Language::System}};
    for (const Language language : spokenLanguages)
        languages.emplace_back(ownNameOf(language), language);
    addAlternatives(view->addMenu(tr("&Language")), m_settings.language, languages);
}

void Menus::addExamplesMenu()
{
    QMenu* menu = addMenu(tr("E&xamples"));
    menu->setObjectName("examples");
    std::size_t index = 0;
    for (const Lesson& lesson : Lessons::all()) {
        menu->addAction(QStringLiteral("&%1  %2").arg(index + 1).arg(lesson.title), this,
                        [this, index] { emit lessonChosen(index); });
        ++index;
    }
    menu->addSeparator();
    for (const Example& example : Examples::all())
        menu->addAction(example.title, this, [this, example] { emit exampleChosen(example); });
}

QAction* Menus::addSwitch(QMenu* menu, const char* name, const QString& text, Setting<bool>& setting,
                          const QKeySequence& key)
{
    QAction* action = menu->addAction(text, key, this, [&setting](bool on) { setting.set(on); });
    action->setObjectName(name);
    action->setCheckable(true);
    m_window->addAction(action);
    const auto show = [action, &setting] { action->setChecked(setting.get()); };
    connect(&setting, &SettingBase::changed, action, show);
    show();
    return action;
}

template <class Value>
void Menus::addAlternatives(QMenu* menu, Setting<Value>& setting,
                            const std::vector<std::pair<QString, Value>>& alternatives)
{
    auto* group = new QActionGroup(menu);
    for (const auto& alternative : alternatives) {
        QAction* action =
            menu->addAction(alternative.first, this, [&setting, value = alternative.second] { setting.set(value); });
        action->setCheckable(true);
        action->setChecked(setting.get() == alternative.second);
        group->addAction(action);
    }
}

} // namespace kt
