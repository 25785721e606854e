#include "app/features/lessons/lesson_list.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"

#include <QHeaderView>

namespace kt {

LessonList::LessonList(const LessonDocument& document) : m_document(document)
{
    setColumnCount(2);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setAllColumnsShowFocus(true);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::currentItemChanged, this, &LessonList::placeChanged);
    connect(&document, &LessonDocument::changed, this,
            [this] { refill(m_document.lastEdited() ? m_document.lastEdited() : currentPlace()); });
    keepTranslated(this, [this] {
        setAccessibleName(tr("Parts and stops"));
        setHeaderLabels({tr("Step"), tr("Sentence")});
        refill(currentPlace());
    });
}

std::optional<LessonPlace> LessonList::currentPlace() const
{
    const QModelIndex index = currentIndex();
    if (!index.isValid())
        return std::nullopt;
    const auto rowOf = [](const QModelIndex& item) { return static_cast<std::size_t>(item.row()); };
    return index.parent().isValid() ? LessonPlace{rowOf(index.parent()), rowOf(index)} : LessonPlace{rowOf(index)};
}

/// Rebuilds the list and makes `wanted` current. If that place no longer exists, the nearest one becomes current.
void LessonList::refill(std::optional<LessonPlace> wanted)
{
    const Lesson& lesson = m_document.lesson();
    QFont bold = font();
    bold.setBold(true);
    QSignalBlocker blocker(this);
    clear();
    for (std::size_t part = 0; part < lesson.parts.size(); ++part) {
        auto* heading = new QTreeWidgetItem(this, {lesson.headingOf(part)});
        heading->setFont(0, bold);
        heading->setFirstColumnSpanned(true);
        for (const LessonStop& stop : lesson.parts[part].stops) {
            const QString text = Words::plain(stop.text);
            heading->addChild(new QTreeWidgetItem(
                {Words::number(stop.step), stop.isQuestion() ? tr("Question: %1").arg(text) : text}));
        }
    }
    expandAll();
    if (wanted && !lesson.parts.empty()) {
        QTreeWidgetItem* heading = topLevelItem(std::min(static_cast<int>(wanted->part), topLevelItemCount() - 1));
        setCurrentItem(wanted->stop
                           ? heading->child(std::min(static_cast<int>(*wanted->stop), heading->childCount() - 1))
                           : heading);
    }
    blocker.unblock();
    emit placeChanged();
}

} // namespace kt
