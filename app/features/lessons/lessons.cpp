#include "app/features/lessons/lessons.h"

namespace kt {

namespace {

constexpr Speed slow(2);
constexpr Speed brisk(6);
const Strategy plain{Searching{Heuristic::Backtracking}};
const Strategy fewestOnward{Searching{Heuristic::Warnsdorff}};

} // namespace

std::vector<Lesson> Lessons::all()
{
    return {backtracking(), recursion(), explosion(), warnsdorff(), tie(), pruning(), proof()};
}

Lesson Lessons::backtracking()
{
    return {
        tr("Backtracking on 5×5"),
        {{Board({5, 5})}, plain},
        {{1, slow,
          tr("The knight must visit every square once. It has no plan: it takes the first free move, again and again. Watch how far that gets it.")},
         {12, slow,
          tr("A dead end: every square in reach of e4 has been visited, and 13 are still empty. What can the search do?")},
         {14, Speed(0),
          tr("It takes the last move back, and tries the next one from d2. That is backtracking. In the tree, e4 now hangs off the path.")},
         {56, brisk,
          tr("When every move from a square has failed, that square is taken back too. Each triangle in the tree is such a branch, with the backtracks that it cost.")},
         {5510, Speed(15),
          tr("Only now is move 7, to c3, taken back. No tour could follow it, but the search needed 2,752 backtracks to find that out.")},
         {9995, Speed(15),
          tr("A tour, after 4,985 backtracks. Backtracking finds one whenever there is one, since it leaves nothing untried. Click a triangle to look inside.")}}};
}

Lesson Lessons::recursion()
{
    return {
        tr("Recursion and the Stack"),
        {{Board({3, 4}), Square{1, 0}}, plain},
        {{1, slow,
          tr("The whole search is one short function that calls itself. Press L a dozen times to run it line by line, and watch the board as each move is tested."),
          CodeForm::Recursive},
         {8, slow,
          tr("Eight calls are now waiting, one for each row of the stack, and each remembers which move it has got to. From d2 all eight tests fail: press L to see them.")},
         {10, Speed(0),
          tr("The call for d2 returned failure, so the one for b3 went on with its loop and found c1. Returning is all that it takes to backtrack.")},
         {21, slow,
          tr("The same search needs no recursion: a loop can keep the stack itself. A call becomes a push, and a return a pop. Press L to compare."),
          CodeForm::Loop},
         {50, brisk,
          tr("Both forms take the very same 50 steps. Choose C++ above the code to see the whole program, which you can copy and compile.")}}};
}

Lesson Lessons::explosion()
{
    return {
        tr("The Explosion on 8×8"),
        {{Board({8, 8})}, plain},
        {{1, slow,
          tr("The same search on the chessboard, which has not even three times as many squares as 5×5. Guess how many backtracks it will need.")},
         {34, brisk,
          tr("After move 34, to c3, no tour is possible. The search cannot see that: it has 30 squares left, and will try every path through them.")},
         {20'000, Speed(16),
          tr("Some 10,000 backtracks later it is still changing the last few moves. Look at the tree: the nearer a branch is to the mistake, the more it tends to cost.")},
         {35'479'472, Speed(23),
          tr("17,739,704 backtracks, nine in ten of them for that one mistake. And this is a lucky start: click h1, and read the estimate.")}}};
}

Lesson Lessons::warnsdorff()
{
    return {
        tr("Warnsdorff's Rule"),
        {{Board({8, 8})}, fewestOnward},
        {{1, slow,
          tr("Warnsdorff's rule changes only the order of trying: go first to the square with the fewest onward moves. The diamonds show those counts.")},
         {6, slow,
          tr("The corner h1 has one way out left. Visit it now, or it can only be the last square. Press Q to guess the next few moves yourself, and Q again to stop.")},
         {64, brisk,
          tr("From the same corner as before, and with no backtrack at all. The rule clears the awkward squares while they can still be reached.")}}};
}

Lesson Lessons::tie()
{
    return {
        tr("The Tie that Matters"),
        {{Board({8, 8}), Square{3, 3}}, fewestOnward},
        {{1, slow,
          tr("The rule does not say what to do when squares tie, as four do here. The search takes the first in its move order, and as a rule that does no harm.")},
         {43, brisk,
          tr("Another tie, and it looks like any other. The search will take b4. Keep an eye on that square.")},
         {44, slow,
          tr("No tour can follow b4: a6 and a2 both need it as their way in, and neither has the colour to be last. But the search cannot see that, and has to try every path from here.")},
         {135'457, Speed(18), tr("That one choice cost 67,707 backtracks. Click the triangle to see where they went.")},
         {135'478, brisk,
          tr("The next square, c1, leads straight to a tour. To spare the search its trouble, press Ctrl+M, step back, and click c1: that is a what-if.")}}};
}

Lesson Lessons::pruning()
{
    return {
        tr("Pruning"),
        {{Board({5, 5})}, {.method = plain.method, .prune = true}},
        {{1, slow,
          tr("Back to 5×5, which took 4,985 backtracks. Pruning adds one test to the code: give up on a path as soon as it is provably hopeless.")},
         {7, slow,
          tr("Move 7 again. The marked squares have one link left each, so each would have to be an end of the tour. That cannot be.")},
         {8, slow, tr("So c3 goes at once: one backtrack, where there were 2,752.")},
         {71, brisk,
          tr("The very same tour, after 23 backtracks. A ranking changes the order of the branches; pruning cuts them short.")}}};
}

Lesson Lessons::proof()
{
    return {
        tr("A Proof that There Is No Tour"),
        {{Board({5, 5}), Square{0, 1}}, plain},
        {{1, slow,
          tr("Is there a tour from b5? Getting stuck proves nothing. To answer no, the search has to try every path.")},
         {200'000, Speed(19),
          tr("100,000 backtracks, and no tour yet. Stopping here would only be giving up. Meanwhile, count the squares of each colour.")},
         {3'658'842, Speed(21),
          tr("1,829,421 backtracks prove it. So does this: every move changes colour, so 25 squares in turn need 13 of the start's colour, and b5's has only 12.")}},
        Proofs::Ignore};
}

} // namespace kt
