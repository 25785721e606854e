#include "app/features/code/cpp_rules.h"

#include "app/features/code/cpp_formula.h"
#include "solver/search/squirrel_cull.h"

#include <QStringList>

namespace kt {

namespace {

QString braced(Square square)
{
    return QStringLiteral("{%1, %2}").arg(square.row).arg(square.column);
}

/// Formats the items as a C++ initialiser list, with `perLine` items on each line.
QString bracedList(const QStringList& items, int perLine)
{
    QStringList lines;
    for (qsizetype first = 0; first < items.size(); first += perLine)
        lines << items.mid(first, perLine).join(u", ");
    return (lines.size() > 1 ? QStringLiteral("{\n    ") : QStringLiteral("{")) + lines.join(u",\n    ") + u'}';
}

template <class ValueOf>
QString forEachSlot(ValueOf valueOf)
{
    QStringList values;
    for (int slot = 0; slot < moveCount; ++slot)
        values << QString::number(valueOf(slot));
    return bracedList(values, moveCount);
}

/// Returns the C++ expression that scores square `s` by this criterion. A lower score is better.
QString termOf(Criterion criterion)
{
    switch (criterion) {
    case Criterion::FewestOnward: return QStringLiteral("onward(s)");
    case Criterion::FarthestFromCentre: return QStringLiteral("-fromCentre(s)");
    case Criterion::FewestOnwardOfNeighbours: return QStringLiteral("beyond(s)");
    case Criterion::Random: return QStringLiteral("randomScore(here, s)");
    case Criterion::SwitchingOrder: break;
    }
    return QStringLiteral("placeInOrder(here, s)");
}

constexpr QStringView takeBackFunction = uR"(
void takeBack(Square s) {
    board[s.r][s.c] = 0;
    if (showSteps)
        std::printf("- %d %d\n", s.r + 1, s.c + 1);
}
)";

constexpr QStringView onwardFunction = uR"(
int onward(Square s) {
    int count = 0;
    for (int i = 1; i <= 8; ++i)
        count += isFree(jump(s, i));
    return count;
}
)";

} // namespace

CppRules::CppRules(const Puzzle& puzzle, SearchRules rules)
    : m_puzzle(puzzle), m_rules(std::move(rules)), m_clues(puzzle.fixedMoves())
{
}

bool CppRules::uses(Quantity quantity) const
{
    return !m_rules.formula.empty() && Formula(m_rules.formula).uses(quantity);
}

QString CppRules::definitions() const
{
    const bool countsOnward =
        m_rules.prune || m_rules.ranking.uses(Criterion::FewestOnward) || !m_rules.formula.empty();
    return board() + (m_rules.isWalk ? QString() : takeBackFunction.toString()) + conditions() +
           (countsOnward ? onwardFunction.toString() : QString()) + pruning() + ranking();
}

QString CppRules::testOf(const QString& square) const
{
    return (m_clues.empty() ? QStringLiteral("isFree(%1)") : QStringLiteral("fits(%1, n + 1)")).arg(square);
}

QString CppRules::scoreOf(const QString& square) const
{
    const bool needsKnight =
        m_rules.usesSeed() || uses(Quantity::Move) || m_rules.ranking.uses(Criterion::SwitchingOrder);
    return (needsKnight ? QStringLiteral("score(here, %1)") : QStringLiteral("score(%1)")).arg(square);
}

QString CppRules::setUp() const
{
    return m_puzzle.board.hasBlocked() ? QStringLiteral("    for (Square s : holes)\n        board[s.r][s.c] = -1;\n")
                                       : QString();
}

