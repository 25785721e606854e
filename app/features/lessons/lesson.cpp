#include "app/features/lessons/lesson.h"

#include "app/core/document/request_check.h"
#include "app/core/io/failure.h"
#include "app/core/wording/words.h"

namespace kt {

Proofs LessonPart::proofs() const
{
    return request.searchRules() && Existence(request.puzzle.board, {}).against(request.puzzle) ? Proofs::Ignore
                                                                                                : Proofs::Quick;
}

DocumentState LessonPart::documentState() const
{
    return {{request.puzzle, request.strategy}, Solving{.proofs = proofs(), .whatIfs = request.whatIfs}};
}

std::vector<LessonPlace> Lesson::stops() const
{
    std::vector<LessonPlace> places;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (std::size_t stop = 0; stop < parts[part].stops.size(); ++stop)
            places.push_back({part, stop});
    }
    return places;
}

QString Lesson::headingOf(std::size_t part) const
{
    const QString own = Words::plain(parts[part].title);
    return own.isEmpty() ? tr("Part %1").arg(part + 1) : QStringLiteral("%1. %2").arg(QString::number(part + 1), own);
}

QString Lesson::numberOf(LessonPlace place)
{
    return QStringLiteral("%1.%2").arg(place.part + 1).arg(place.stop.value() + 1);
}

QString Lesson::shownTitle() const
{
    return Words::plain(title).isEmpty() ? tr("Knight's Tour") : Words::plain(title);
}

void Lesson::refuseAt(LessonPlace place, const QString& problem) const
{
    const QString part = QString::number(place.part + 1);
    const QString name = Words::plain(parts[place.part].title.left(maxTitleLength));
    const QString named = name.isEmpty() ? tr("Part %1").arg(part) : tr("Part %1 (%2)").arg(part, name);
    throw Failure(place.stop ? tr("%1, stop %2: %3").arg(named, QString::number(*place.stop + 1), problem)
                             : tr("%1: %2").arg(named, problem));
}

void Lesson::checkLimits() const
{
    const QString longTitle = tr("A title is limited to %1 characters.").arg(maxTitleLength);
    if (title.size() > maxTitleLength)
        throw Failure(longTitle);
    if (parts.size() > maxParts)
        throw Failure(tr("A lesson is limited to %1 parts.").arg(maxParts));
    if (stops().size() > maxStops)
        throw Failure(tr("A lesson is limited to %1 stops.").arg(maxStops));
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const LessonPart& part = parts[index];
        if (part.title.size() > maxTitleLength)
            refuseAt({index}, longTitle);
        if (part.stops.empty())
            refuseAt({index}, tr("It has no stops."));
        if (part.request.puzzle.board.size().area() > maxSquares)
            refuseAt({index}, tr("A lesson's board is limited to %1 squares.").arg(Words::number(maxSquares)));
        if (part.request.rival)
            refuseAt({index}, tr("A lesson cannot show a race."));
        if (const auto problem = problemWith(part.request))
            refuseAt({index}, *problem);
    }
    for (const LessonPlace place : stops()) {
        const LessonStop& stop = stopAt(place);
        if (std::max(stop.text.size(), stop.answer.size()) > maxTextLength)
            refuseAt(place, tr("A text or an answer is limited to %1 characters.").arg(Words::number(maxTextLength)));
        if (stop.step > maxStep)
            refuseAt(place, tr("A stop is limited to step %1.").arg(Words::number(maxStep)));
        if (stop.display.openBranches.size() > maxOpenBranches)
            refuseAt(place, tr("A stop's tree is limited to %1 open branches.").arg(maxOpenBranches));
    }
}

} // namespace kt
