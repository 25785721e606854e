#include "app/window/panels/actions.h"

#include "app/views/widgets/icons.h"

#include <QActionGroup>
#include <QWidget>

namespace kt {
namespace {

using Keys = QList<QKeySequence>;

Keys keys(const char* portable)
{
    return QKeySequence::listFromString(QLatin1String(portable));
}

/// `tip` is for an action with a button whose text does not say it all.
QAction* make(QWidget* window, const char* name, const QString& text, const Keys& shortcuts = {},
              const QString& tip = {})
{
    auto* action = new QAction(text, window);
    action->setObjectName(QLatin1String(name));
    action->setShortcuts(shortcuts);
    const QString words = tip.isEmpty() ? action->toolTip() : tip;
    action->setToolTip(shortcuts.isEmpty() ? words
                                           : QStringLiteral("%1 (%2)").arg(
                                                 words, shortcuts.front().toString(QKeySequence::NativeText)));
    window->addAction(action);
    return action;
}

void makeAlternatives(QWidget* window, std::initializer_list<QAction*> actions)
{
    auto* group = new QActionGroup(window);
    for (QAction* action : actions)
        group->addAction(action)->setCheckable(true);
}

} // namespace

Actions::Actions(QWidget* window)
    : open(make(window, "open", tr("&Open…"), keys("Ctrl+O"))), save(make(window, "save", tr("&Save"), keys("Ctrl+S"))),
      saveAs(make(window, "saveAs", tr("Save &As…"), keys("Ctrl+Shift+S"))),
      exportPicture(make(window, "export", tr("&Export…"), keys("Ctrl+E"), tr("Export a picture or an animation"))),
      exportTree(make(window, "exportTree", tr("Export the &Tree…"), Keys(), tr("Export the tree as PNG, SVG or PDF"))),
      quit(make(window, "quit", tr("&Quit"), keys("Ctrl+Q"))),
      undo(make(window, "undo", tr("&Undo"), keys("Ctrl+Z; Backspace"))),
      redo(make(window, "redo", tr("&Redo"), keys("Ctrl+Shift+Z; Ctrl+Y"))),
      copyPicture(make(window, "copyPicture", tr("Copy &Picture"), keys("Ctrl+Shift+C"))),
      copyGrid(make(window, "copyGrid", tr("&Copy Numbered Grid"), keys("Ctrl+C"))),
      paste(make(window, "paste", tr("Paste and Check a &Tour"), keys("Ctrl+V"))),
      findDeparture(make(window, "findDeparture", tr("&Where Does It Differ?"), keys("Ctrl+D"),
                         tr("Find the first move that the chosen heuristic would not have made"))),
      searchTool(make(window, "searchTool", tr("&Search"), keys("Ctrl+1"), tr("A click starts the search"))),
      handTool(make(window, "handTool", tr("By &Hand"), keys("Ctrl+2"), tr("A click moves the knight"))),
      blockTool(make(window, "blockTool", tr("&Block"), keys("Ctrl+3"), tr("A click blocks or frees a square"))),
      hint(make(window, "hint", tr("Hi&nt"), keys("H"))),
      finish(make(window, "finish", tr("&Finish It for Me"), keys("Ctrl+Return"))),
      clear(make(window, "clear", tr("C&lear the Path"), keys("Del"))),
      freeAll(make(window, "freeAll", tr("Free &All Squares"))), noSymmetry(make(window, "noSymmetry", tr("&None"))),
      halfTurn(make(window, "halfTurn", tr("&Half Turn"))),
      quarterTurn(make(window, "quarterTurn", tr("&Quarter Turn"))),
      clearConditions(make(window, "clearConditions", tr("Clear the Con&ditions"), Keys(),
                           tr("Take away the end, the clues and the symmetry"))),
      play(make(window, "play", tr("&Play"), keys("Space"), tr("Play or pause"))),
      playBackwards(make(window, "playBackwards", tr("Play Back&wards"), keys("Shift+Space"))),
      stepForward(make(window, "stepForward", tr("Step &Forward"), keys("Right; PgDown"))),
      stepBack(make(window, "stepBack", tr("Step &Back"), keys("Left; PgUp"))),
      stepByLine(make(window, "stepByLine", tr("Step b&y Line"), keys("L"), tr("Run one line of the code"))),
      restart(make(window, "restart", tr("&Restart"), keys("Home"))),
      skipToEnd(make(window, "skipToEnd", tr("Skip to the &End"), keys("End"))),
      faster(make(window, "faster", tr("F&aster"), keys("Up"))),
      slower(make(window, "slower", tr("S&lower"), keys("Down"))),
      nextDeadEnd(make(window, "nextDeadEnd", tr("Next &Dead End"), keys("Ctrl+Right"))),
      previousDeadEnd(make(window, "previousDeadEnd", tr("Pre&vious Dead End"), keys("Ctrl+Left"))),
      firstMistake(make(window, "firstMistake", tr("Go to the F&irst Mistake"), keys("Ctrl+M"))),
      skipBranch(make(window, "skipBranch", tr("S&kip This Branch"), keys("Ctrl+B"),
                      tr("Go to the step that takes this move back, or if that is too far, try a better move first"))),
      clearWhatIfs(make(window, "clearWhatIfs", tr("Clear the W&hat-Ifs"), Keys(),
                        tr("Go back to the search as it would have gone"))),
      quiz(make(window, "quiz", tr("&Quiz Me"), keys("Q"), tr("Hide the search's choice, and guess it"))),
      goToStep(make(window, "goToStep", tr("&Go to Step…"), keys("Ctrl+J"))),
      randomStart(make(window, "randomStart", tr("Rando&m Start"), keys("Ctrl+R"),
                       tr("Start from a random square, with a new seed"))),
      nextTour(make(window, "nextTour", tr("&Next Tour"), keys("Ctrl+N"), tr("Search on for another tour"))),
      race(make(window, "race", tr("Race Tw&o Strategies"), keys("Ctrl+Shift+R"))),
      goToParting(make(window, "goToParting", tr("Go to Where They Part"), keys("Ctrl+P"))),
      compare(make(window, "compare", tr("&Compare Strategies"), keys("Ctrl+K"))),
      count(make(window, "count", tr("Count &Tours…"), keys("Ctrl+T"))),
      zoomIn(make(window, "zoomIn", tr("Zoom &In"), keys("Ctrl++; Ctrl+=; +; ="))),
      zoomOut(make(window, "zoomOut", tr("Zoom &Out"), keys("Ctrl+-; -"))),
      fit(make(window, "fit", tr("Fit the &Board"), keys("Ctrl+0"))),
      goToSquare(make(window, "goToSquare", tr("&Go to Square or Move…"), keys("Ctrl+G"))),
      present(make(window, "present", tr("Pr&esentation"), keys("F11"))),
      manual(make(window, "manual", tr("&Manual"), keys("F1"))),
      shortcuts(make(window, "shortcuts", tr("&Keyboard Shortcuts"), keys("Ctrl+/"))),
      about(make(window, "about", tr("&About Knight's Tour"))),
      searchAnyway(
          make(window, "searchAnyway", tr("Search Anyway"), Keys(), tr("Watch the search try everything and fail"))),
      useAuto(make(window, "useAuto", tr("Use Auto"), Keys(), tr("Build a tour from this square at once"))),
      startInCorner(make(window, "startInCorner", tr("Start in the Corner"))),
      completeGrid(make(window, "completeGrid", tr("Complete It"), Keys(),
                        tr("Take these numbers as clues, and find the rest"))),
      goOn(make(window, "goOn", tr("Go On with the Lesson"), keys("F5; ."))),
      stop(make(window, "stop", tr("Stop"), keys("Esc")))
{
    makeAlternatives(window, {searchTool, handTool, blockTool});
    makeAlternatives(window, {noSymmetry, halfTurn, quarterTurn});
    restart->setIcon(iconOf(Glyph::Restart));
    stepBack->setIcon(iconOf(Glyph::StepBack));
    stepForward->setIcon(iconOf(Glyph::StepForward));
    skipToEnd->setIcon(iconOf(Glyph::SkipToEnd));
    zoomIn->setIcon(iconOf(Glyph::ZoomIn));
    zoomOut->setIcon(iconOf(Glyph::ZoomOut));
    fit->setIcon(iconOf(Glyph::Fit));
    for (QAction* action : window->actions())
        action->setIconVisibleInMenu(false);
    // The menu adds the name of the command to these two, for which a button has no room.
    for (QAction* action : {undo, redo})
        action->setIconText(action->iconText());
    firstMistake->setIconText(tr("First Mistake"));
    exportTree->setIconText(tr("Export…"));
    quiz->setIconText(tr("End the Quiz"));
    race->setIconText(tr("End the Race"));
    goToParting->setIconText(tr("Where They Part"));
    compare->setIconText(tr("Close"));
    for (QAction* action : {quiz, race, compare, present})
        action->setCheckable(true);
    quit->setMenuRole(QAction::QuitRole);
    about->setMenuRole(QAction::AboutRole);
}

} // namespace kt
