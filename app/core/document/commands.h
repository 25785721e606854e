#pragma once

#include "app/core/document/tour_document.h"

#include <QCoreApplication>

namespace kt {

/// The base class of the undoable commands. A constructor works out a DocumentChange from the current document.
/// Applying the change stores the old values in it, so undo() and redo() are the same swap.
class DocumentCommand : public QUndoCommand {
    Q_DECLARE_TR_FUNCTIONS(DocumentCommand)

public:
    void undo() final { m_document.applyChanges(m_changes, m_position); }
    void redo() final { m_document.applyChanges(m_changes, m_position); }

    /// Says whether the command would replace the document or remove moves made by hand. Call it before redo().
    bool discardsWork() const;

protected:
    /// `name` is the untranslated text for the Undo action. It is translated when shown, as the language may change.
    DocumentCommand(TourDocument& document, const char* name);

    const DocumentState& before() const { return m_document.state(); }
    DocumentChange& change() { return m_changes.front(); }

    /// Makes the command replace what is on the board with `content`, shown at `position`.
    void show(Content content, RunPosition position = {});
    /// Makes the command restart the search, if one is in progress.
    void restartIfSolving();
    /// Makes the command cut the path back to `edit.kept` squares, add the edit's moves, and show it at `step`.
    void editPath(PathEdit edit, StepCount step);
    /// Makes the command give the document the start, the ending (open or closed) and the conditions of `puzzle`.
    void adopt(const Puzzle& puzzle);
    /// Makes the command start a new document, which is not linked to any file yet.
    void becomeNewDocument();
    Revision nextRevision();
    void markAsEdited();
    /// Returns the settings that are remembered for the next launch, as a copy. The command applies edits to that copy.
    Choices& choices();
    /// Merges a command that has just been executed into this one, so that both are undone together.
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

/// Adds a what-if (a move that the user forces on the search) and shows it. What-ifs at later steps are removed.
class TryWhatIf final : public DocumentCommand {
public:
    TryWhatIf(TourDocument& document, const WhatIf& whatIf);
};

/// Removes all what-ifs (moves that the user forced on the search), and goes back to just before the first of them.
class ClearWhatIfs final : public DocumentCommand {
public:
    explicit ClearWhatIfs(TourDocument& document);
};

/// Replaces the board with one of a new size that has no blocked squares, required end or clues. A search restarts from
/// the square with the same name, if that square exists and a tour from it is not ruled out.
class ResizeBoard final : public DocumentCommand {
public:
    ResizeBoard(TourDocument& document, BoardSize size);
};

class SetEnding final : public DocumentCommand {
public:
    SetEnding(TourDocument& document, Ending ending);
};

/// Changes the strategy for this document only. The strategy that is remembered for the next launch stays the same.
class SetStrategy : public DocumentCommand {
public:
    SetStrategy(TourDocument& document, const Strategy& strategy);
};

/// Changes the strategy and remembers it for the next launch, because the user chose it in the controls.
class ChooseStrategy final : public SetStrategy {
public:
    ChooseStrategy(TourDocument& document, const Strategy& strategy);
};

/// Resets every option of the strategy to its default, except the method.
class ResetOptions final : public SetStrategy {
public:
    explicit ResetOptions(TourDocument& document);
};

/// Turns the current walk (a search that never backtracks) into a normal search that continues from the same step.
class AllowBacktracking final : public DocumentCommand {
public:
    explicit AllowBacktracking(TourDocument& document);
};

/// Sets the strategy of a second search that runs beside the first (a race). An empty `rival` ends the race.
class SetRival final : public DocumentCommand {
public:
    SetRival(TourDocument& document, const std::optional<Strategy>& rival);
};

class SwitchTool final : public DocumentCommand {
public:
    SwitchTool(TourDocument& document, Tool tool);
};

/// Shows another tour of the puzzle in place of the one from Auto (the method that builds a whole tour at once).
class ShowTour final : public DocumentCommand {
public:
    ShowTour(TourDocument& document, const std::shared_ptr<const Tour>& tour);
};

class ClearPath final : public DocumentCommand {
public:
    explicit ClearPath(TourDocument& document);
};

/// Places the knight by hand, or moves it from the square on which it is shown. The move must be legal.
class MoveKnight final : public DocumentCommand {
public:
    MoveKnight(TourDocument& document, Square square, const HandGame& game);
};

/// Replaces the path by a tour from the same start, and shows the last square that the two share.
class FinishPath final : public DocumentCommand {
public:
    FinishPath(TourDocument& document, const Tour& tour, const HandGame& game);
};

/// Blocks a free square, or frees a blocked one. All the squares of one mouse drag are undone together.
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

/// Shows another interpretation of the pasted or opened text that is on the board.
class SelectReading final : public DocumentCommand {
public:
    SelectReading(TourDocument& document, std::size_t index);
};

/// Replaces the whole document with a file, pasted text, an example, or a search that shows what a user's program does.
class ReplaceDocument final : public DocumentCommand {
public:
    enum class Source : std::uint8_t { File, Clipboard, Example, Diagnosis, Log };

    ReplaceDocument(TourDocument& document, Source source, const DocumentState& state, RunPosition position);

private:
    static const char* nameOf(Source source);
};

} // namespace kt
