#pragma once

#include "app/core/render/board_snapshot.h"
#include "app/features/code/listing.h"
#include "solver/worker/frame.h"

#include <QCoreApplication>

namespace kt {

/// A line of a listing that has just run.
struct LineStep {
    LineRole role = LineRole::None;
    /// What came of it, in a sentence.
    QString note;
    /// Such as "here = d5   n = 3".
    QString variables;
    /// The move that it tested, if it did.
    std::optional<Probe> probe{};
    /// A line may push a level before the search takes its step, or pop it afterwards. This is that level's square.
    std::optional<Square> extraLevel{};
    /// How many levels have returned since the search ended.
    MoveNumber levelsReturned = 0;
};

/// One of the lines between two steps of the search, with all that the views show of it.
struct RunningLine {
    LineStep line{};
    /// Its place among those lines, and how many there are.
    std::size_t index = 0;
    std::size_t count = 0;
    /// The moves that have been tested since the last step.
    std::vector<Probe> probes{};
    std::vector<StackLevel> stack{};
};

/// Works out which lines a listing runs between one step of the search and the next. The solver has no such lines: it
/// tests all eight moves at once.
class LineSteps {
    Q_DECLARE_TR_FUNCTIONS(LineSteps)

public:
    /// From the line that took the frame's last step, up to the one before the line that takes its next. `path` is the
    /// frame's. Nothing before the first step.
    static std::vector<LineStep> after(const Frame& frame, const Tour& path, const Request& request, CodeForm form);
    /// The line with that index, or the last if there are fewer. Without an index, the line that completes the step.
    static RunningLine at(std::optional<std::size_t> index, const Frame& frame, const Tour& path,
                          const Request& request, CodeForm form);

private:
    LineSteps(const Frame& frame, const Tour& path, const Request& request, CodeForm form);

    void addAdvance();
    void addBacktrack();
    void addRestOfCall();
    void addTurnOfLoop();
    /// Whether the search goes on.
    bool addTourTest();
    void addHopelessTest();
    void addRanking();
    void addTestsInMoveOrder();
    /// Whether the move is one of the search's candidates.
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

    // The listing's variables, as the last line left them.
    Square m_here;
    MoveNumber m_n = 0;
    std::optional<int> m_i;
    std::optional<Square> m_next;
    std::optional<std::vector<Square>> m_moves;
    std::optional<Square> m_extraLevel;
    MoveNumber m_levelsReturned = 0;
};

} // namespace kt
