#pragma once

#include <QAction>
#include <QCoreApplication>

namespace kt {

/// Holds a QAction for every command of the window, shared by the menus and the panels' buttons. The main window and
/// its controllers connect them to the code that does the work.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    /// The actions belong to the window, and their shortcuts work anywhere in it.
    explicit Actions(QWidget* window);

    QAction* open;
    QAction* save;
    QAction* saveAs;
    QAction* exportPicture;
    QAction* exportTree;
    QAction* quit;

    QAction* undo;
    QAction* redo;
    QAction* copyPicture;
    QAction* copyGrid;
    QAction* paste;
    QAction* findDeparture;
    QAction* debug;
    QAction* searchTool;
    QAction* handTool;
    QAction* blockTool;
    QAction* hint;
    QAction* finish;
    QAction* clear;
    QAction* freeAll;
    QAction* noSymmetry;
    QAction* halfTurn;
    QAction* quarterTurn;
    QAction* clearConditions;

    QAction* play;
    QAction* playBackwards;
    QAction* stepForward;
    QAction* stepBack;
    QAction* stepByLine;
    QAction* stepBackByLine;
    QAction* restart;
    QAction* skipToEnd;
    QAction* faster;
    QAction* slower;
    QAction* nextDeadEnd;
    QAction* previousDeadEnd;
    QAction* firstMistake;
    QAction* skipBranch;
    QAction* clearWhatIfs;
    QAction* quiz;
    QAction* goToStep;
    QAction* randomStart;
    QAction* nextTour;
    QAction* race;
    QAction* goToDivergence;
    QAction* compare;
    QAction* count;

    QAction* zoomIn;
    QAction* zoomOut;
    QAction* fit;
    QAction* goToSquare;
    QAction* fullScreen;
    QAction* resetLayout;

    QAction* presentBuiltIn;
    QAction* copyBuiltIn;
    QAction* addStop;
    QAction* editLesson;
    QAction* presentLesson;
    QAction* continueLesson;

    QAction* manual;
    QAction* shortcuts;
    QAction* about;

    // The following actions appear as buttons in the message bar above the board, when they apply.
    QAction* showBacktracking;
    QAction* leaveExample;
    QAction* searchAnyway;
    QAction* allowBacktracking;
    QAction* useAuto;
    QAction* startInCorner;
    QAction* showAnswer;
    QAction* newGame;
    QAction* hideCounts;
    QAction* stop;

private:
    void setButtonTexts() const;
};

/// Returns the action's fixed name, such as "Undo", with no "&". The text on its button or menu item may differ.
QString nameOf(const QAction& action);

} // namespace kt
