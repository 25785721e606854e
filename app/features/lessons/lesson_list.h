#pragma once

#include "app/features/lessons/lesson_document.h"

#include <QTreeWidget>

namespace kt {

/// A tree widget that lists the parts of a lesson. Under each part are its stops, the steps that the teacher explains.
class LessonList final : public QTreeWidget {
    Q_OBJECT

public:
    explicit LessonList(const LessonDocument& document);

    /// Returns the place in the lesson of the list's current item, or nothing if the lesson is empty.
    std::optional<LessonPlace> currentPlace() const;

signals:
    /// Emitted when another item of the list becomes current, or when the current one may have been edited.
    void placeChanged();

private:
    void refill(std::optional<LessonPlace> wanted);

    const LessonDocument& m_document;
};

} // namespace kt
