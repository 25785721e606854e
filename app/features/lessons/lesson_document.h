#pragma once

#include "app/core/io/savable.h"
#include "app/features/lessons/lesson.h"

#include <QUndoStack>

namespace kt {

/// The lesson that the user is writing. It changes only through undo commands.
class LessonDocument final : public Savable {
    Q_OBJECT

public:
    /// A stop, and what the dialog that edits it says of its part.
    struct Entry {
        QString partTitle;
        LessonStop stop;
    };

    const Lesson& lesson() const { return m_lesson; }
    QUndoStack& history() { return m_history; }
    /// The part or stop that was last added, changed or moved.
    std::optional<LessonPlace> lastEdited() const { return m_lastEdited; }

    /// Another lesson, with a history of its own. Without a path it is a copy, with nothing to lose until it is edited.
    void open(Lesson lesson, const QString& path = {});
    /// Opens a recovery copy of the file at `path`, which may be empty. It is unsaved until it is saved.
    void recover(Lesson lesson, const QString& path);

    /// The last part that runs this search, if there is one.
    std::optional<std::size_t> partWith(const Request& request) const;
    /// Without a `part`, it begins a new one. Throws Failure if the lesson would be past a limit.
    Lesson withStop(const Request& request, std::optional<std::size_t> part, const Entry& entry) const;

    void setTitle(const QString& title);
    void addStop(const Request& request, std::optional<std::size_t> part, const Entry& entry);
    /// For a part, the entry's stop is ignored.
    void edit(LessonPlace place, const Entry& entry);
    /// A stop moves only within its part, since another part has another search.
    bool canMove(LessonPlace place, int by) const;
    void move(LessonPlace place, int by);
    /// A part goes with its last stop.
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
    /// What the file holds. It is not known for a recovered lesson.
    std::optional<Lesson> m_saved{std::in_place};
    QString m_path;
    std::optional<LessonPlace> m_lastEdited;
    QUndoStack m_history;
};

} // namespace kt
