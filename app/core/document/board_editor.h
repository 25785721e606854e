#pragma once

#include "app/core/document/commands.h"
#include "app/core/document/saved_file.h"
#include "app/core/io/latest_job.h"

namespace kt {

/// Turns the user's actions into undoable commands. It rejects illegal ones, and asks before discarding unsaved work.
class BoardEditor final : public QObject {
    Q_OBJECT

public:
    /// The largest board for a tour by hand. Every move by hand copies the path, and that must stay quick.
    static constexpr int maxSquaresByHand = 1'000'000;

    /// A function that asks the user about unsaved work, and calls its argument if the work may be discarded.
    using DiscardGuard = std::function<void(std::function<void()>)>;

    explicit BoardEditor(TourDocument& document, QObject* parent = nullptr);

    void setDiscardGuard(DiscardGuard guard) { m_discardGuard = std::move(guard); }

    /// Handles a click or Enter on a square. Depending on the tool, it starts a search, moves the knight or blocks.
    void activate(Square square);
    /// Continues a drag over this square. The drag blocks squares if its first click did, and otherwise frees them.
    void dragOver(Square square);
    /// Blocks or frees one square, whichever tool is selected.
    void toggle(Square square);
    void freeAll();
    void clearPath();
    void setTool(Tool tool);
    void selectReading(std::size_t index);
    /// Moves the knight by hand in one of its eight directions.
    void moveBy(Move move);
    void finishWith(const Tour& tour);
    void countHint() { ++latestGame().hints; }

    // The functions below change the puzzle or how it is solved. A search in progress restarts with the new setting.
    void resize(BoardSize size);
    void setEnding(Ending ending);
    void chooseStrategy(const Strategy& strategy);
    void resetOptions();
    void useAuto();
    void setRival(const Strategy& rival);
    void setRacing(bool racing);
    void setEnd(std::optional<Square> end);
    /// Sets or removes the move number that a square must have. Returns an error message, or an empty string.
    QString setClue(Square square, std::optional<MoveNumber> number);
    void setSymmetry(Symmetry symmetry);
    void clearConditions();
    void showAnswer();

    void start(const Request& request, Proofs proofs = Proofs::Thorough);
    void startAt(Square square);
    /// Starts a search from the last start square, or from another if blocked squares or conditions rule it out.
    void startAgain();
    void startAtRandom();
    void searchAnyway();
    /// Lets the current search backtrack. It must be a walk, which is a search that stops at its first dead end.
    void allowBacktracking();

    /// Replaces the document with `opened` and calls `then`, unless the user chooses to keep unsaved work.
    void replace(ReplaceDocument::Source source, const OpenedDocument& opened, const std::function<void()>& then);

    /// Opens `copy`, the unsaved work that was kept after a crash. `path` is its original file, and may be empty. Undo
    /// cannot remove the recovered document, but it can take back the last moves by hand, one at a time.
    void recover(const OpenedDocument& copy, const QString& path, const std::function<void()>& then);

    /// Returns the background job that chooses a random start square.
    LatestJob& randomStartJob() { return m_randomStartJob; }

signals:
    /// Emitted when a command has started a search, so that the window can begin to play its steps.
    void started();
    /// Emitted when an action is refused, with the reason to show to the user.
    void rejected(const QString& reason);

private:
    void confirmDiscard(bool wouldLoseWork, const std::function<void()>& proceed);
    /// Executes a command. If the command would discard unsaved work, the user is asked first.
    template <class Command, class... Arguments>
    void execute(const Arguments&... arguments);
    void moveKnight(Square square);
    template <class Command, class Argument>
    void continueGame(const Argument& argument);
    HandGame& latestGame();
    void strokeOver(Square square);
    QString conflictWith(std::optional<Square> start, const Conditions& conditions) const;

    TourDocument& m_document;
    DiscardGuard m_discardGuard;
    Stroke m_stroke{};
    bool m_strokeBlocks = true;
    /// The user's counts of hints and moves. They are kept outside the document too, so that Undo cannot lower them.
    HandGame m_latestGame;
    LatestJob m_randomStartJob;
};

} // namespace kt
