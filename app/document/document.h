#pragma once

#include "solver/construct/request.h"
#include "solver/formats/reading.h"

namespace kt {

/// One reading of a text, judged and ready to show.
struct CheckedTour {
    explicit CheckedTour(Reading source);

    MoveNumber labelOf(MoveNumber number) const { return number - 1 + reading.tour.firstNumber; }

    Reading reading;
    Judgement judgement;
    /// The legal part.
    std::shared_ptr<const Tour> path;
    /// What was written beyond it, in the reading order of the squares.
    std::vector<WrittenTour::Entry> strays;
};

using CheckedTours = std::vector<std::shared_ptr<const CheckedTour>>;

struct RunPosition {
    StepCount step = 0;
    std::int64_t toursAllowed = 1;
};

/// Everything that the window shows, as a value that is cheap to copy: what is saved, opened and undone.
struct Document {
    enum class Showing : std::uint8_t {
        /// The board, waiting for a click.
        Board,
        /// The request, being solved.
        Search,
        /// The same, although it is proved that there is no tour.
        HopelessSearch,
        /// `path`, as it was read from a text or a file.
        Tour,
        /// `path`, which the user is making.
        Hand,
    };

    Request request;
    Showing showing = Showing::Board;
    std::shared_ptr<const Tour> path{};
    RunPosition position{};

    /// The ways to read the text that `path` came from, and the one taken.
    CheckedTours readings{};
    std::size_t readingTaken = 0;

    bool isSearch() const { return showing == Showing::Search || showing == Showing::HopelessSearch; }
    const CheckedTour* checked() const { return readings.empty() ? nullptr : readings[readingTaken].get(); }

    /// A written tour keeps its writer's numbers, which may start from 0.
    MoveNumber labelOf(MoveNumber number) const { return checked() ? checked()->labelOf(number) : number; }

    /// Shows that reading's board and path, at its end.
    void takeReading(std::size_t index);
};

/// The seed a run gets when the user gives none and it is meant to differ each time. Short enough to note down.
Seed freshSeed();

/// JSON keeps whole numbers exactly only this far.
inline constexpr auto largestSeed = static_cast<std::uint64_t>(INT64_MAX);

} // namespace kt
