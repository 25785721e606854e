#include "app/features/lessons/lesson_document.h"

#include "app/core/io/output_file.h"
#include "app/features/lessons/lesson_file.h"

namespace kt {

/// The undo command for every edit. A lesson is small, so the command holds a whole copy and swaps it with the
/// document's lesson. Swapping again undoes the edit.
class LessonDocument::Command final : public QUndoCommand {
public:
    /// `place` is the edited item, or unset for the lesson's title. Consecutive title edits merge into one undo step.
    Command(LessonDocument& document, Lesson lesson, std::optional<LessonPlace> place)
        : m_document(document), m_lesson(std::move(lesson)), m_place(place)
    {
    }

    void redo() override
    {
        std::swap(m_document.m_lesson, m_lesson);
        m_document.m_lastEdited = m_place;
        m_document.announce();
    }
    void undo() override { redo(); }
    int id() const override { return m_place ? -1 : 0; }
    bool mergeWith(const QUndoCommand* /*later*/) override { return true; }

private:
    LessonDocument& m_document;
    Lesson m_lesson;
    std::optional<LessonPlace> m_place;
};

namespace {

std::size_t insertionIndex(const LessonPart& part, StepCount step)
{
    const auto isReached = [step](const LessonStop& stop) { return stop.step <= step; };
    return std::find_if(part.stops.rbegin(), part.stops.rend(), isReached).base() - part.stops.begin();
}

} // namespace

void LessonDocument::announce()
{
    emit changed();
    emit fileStatusChanged();
}

void LessonDocument::open(Lesson lesson, const QString& path)
{
    m_history.clear();
    m_saved = m_lesson = std::move(lesson);
    m_path = path;
    m_lastEdited = LessonPlace{0, 0};
    announce();
}

void LessonDocument::recover(Lesson lesson, const QString& path)
{
    open(std::move(lesson), path);
    m_saved.reset();
    emit fileStatusChanged();
}

std::optional<std::size_t> LessonDocument::partWith(const Request& request) const
{
    const auto part = std::ranges::find(m_lesson.parts.rbegin(), m_lesson.parts.rend(), request, &LessonPart::request);
    return part == m_lesson.parts.rend() ? std::nullopt : std::optional<std::size_t>(m_lesson.parts.rend() - part - 1);
}

Lesson LessonDocument::withStop(const Request& request, std::optional<std::size_t> part, const Entry& entry) const
{
    Lesson lesson = m_lesson;
    LessonPart& own = part ? lesson.parts[*part] : lesson.parts.emplace_back(LessonPart{{}, request, {}});
    own.title = entry.partTitle;
    own.stops.insert(own.stops.begin() + static_cast<std::ptrdiff_t>(insertionIndex(own, entry.stop.step)), entry.stop);
    lesson.checkLimits();
    return lesson;
}

void LessonDocument::setTitle(const QString& title)
{
    Lesson lesson = m_lesson;
    lesson.title = title;
    m_history.push(new Command(*this, std::move(lesson), std::nullopt));
}

void LessonDocument::addStop(const Request& request, std::optional<std::size_t> part, const Entry& entry)
{
    const LessonPlace place{part.value_or(m_lesson.parts.size()),
                            part ? insertionIndex(m_lesson.parts[*part], entry.stop.step) : 0};
    m_history.push(new Command(*this, withStop(request, part, entry), place));
}

void LessonDocument::edit(LessonPlace place, const Entry& entry)
{
    Lesson lesson = m_lesson;
    LessonPart& part = lesson.parts[place.part];
    part.title = entry.partTitle;
    if (place.stop) {
        part.stops.erase(part.stops.begin() + static_cast<std::ptrdiff_t>(*place.stop));
        // If the user changed the search step at which the lesson stops, the stop moves to keep the steps in order.
        if (entry.stop.step != m_lesson.stopAt(place).step)
            place.stop = insertionIndex(part, entry.stop.step);
        part.stops.insert(part.stops.begin() + static_cast<std::ptrdiff_t>(*place.stop), entry.stop);
    }
    if (lesson != m_lesson)
        m_history.push(new Command(*this, std::move(lesson), place));
}

bool LessonDocument::canMove(LessonPlace place, int by) const
{
    const auto target = static_cast<std::ptrdiff_t>(place.stop.value_or(place.part)) + by;
    return target >= 0 &&
           target < (place.stop ? std::ssize(m_lesson.parts[place.part].stops) : std::ssize(m_lesson.parts));
}

void LessonDocument::move(LessonPlace place, int by)
{
    Lesson lesson = m_lesson;
    const auto swapAlong = [by](auto& list, std::size_t& index) {
        std::swap(list[index], list[index + by]);
        index += by;
    };
    place.stop ? swapAlong(lesson.parts[place.part].stops, *place.stop) : swapAlong(lesson.parts, place.part);
    m_history.push(new Command(*this, std::move(lesson), place));
}

void LessonDocument::remove(LessonPlace place)
{
    Lesson lesson = m_lesson;
    std::vector<LessonStop>& stops = lesson.parts[place.part].stops;
    if (place.stop && stops.size() > 1)
        stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(*place.stop));
    else
        lesson.parts.erase(lesson.parts.begin() + static_cast<std::ptrdiff_t>(place.part));
    m_history.push(new Command(*this, std::move(lesson), place));
}

Savable::Save LessonDocument::prepareSave(const QString& path)
{
    return {
        [lesson = m_lesson, path](const Monitor& monitor) { writeBytes(path, LessonFile::bytesOf(lesson), monitor); },
        [this, lesson = m_lesson, path] {
            m_saved = lesson;
            m_path = path;
            emit fileStatusChanged();
        }};
}

} // namespace kt
