#include "app/document/document.h"

#include "solver/board/trail.h"

#include <QRandomGenerator>

namespace kt {

CheckedTour::CheckedTour(Reading source)
    : reading(std::move(source)), judgement(judge(reading.tour)),
      path(std::make_shared<Trail>(reading.tour.board.size(), judgement.legalPath))
{
    for (const WrittenTour::Entry& entry : std::span(reading.tour.entries).subspan(path->length())) {
        if (path->size().contains(entry.square))
            strays.push_back(entry);
    }
    std::ranges::stable_sort(strays, {}, &WrittenTour::Entry::square);
}

void Document::takeReading(std::size_t index)
{
    readingTaken = index;
    showing = Showing::Tour;
    path = readings[index]->path;
    request.board = readings[index]->reading.tour.board;
    request.start = path->length() > 0 ? path->squareAt(1) : Square{};
    position = {path->length()};
}

Seed freshSeed()
{
    return Seed{QRandomGenerator::global()->bounded(1U, 1'000'000U)};
}

} // namespace kt
