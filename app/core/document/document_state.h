#pragma once

#include "app/core/document/checked_tour.h"
#include "solver/diagnosis/call_log.h"
#include "solver/formats/board_file.h"
#include "solver/solve.h"

namespace kt {

/// The tool, which decides whether a click on the board starts a search, moves the knight or blocks a square.
enum class Tool : std::uint8_t { Search, Hand, Block };

struct RunPosition {
    StepCount step = 0;
    /// The number of tours that a search may find on its way to `step`. Next Tour raises it.
    std::int64_t toursAllowed = 1;

    friend bool operator==(const RunPosition&, const RunPosition&) = default;
};

/// The result and the path of a run at one position, as they are saved in a file.
struct RunRecord {
    RunPosition position{};
    /// The result so far. A run that has not ended is recorded as GaveUp.
    SolveResult result{GaveUp()};
    /// The squares visited, whether or not they make a tour.
    std::shared_ptr<const Tour> path{};
};

/// The content of a board that has no path and no search on it.
struct EmptyBoard {
    /// If the board was read from a drawing in text, the possible readings of it. `taken` indexes the one in use.
    std::vector<BoardMask> masks{};
    std::size_t taken = 0;
};

/// The content of a board on which the solver is running the request.
struct Solving {
    Proofs proofs = Proofs::Thorough;
    /// The record from the opened file, if any. A save reuses it while the search is still seeking to that position.
    std::shared_ptr<const RunRecord> recordFromFile{};
    /// The moves that the user has forced on this search. They are removed when another search starts.
    WhatIfs whatIfs{};
    /// A tour for Auto to show instead of building one. Next Tour sets it for a tour that no seed produces.
    std::shared_ptr<const Tour> tour{};
};

/// A tour that was read from a text. It holds every possible reading of the text, and the index of the one in use.
struct WrittenPath {
    CheckedTours readings;
    std::size_t taken = 0;
    /// Whether the user chose this reading, in which case the verdict does not mention any other.
    bool isChosen = false;

    const CheckedTour* alternative() const { return isChosen ? nullptr : alternativeReading(readings); }
};

struct HandMadePath {
    /// The path, which always has at least one square.
    std::shared_ptr<const Trail> path;
};

/// The search of the user's own program, from its call log or its trace. It is not saved.
struct LoggedSearch {
    std::shared_ptr<const LogReport> report;
};

using Content = std::variant<EmptyBoard, Solving, WrittenPath, HandMadePath, LoggedSearch>;

/// Identifies a document among those that the window has shown, so that each keeps its own file name.
enum class DocumentId : std::uint64_t {};
/// Identifies a version of a document. Each edit by hand makes a new revision, and Undo restores the old one.
enum class Revision : std::uint64_t { Untouched };
/// Identifies one drag of the mouse, so that the squares which it toggles are undone together.
enum class Stroke : std::uint64_t {};

/// Counts the help (hints, undos and automatic finishing) that the user has had while making a path by hand.
struct HandGame {
    /// The revision in which the knight was placed, which identifies the game.
    Revision id = Revision::Untouched;
    /// Whether the game began in this window. It is false for a path from a file, whose history is unknown.
    bool beganHere = false;
    /// The number of squares on the path when the user last moved, or when the program took over.
    MoveNumber length = 0;
    int hints = 0;
    /// The number of moves undone. A move counts only when the game continues without it, so a redone move does not.
    int undos = 0;
    /// If the program finished the tour, this is the last move that the user had made.
    std::optional<MoveNumber> finishedFrom{};
    /// The number of the user's moves that the program had to take back before it could finish the tour.
    MoveNumber movesTakenBack = 0;

    /// Returns the state of this game if it continues from the first `kept` squares of the path.
    HandGame continuedFrom(MoveNumber kept) const;
};

/// The values that the user has chosen in the controls. Only these are remembered for the next launch. Opening a file,
/// an example or a diagnosis changes the request, but not the choices.
struct Choices {
    BoardSize size{};
    Ending ending = Ending::Open;
    Strategy strategy{};

    /// Returns a request with these choices, on a board that has no blocked squares.
    Request request() const;
    /// Copies into `strategy` only those options of `after` that differ from `before`.
    void adoptChange(const Strategy& before, const Strategy& after);
};

/// The whole state of a document, which is what commands change and files save. It is cheap to copy.
struct DocumentState {
    static constexpr int maxSquaresToRace = 250'000;
    /// Stepping through a larger board takes seconds at best, so there Auto replaces the default heuristic.
    static constexpr int maxSquaresToStep = 1'000'000;

    Request request{};
    Content content{};
    Tool tool = Tool::Search;
    /// Whether Auto was selected automatically because the board is huge, and not by the user.
    bool isAutoForcedBySize = false;
    DocumentId id{};
    Revision revision = Revision::Untouched;
    HandGame game{};
    Choices choices{};

    /// Returns a state that shows the board and path of `readings[taken]`, with the ending and strategy of `settings`.
    static DocumentState ofReading(const Request& settings, CheckedTours readings, std::size_t taken = 0);
    static DocumentState ofMask(const Request& settings, std::vector<BoardMask> masks, std::size_t taken = 0);
    /// Returns a state that shows the puzzle's clues, ready to be solved by hand, with the strategy of `settings`.
    static DocumentState ofPuzzle(const Request& settings, const Puzzle& puzzle);

    template <class Kind>
    bool holds() const
    {
        return std::holds_alternative<Kind>(content);
    }

    const Board& board() const { return request.puzzle.board; }
    /// Says whether the search or path starts on this square. The default start of an empty board does not count.
    bool startsOn(Square square) const { return !holds<EmptyBoard>() && request.puzzle.start == square; }
    /// Returns the what-ifs of the search. There are none unless the content is Solving.
    WhatIfs whatIfs() const { return holds<Solving>() ? std::get<Solving>(content).whatIfs : WhatIfs(); }
    /// Says whether two searches can race in this state. If not, the request keeps its rival, which is ignored.
    bool canRace() const;
    bool isRace() const { return request.rival && canRace(); }
    /// Returns the request to run. It includes the what-ifs, and includes the rival only if a race is possible.
    Request runRequest() const;
    /// Returns the reading that is in use if the content is a WrittenPath, or else null.
    std::shared_ptr<const CheckedTour> checked() const;
    /// Returns the report on the call log if the content is a LoggedSearch, or else null.
    std::shared_ptr<const LogReport> log() const;
    /// Returns the drawing that the board was read from, if the board is still empty and unedited, or else null.
    const BoardMask* mask() const;
    /// Returns the path that was read from a text or made by hand, or else null.
    std::shared_ptr<const Trail> path() const;
    /// Returns the number shown on the first square of the path: 1, or 0 for a written tour that counts from 0.
    MoveNumber firstNumber() const { return checked() ? checked()->labelOf(1) : 1; }
};

} // namespace kt
