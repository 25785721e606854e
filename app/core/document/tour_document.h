#pragma once

#include "app/core/document/document_change.h"

#include <QUndoStack>

#include <map>
#include <set>

namespace kt {

class DocumentCommand;

/// The puzzle, how to solve it, and what is on its board. It changes only through the commands of commands.h, so
/// anything can be undone.
///
/// The position in a run is not part of it, any more than the cursor is part of a text. But a command that replaces the
/// run asks for that position, so that undoing the command comes back to the same step.
class TourDocument final : public QObject {
    Q_OBJECT

public:
    explicit TourDocument(const Request& request = {}, const Choices& choices = {});

    const DocumentState& state() const { return m_state; }
    const Request& request() const { return m_state.request; }
    const Puzzle& puzzle() const { return m_state.request.puzzle; }
    const Board& board() const { return m_state.board(); }
    Tool tool() const { return m_state.tool; }

    /// Without a source, the position is wherever the last command put it.
    void setPositionSource(std::function<RunPosition()> source) { m_positionSource = std::move(source); }
    RunPosition position() const { return m_positionSource ? m_positionSource() : m_lastPosition; }

    /// How many squares of a written or hand-made path are on the board at that position.
    MoveNumber shownLength() const;

    /// Makes a command from this document and the arguments, and carries it out.
    template <class Command, class... Arguments>
    void execute(Arguments&&... arguments)
    {
        m_history.push(new Command(*this, std::forward<Arguments>(arguments)...));
    }

    void undo() { m_history.undo(); }
    void redo() { m_history.redo(); }
    const QUndoStack& history() const { return m_history; }

    /// The saved file that this document came from or went to; empty if there is none.
    QString filePath() const;
    /// Whether it holds something made by hand that its file does not. A search without what-ifs can always be run
    /// again.
    bool hasUnsavedWork() const;
    /// `saved` may be a state from some time ago: the name goes to its document, whichever one is showing now.
    void markSaved(const DocumentState& saved, const QString& path);

    /// The document has come from a recovery copy of the file at `path`, which may be empty. Its history begins here,
    /// and it is unsaved, whatever it holds, until it is saved.
    void markRecovered(const QString& path);

signals:
    /// There is another run to play, or none. It is the first signal of a command.
    void runChanged(kt::RunPosition position);
    void boardChanged();
    /// The board, the start or any other condition.
    void puzzleChanged();
    /// The strategy, or its rival.
    void strategyChanged();
    void toolChanged();
    /// filePath() or hasUnsavedWork() may have changed.
    void fileStatusChanged();
    /// A command has been carried out or undone. It is the last signal of that command.
    void changed();

private:
    friend class DocumentCommand;

    /// Applies the changes, which then hold the old values. If there is a `position`, the run is replaced and goes
    /// there, and `position` becomes the one that was left.
    void carryOut(std::vector<DocumentChange>& changes, std::optional<RunPosition>& position);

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
