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
    /// The search stops once it has found this many tours. The Next Tour command raises it, so that the search goes on.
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
    /// If the board was drawn in text (such as . and #), these are the ways to interpret it. `taken` is the one in use.
    std::vector<BoardMask> masks{};
    std::size_t taken = 0;
};

/// The content of a board on which the solver is running the request.
struct Solving {
    Proofs proofs = Proofs::Thorough;
    /// The result and path stored in the opened file, if any. They are saved again if the user saves before the search
    /// has been replayed up to the file's step.
    std::shared_ptr<const RunRecord> recordFromFile{};
    /// The moves that the user has forced on this search. They are removed when another search starts.
    WhatIfs whatIfs{};
    /// A ready tour to show instead of building one. The Next Tour command sets it if no random seed gives that tour.
    std::shared_ptr<const Tour> tour{};
};

/// A tour that was read from a text. `readings` holds every way to interpret the text, and `taken` is the one in use.
struct WrittenPath {
    CheckedTours readings;
    std::size_t taken = 0;
    /// Whether the user chose how to interpret the text. If so, messages do not mention any other interpretation.
    bool isChosen = false;

    const CheckedTour* alternative() const { return isChosen ? nullptr : alternativeReading(readings); }
};

struct HandMadePath {
    /// The path, which always has at least one square.
    std::shared_ptr<const Trail> path;
};

/// The search that the user's own program made, rebuilt from the calls or steps that it printed. It is not saved.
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
    /// Identifies this attempt at a tour by hand. It is the version of the document in which the knight was placed.
    Revision id = Revision::Untouched;
    /// Whether the game began in this window. It is false for a path from a file, whose history is unknown.
    bool beganHere = false;
    /// The length of the path after the user's last move, or at the point from which the program finished the tour.
    MoveNumber length = 0;
    int hints = 0;
    /// The number of moves undone. They are counted when the path continues without them, so redone moves do not count.
    int undos = 0;
    /// If the program finished the tour, this is the last move that the user had made.
    std::optional<MoveNumber> finishedFrom{};
    /// The number of the user's moves that the program had to take back before it could finish the tour.
    MoveNumber movesTakenBack = 0;

    /// Returns the state of this game if it continues from the first `kept` squares of the path.
    HandGame continuedFrom(MoveNumber kept) const;
};

/// The values that the user has chosen in the controls. They are remembered for the next launch. Opening a file or an
/// example changes the current puzzle and strategy, but not these values.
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
    /// On a larger board a search is slow, so the default method becomes Auto, which builds a tour at once.
    static constexpr int maxSquaresToStep = 1'000'000;

    Request request{};
    Content content{};
    Tool tool = Tool::Search;
    /// Whether the program, and not the user, selected Auto (the method that builds a tour at once) for a huge board.
    bool isAutoForcedBySize = false;
    DocumentId id{};
    Revision revision = Revision::Untouched;
    HandGame game{};
    Choices choices{};

    /// Returns a state that shows `readings[taken]`, one of the ways to read a text as a tour. The ending (open or
    /// closed) and the strategy come from `settings`.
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
    /// Returns the what-ifs (moves that the user forced on the search). There are none if the board shows no search.
    WhatIfs whatIfs() const { return holds<Solving>() ? std::get<Solving>(content).whatIfs : WhatIfs(); }
    /// Says whether two searches can run side by side. If not, the request's `rival` (the second one) is ignored.
    bool canRace() const;
    bool isRace() const { return request.rival && canRace(); }
    /// Returns what the solver must run: the request with the user's forced moves, and a second search only in a race.
    Request runRequest() const;
    /// If the board shows a tour that was read from a text, returns that tour with its verdict. Otherwise returns null.
    std::shared_ptr<const CheckedTour> checked() const;
    /// If the board shows the logged search of a user's program, returns the analysis of that log, or else null.
    std::shared_ptr<const LogReport> log() const;
    /// Returns the text drawing (such as . and #) that the board came from, or null if it has a path or was edited.
    const BoardMask* mask() const;
    /// Returns the path that was read from a text or made by hand, or else null.
    std::shared_ptr<const Trail> path() const;
    /// Returns the number shown on the first square of the path: 1, or 0 for a written tour that counts from 0.
    MoveNumber firstNumber() const { return checked() ? checked()->labelOf(1) : 1; }
};

} // namespace kt
