#include "app/window/menus.h"

#include "app/core/wording/retranslation.h"

#include <QActionGroup>
#include <QDir>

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

/// Adds the actions to the menu, and returns the menu. A null action stands for a separator.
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
    fill(addMenuTo(this, QT_TR_NOOP("&Edit")),
         {actions.undo, actions.redo, nullptr, actions.copyGrid, actions.copyPicture, actions.paste});
    addBoardMenu(actions);
    addRunMenu(actions);
    fill(addMenuTo(this, QT_TR_NOOP("&Study")),
         {actions.race, actions.compare, nullptr, actions.debug, actions.findDeparture, nullptr, actions.count});
    fill(addMenuTo(this, QT_TR_NOOP("&Lesson")),
         {actions.presentBuiltIn, actions.copyBuiltIn, nullptr, actions.addStop, actions.editLesson,
          actions.presentLesson, actions.continueLesson, nullptr, actions.stepByLine, actions.quiz});
    addViewMenu(actions);
    fill(addMenuTo(this, QT_TR_NOOP("&Help")), {actions.manual, actions.shortcuts, nullptr, actions.about});
}

void Menus::addBoardMenu(const Actions& actions)
{
    QMenu* board = addMenuTo(this, QT_TR_NOOP("&Board"));
    addExamplesMenu(board, actions.showBacktracking);
    board->addSeparator();
    fill(addMenuTo(board, QT_TR_NOOP("&Mode")), {actions.searchTool, actions.handTool, actions.blockTool});
    fill(board, {actions.hint, actions.finish, actions.clear, nullptr, actions.freeAll});
    fill(addMenuTo(board, QT_TR_NOOP("S&ymmetry")), {actions.noSymmetry, actions.halfTurn, actions.quarterTurn});
    board->addAction(actions.clearConditions);
}

void Menus::addRunMenu(const Actions& actions)
{
    QMenu* run = fill(addMenuTo(this, QT_TR_NOOP("&Run")), {actions.play, actions.stepForward, actions.stepBack});
    fill(addMenuTo(run, QT_TR_NOOP("&Go To")),
         {actions.restart, actions.skipToEnd, actions.goToStep, nullptr, actions.nextDeadEnd, actions.previousDeadEnd,
          actions.firstMistake, actions.skipBranch, actions.goToDivergence});
    QMenu* playback = fill(addMenuTo(run, QT_TR_NOOP("Pla&yback")),
                           {actions.faster, actions.slower, actions.playBackwards, actions.stepBackByLine, nullptr});
    addToggle(playback, "startPausedItem", QT_TR_NOOP("&Start Paused"), m_settings.startsPaused);
    fill(run, {nullptr, actions.randomStart, actions.nextTour, actions.clearWhatIfs});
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
            // Each "&" in the path is doubled, because Qt treats a single "&" as the mark of a shortcut letter.
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), this,
                              [this, path] { emit recentFileChosen(path); });
        }
    });
}

