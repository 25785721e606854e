#pragma once

#include "app/core/document/commands.h"
#include "app/core/document/saved_file.h"
#include "app/core/io/latest_job.h"

namespace kt {

/// Turns what the user asks for into commands. It refuses what is not legal, and asks before unsaved work is replaced.
class BoardEditor final : public QObject {
    Q_OBJECT

public:
    /// Every move by hand copies the path, which must stay quick.
    static constexpr int maxSquaresByHand = 1'000'000;

    /// Calls its argument, now or later, if the unsaved work may be discarded.
    using DiscardGuard = std::function<void(std::function<void()>)>;

    explicit BoardEditor(TourDocument& document, QObject* parent = nullptr);

    void setDiscardGuard(DiscardGuard guard) { m_discardGuard = std::move(guard); }

    /// A click or Enter on a square: whatever the tool does.
    void activate(Square square);
    /// A drag continues what its first click did: blocking, or freeing.
    void dragOver(Square square);
    /// Blocks or frees one square, whatever the tool.
    void toggle(Square square);
    void freeAll();
    void clearPath();
    void setTool(Tool tool);
    void takeReading(std::size_t index);
    /// Makes one of the eight moves by hand.
    void moveBy(Move move);
    void finishWith(const Tour& tour);
    void countHint() { ++latestGame().hints; }

    // A search that is in progress starts again with the new setting.
    void resize(BoardSize size);
    void setEnding(Ending ending);
    void chooseStrategy(const Strategy& strategy);
    void resetOptions();
    void useAuto();
    void setRival(const Strategy& rival);
    void setRacing(bool racing);
    void setEnd(std::optional<Square> end);
    /// Returns why that is not possible, or nothing.
    QString setClue(Square square, std::optional<MoveNumber> number);
    void setSymmetry(Symmetry symmetry);
    void clearConditions();
    void showAnswer();

    void start(const Request& request, Proofs proofs = Proofs::Thorough);
    void startAt(Square square);
    /// From the last start, or from another if holes or conditions have ruled that out since.
    void startAgain();
    void startAtRandom();
    void searchAnyway();
    /// The request must be a walk.
    void allowBacktracking();

    /// `then` is called if it did replace the document.
    void replace(ReplaceDocument::Source source, const OpenedDocument& opened, const std::function<void()>& then);

    /// Shows a recovery copy of the file at `path`, which may be empty. Undo cannot take it away, but takes back its
    /// last
    /// moves by hand one at a time.
    void recover(const OpenedDocument& copy, const QString& path, const std::function<void()>& then);

    /// It runs while a random start is being drawn.
    LatestJob& drawing() { return m_drawing; }

signals:
    /// A command has begun a run that the user would like to see played.
    void started();
    /// A click was refused.
    void rejected(const QString& reason);

private:
    void confirmDiscard(bool wouldLoseWork, const std::function<void()>& proceed);
    /// It asks first if the command would drop unsaved work.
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
    /// The game as far as it has come, which Undo may have left behind. The next move takes it into the document.
    HandGame m_latestGame;
    LatestJob m_drawing;
};

} // namespace kt
