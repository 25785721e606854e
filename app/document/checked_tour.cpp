#include "app/document/checked_tour.h"

#include <algorithm>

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

} // namespace kt