void Menus::addViewMenu(const Actions& actions)
{
    QMenu* view = addMenuTo(this, QT_TR_NOOP("&View"));
    m_lessonLayout = addToggle(view, "lessonLayout", QT_TR_NOOP("Lesson La&yout"), m_settings.usesLessonLayout,
                               Qt::CTRL | Qt::Key_L);
    QMenu* panels = addMenuTo(view, QT_TR_NOOP("&Panels"));
    addToggle(panels, "sidePanelItem", QT_TR_NOOP("S&etup"), m_settings.showsSetup);
    QAction* code = addToggle(panels, "codePanelItem", QT_TR_NOOP("&Code"), m_settings.showsCode);
    addToggle(panels, "whyPanelItem", QT_TR_NOOP("&Why"), m_settings.showsWhy);
    addToggle(panels, "stackPanelItem", QT_TR_NOOP("&Stack"), m_settings.showsStack);
    addToggle(panels, "movesPanelItem", QT_TR_NOOP("&Moves"), m_settings.showsMoves);
    QAction* tree = addToggle(panels, "treePanelItem", QT_TR_NOOP("&Tree"), m_settings.showsTree);
    for (QAction* lessonPanel : {code, tree}) {
        lessonPanel->setVisible(m_lessonLayout->isChecked());
        connect(m_lessonLayout, &QAction::toggled, lessonPanel, &QAction::setVisible);
    }
    fill(view, {actions.resetLayout, actions.fullScreen, nullptr});
    QMenu* marks = addMenuTo(view, QT_TR_NOOP("Show on the &Board"));
    addToggle(marks, "numbers", QT_TR_NOOP("&Numbers"), m_settings.numbers, Qt::Key_N);
    addToggle(marks, "path", QT_TR_NOOP("&Path"), m_settings.path, Qt::Key_P);
    addToggle(marks, "coordinates", QT_TR_NOOP("&Coordinates"), m_settings.coordinates, Qt::Key_C);
    addToggle(marks, "scores", QT_TR_NOOP("Candidates' &Scores"), m_settings.scores, Qt::Key_S);
    addToggle(marks, "heat", QT_TR_NOOP("&Heat Map of Backtracks"), m_settings.heat, Qt::Key_M);
    addToggle(marks, "onwardCounts", QT_TR_NOOP("On&ward Counts, by Hand"), m_settings.onwardCounts, Qt::Key_O);
    addToggle(view, "mistakes", QT_TR_NOOP("W&arn of Mistakes"), m_settings.warnsOfMistakes, Qt::Key_W);
    QMenu* zoom =
        fill(addMenuTo(view, QT_TR_NOOP("&Zoom")), {actions.zoomIn, actions.zoomOut, actions.fit, actions.goToSquare});
    addToggle(zoom, "follow", QT_TR_NOOP("&Follow the Knight"), m_settings.followsKnight, Qt::Key_F);
    view->addSeparator();
    addToggle(view, "reducedMotion", QT_TR_NOOP("&Reduce Motion"), m_settings.reducedMotion);
    addAlternatives(addMenuTo(view, QT_TR_NOOP("Names of S&quares")), m_settings.squareLabels,
                    {{QT_TR_NOOP("Chess Notation"), SquareLabels::ShortChess},
                     {QT_TR_NOOP("(Row, Column) from 1"), SquareLabels::FromOne},
                     {QT_TR_NOOP("(Row, Column) from 0"), SquareLabels::FromZero}});
    addAlternatives(addMenuTo(view, QT_TR_NOOP("&Theme")), m_settings.theme,
                    {{QT_TR_NOOP("System Default"), ThemeChoice::System},
                     {QT_TR_NOOP("Light"), ThemeChoice::Light},
                     {QT_TR_NOOP("Dark"), ThemeChoice::Dark}});
    std::vector<Alternative<Language>> languages{{QT_TR_NOOP("System Default"), Language::System}};
    for (const Language language : supportedLanguages)
        languages.push_back({ownNameOf(language), language});
    addAlternatives(addMenuTo(view, QT_TR_NOOP("&Language")), m_settings.language, languages);
}

void Menus::addExamplesMenu(QMenu* parent, QAction* first)
{
    QMenu* menu = addMenuTo(parent, QT_TR_NOOP("E&xamples"));
    menu->setObjectName("examples");
    menu->addAction(first);
    QMenu* showpieces = addMenuTo(menu, QT_TR_NOOP("&More Examples"));
    const std::vector<Example> examples = Examples::all();
    for (std::size_t index = 0; index < examples.size(); ++index) {
        auto* action = new QAction(menu);
        keepTranslated(action, [action, index] { action->setText(Examples::all()[index].title); });
        connect(action, &QAction::triggered, this, [this, example = examples[index]] { emit exampleChosen(example); });
        examples[index].isInSubmenu ? showpieces->addAction(action)
                                    : menu->insertAction(showpieces->menuAction(), action);
    }
}

QAction* Menus::addToggle(QMenu* menu, const char* name, const char* text, Setting<bool>& setting,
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
