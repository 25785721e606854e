#include "app/features/code/pseudocode.h"

namespace kt {

Listing Pseudocode::of(const Request& request, CodeForm form)
{
    Pseudocode code(request.puzzle, request.searchRules().value());
    form == CodeForm::Recursive ? code.addRecursion() : code.addLoop();
    if (code.m_rules.isRanked())
        code.addRankedMoves();
    if (code.m_rules.prune)
        code.addPruning();
    return std::move(code.m_lines);
}

Pseudocode::Pseudocode(const Puzzle& puzzle, SearchRules rules) : m_puzzle(puzzle), m_rules(std::move(rules)) {}

void Pseudocode::add(int depth, const QString& text, LineRole role)
{
    m_lines.push_back({QString(2 * depth, u' ') + text, role});
}

QString Pseudocode::freeTest() const
{
    //: board, start, here, n, i, next, moves, extend, ranked and hopeless are names in the code, and are not
    //: translated.
    return m_puzzle.fixedMoves().empty() ? tr("if next is free:") : tr("if next is free and fits the clues:");
}

void Pseudocode::addTourTest(int depth)
{
    const bool isClosed = m_puzzle.ending == Ending::Closed;
    add(depth, isClosed ? tr("if the board is full and the tour is closed:") : tr("if the board is full:"),
        LineRole::TestTour);
    add(depth + 1, tr("return success"), LineRole::Succeed);
}

void Pseudocode::addRecursion()
{
    add(0, QStringLiteral("extend(here, n):"));
    add(1, QStringLiteral("board[here] ← n"), LineRole::Place);
    addTourTest(1);
    int depth = 1;
    if (!m_rules.isRanked()) {
        if (m_rules.prune)
            add(depth++, tr("if not hopeless(here):"), LineRole::TestHopeless);
        add(depth++, tr("for each move i from 1 to 8:"), LineRole::NextMove);
        add(depth, tr("next ← move i from here"), LineRole::Jump);
        add(depth++, freeTest(), LineRole::TestMove);
    } else {
        add(depth++, tr("for each next in ranked(here):"), LineRole::Pick);
    }
    if (m_rules.isWalk) {
        add(depth, tr("return extend(next, n + 1)"), LineRole::GoDeeper);
        add(1, tr("return failure"), LineRole::GoBack);
        return;
    }
    add(depth, tr("if extend(next, n + 1) succeeds:"), LineRole::GoDeeper);
    add(depth + 1, tr("return success"), LineRole::PassOnSuccess);
    add(1, QStringLiteral("board[here] ← 0"), LineRole::TakeBack);
    add(1, tr("return failure"), LineRole::GoBack);
}

void Pseudocode::addLoop()
{
    const bool isRanked = m_rules.isRanked();
    add(0, tr("push start; board[start] ← 1"), LineRole::PlaceStart);
    add(0, tr("while the stack is not empty:"), LineRole::TestStack);
    add(1, tr("here, i ← top of the stack; n ← its height"), LineRole::ReadTop);
    addTourTest(1);
    if (isRanked) {
        add(1, tr("if i = 0:"), LineRole::TestFirstVisit);
        add(2, QStringLiteral("moves ← ranked(here)"), LineRole::Rank);
    } else {
        if (m_rules.prune) {
            add(1, tr("if hopeless(here):"), LineRole::TestHopeless);
            add(2, QStringLiteral("i ← 9"), LineRole::Prune);
        }
        add(1, tr("while i ≤ 8 and move i is not allowed:"), LineRole::TestMove);
        add(2, QStringLiteral("i ← i + 1"), LineRole::NextMove);
    }
    add(1, tr("if a move is left:"), LineRole::TestAnyLeft);
    add(2, isRanked ? QStringLiteral("next ← moves[i]; i ← i + 1") : tr("next ← move i from here; i ← i + 1"),
        LineRole::Pick);
    add(2, tr("push next, with its own i = %1").arg(isRanked ? 0 : 1), LineRole::GoDeeper);
    add(2, QStringLiteral("board[next] ← n + 1"), LineRole::Place);
    add(1, tr("otherwise:"), LineRole::Otherwise);
    if (m_rules.isWalk) {
        add(2, tr("return failure"), LineRole::GoBack);
        return;
    }
    add(2, QStringLiteral("board[here] ← 0"), LineRole::TakeBack);
    add(2, tr("pop the stack"), LineRole::GoBack);
    add(0, tr("return failure"), LineRole::Fail);
}

void Pseudocode::addRankedMoves()
{
    add(0, {});
    add(0, QStringLiteral("ranked(here):"));
    add(1, tr("moves ← an empty list"), LineRole::ClearMoves);
    if (m_rules.prune) {
        add(1, tr("if hopeless(here):"), LineRole::TestHopeless);
        add(2, tr("return moves"), LineRole::Prune);
    }
    add(1, tr("for each next a knight's move from here:"), LineRole::NextMove);
    add(2, freeTest(), LineRole::TestMove);
    add(3, tr("add next to moves"), LineRole::Keep);
    add(1, tr("return moves, sorted by"), LineRole::Sort);
    int place = 0;
    for (const Criterion criterion : m_rules.ranking)
        add(2, QStringLiteral("%1. %2").arg(++place).arg(nameOf(criterion)));
    for (const std::string& term : m_rules.formula.empty() ? std::vector<std::string>() : termsOf(m_rules.formula))
        add(2,
            QStringLiteral("%1. %2").arg(QString::number(++place), tr("lowest %1").arg(QString::fromStdString(term))));
    add(2, QStringLiteral("%1. %2").arg(++place).arg(tr("the move order")));
}

void Pseudocode::addPruning()
{
    add(0, {});
    add(0, tr("hopeless(here), if any of these is true:"));
    add(1, tr("a free square is cut off from the rest"));
    add(1, tr("too many squares must be next or last"));
    if (m_puzzle.ending == Ending::Closed)
        add(1, tr("no free square leads back to the start"));
    if (!m_puzzle.fixedMoves().empty())
        add(1, tr("the next clue is too far away"));
}

QString Pseudocode::nameOf(Criterion criterion)
{
    switch (criterion) {
    case Criterion::FewestOnward: return tr("fewest onward moves");
    case Criterion::FarthestFromCentre: return tr("farthest from the centre");
    case Criterion::FewestOnwardOfNeighbours: return tr("fewest moves after those");
    case Criterion::Random: return tr("a seeded random number");
    case Criterion::SwitchingOrder: break;
    }
    return tr("the current move order");
}

} // namespace kt
