#pragma once

#include "app/playback/playback.h"
#include "app/support/task.h"

#include <QUndoStack>

namespace kt {

/// What a click on the board does.
enum class Tool : std::uint8_t { Search, Hand, Block };

/// The document that the window shows, and every command that changes it. It holds no widgets.
class Session final : public QObject {
    Q_OBJECT

public:
    /// How long Heuristic::Auto may try on a board with blocked squares, or to finish a path.
    static constexpr Seconds patience{20};

    explicit Session(QObject* parent = nullptr);

    const Document& document() const { return m_document; }
    const Request& request() const { return m_document.request; }
    const Board& board() const { return m_document.request.board; }
    /// With the present position, for saving.
    Document snapshot() const;
    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }
    QUndoStack& undoStack() { return m_undoStack; }
    Tool tool() const { return m_tool; }
    /// Null for the moment that it takes to survey a board with blocked squares.
    const std::shared_ptr<const Existence>& existence() const { return m_existence; }
    /// Whether the document asks for a heuristic that does not apply to its board and start.
    bool isMisapplied() const;

    void setStartsPaused(bool paused) { m_startsPaused = paused; }

    /// Asked before unsaved hand-made work is replaced. If it returns false, the command does nothing.
    void setDiscardGuard(std::function<bool()> guard) { m_mayDiscard = std::move(guard); }
    bool hasUnsavedWork() const;
    /// What was made since `saved` was taken stays unsaved.
    void markSaved(const Document& saved, const QString& path);
    /// The saved file that this board came from or went to; empty if there is none.
    const QString& filePath() const { return m_filePath; }

    /// Replaces everything. False if the user chose to keep their work.
    bool open(const Document& document, const QString& filePath = {});
    bool openAndPlay(const Request& request);
    void takeReading(std::size_t index);
    void clearPath();

    // A search that is under way starts again with the new setting.
    void setSize(BoardSize size);
    void setEnding(Ending ending);
    void setStrategy(const Strategy& strategy);

    void setTool(Tool tool);
    void startAt(Square start);
    void startAtRandom();
    void restart();
    void searchAnyway();

    /// An edit by hand, which can be undone. Edits with the same nonzero `stroke` are undone together.
    void edit(const Document& next, int stroke = 0);

signals:
    void changed();

private:
    class Edit;

    bool replace(Document next);
    void start(const Request& request, Document::Showing showing);
    void playUnlessStartingPaused();
    void changeRequest(const Request& request);
    void show(const Document& document);
    void surveyBoard();

    Document m_document;
    QString m_filePath;
    Playback m_playback;
    QUndoStack m_undoStack;
    Tool m_tool = Tool::Search;
    bool m_startsPaused = false;
    bool m_autoStandsIn = false;
    std::function<bool()> m_mayDiscard;
    std::shared_ptr<const Existence> m_existence;
    Task m_survey;
};

} // namespace kt
