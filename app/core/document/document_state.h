#pragma once

#include "app/core/document/checked_tour.h"
#include "solver/diagnosis/call_log.h"
#include "solver/formats/board_file.h"
#include "solver/solve.h"

namespace kt {

/// What a click on the board does.
enum class Tool : std::uint8_t { Search, Hand, Block };

struct RunPosition {
    StepCount step = 0;
    /// How many tours a search may reach on its way there.
    std::int64_t toursAllowed = 1;

    friend bool operator==(const RunPosition&, const RunPosition&) = default;
};

/// How a run stands at some position.
struct RunRecord {
    RunPosition position{};
    /// A run that is not over counts as having given up.
    SolveResult result{GaveUp()};
    /// The squares visited, whether or not they make a tour.
    std::shared_ptr<const Tour> path{};
};

/// The board waits for a click.
struct EmptyBoard {
    /// If it was read from a drawing: the ways to read that, and the one taken.
    std::vector<BoardMask> masks{};
    std::size_t taken = 0;
};

/// The request is being solved.
struct Solving {
    Proofs proofs = Proofs::Thorough;
    /// What the file said, if this came from one. It is saved again while the search is still on its way back there.
    std::shared_ptr<const RunRecord> asOpened{};
    /// They belong to this search, and are removed when another starts.
    WhatIfs whatIfs{};
    /// If it is set, Auto shows this tour, which no seed gives.
    std::shared_ptr<const Tour> tour{};
};

/// A tour that was read from a text: the ways to read that text, and the one taken.
struct WrittenPath {
    CheckedTours readings;
    std::size_t taken = 0;
    /// Whether the user has chosen that reading, so that no other needs to be mentioned.
    bool isChosen = false;

    const CheckedTour* rival() const { return isChosen ? nullptr : rivalReading(readings); }
};

struct HandMadePath {
    /// Never empty.
    std::shared_ptr<const Trail> path;
};

/// The search of the user's own program, from its call log or its trace. It is not saved.
struct LoggedSearch {
    std::shared_ptr<const LogReport> report;
};

using Content = std::variant<EmptyBoard, Solving, WrittenPath, HandMadePath, LoggedSearch>;

/// Tells one document from the next that the window shows, so that each keeps its own file's name.
enum class DocumentId : std::uint64_t {};
/// Every edit by hand makes a new one, and undoing the edit brings back the old.
enum class Revision : std::uint64_t { Untouched };
/// Tells one drag of the mouse from the next.
enum class Stroke : std::uint64_t {};

/// The help that the user has had with the path that is being made by hand.
struct HandGame {
    /// The revision in which the knight was placed, which tells one game from the next.
    Revision id = Revision::Untouched;
    /// It is false if the path came from a file, so that its history is unknown.
    bool beganHere = false;
    /// The number of squares on the path when the user last moved, or when the program took over.
    MoveNumber length = 0;
    int hints = 0;
    /// A move counts as undone once the game has gone on without it, so an undo that is redone costs nothing.
    int undos = 0;
    /// If the program finished the tour, this is the last move that the user had made.
    std::optional<MoveNumber> finishedFrom{};
    /// How far the program had to go back before it could finish.
    MoveNumber movesTakenBack = 0;

    /// Returns the game as it goes on from the first `kept` squares of the path.
    HandGame continuedFrom(MoveNumber kept) const;
};

/// What the user has chosen in the controls. Only this is remembered for the next start of the program: a file, an
/// example or a diagnosis changes the request, and leaves the choices alone.
struct Choices {
    BoardSize size{};
    Ending ending = Ending::Open;
    Strategy strategy{};

    /// Returns a whole board of that size, with that ending and strategy.
    Request request() const;
    /// Takes over only the settings in which `after` differs from `before`.
    void adoptChange(const Strategy& before, const Strategy& after);
};

/// Everything that is saved and undone, as a value that is cheap to copy.
struct DocumentState {
    static constexpr int maxSquaresToRace = 250'000;
    /// Stepping through a larger board takes seconds at best, so Auto stands in for the default heuristic there.
    static constexpr int maxSquaresToStep = 1'000'000;

    Request request{};
    Content content{};
    Tool tool = Tool::Search;
    /// Whether it was a huge board, and not the user, that chose Auto.
    bool autoStandsIn = false;
    DocumentId id{};
    Revision revision = Revision::Untouched;
    HandGame game{};
    Choices choices{};

    /// That reading's board and path, with the ending and strategy of `settings`.
    static DocumentState ofReading(const Request& settings, CheckedTours readings, std::size_t taken = 0);
    static DocumentState ofMask(const Request& settings, std::vector<BoardMask> masks, std::size_t taken = 0);
    /// An empty board with its clues, to be solved by hand, with the strategy of `settings`.
    static DocumentState ofPuzzle(const Request& settings, const Puzzle& puzzle);

    template <class Kind>
    bool holds() const
    {
        return std::holds_alternative<Kind>(content);
    }

    const Board& board() const { return request.puzzle.board; }
    /// An empty board has only a default start, which is ignored here.
    bool startsOn(Square square) const { return !holds<EmptyBoard>() && request.puzzle.start == square; }
    /// Empty unless the content is Solving.
    WhatIfs whatIfs() const { return holds<Solving>() ? std::get<Solving>(content).whatIfs : WhatIfs(); }
    /// Whether two searches could race here. If they cannot, a rival waits until they can.
    bool canRace() const;
    bool isRace() const { return request.rival && canRace(); }
    /// The request with its what-ifs, and with a rival only if it is a race.
    Request runRequest() const;
    /// Null unless the content is a WrittenPath.
    std::shared_ptr<const CheckedTour> checked() const;
    /// Null unless the content is a LoggedSearch.
    std::shared_ptr<const LogReport> log() const;
    /// Null unless the board is empty, and just as a drawing gave it.
    const BoardMask* mask() const;
    /// The path that was written or made by hand; otherwise null.
    std::shared_ptr<const Trail> path() const;
    /// What the first square is called: 1, or a writer's 0.
    MoveNumber firstNumber() const { return checked() ? checked()->labelOf(1) : 1; }
};

} // namespace kt