QString CppRules::board() const
{
    QStringList holes;
    for (const Square square : m_puzzle.board.blocked())
        holes << braced(square);
    const BoardSize size = m_puzzle.board.size();
    return QStringLiteral(R"(#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Square { int r, c; };

const bool showSteps = false;
const int rows = %1, cols = %2, squares = %3;
const Square start = %4;
%5const int dr[8] = %6;
const int dc[8] = %7;

int board[rows][cols]; // 0 on a free square

Square jump(Square s, int i) { // i is from 1 to 8
    return {s.r + dr[i - 1], s.c + dc[i - 1]};
}

bool isOnBoard(Square s) {
    return s.r >= 0 && s.r < rows &&
           s.c >= 0 && s.c < cols;
}

bool isFree(Square s) {
    return isOnBoard(s) && board[s.r][s.c] == 0;
}

void place(Square s, int n) {
    board[s.r][s.c] = n;
    if (showSteps)
        std::printf("+ %d %d\n", s.r + 1, s.c + 1);
}
)")
        .arg(QString::number(size.rows), QString::number(size.columns), QString::number(m_puzzle.board.freeCount()),
             braced(m_puzzle.startOrDefault()),
             holes.isEmpty() ? QString() : QStringLiteral("const Square holes[] = %1;\n").arg(bracedList(holes, 4)),
             forEachSlot([this](int slot) { return offsetOf(m_rules.moveOrder[slot]).rows; }),
             forEachSlot([this](int slot) { return offsetOf(m_rules.moveOrder[slot]).columns; }));
}

QString CppRules::conditions() const
{
    const bool isClosed = m_puzzle.ending == Ending::Closed;
    QString text;
    if (isClosed || m_rules.prune) {
        text += QStringLiteral(R"(
bool isJump(Square a, Square b) {
    return std::abs((a.r - b.r) * (a.c - b.c)) == 2;
}
)");
    }
    text += isClosed ? QStringLiteral(
                           "\nbool isTour(Square here, int n) {\n    return n == squares && isJump(here, start);\n}\n")
                     : QStringLiteral("\nbool isTour(Square, int n) {\n    return n == squares;\n}\n");
    if (m_clues.empty())
        return text;

    QStringList clues;
    for (const Clue& clue : m_clues)
        clues << QStringLiteral("{%1, %2}").arg(clue.number).arg(braced(clue.square));
    return text + QStringLiteral(R"(
struct Clue { int n; Square s; };
const Clue clues[] = %1;

// A clue's square takes its number, and no other.
bool fits(Square s, int n) {
    for (Clue clue : clues) {
        bool isIts = clue.s.r == s.r && clue.s.c == s.c;
        if (isIts != (clue.n == n))
            return false;
    }
    return isFree(s);
}
)")
                      .arg(bracedList(clues, 3));
}

QString CppRules::pruning() const
{
    if (!m_rules.prune)
        return {};
    QStringList mayEnd;
    QString before;
    if (m_puzzle.ending == Ending::Closed) {
        mayEnd << QStringLiteral("isJump(s, start)");
        before += QStringLiteral("    if (n < squares && onward(start) == 0)\n        return true; // no way home\n");
    }
    if (const auto end = m_puzzle.conditions.end)
        mayEnd << QStringLiteral("s.r == %1 && s.c == %2").arg(end->row).arg(end->column);
    if (!m_clues.empty()) {
        before += QStringLiteral(R"(    for (Clue clue : clues) {
        if (clue.n <= n)
            continue;
        int a = std::abs(clue.s.r - here.r);
        int b = std::abs(clue.s.c - here.c);
        int least = std::max({(a + 1) / 2, (b + 1) / 2,
                              (a + b + 2) / 3});
        if (least == 1 && !isJump(here, clue.s))
            least = 2;
        if (least > clue.n - n)
            return true; // the next clue is too far
        break;
    }
)");
    }
    const QString last = mayEnd.isEmpty() ? QStringLiteral("    int room = 1; // any square may be the last\n")
                                          : QStringLiteral("    int room = 0; // the last is given a link\n");
    const QString links =
        mayEnd.isEmpty() ? QString() : QStringLiteral("\n                + (%1)").arg(mayEnd.join(u" && "));
    return QStringLiteral(R"(
// A square with one link cannot be passed through,
// so it must be the next square or the last.
bool isHopeless(Square here, int n) {
%1%2    int narrow = 0;
    bool oneIsNext = false;
    for (int k = 0; k < rows * cols; ++k) {
        Square s = {k / cols, k % cols};
        if (!isFree(s))
            continue;
        if (onward(s) == 0 && n + 1 < squares)
            return true; // it is cut off
        int links = onward(s)%3;
        if (links <= 1) {
            ++narrow;
            oneIsNext = oneIsNext || isJump(here, s);
        }
    }
    return narrow > room + oneIsNext;
}
)")
        .arg(before, last, links);
}

