#pragma once

#include "solver/board/square.h"

#include <array>
#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kt {

/// A ranking of the user's own, such as "onward, -centre". Candidates are tried lowest first by the first of its terms,
/// ties by the next, and the last ties by the move order.
struct Rule {
    static constexpr int maxFormulaLength = 200;
    static constexpr int maxNameLength = 40;
    static constexpr int maxTerms = 8;

    std::string formula;
    /// In UTF-8. It may be empty.
    std::string name{};

    friend bool operator==(const Rule&, const Rule&) = default;
};

/// What a formula can say about a candidate square, before the knight moves there.
enum class Quantity : std::uint8_t {
    Onward,
    Lookahead,
    Access,
    Centre,
    Corner,
    Start,
    EdgeDistance,
    Row,
    Column,
    Rows,
    Columns,
    Move,
    Random
};

inline constexpr std::array<std::string_view, 13> quantityNames{"onward",  "lookahead", "access", "centre", "corner",
                                                                "start",   "edge",      "row",    "column", "rows",
                                                                "columns", "move",      "random"};
static_assert(
    [] {
        using enum Quantity;
        const auto isNamed = [](Quantity quantity, std::string_view name) {
            return quantityNames[static_cast<int>(quantity)] == name;
        };
        return isNamed(Onward, "onward") && isNamed(Lookahead, "lookahead") && isNamed(Access, "access") &&
               isNamed(Centre, "centre") && isNamed(Corner, "corner") && isNamed(Start, "start") &&
               isNamed(EdgeDistance, "edge") && isNamed(Row, "row") && isNamed(Column, "column") &&
               isNamed(Rows, "rows") && isNamed(Columns, "columns") && isNamed(Move, "move") &&
               isNamed(Random, "random");
    }(),
    "quantityNames is indexed by Quantity");

struct RuleError {
    enum class Kind : std::uint8_t {
        Empty,
        TooLong,
        TooManyTerms,
        UnknownName,
        Assignment,
        Remainder,
        Unexpected,
        Unfinished,
        UnclosedBracket,
        WrongArguments
    };

    Kind kind;
    /// The part of the formula that is wrong, in bytes from 0.
    int position = 0;
    std::string token{};
};

std::optional<RuleError> errorIn(const std::string& formula);

/// Stored rules may end in a term that is only a sign, as in "onward, -". It was read as the sign of the term before
/// it, and this spells that out.
std::string upgradedFormula(std::string formula);

/// The formula cut at its outer commas, for headings.
std::vector<std::string> termsOf(std::string_view formula);

/// Thrown by a search whose rule gives a square a score that is not a number, as 0/0 is.
struct BadScore : std::exception {
    BadScore(Square where, BoardSize board) : square(where), size(board) {}

    Square square;
    BoardSize size;
};

/// A formula without an error, compiled by muparser. One object serves one thread.
class Formula {
public:
    explicit Formula(std::string text);
    Formula(const Formula& other) : Formula(other.m_text) {}
    Formula& operator=(const Formula& other) { return *this = Formula(other); }
    Formula(Formula&& other) noexcept;
    Formula& operator=(Formula&& other) noexcept;
    ~Formula();

    /// Only these need to be set.
    std::span<const Quantity> quantities() const { return m_quantities; }
    bool uses(Quantity quantity) const;
    void set(Quantity quantity, double value) { m_values[static_cast<int>(quantity)] = value; }
    /// A score for each term, good until the next call.
    std::span<const double> evaluate() const;

private:
    struct Compiled;

    std::string m_text;
    std::unique_ptr<Compiled> m_compiled;
    /// They are in m_compiled, where the parser knows their address.
    double* m_values;
    std::vector<Quantity> m_quantities;
};

} // namespace kt
