#include "app/window/square_menu.h"

#include "app/core/wording/words.h"
#include "app/views/dialogs/prompt.h"
#include "app/views/dialogs/questions.h"

namespace kt {

SquareMenu::SquareMenu(Square square, const DocumentState& state, BoardEditor& editor, QWidget* window) : QMenu(window)
{
    setAttribute(Qt::WA_DeleteOnClose);
    const Puzzle& puzzle = state.request.puzzle;
    const bool isFree = puzzle.board.isFree(square);
    const bool isEnd = puzzle.conditions.end == square;
    const QString name = Words::square(square, puzzle.board.size());
    setAccessibleName(name);

    addAction(tr("&Start Here"), &editor, [&editor, square] { editor.startAt(square); })->setEnabled(isFree);
    const bool takesStart = !isEnd && state.startsOn(square) && puzzle.board.freeCount() > 1;
    QAction* end = addAction(tr("&End Here"), window, [=, &editor] {
        const auto setEnd = [=, &editor] { editor.setEnd(isEnd ? std::nullopt : std::optional(square)); };
        if (takesStart)
            Questions::confirm(
                window, tr("The tour starts on %1. Make it the end instead, and choose another start?").arg(name),
                setEnd);
        else
            setEnd();
    });
    end->setCheckable(true);
    end->setChecked(isEnd);
    end->setEnabled(isFree);

    const auto takeNumber = [&editor, square](const QString& text) {
        const auto number = parseNumber(text);
        if (!text.isEmpty() && (!number || *number < 1 || *number > INT32_MAX))
            return tr("Enter a whole number, 1 or more.");
        return editor.setClue(square, number ? std::optional(static_cast<MoveNumber>(*number)) : std::nullopt);
    };
    const auto given = puzzle.conditions.clueOn(square);
    addAction(tr("Set &Move Number…"), window, [=] {
        prompt(window, tr("Set Move Number"),
               tr("The number that %1 must get (leave it empty to remove the clue):").arg(name), takeNumber,
               given ? QString::number(*given) : QString());
    })->setEnabled(isFree);

    addSeparator();
    addAction(isFree ? tr("&Block") : tr("&Free"), &editor, [&editor, square] { editor.toggle(square); });
}

} // namespace kt
