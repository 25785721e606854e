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
    /// Such as "at = d5   n = 3".
    QString variables;
    /// The move that it tested, if it did.
    std::optional<Probe> probe{};
};

/// Works out which lines a listing runs between one step of the search and the next. The solver has no such lines: it
/// tests all eight moves at once.
class LineSteps {
    Q_DECLARE_TR_FUNCTIONS(LineSteps)

public:
    /// From the line that took the frame's last step, up to the one before the line that takes its next. `path` is the
    /// frame's. Nothing before the first step.
    static std::vector<LineStep> after(const Frame& frame, const Tour& path, const Request& request, CodeForm form);

private:
    LineSteps(const Frame& frame, const Tour& path, const Request& request, CodeForm form);

    void addLastStep();
    void addChoice();
    void addTourTest();
    void addRanking();
    void addTestsInMoveOrder();
    /// Whether the move is one of the search's candidates.
    bool addTest(int slot);
    void addNextStep();
    void add(LineRole role, const QString& note, std::optional<Probe> probe = {});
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
};

} // namespace kt
