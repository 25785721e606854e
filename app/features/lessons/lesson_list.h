#pragma once

#include "app/features/lessons/lesson_document.h"

#include <QTreeWidget>

namespace kt {

/// The parts of a lesson, each with its stops under it.
class LessonList final : public QTreeWidget {
    Q_OBJECT

public:
    explicit LessonList(const LessonDocument& document);

    /// Nothing if the lesson is empty.
    std::optional<LessonPlace> currentPlace() const;

signals:
    /// The current place is another, or its contents may be.
    void placeChanged();

private:
    void refill(std::optional<LessonPlace> wanted);

    const LessonDocument& m_document;
};

} // namespace kt
