#include "solver/diagnosis/model_search.h"

namespace kt {
namespace {

Search searchFor(const ProgramModel& model, const Request& request)
{
    // If the program never tries one of the eight moves, it does not count that move as an onward move either. A
    // built-in heuristic always counts all eight, so the ranking is then given as a formula.
    Strategy strategy = model.missedMove ? request.strategy.with(Rule{std::string(model.rule)}) : request.strategy;
    strategy.prune = false;
    Search search({request.puzzle.board, request.puzzle.start.value()}, strategy.searchRules().value());
    search.takeSteps(1);
    if (model.missedMove)
        search.ignoreMove(*model.missedMove);
    return search;
}

} // namespace

ModelSearch::ModelSearch(const Board& board, const ProgramModel& model, const Request& request)
    : m_size(board.size()), m_goal(board.freeCount()), m_model(&model), m_search(searchFor(model, request)),
      m_isMarked(m_size.area())
{
    push(m_search.square());
}

void ModelSearch::push(Square square)
{
    m_isMarked[m_size.indexOf(square)] = true;
    StackFrame frame{square};
    const std::vector<Candidate> candidates = m_search.candidates();
    int rank = 0;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        rank += index > 0 && candidates[index].scores != candidates[index - 1].scores ? 1 : 0;
        if (const Move move = moveBetween(square, candidates[index].square).value(); move != m_model->missedMove)
            frame.untried.push_back({move, candidates[index].square, rank});
    }
    m_stack.push_back(std::move(frame));
}

void ModelSearch::advance(Square square)
{
    std::erase_if(m_stack.back().untried, [square](const Option& option) { return option.square == square; });
    m_search.follow(square);
    push(square);
}

void ModelSearch::backtrack()
{
    const bool staysMarked = m_model->bug == Bug::NeverUnmarks;
    m_isMarked[m_size.indexOf(square())] = staysMarked;
    m_search.retreat(staysMarked);
    m_stack.pop_back();
}

std::vector<ModelSearch::Option> ModelSearch::options() const
{
    std::vector<Option> options = m_stack.back().untried;
    // Drop the squares that are now marked as visited. A faulty program may leave its marks when it backtracks.
    std::erase_if(options, [this](const Option& option) { return m_isMarked[m_size.indexOf(option.square)]; });
    return options;
}

bool ModelSearch::isOver() const
{
    if (m_stack.empty() ||
        (depth() == m_goal && (!m_model->isClosed || isKnightMove(square(), m_stack.front().square))))
        return true;
    return !m_model->backtracks() && options().empty();
}

Request requestOf(const ProgramModel& program, const Board& board, Square start)
{
    std::vector<Square> skipped;
    for (int index = 0; index < board.size().area(); ++index) {
        if (const Square square = board.size().squareAt(index); square != start && program.skips(square, board.size()))
            skipped.push_back(square);
    }
    return {{board.withBlocked(skipped), start, program.isClosed ? Ending::Closed : Ending::Open},
            {.method = methodForFormula(program.rule),
             .moveOrder = program.moveOrder.value_or(MoveOrder()),
             .isWalk = program.bug != Bug::None}};
}

} // namespace kt
