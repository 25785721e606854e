#pragma once

#include "app/core/document/tour_document.h"

#include <QCoreApplication>

namespace kt {

/// A command works out what to change when it is made, from the document as it is then. Applying a DocumentChange
/// stores the old values in it, so applying it again undoes it, and undo() and redo() are the same swap.
class DocumentCommand : public QUndoCommand {
    Q_DECLARE_TR_FUNCTIONS(DocumentCommand)

public:
    void undo() final { m_document.carryOut(m_changes, m_position); }
    void redo() final { m_document.carryOut(m_changes, m_position); }

    /// Before it is carried out: whether it would replace the document, or take away moves that were made by hand.
    bool dropsWork() const;

protected:
    /// The name is translated only when it is shown, since the language may change.
    DocumentCommand(TourDocument& document, const char* name);

    const DocumentState& before() const { return m_document.state(); }
    DocumentChange& change() { return m_changes.front(); }

    /// What is on the board is replaced by `content`, shown at `position`.
    void show(Content content, RunPosition position = {});
    /// A search that is in progress starts again.
    void restartIfSolving();
    /// The path that is on the board is cut back to `edit.kept` squares, extended, and shown at `step`.
    void editPath(PathEdit edit, StepCount step);
    /// Everything about the puzzle but its board.
    void adopt(const Puzzle& puzzle);
    /// It becomes another document, which has no file.
    void becomeNewDocument();
    Revision nextRevision();
    void countAsHandWork();
    /// Returns the user's choices for this command to change.
    Choices& choices();
    /// Takes over a command that has just been carried out, so that both are undone together.
    void absorb(const DocumentCommand& next);

private:
    TourDocument& m_document;
    std::vector<DocumentChange> m_changes{1};
    std::optional<RunPosition> m_position;
};

class StartSearch final : public DocumentCommand {
public:
    StartSearch(TourDocument& document, const Request& request, Proofs proofs = Proofs::Thorough);
};

/// Makes the current search try another move next, and shows that move. Later what-ifs are removed.
class TryWhatIf final : public DocumentCommand {
public:
    TryWhatIf(TourDocument& document, const WhatIf& whatIf);
};

/// Goes back to the search as it was just before the first what-if.
class ClearWhatIfs final : public DocumentCommand {
public:
    explicit ClearWhatIfs(TourDocument& document);
};

/// A new size gives a new, whole board, with no end and no clues. A search goes on from the square of the same name, if
/// there is one and it has a tour.
class ResizeBoard final : public DocumentCommand {
public:
    ResizeBoard(TourDocument& document, BoardSize size);
};

class SetEnding final : public DocumentCommand {
public:
    SetEnding(TourDocument& document, Ending ending);
};

/// Changes the strategy for this document only.
class SetStrategy : public DocumentCommand {
public:
    SetStrategy(TourDocument& document, const Strategy& strategy);
};

/// Changes the strategy because the user has chosen it in the controls.
class ChooseStrategy final : public SetStrategy {
public:
    ChooseStrategy(TourDocument& document, const Strategy& strategy);
};

/// Gives every setting of the strategy its default, apart from the method.
class ResetOptions final : public SetStrategy {
public:
    explicit ResetOptions(TourDocument& document);
};

/// Turns the walk that is on the board into a search, which goes on from the same step.
class AllowBacktracking final : public DocumentCommand {
public:
    explicit AllowBacktracking(TourDocument& document);
};

/// Begins a race, changes the second of its searches, or ends it.
class SetRival final : public DocumentCommand {
public:
    SetRival(TourDocument& document, const std::optional<Strategy>& rival);
};

class SwitchTool final : public DocumentCommand {
public:
    SwitchTool(TourDocument& document, Tool tool);
};

/// Shows another tour of the puzzle in place of the one that Auto built.
class ShowTour final : public DocumentCommand {
public:
    ShowTour(TourDocument& document, const std::shared_ptr<const Tour>& tour);
};

class ClearPath final : public DocumentCommand {
public:
    explicit ClearPath(TourDocument& document);
};

/// Places the knight, or moves it on from the square on which it is shown. The move must be legal.
class MoveKnight final : public DocumentCommand {
public:
    MoveKnight(TourDocument& document, Square square, const HandGame& game);
};

/// Replaces the path by a tour from the same start, and shows the last square that the two share.
class FinishPath final : public DocumentCommand {
public:
    FinishPath(TourDocument& document, const Tour& tour, const HandGame& game);
};

/// Blocks a free square, or frees a blocked one. The squares of one stroke are undone together.
class ToggleSquare final : public DocumentCommand {
public:
    ToggleSquare(TourDocument& document, Square square, Stroke stroke);

    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* next) override;

private:
    Stroke m_stroke;
};

class FreeAllSquares final : public DocumentCommand {
public:
    explicit FreeAllSquares(TourDocument& document);
};

/// Shows another reading of the text that is on the board.
class TakeReading final : public DocumentCommand {
public:
    TakeReading(TourDocument& document, std::size_t index);
};

/// Shows a file, a pasted text or an example in place of everything.
class ReplaceDocument final : public DocumentCommand {
public:
    enum class Source : std::uint8_t { File, Clipboard, Example, Diagnosis, Log };

    ReplaceDocument(TourDocument& document, Source source, const DocumentState& state, RunPosition position);

private:
    static const char* nameOf(Source source);
};

} // namespace kt
