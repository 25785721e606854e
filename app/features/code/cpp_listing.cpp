#include "app/features/code/cpp_listing.h"

#include "app/features/code/cpp_rules.h"

#include <QStringList>

namespace kt {

namespace {

class CppWriter {
public:
    CppWriter(const Puzzle& puzzle, const SearchRules& rules)
        : m_parts(puzzle, rules), m_isRanked(rules.isRanked()), m_prunes(rules.prune), m_isWalk(rules.isWalk),
          m_needsNumber(rules.prune || !puzzle.fixedMoves().empty())
    {
    }

    Listing write(CodeForm form)
    {
        add(m_parts.definitions());
        if (m_isRanked)
            addRankedMoves();
        form == CodeForm::Recursive ? addRecursion() : addLoop();
        addMain(form == CodeForm::Recursive ? "extend(start, 1)" : "search()");
        return std::move(m_lines);
    }

private:
    using enum LineRole;

    /// Appends `text`, which may hold several lines, at the current indentation.
    void add(const QString& text, LineRole role = None)
    {
        for (const QString& line : text.split(u'\n'))
            m_lines.push_back({line.isEmpty() ? line : m_indent + line, role});
    }

    QString rankedMoves() const { return m_needsNumber ? "rankedMoves(here, n)" : "rankedMoves(here)"; }

    void addRankedMoves()
    {
        add(m_needsNumber ? "std::vector<Square> rankedMoves(Square here, int n) {"
                          : "std::vector<Square> rankedMoves(Square here) {");
        add("    std::vector<Square> moves;", ClearMoves);
        if (m_prunes) {
            add("    if (isHopeless(here, n))", TestHopeless);
            add("        return moves;", Prune);
        }
        add("    for (int i = 1; i <= 8; ++i)", NextMove);
        add("        if (" + m_parts.testOf("jump(here, i)") + ")", TestMove);
        add("            moves.push_back(jump(here, i));", Keep);
        add("    std::stable_sort(moves.begin(), moves.end(),", Sort);
        add("        [&](Square a, Square b) {", Sort);
        add("            return " + m_parts.scoreOf("a") + " < " + m_parts.scoreOf("b") + ";", Sort);
        add("        });\n    return moves;", Sort);
        add("}\n");
    }

    /// Adds the recursive call. If it fails, the next move is tried, except in a walk (a search that never backtracks).
    void addCall(const QString& indent)
    {
        if (m_isWalk) {
            add(indent + "return extend(next, n + 1);", GoDeeper);
            return;
        }
        add(indent + "if (extend(next, n + 1))", GoDeeper);
        add(indent + "    return true;", PassOnSuccess);
    }

    void addRecursion()
    {
        add("bool extend(Square here, int n) {");
        add("    place(here, n);", Place);
        add("    if (isTour(here, n))", TestTour);
        add("        return true;", Succeed);
        if (m_isRanked) {
            add("    for (Square next : " + rankedMoves() + ")", Pick);
            addCall("        ");
        } else {
            if (m_prunes) {
                add("    if (!isHopeless(here, n))", TestHopeless);
                m_indent = "    ";
            }
            add("    for (int i = 1; i <= 8; ++i) {", NextMove);
            add("        Square next = jump(here, i);", Jump);
            add("        if (" + m_parts.testOf("next") + ")", TestMove);
            addCall("            ");
            add("    }");
            m_indent.clear();
        }
        if (!m_isWalk)
            add("    takeBack(here);", TakeBack);
        add("    return false;", GoBack);
        add("}\n");
    }

    void addLoop()
    {
        const QString level = m_isRanked ? "{%1, 0, {}}" : "{%1, 1}";
        add(m_isRanked ? "struct Level {\n    Square here;\n    unsigned i;\n    std::vector<Square> moves;\n};\n"
                       : "struct Level { Square here; int i; };\n");
        add("bool search() {");
        add("    std::vector<Level> stack = {" + level.arg("start") + "};", PlaceStart);
        add("    place(start, 1);", PlaceStart);
        add("    while (!stack.empty()) {", TestStack);
        m_indent = "        ";
        add("Square here = stack.back().here;\nauto& i = stack.back().i;", ReadTop);
        if (m_isRanked)
            add("auto& moves = stack.back().moves;", ReadTop);
        add("int n = stack.size();", ReadTop);
        add("if (isTour(here, n))", TestTour);
        add("    return true;", Succeed);
        if (m_isRanked) {
            add("if (i == 0)", TestFirstVisit);
            add("    moves = " + rankedMoves() + ";", Rank);
        } else {
            if (m_prunes) {
                add("if (isHopeless(here, n))", TestHopeless);
                add("    i = 9;", Prune);
            }
            add("while (i <= 8 && !" + m_parts.testOf("jump(here, i)") + ")", TestMove);
            add("    ++i;", NextMove);
        }
        add(m_isRanked ? "if (i < moves.size()) {" : "if (i <= 8) {", TestAnyLeft);
        add(m_isRanked ? "    Square next = moves[i++];" : "    Square next = jump(here, i++);", Pick);
        add("    stack.push_back(" + level.arg("next") + ");", GoDeeper);
        add("    place(next, n + 1);", Place);
        add("} else {", Otherwise);
        if (!m_isWalk)
            add("    takeBack(here);", TakeBack);
        add(m_isWalk ? "    return false;" : "    stack.pop_back();", GoBack);
        add("}");
        m_indent.clear();
        add("    }");
        add("    return false;", m_isWalk ? None : Fail);
        add("}\n");
    }

    void addMain(const QString& call)
    {
        // A walk (a search that never backtracks) leaves its numbers on the board when it fails, so they are printed.
        const QString failure = m_isWalk ? QStringLiteral(R"(        std::puts("The knight is stuck.");)")
                                         : QStringLiteral(R"(        std::puts("The search found no tour.");
        return 1;)");
        add(QStringLiteral(R"(int main() {
%1    if (!%2) {
%3
    }
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < cols; ++c)
            std::printf(" %4d", board[r][c]);
        std::puts("");
    }
})")
                .arg(m_parts.setUp(), call, failure));
    }

    CppRules m_parts;
    bool m_isRanked;
    bool m_prunes;
    bool m_isWalk;
    bool m_needsNumber;
    QString m_indent;
    Listing m_lines;
};

} // namespace

Listing cppListing(const Request& request, CodeForm form)
{
    return CppWriter(request.puzzle, request.searchRules().value()).write(form);
}

} // namespace kt