QString CppRules::switchingOrders() const
{
    QStringList switches;
    for (const OrderSwitch& change : squirrelCullOrders(m_puzzle.board.size().rows)) {
        switches << QStringLiteral("{%1, %2}").arg(braced(change.from), forEachSlot([&](int slot) {
                                                       return change.order.placeOf(m_rules.moveOrder[slot]);
                                                   }));
    }
    return QStringLiteral(R"(
// Each order holds once its square is reached.
struct Order { Square from; int place[8]; };
const Order orders[] = %1;

int placeInOrder(Square here, Square s) {
    const Order* inForce = orders;
    int since = 0;
    for (const Order& order : orders) {
        Square from = order.from;
        if (!isOnBoard(from) ||
            board[from.r][from.c] <= since)
            break;
        since = board[from.r][from.c];
        inForce = &order;
    }
    int i = 0;
    while (here.r + dr[i] != s.r || here.c + dc[i] != s.c)
        ++i;
    return inForce->place[i];
}
)")
        .arg(bracedList(switches, 1));
}

QString CppRules::ranking() const
{
    const Ranking& ranking = m_rules.ranking;
    QString text;
    if (ranking.uses(Criterion::FarthestFromCentre) || uses(Quantity::Centre)) {
        text += QStringLiteral(R"(
// The distance in half squares, squared.
int fromCentre(Square s) {
    int a = 2 * s.r + 1 - rows;
    int b = 2 * s.c + 1 - cols;
    return a * a + b * b;
}
)");
    }
    if (ranking.uses(Criterion::FewestOnwardOfNeighbours) || uses(Quantity::Lookahead)) {
        text += QStringLiteral(R"(
int beyond(Square s) {
    int sum = 0;
    for (int i = 1; i <= 8; ++i)
        if (isFree(jump(s, i)))
            sum += onward(jump(s, i));
    return sum;
}
)");
    }
    if (m_rules.usesSeed()) {
        text += QStringLiteral(R"(
// Scrambles the seed, the move and the square.
int randomScore(Square here, Square s) {
    unsigned long long x = board[here.r][here.c];
    x = (x << 32) + (s.r + 2) * (cols + 4) + s.c + 2;
    x += %1ULL;
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9ULL;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBULL;
    return (x ^ (x >> 31)) >> 44;
}
)")
                    .arg(Random(m_rules.seed).next());
    }
    if (ranking.uses(Criterion::SwitchingOrder))
        text += switchingOrders();
    const QString head =
        scoreOf(QStringLiteral("Square s")).replace(QStringLiteral("here,"), QStringLiteral("Square here,"));
    if (!m_rules.formula.empty())
        return text + cppOfFormula(m_rules.formula, head);
    if (ranking.empty())
        return text;

    QStringList terms;
    for (const Criterion criterion : ranking)
        terms << termOf(criterion);
    return text +
           (terms.size() == 1
                ? QStringLiteral("\n// The lowest is tried first.\nint %1 {\n    return %2;\n}\n")
                : QStringLiteral("\n// The lowest is tried first.\nstd::vector<int> %1 {\n    return {%2};\n}\n"))
               .arg(head, terms.join(u", "));
}

} // namespace kt
