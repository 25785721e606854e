#include "app/features/lessons/lesson_guide.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "solver/board/notation.h"

#include <QRegularExpression>

namespace kt {

LessonGuide::LessonGuide(const TourDocument& document, BoardEditor& editor, RunPlayer& player, Settings& settings,
                         QObject* parent)
    : QObject(parent), m_document(document), m_editor(editor), m_player(player), m_settings(settings)
{
    connect(&player, &RunPlayer::stateChanged, this, &LessonGuide::followPlayer);
    keepTranslated(this, [this] { m_lessons = Lessons::all(); });
}

void LessonGuide::open(std::size_t index)
{
    const Lesson& chosen = m_lessons.at(index);
    m_editor.replace(ReplaceDocument::Source::Example, {{chosen.request, Solving{chosen.proofs}}, {1}}, [this, index] {
        m_index = index;
        m_id = m_document.state().id;
        m_shownStop.reset();
        m_settings.usesLessonLayout.set(true);
        emit changed();
    });
}

bool LessonGuide::isActive() const
{
    const DocumentState& state = m_document.state();
    return state.id == m_id && m_player.isSearch() && state.request == lesson().request && state.whatIfs().empty();
}

std::size_t LessonGuide::stopIndex() const
{
    const auto& stops = lesson().stops;
    const auto next = std::ranges::upper_bound(stops, m_player.frame().tally.steps(), {}, &Lesson::Stop::step);
    return std::max<std::ptrdiff_t>(0, next - stops.begin() - 1);
}

QString LessonGuide::text() const
{
    if (!isActive())
        return {};
    // Lessons are written with chess names, which give way to the user's notation.
    static const QRegularExpression chessName(QStringLiteral(R"(\b[a-h][1-8]\b)"));
    const BoardSize size = m_player.board().size();
    QString text = lesson().stops[stopIndex()].text;
    QRegularExpressionMatch match;
    for (qsizetype at = text.size(); at > 0 && (at = text.lastIndexOf(chessName, at - 1, &match)) >= 0;)
        text.replace(at, match.capturedLength(),
                     Words::square(parseSquare(match.captured().toStdString(), size).value(), size));
    return text;
}

void LessonGuide::goOn()
{
    if (hasNextLesson()) {
        open(m_index + 1);
    } else if (hasNextStop()) {
        const Lesson::Stop& next = lesson().stops[stopIndex() + 1];
        m_player.setSpeed(next.speed);
        m_player.playUpTo(next.step);
        m_setsSpeed = true;
    }
}

void LessonGuide::followPlayer()
{
    // The lesson's speed is only for getting to a stop.
    if (m_setsSpeed && !m_player.isMoving()) {
        m_setsSpeed = false;
        m_player.setSpeed(m_settings.speedFor(m_player.board().size()));
    }
    // Only on arriving, so that the user can then choose the other form.
    if (!isActive() || std::exchange(m_shownStop, stopIndex()) == stopIndex())
        return;
    if (const auto form = lesson().stops[stopIndex()].form)
        m_settings.codeIsLoop.set(form == CodeForm::Loop);
}

} // namespace kt
