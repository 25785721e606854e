#pragma once

#include "app/core/io/savable.h"
#include "app/features/lessons/lesson.h"

#include <QUndoStack>

namespace kt {

/// The lesson that the user is writing. It changes only through undo commands.
class LessonDocument final : public Savable {
    Q_OBJECT

public:
    /// The values that StopDialog edits: a stop, and the title of its part.
    struct Entry {
        QString partTitle;
        LessonStop stop;
    };

    const Lesson& lesson() const { return m_lesson; }
    QUndoStack& history() { return m_history; }
    /// Returns the part or stop that was last added, changed or moved.
    std::optional<LessonPlace> lastEdited() const { return m_lastEdited; }

    /// Replaces the lesson and clears the undo history. Even without a path, the lesson counts as saved until edited.
    void open(Lesson lesson, const QString& path = {});
    /// Opens a recovery copy of the file at `path`. The path may be empty. The lesson counts as unsaved work.
    void recover(Lesson lesson, const QString& path);

    /// Returns the index of the last part that runs this search, if there is one.
    std::optional<std::size_t> partWith(const Request& request) const;
    /// Returns a copy with the stop added to `part`, or to a new part. Throws Failure if the copy exceeds a limit.
    Lesson withStop(const Request& request, std::optional<std::size_t> part, const Entry& entry) const;

    void setTitle(const QString& title);
    void addStop(const Request& request, std::optional<std::size_t> part, const Entry& entry);
    /// Changes a stop and its part's title. If `place` is a part, only the title changes.
    void edit(LessonPlace place, const Entry& entry);
    /// Says whether a part or stop can move `by` positions. A stop cannot leave its part, whose search it belongs to.
    bool canMove(LessonPlace place, int by) const;
    void move(LessonPlace place, int by);
    /// Removes a part or a stop. Removing a part's only stop also removes the part.
    void remove(LessonPlace place);

    QString filePath() const override { return m_path; }
    QString suggestedFileName() const override { return QStringLiteral("lesson.json"); }
    QString saveDialogTitle() const override { return tr("Save the Lesson"); }
    bool hasUnsavedWork() const override { return m_lesson != m_saved; }
    QString unsavedWorkQuestion() const override
    {
        return tr("The lesson has changes that have not been saved. Save them first?");
    }
    Save prepareSave(const QString& path) override;

signals:
    void changed();

private:
    class Command;

    void announce();

    Lesson m_lesson;
    /// The lesson as it was last opened or saved. It is unset for a recovered lesson.
    std::optional<Lesson> m_saved{std::in_place};
    QString m_path;
    std::optional<LessonPlace> m_lastEdited;
    QUndoStack m_history;
};

} // namespace kt
