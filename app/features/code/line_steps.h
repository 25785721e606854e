#pragma once

#include "app/core/render/board_snapshot.h"
#include "app/features/code/listing.h"
#include "solver/worker/frame.h"

#include <QCoreApplication>

namespace kt {

/// Describes one line of a code listing just after it has run.
struct LineStep {
    LineRole role = LineRole::None;
    /// A sentence that tells the user what the line did.
    QString note;
    /// The values of the variables as text, such as "here = d5   n = 3".
    QString variables;
    /// The move that the line tested, if it tested one.
    std::optional<Probe> probe{};
    /// The square of an extra level on the stack of the displayed code. That code pushes a level just before the real
    /// search advances, and pops it just after the real search has backtracked, so it is briefly one level deeper.
    std::optional<Square> extraLevel{};
    /// The number of recursive calls that have returned since the search ended.
    MoveNumber levelsReturned = 0;
};

/// The current line of the code listing, with everything that the views show about it.
struct RunningLine {
    LineStep line{};
    /// The line's index among the `count` lines that run between two steps of the search.
    std::size_t index = 0;
    std::size_t count = 0;
    /// The moves that have been tested since the last step.
    std::vector<Probe> probes{};
    std::vector<StackLevel> stack{};
};

/// Works out which lines of a code listing run between one step of the search and the next. They have to be
/// reconstructed, because the real solver tests all eight moves at once.
class LineSteps {
    Q_DECLARE_TR_FUNCTIONS(LineSteps)

public:
    /// Returns the lines that run between the last step and the next step of the search whose state is in `frame`.
    /// `path` must be the knight's path in that state. The result is empty before the first step.
    static std::vector<LineStep> after(const Frame& frame, const Tour& path, const Request& request, CodeForm form);
    /// Returns one of the lines that run between the search's last step and its next. An index that is too large gives
    /// the last of them. No index gives the line that completes the last step.
    static RunningLine at(std::optional<std::size_t> index, const Frame& frame, const Tour& path,
                          const Request& request, CodeForm form);

private:
    LineSteps(const Frame& frame, const Tour& path, const Request& request, CodeForm form);

    void addAdvance();
    void addBacktrack();
    void addRestOfCall();
    void addLoopIteration();
    /// Adds the lines that test for a complete tour. Returns true if there is none yet, so that the search goes on.
    bool addTourTest();
    void addHopelessTest();
    void addRanking();
    void addTestsInMoveOrder();
    /// Adds the line that tests the move at position `slot` of the move order. Returns whether the move is allowed.
    bool addTest(int slot);
    void addGoingDeeper();
    void addStuckWalk();
    void addReturnTo(MoveNumber level, Square from, const QString& note);
    void addUnwinding();
    void add(LineRole role, const QString& note, std::optional<Probe> probe = {});
    int slotOf(Square square) const;
    QString named(Square square) const;

    const Frame& m_frame;
    const Tour& m_path;
    const Puzzle& m_puzzle;
    SearchRules m_rules;
    bool m_isLoop;
    std::vector<LineStep> m_steps;

    // These members hold the values of the listing's variables after the last line that was added.
    Square m_here;
    MoveNumber m_n = 0;
    std::optional<int> m_i;
    std::optional<Square> m_next;
    std::optional<std::vector<Square>> m_moves;
    std::optional<Square> m_extraLevel;
    MoveNumber m_levelsReturned = 0;
};

} // namespace kt
