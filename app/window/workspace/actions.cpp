#include "app/window/workspace/actions.h"

#include "app/core/wording/retranslation.h"
#include "app/views/widgets/icons.h"

#include <QActionGroup>
#include <QRegularExpression>
#include <QWidget>

namespace kt {
namespace {

using Keys = QList<QKeySequence>;

Keys keys(const char* portable)
{
    return QKeySequence::listFromString(QLatin1String(portable));
}

/// Returns the `portable` shortcuts, which work on every platform, followed by this platform's standard shortcuts.
Keys keys(QKeySequence::StandardKey standard, const char* portable)
{
    Keys all = keys(portable);
    for (const QKeySequence& sequence : QKeySequence::keyBindings(standard)) {
        if (!all.contains(sequence))
            all << sequence;
    }
    return all;
}

/// Creates an action and adds it to the window. `text` and `tip` are untranslated. The tool tip defaults to the name.
QAction* make(QWidget* window, const char* name, const char* text, const Keys& shortcuts = {},
              const char* tip = nullptr)
{
    auto* action = new QAction(window);
    action->setObjectName(QLatin1String(name));
    action->setShortcuts(shortcuts);
    keepTranslated(action, [=] {
        action->setText(Actions::tr(text));
        // Store the action's name without the "&" that marks its shortcut letter; iconText() removes that "&". Chinese
        // text adds the letter in brackets, such as "(&O)", so the brackets and the letter are removed first.
        static const QRegularExpression bracketedMnemonic(QStringLiteral("[(]&.[)]"));
        action->setData(QAction(action->text().remove(bracketedMnemonic)).iconText());
        const QString words = tip ? Actions::tr(tip) : nameOf(*action);
        action->setToolTip(shortcuts.isEmpty() ? words
                                               : QStringLiteral("%1 (%2)").arg(
                                                     words, shortcuts.front().toString(QKeySequence::NativeText)));
    });
    window->addAction(action);
    return action;
}

void makeExclusiveGroup(QWidget* window, std::initializer_list<QAction*> actions)
{
    auto* group = new QActionGroup(window);
    for (QAction* action : actions)
        group->addAction(action)->setCheckable(true);
}

} // namespace

QString nameOf(const QAction& action)
{
    return action.data().toString();
}

Actions::Actions(QWidget* window)
    : open(make(window, "open", QT_TR_NOOP("&Open…"), keys(QKeySequence::Open, "Ctrl+O"))),
      save(make(window, "save", QT_TR_NOOP("&Save Board"), keys(QKeySequence::Save, "Ctrl+S"))),
      saveAs(make(window, "saveAs", QT_TR_NOOP("Save Board &As…"), keys(QKeySequence::SaveAs, "Ctrl+Shift+S"))),
      exportPicture(make(window, "export", QT_TR_NOOP("&Export…"), keys("Ctrl+E"),
                         QT_TR_NOOP("Export a picture or an animation"))),
      exportTree(make(window, "exportTree", QT_TR_NOOP("Export the &Tree…"), Keys(),
                      QT_TR_NOOP("Export the tree as PNG, SVG or PDF"))),
      quit(make(window, "quit", QT_TR_NOOP("&Quit"), keys(QKeySequence::Quit, "Ctrl+Q"))),
      undo(make(window, "undo", QT_TR_NOOP("&Undo"), keys(QKeySequence::Undo, "Ctrl+Z; Backspace"))),
      redo(make(window, "redo", QT_TR_NOOP("&Redo"), keys(QKeySequence::Redo, "Ctrl+Shift+Z; Ctrl+Y"))),
      copyPicture(make(window, "copyPicture", QT_TR_NOOP("Copy &Picture"), keys("Ctrl+Shift+C"))),
      copyGrid(make(window, "copyGrid", QT_TR_NOOP("&Copy Numbered Grid"), keys(QKeySequence::Copy, "Ctrl+C"))),
      paste(make(window, "paste", QT_TR_NOOP("Paste and Check a &Tour"), keys(QKeySequence::Paste, "Ctrl+V"))),
      findDeparture(make(window, "findDeparture", QT_TR_NOOP("Compare &with the Chosen Strategy"), keys("Ctrl+D"),
                         QT_TR_NOOP("Find the first move that the chosen heuristic would not have made"))),
      debug(make(window, "debug", QT_TR_NOOP("&Debug My Program…"), Keys(),
                 QT_TR_NOOP("Find the step at which your own program goes wrong"))),
      searchTool(
          make(window, "searchTool", QT_TR_NOOP("&Search"), keys("Ctrl+1"), QT_TR_NOOP("A click starts the search"))),
      handTool(
          make(window, "handTool", QT_TR_NOOP("By &Hand"), keys("Ctrl+2"), QT_TR_NOOP("A click moves the knight"))),
      blockTool(make(window, "blockTool", QT_TR_NOOP("&Block"), keys("Ctrl+3"),
                     QT_TR_NOOP("A click blocks or frees a square"))),
      hint(make(window, "hint", QT_TR_NOOP("Hi&nt"), keys("H"))),
      finish(make(window, "finish", QT_TR_NOOP("&Finish It for Me"), keys("Ctrl+Return"))),
      clear(make(window, "clear", QT_TR_NOOP("C&lear the Path"), keys("Del"))),
      freeAll(make(window, "freeAll", QT_TR_NOOP("Free &All Squares"))),
      noSymmetry(make(window, "noSymmetry", QT_TR_NOOP("&None"))),
      halfTurn(make(window, "halfTurn", QT_TR_NOOP("&Half Turn (180°)"))),
      quarterTurn(make(window, "quarterTurn", QT_TR_NOOP("&Quarter Turn (90°)"))),
      clearConditions(make(window, "clearConditions", QT_TR_NOOP("Clear the Con&ditions"), Keys(),
                           QT_TR_NOOP("Remove the end square, the clues and the symmetry"))),
      play(make(window, "play", QT_TR_NOOP("&Play"), keys("Space"), QT_TR_NOOP("Play or pause"))),
      playBackwards(make(window, "playBackwards", QT_TR_NOOP("Play Back&wards"), keys("Shift+Space"))),
      stepForward(make(window, "stepForward", QT_TR_NOOP("Step &Forward"), keys("Right; PgDown"))),
      stepBack(make(window, "stepBack", QT_TR_NOOP("Step &Back"), keys("Left; PgUp"))),
      stepByLine(
          make(window, "stepByLine", QT_TR_NOOP("Step b&y Line"), keys("L"), QT_TR_NOOP("Run one line of the code"))),
      stepBackByLine(make(window, "stepBackByLine", QT_TR_NOOP("Step Ba&ck by Line"), keys("Shift+L"))),
      restart(make(window, "restart", QT_TR_NOOP("&Restart"), keys("Home"))),
      skipToEnd(make(window, "skipToEnd", QT_TR_NOOP("Skip to the &End"), keys("End"))),
      faster(make(window, "faster", QT_TR_NOOP("F&aster"), keys("Up"))),
      slower(make(window, "slower", QT_TR_NOOP("S&lower"), keys("Down"))),
      nextDeadEnd(make(window, "nextDeadEnd", QT_TR_NOOP("Next &Dead End"), keys("Ctrl+Right"))),
      previousDeadEnd(make(window, "previousDeadEnd", QT_TR_NOOP("Pre&vious Dead End"), keys("Ctrl+Left"))),
      firstMistake(make(window, "firstMistake", QT_TR_NOOP("Go to the F&irst Mistake"), keys("Ctrl+M"))),
      skipBranch(
          make(window, "skipBranch", QT_TR_NOOP("S&kip This Branch"), keys("Ctrl+B"),
               QT_TR_NOOP("Go to the step that undoes this move. If that is too far ahead, try a better move first"))),
      clearWhatIfs(make(window, "clearWhatIfs", QT_TR_NOOP("Clear the W&hat-Ifs"), Keys(),
                        QT_TR_NOOP("Return to the search without any what-ifs"))),
      quiz(make(window, "quiz", QT_TR_NOOP("&Quiz Me"), keys("Q"),
                QT_TR_NOOP("Hide the search's choice, and guess it"))),
      goToStep(make(window, "goToStep", QT_TR_NOOP("&Go to Step…"), keys("Ctrl+J"))),
      randomStart(make(window, "randomStart", QT_TR_NOOP("Rando&m Start"), keys("Ctrl+R"),
                       QT_TR_NOOP("Start from a random square, with a new seed"))),
      nextTour(make(window, "nextTour", QT_TR_NOOP("&Next Tour"), keys("Ctrl+N"),
                    QT_TR_NOOP("Continue the search to find another tour"))),
      race(make(window, "race", QT_TR_NOOP("Race Tw&o Strategies"), keys("Ctrl+Shift+R"))),
      goToDivergence(make(window, "goToDivergence", QT_TR_NOOP("Go to First Difference"), keys("Ctrl+P"))),
      compare(make(window, "compare", QT_TR_NOOP("&Compare Strategies"), keys("Ctrl+K"))),
      count(make(window, "count", QT_TR_NOOP("Count &Tours…"), keys("Ctrl+T"))),
      zoomIn(make(window, "zoomIn", QT_TR_NOOP("Zoom &In"), keys(QKeySequence::ZoomIn, "Ctrl++; Ctrl+=; +; ="))),
      zoomOut(make(window, "zoomOut", QT_TR_NOOP("Zoom &Out"), keys(QKeySequence::ZoomOut, "Ctrl+-; -"))),
      fit(make(window, "fit", QT_TR_NOOP("Fit the &Board"), keys("Ctrl+0"))),
      goToSquare(make(window, "goToSquare", QT_TR_NOOP("&Go to Square or Move…"), keys("Ctrl+G"))),
      fullScreen(make(window, "fullScreen", QT_TR_NOOP("Full Scr&een"), keys(QKeySequence::FullScreen, "F11"))),
      resetLayout(make(window, "resetLayout", QT_TR_NOOP("Reset the Lay&out"))),
      presentBuiltIn(make(window, "presentBuiltIn", QT_TR_NOOP("Present the &Built-in Lesson"))),
      copyBuiltIn(make(window, "copyBuiltIn", QT_TR_NOOP("Open a &Copy of the Built-in Lesson"))),
      addStop(make(window, "addStop", QT_TR_NOOP("&Add Stop…"), keys("Ctrl+Shift+A"))),
      editLesson(make(window, "editLesson", QT_TR_NOOP("&Edit the Lesson"), keys("Ctrl+Shift+L"))),
      presentLesson(make(window, "presentLesson", QT_TR_NOOP("&Present"), keys("F5"))),
      continueLesson(make(window, "continueLesson", QT_TR_NOOP("Co&ntinue Presenting"), keys("Shift+F5"))),
      manual(make(window, "manual", QT_TR_NOOP("&Manual"), keys(QKeySequence::HelpContents, "F1"))),
      shortcuts(make(window, "shortcuts", QT_TR_NOOP("&Keyboard Shortcuts"), keys("Ctrl+/"))),
      about(make(window, "about", QT_TR_NOOP("&About Knight's Tour"))),
      showBacktracking(make(window, "showBacktracking", QT_TR_NOOP("Show &Backtracking"), Keys(),
                            QT_TR_NOOP("Watch a short search that meets dead ends"))),
      leaveExample(make(window, "leaveExample", QT_TR_NOOP("Back to My Board"))),
      searchAnyway(make(window, "searchAnyway", QT_TR_NOOP("Search Anyway"), Keys(),
                        QT_TR_NOOP("Watch the search try everything and fail"))),
      allowBacktracking(make(window, "allowBacktracking", QT_TR_NOOP("Backtrack from Here"), Keys(),
                             QT_TR_NOOP("Turn backtracking on, and continue from this dead end"))),
      useAuto(
          make(window, "useAuto", QT_TR_NOOP("Use Auto"), Keys(), QT_TR_NOOP("Build a tour from this square at once"))),
      startInCorner(make(window, "startInCorner", QT_TR_NOOP("Start in the Corner"))),
      showAnswer(make(window, "showAnswer", QT_TR_NOOP("Show the Answer"), Keys(),
                      QT_TR_NOOP("Find a tour that fits the clues"))),
      newGame(make(window, "newGame", QT_TR_NOOP("Play Again"))),
      hideCounts(make(window, "hideCounts", QT_TR_NOOP("Hide the Counts"))),
      stop(make(window, "stop", QT_TR_NOOP("Stop"), keys("Esc")))
{
    makeExclusiveGroup(window, {searchTool, handTool, blockTool});
    makeExclusiveGroup(window, {noSymmetry, halfTurn, quarterTurn});
    restart->setIcon(iconOf(Glyph::Restart));
    stepBack->setIcon(iconOf(Glyph::StepBack));
    stepBackByLine->setIcon(iconOf(Glyph::StepBack));
    stepForward->setIcon(iconOf(Glyph::StepForward));
    skipToEnd->setIcon(iconOf(Glyph::SkipToEnd));
    zoomIn->setIcon(iconOf(Glyph::ZoomIn));
    zoomOut->setIcon(iconOf(Glyph::ZoomOut));
    fit->setIcon(iconOf(Glyph::Fit));
    for (QAction* action : window->actions())
        action->setIconVisibleInMenu(false);
    keepTranslated(window, [this] { setButtonTexts(); });
    for (QAction* action : {quiz, race, compare, fullScreen})
        action->setCheckable(true);
    quit->setMenuRole(QAction::QuitRole);
    about->setMenuRole(QAction::AboutRole);
}

/// Gives some actions a different text on a button than in a menu: a shorter one, or one such as "End the Quiz".
void Actions::setButtonTexts() const
{
    for (QAction* action : {undo, redo})
        action->setIconText(nameOf(*action));
    presentBuiltIn->setIconText(tr("Start the Lesson"));
    firstMistake->setIconText(tr("First Mistake"));
    nextDeadEnd->setIconText(tr("Skip to the Dead End"));
    exportTree->setIconText(tr("Export…"));
    quiz->setIconText(tr("End the Quiz"));
    race->setIconText(tr("End the Race"));
    goToDivergence->setIconText(tr("First Difference"));
    compare->setIconText(tr("Close"));
}

} // namespace kt
