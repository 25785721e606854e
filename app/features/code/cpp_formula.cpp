#include "app/features/code/cpp_formula.h"

#include "solver/problem/rule.h"

#include <QRegularExpression>
#include <QStringList>

namespace kt {

namespace {

/// The words, numbers and single characters of a formula, without its spaces.
QStringList piecesOf(const QString& term)
{
    static const QRegularExpression piece(QStringLiteral(R"([a-z]\w*|[\d.]+(?:[eE][-+]?\d+)?|[<>=!]=|&&|\|\||\S)"));
    QStringList pieces;
    for (auto matches = piece.globalMatch(term); matches.hasNext();)
        pieces << matches.next().captured();
    return pieces;
}

/// The far end of the operand that lies beside `at` in the direction of `way`, which is 1 or -1.
qsizetype endOfOperand(const QStringList& pieces, qsizetype at, int way)
{
    const auto isWord = [&](qsizetype index) {
        return index >= 0 && index < pieces.size() && pieces[index].front().isLetter();
    };
    at += way;
    while (way > 0 && (pieces[at] == u"-" || pieces[at] == u"+" || (isWord(at) && pieces.value(at + 1) == u"(")))
        ++at;
    for (int depth = 0;; at += way) {
        depth += (pieces[at] == u"(" ? 1 : 0) - (pieces[at] == u")" ? 1 : 0);
        if (depth == 0)
            return way < 0 && pieces[at] == u"(" && isWord(at - 1) ? at - 1 : at;
    }
}

QString cppOfPiece(const QString& piece, bool isCall)
{
    if (isCall && (piece == u"min" || piece == u"max"))
        return piece == u"min" ? QStringLiteral("least") : QStringLiteral("most");
    if (isCall)
        return QStringLiteral("std::") + (piece == u"mod" || piece == u"abs" ? u'f' + piece : piece);
    if (piece == u"center")
        return QStringLiteral("centre");
    // 1/2 would be 0 in C++, and 010 would be 8.
    const bool isWhole = std::ranges::all_of(piece, [](QChar character) { return character.isDigit(); });
    return isWhole ? piece + QStringLiteral(".0") : piece;
}

/// muparser has checked the formula, and writes as C++ does, but for its ^, a few names and its lack of integers.
QString cppOfTerm(const std::string& term)
{
    QStringList pieces = piecesOf(QString::fromStdString(term));
    // From the right, since a^b^c is a^(b^c).
    for (qsizetype at = 0; (at = pieces.lastIndexOf(u"^")) >= 0;) {
        pieces.insert(endOfOperand(pieces, at, 1) + 1, QStringLiteral(")"));
        const qsizetype first = endOfOperand(pieces, at, -1);
        pieces[at] = QStringLiteral(",");
        pieces = pieces.mid(0, first) + QStringList{QStringLiteral("pow"), QStringLiteral("(")} + pieces.mid(first);
    }
    QString text;
    bool followsValue = false;
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        const QString& piece = pieces[index];
        const bool isValue = piece.front().isLetterOrNumber() || piece.front() == u'.' || piece == u")";
        if (piece == u",")
            text += QStringLiteral(", ");
        else if (!isValue && piece != u"(" && followsValue)
            text += u' ' + piece + u' ';
        else
            text += cppOfPiece(piece, piece.front().isLetter() && pieces.value(index + 1) == u"(");
        followsValue = isValue;
    }
    return text;
}

QString definitionOf(Quantity quantity)
{
    switch (quantity) {
    case Quantity::Onward: return QStringLiteral("::onward(s)");
    case Quantity::Lookahead: return QStringLiteral("beyond(s)");
    case Quantity::Access: return QStringLiteral("movesWhenEmpty(s)");
    case Quantity::Centre: return QStringLiteral("std::sqrt(fromCentre(s)) / 2");
    case Quantity::Corner: return QStringLiteral("length(toRim(s))");
    case Quantity::Start:
        return QStringLiteral("length({s.r - ::start.r,\n                           s.c - ::start.c})");
    case Quantity::EdgeDistance: return QStringLiteral("std::min(toRim(s).r, toRim(s).c)");
    case Quantity::Row: return QStringLiteral("s.r + 1");
    case Quantity::Column: return QStringLiteral("s.c + 1");
    case Quantity::Rows: return QStringLiteral("::rows");
    case Quantity::Columns: return QStringLiteral("cols");
    case Quantity::Move: return QStringLiteral("board[here.r][here.c] + 1");
    case Quantity::Random: break;
    }
    return QStringLiteral("lot(here, s) / 1048576.0");
}

QString helpersFor(const Formula& formula, const QString& text)
{
    QString helpers;
    if (formula.uses(Quantity::Access)) {
        helpers += QStringLiteral(R"(
int movesWhenEmpty(Square s) {
    int count = 0;
    for (int i = 0; i < 8; ++i) {
        Square t = jump(s, i);
        count += isOnBoard(t) && board[t.r][t.c] >= 0;
    }
    return count;
}
)");
    }
    if (formula.uses(Quantity::Corner) || formula.uses(Quantity::EdgeDistance)) {
        helpers += QStringLiteral(R"(
Square toRim(Square s) {
    return {std::min(s.r, rows - 1 - s.r),
            std::min(s.c, cols - 1 - s.c)};
}
)");
    }
    if (formula.uses(Quantity::Corner) || formula.uses(Quantity::Start))
        helpers += QStringLiteral("\ndouble length(Square d) {\n    return std::sqrt(d.r * d.r + d.c * d.c);\n}\n");
    const QString extreme = QStringLiteral(R"(
template <class... Values>
double %1(Values... values) {
    return std::%2({double(values)...});
}
)");
    if (text.contains(u"min"))
        helpers += extreme.arg(u"least", u"min");
    if (text.contains(u"max"))
        helpers += extreme.arg(u"most", u"max");
    return helpers;
}

} // namespace

QString cppOfFormula(const std::string& formula, const QString& head)
{
    const Formula compiled(formula);
    QString body;
    for (std::size_t index = 0; index < quantityNames.size(); ++index) {
        if (const auto quantity = static_cast<Quantity>(index); compiled.uses(quantity))
            body += QStringLiteral("    double %1 = %2;\n")
                        .arg(QString::fromStdString(std::string(quantityNames[index])), definitionOf(quantity));
    }
    body += QStringLiteral("    std::vector<double> scores;\n");
    for (const std::string& term : termsOf(formula))
        body += QStringLiteral("    scores.push_back(%1);\n").arg(cppOfTerm(term));
    return helpersFor(compiled, QString::fromStdString(formula)) +
           QStringLiteral("\n// The lowest is tried first.\nstd::vector<double> %1 {\n%2    return scores;\n}\n")
               .arg(head, body);
}

} // namespace kt
