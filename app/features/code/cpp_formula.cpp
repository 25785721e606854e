#include "app/features/code/cpp_formula.h"

#include "solver/problem/rule.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

namespace kt {

namespace {

/// Splits one expression of a formula into tokens: names, numbers, operators and brackets. Spaces are dropped.
QStringList piecesOf(const QString& term)
{
    static const QRegularExpression piece(QStringLiteral(R"([a-z]\w*|[\d.]+(?:[eE][-+]?\d+)?|[<>=!]=|&&|\|\||\S)"));
    QStringList pieces;
    for (auto matches = piece.globalMatch(term); matches.hasNext();)
        pieces << matches.next().captured();
    return pieces;
}

/// The precedence levels of the operators in muparser, the library that evaluates formulas, lowest first. C++ differs:
/// it has no power operator, and it splits the comparisons into two levels.
enum class Precedence : std::uint8_t { Choice, Or, And, Comparison, Sum, Product, Sign, Power, Operand };

std::optional<Precedence> precedenceOf(const QString& piece)
{
    using enum Precedence;
    static const QHash<QString, Precedence> table{
        {"?", Choice},      {"||", Or},         {"&&", And},        {"<", Comparison},  {">", Comparison},
        {"<=", Comparison}, {">=", Comparison}, {"==", Comparison}, {"!=", Comparison}, {"+", Sum},
        {"-", Sum},         {"*", Product},     {"/", Product},     {"^", Power}};
    return table.contains(piece) ? std::optional(table[piece]) : std::nullopt;
}

/// The text of a C++ expression, with the precedence of its outermost operator.
struct CppExpression {
    QString text;
    Precedence precedence = Precedence::Operand;

    bool isBool() const { return precedence >= Precedence::Or && precedence <= Precedence::Comparison; }

    /// Returns the expression as a double, in brackets if its precedence is below `lowestPrecedence`. A bool is cast,
    /// because in a formula even a comparison is a double.
    QString asNumber(Precedence lowestPrecedence = Precedence::Choice) const
    {
        if (isBool())
            return QStringLiteral("double(%1)").arg(text);
        return precedence < lowestPrecedence ? u'(' + text + u')' : text;
    }

    QString asCondition(Precedence lowestPrecedence) const
    {
        if (!isBool())
            return asNumber(Precedence::Sum) + QStringLiteral(" != 0");
        return precedence < lowestPrecedence ? u'(' + text + u')' : text;
    }
};

/// Translates one expression of a formula into C++ by precedence climbing. The expression must have no syntax errors.
class TermTranslator {
public:
    explicit TermTranslator(const std::string& term) : m_pieces(piecesOf(QString::fromStdString(term))) {}

    CppExpression expression(Precedence lowestPrecedence = Choice)
    {
        CppExpression left = operand();
        for (auto level = precedenceOf(peek()); level >= lowestPrecedence; level = precedenceOf(peek()))
            left = operation(left, *level);
        return left;
    }

private:
    using enum Precedence;

    QString peek() const { return m_pieces.value(m_next); }
    QString take() { return m_pieces.value(m_next++); }

    CppExpression operation(const CppExpression& left, Precedence level)
    {
        const QString symbol = take();
        if (level == Choice) {
            const QString ifTrue = expression().asNumber(Sum);
            take();
            return {QStringLiteral("%1 ? %2 : %3").arg(left.asCondition(Or), ifTrue, expression().asNumber()), Choice};
        }
        if (level == Power)
            return {QStringLiteral("std::pow(%1, %2)").arg(left.asNumber(), expression(Power).asNumber())};
        const auto tighter = static_cast<Precedence>(static_cast<int>(level) + 1);
        const CppExpression right = expression(tighter);
        const QString form = QStringLiteral("%1 %2 %3");
        // Compilers warn about && inside || without brackets, so mixed logical operators are always bracketed.
        if (level == Or || level == And)
            return {form.arg(left.asCondition(left.precedence == level ? level : Comparison), symbol,
                             right.asCondition(Comparison)),
                    level};
        return {form.arg(left.asNumber(level), symbol, right.asNumber(tighter)), level};
    }

    CppExpression operand()
    {
        const QString piece = take();
        if (piece == u"-" || piece == u"+")
            return {piece + expression(Power).asNumber(Operand), Sign};
        if (piece == u"(") {
            CppExpression inner = expression();
            take();
            return inner;
        }
        if (peek() == u"(")
            return call(piece);
        // Whole numbers get ".0", because in C++ 1/2 would be 0 and 010 would be 8.
        if (std::ranges::all_of(piece, [](QChar character) { return character.isDigit(); }))
            return {piece + QStringLiteral(".0")};
        return {piece == u"center" ? QStringLiteral("centre") : piece};
    }

    CppExpression call(QString name)
    {
        QStringList arguments;
        for (QString piece = take(); piece == u"(" || piece == u","; piece = take())
            arguments << expression().asNumber();
        if (name == u"min" || name == u"max")
            return {QStringLiteral("std::%1({%2})").arg(name, arguments.join(u", "))};
        if (name == u"mod" || name == u"abs")
            name.prepend(u'f');
        return {QStringLiteral("std::%1(%2)").arg(name, arguments.join(u", "))};
    }

    QStringList m_pieces;
    qsizetype m_next = 0;
};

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
    return QStringLiteral("randomScore(here, s) / 1048576.0");
}

QString helpersFor(const Formula& formula)
{
    QString helpers;
    if (formula.uses(Quantity::Access)) {
        helpers += QStringLiteral(R"(
int movesWhenEmpty(Square s) {
    int count = 0;
    for (int i = 1; i <= 8; ++i) {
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
        body += QStringLiteral("    scores.push_back(%1);\n").arg(TermTranslator(term).expression().asNumber());
    return helpersFor(compiled) +
           QStringLiteral("\n// The lowest is tried first.\nstd::vector<double> %1 {\n%2    return scores;\n}\n")
               .arg(head, body);
}

} // namespace kt
