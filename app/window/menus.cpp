#include "app/window/menus.h"

#include "app/core/io/file_names.h"
#include "app/core/wording/retranslation.h"

#include <QActionGroup>

namespace kt {
namespace {

QAction* titled(QAction* action, const char* text)
{
    keepTranslated(action, [action, text] { action->setText(Menus::tr(text)); });
    return action;
}

template <class Parent>
QMenu* addMenuTo(Parent* parent, const char* title)
{
    QMenu* menu = parent->addMenu(QString());
    titled(menu->menuAction(), title);
    return menu;
}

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
    QMenu* edit = fill(addMenuTo(this, QT_TR_NOOP("&Edit")),
                       {actions.undo, actions.redo, nullptr, actions.copyGrid, actions.copyPicture, actions.paste,
                        actions.findDeparture, nullptr, actions.searchTool, actions.handTool, actions.blockTool,
                        nullptr, actions.hint, actions.finish, actions.clear, actions.freeAll, nullptr});
    fill(addMenuTo(edit, QT_TR_NOOP("S&ymmetry")), {actions.noSymmetry, actions.halfTurn, actions.quarterTurn});
    edit->addAction(actions.clearConditions);
    QMenu* run =
        fill(addMenuTo(this, QT_TR_NOOP("&Run")), {actions.play,        actions.playBackwards,   actions.stepForward,
                                                   actions.stepBack,    actions.stepByLine,      actions.stepBackByLine,
                                                   actions.restart,     actions.skipToEnd,       nullptr,
                                                   actions.nextDeadEnd, actions.previousDeadEnd, actions.firstMistake,
                                                   actions.skipBranch,  actions.goToStep,        nullptr,
                                                   actions.quiz,        actions.clearWhatIfs,    nullptr,
                                                   actions.faster,      actions.slower});
    addSwitch(run, "startPausedItem", QT_TR_NOOP("&Start Paused"), m_settings.startsPaused);
    fill(run, {nullptr, actions.randomStart, actions.nextTour});
    fill(addMenuTo(this, QT_TR_NOOP("&Study")),
         {actions.race, actions.goToParting, nullptr, actions.compare, actions.count});
    fill(addMenuTo(this, QT_TR_NOOP("&Lesson")), {actions.presentBuiltIn, actions.copyBuiltIn, nullptr, actions.addStop,
                                                  actions.editLesson, actions.presentLesson});
    addViewMenu(actions);
    addExamplesMenu();
    fill(addMenuTo(this, QT_TR_NOOP("&Help")), {actions.manual, actions.shortcuts, nullptr, actions.about});
}

void Menus::addFileMenu(const Actions& actions)
{
    QMenu* file = fill(addMenuTo(this, QT_TR_NOOP("&File")), {actions.open});
    QMenu* recent = addMenuTo(file, QT_TR_NOOP("Open &Recent"));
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
    QMenu* view = addMenuTo(this, QT_TR_NOOP("&View"));
    m_lessonLayout = addSwitch(view, "lessonLayout", QT_TR_NOOP("Lesson La&yout"), m_settings.usesLessonLayout,
                               Qt::CTRL | Qt::Key_L);
    fill(view, {actions.fullScreen, nullptr});
    addSwitch(view, "numbers", QT_TR_NOOP("&Numbers"), m_settings.numbers, Qt::Key_N);
    addSwitch(view, "path", QT_TR_NOOP("&Path"), m_settings.path, Qt::Key_P);
    addSwitch(view, "coordinates", QT_TR_NOOP("&Coordinates"), m_settings.coordinates, Qt::Key_C);
    addSwitch(view, "scores", QT_TR_NOOP("Candidates' &Scores"), m_settings.scores, Qt::Key_S);
    addSwitch(view, "heat", QT_TR_NOOP("&Heat Map of Backtracks"), m_settings.heat, Qt::Key_M);
    addSwitch(view, "mistakes", QT_TR_NOOP("W&arn of Mistakes"), m_settings.warnsOfMistakes, Qt::Key_W);
    addSwitch(view, "onwardCounts", QT_TR_NOOP("On&ward Counts, by Hand"), m_settings.onwardCounts, Qt::Key_O);
    fill(view, {nullptr, actions.zoomIn, actions.zoomOut, actions.fit, actions.goToSquare});
    addSwitch(view, "follow", QT_TR_NOOP("&Follow the Knight"), m_settings.followsKnight, Qt::Key_F);
    view->addSeparator();
    addSwitch(view, "reducedMotion", QT_TR_NOOP("&Reduce Motion"), m_settings.reducedMotion);
    addAlternatives(addMenuTo(view, QT_TR_NOOP("Names of S&quares")), m_settings.squareLabels,
                    {{QT_TR_NOOP("As in Chess"), SquareLabels::ShortChess},
                     {QT_TR_NOOP("(Row, Column) from 1"), SquareLabels::FromOne},
                     {QT_TR_NOOP("(Row, Column) from 0"), SquareLabels::FromZero}});
    addAlternatives(addMenuTo(view, QT_TR_NOOP("&Theme")), m_settings.theme,
                    {{QT_TR_NOOP("As the System"), ThemeChoice::System},
                     {QT_TR_NOOP("Light"), ThemeChoice::Light},
                     {QT_TR_NOOP("Dark"), ThemeChoice::Dark}});
    std::vector<Alternative<Language>> languages{{QT_TR_NOOP("As the System"), Language::System}};
    for (const Language language : spokenLanguages)
        languages.push_back({ownNameOf(language), language});
    addAlternatives(addMenuTo(view, QT_TR_NOOP("&Language")), m_settings.language, languages);
}

void Menus::addExamplesMenu()
{
    QMenu* menu = addMenuTo(this, QT_TR_NOOP("E&xamples"));
    menu->setObjectName("examples");
    keepTranslated(menu, [this, menu] {
        menu->clear();
        for (const Example& example : Examples::all())
            menu->addAction(example.title, this, [this, example] { emit exampleChosen(example); });
    });
}

QAction* Menus::addSwitch(QMenu* menu, const char* name, const char* text, Setting<bool>& setting,
                          const QKeySequence& key)
{
    QAction* action = titled(menu->addAction(QString(), key, this, [&setting](bool on) { setting.set(on); }), text);
    action->setObjectName(name);
    action->setCheckable(true);
    m_window->addAction(action);
    const auto show = [action, &setting] { action->setChecked(setting.get()); };
    connect(&setting, &SettingBase::changed, action, show);
    show();
    return action;
}

template <class Value>
void Menus::addAlternatives(QMenu* menu, Setting<Value>& setting, const std::vector<Alternative<Value>>& alternatives)
{
    auto* group = new QActionGroup(menu);
    for (const auto& alternative : alternatives) {
        QAction* action =
            menu->addAction(QString(), this, [&setting, value = alternative.value] { setting.set(value); });
        titled(action, alternative.text);
        action->setCheckable(true);
        action->setChecked(setting.get() == alternative.value);
        group->addAction(action);
    }
}

} // namespace kt
