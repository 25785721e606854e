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
    /// Makes the command copy the puzzle's start, ending and conditions, but not its board.
    void adopt(const Puzzle& puzzle);
    /// Makes the command give the document a new identity, which has no file yet.
    void becomeNewDocument();
    Revision nextRevision();
    void markAsEdited();
    /// Returns a copy of the user's remembered choices. The command applies any changes that are made to the copy.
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

/// Makes the current search try another move next, and shows that move. Later what-ifs are removed.
class TryWhatIf final : public DocumentCommand {
public:
    TryWhatIf(TourDocument& document, const WhatIf& whatIf);
};

/// Removes all what-ifs, and returns the search to the step just before the first of them.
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

/// Changes the strategy for this document only, and leaves the user's remembered choices alone.
class SetStrategy : public DocumentCommand {
public:
    SetStrategy(TourDocument& document, const Strategy& strategy);
};

/// Changes the strategy and remembers the change, because the user made it in the controls.
class ChooseStrategy final : public SetStrategy {
public:
    ChooseStrategy(TourDocument& document, const Strategy& strategy);
};

/// Resets every option of the strategy to its default, except the method.
class ResetOptions final : public SetStrategy {
public:
    explicit ResetOptions(TourDocument& document);
};

/// Turns the current walk, which never backtracks, into a search that continues from the same step.
class AllowBacktracking final : public DocumentCommand {
public:
    explicit AllowBacktracking(TourDocument& document);
};

/// Starts a race against a second strategy, changes that strategy, or ends the race if `rival` is empty.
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

/// Replaces the whole document with one from a file, the clipboard, an example, a diagnosis or a call log.
class ReplaceDocument final : public DocumentCommand {
public:
    enum class Source : std::uint8_t { File, Clipboard, Example, Diagnosis, Log };

    ReplaceDocument(TourDocument& document, Source source, const DocumentState& state, RunPosition position);

private:
    static const char* nameOf(Source source);
};

} // namespace kt
