#pragma once

#include "app/core/document/document_change.h"

#include <QUndoStack>

#include <map>
#include <set>

namespace kt {

class DocumentCommand;

/// Holds the puzzle, the strategy, and what is on the board. It changes only through the commands of commands.h, so
/// every change can be undone.
///
/// The step that is being shown is not part of the document, just as a cursor is not part of a text. A command that
/// replaces the search or path records that step, so that undoing the command returns to it.
class TourDocument final : public QObject {
    Q_OBJECT

public:
    explicit TourDocument(const Request& request = {}, const Choices& choices = {});

    const DocumentState& state() const { return m_state; }
    const Request& request() const { return m_state.request; }
    const Puzzle& puzzle() const { return m_state.request.puzzle; }
    const Board& board() const { return m_state.board(); }
    Tool tool() const { return m_state.tool; }

    /// Sets the function that tells which step is being shown. Without one, the step that the last command set is used.
    void setPositionSource(std::function<RunPosition()> source) { m_positionSource = std::move(source); }
    RunPosition position() const { return m_positionSource ? m_positionSource() : m_lastPosition; }

    /// Returns how many squares of a written or hand-made path are shown at the current position.
    MoveNumber shownLength() const;

    /// Constructs a command from this document and the arguments, and pushes it onto the undo stack, which runs it.
    template <class Command, class... Arguments>
    void execute(Arguments&&... arguments)
    {
        m_history.push(new Command(*this, std::forward<Arguments>(arguments)...));
    }

    void undo() { m_history.undo(); }
    void redo() { m_history.redo(); }
    const QUndoStack& history() const { return m_history; }

    /// Returns the file that this document was opened from or saved to, or an empty string.
    QString filePath() const;
    /// Says whether the document holds edits by hand that its file does not. A search counts only if the user forced
    /// moves on it, because any other search can simply be run again.
    bool hasUnsavedWork() const;
    /// Records that `saved` was written to `path`. The state may be of an earlier document than the one now showing.
    void markSaved(const DocumentState& saved, const QString& path);

    /// Records that the document was restored after a crash. `path` is its original file, and may be empty. This clears
    /// the undo history, and the recovered work counts as unsaved until it is saved.
    void markRecovered(const QString& path);

signals:
    /// Emitted when a command replaces or removes the search or path on the board, before the command's other signals.
    void runChanged(kt::RunPosition position);
    void boardChanged();
    /// Emitted when the board, the start, the ending or any condition has changed.
    void puzzleChanged();
    /// Emitted when the strategy, or the rival strategy of a race, has changed.
    void strategyChanged();
    void toolChanged();
    /// Emitted when filePath() or hasUnsavedWork() may have changed.
    void fileStatusChanged();
    /// Emitted when a command has been executed or undone. It is the last signal that the command causes.
    void changed();

private:
    friend class DocumentCommand;

    /// Applies the changes, which afterwards hold the old values. If `position` is set, the search or path is loaded
    /// again and shown at that step, and `position` afterwards holds the step that was shown before.
    void applyChanges(std::vector<DocumentChange>& changes, std::optional<RunPosition>& position);

    DocumentState m_state;
    QUndoStack m_history;
    std::function<RunPosition()> m_positionSource;
    RunPosition m_lastPosition;
    /// The last number given to a DocumentId or a Revision.
    std::uint64_t m_serial = 0;

    struct FileContents {
        DocumentId id;
        Revision revision;
    };
    std::set<DocumentId> m_recovered;
    std::map<DocumentId, QString> m_pathOfDocument;
    std::map<QString, FileContents> m_contentsOfPath;
};

} // namespace kt
