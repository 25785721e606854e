#pragma once

#include "app/core/io/savable.h"
#include "app/features/lessons/lesson.h"

#include <QUndoStack>

namespace kt {

/// The lesson that the user is writing. It changes only through undo commands.
class LessonDocument final : public Savable {
    Q_OBJECT

public:
    /// The values that the user edits together: a stop (a step that the teacher explains), and the title of its part.
    struct Entry {
        QString partTitle;
        LessonStop stop;
    };

    const Lesson& lesson() const { return m_lesson; }
    QUndoStack& history() { return m_history; }
    /// Returns the place in the lesson of the item that was last added, changed or moved.
    std::optional<LessonPlace> lastEdited() const { return m_lastEdited; }

    /// Replaces the lesson and clears the undo history. Even without a path, the lesson counts as saved until edited.
    void open(Lesson lesson, const QString& path = {});
    /// Opens a recovery copy of the file at `path`. The path may be empty. The lesson counts as unsaved work.
    void recover(Lesson lesson, const QString& path);

    /// Returns the index of the last part that runs this search, if there is one.
    std::optional<std::size_t> partWith(const Request& request) const;
    /// Returns a copy of the lesson with `entry` added to `part`, or to a new part. Throws Failure if it is too large.
    Lesson withStop(const Request& request, std::optional<std::size_t> part, const Entry& entry) const;

    void setTitle(const QString& title);
    void addStop(const Request& request, std::optional<std::size_t> part, const Entry& entry);
    /// Replaces the stop at `place` in the lesson, and its part's title. If `place` is a part, only the title changes.
    void edit(LessonPlace place, const Entry& entry);
    /// Says whether an item can move `by` positions in the lesson. A stop (one step of a search) must stay in its part.
    bool canMove(LessonPlace place, int by) const;
    void move(LessonPlace place, int by);
    /// Removes a part of the lesson, or one stop from a part. Removing a part's only stop also removes the part.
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
