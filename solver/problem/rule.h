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

/// A ranking that the user writes as a formula, such as "onward, -centre". The move with the lowest first term is tried
/// first. Later terms break ties, and the move order breaks any that remain.
struct Rule {
    static constexpr int maxFormulaLength = 200;
    static constexpr int maxNameLength = 40;
    static constexpr int maxTerms = 8;

    std::string formula;
    /// The name that the user gave the rule, in UTF-8. It may be empty.
    std::string name{};

    friend bool operator==(const Rule&, const Rule&) = default;
};

/// The variables of a formula. They describe a candidate square before the knight moves there.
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
    /// The byte offset in the formula of `token`, the part that is wrong.
    int position = 0;
    std::string token{};
};

std::optional<RuleError> errorIn(const std::string& formula);

/// Repairs a saved formula that ends in a comma and a lone sign, which is not valid input. The sign is applied to the
/// term before the comma, so "onward, -" becomes "-(onward)".
std::string upgradedFormula(std::string formula);

/// Splits a formula into its terms, at the commas that are outside brackets.
std::vector<std::string> termsOf(std::string_view formula);

/// The exception that a search throws when its rule gives a square a score that is not a number, such as 0/0.
struct BadScore : std::exception {
    BadScore(Square where, BoardSize board) : square(where), size(board) {}

    Square square;
    BoardSize size;
};

/// A valid formula, compiled by muparser. Each thread needs its own copy.
class Formula {
public:
    explicit Formula(std::string text);
    Formula(const Formula& other) : Formula(other.m_text) {}
    Formula& operator=(const Formula& other) { return *this = Formula(other); }
    Formula(Formula&& other) noexcept;
    Formula& operator=(Formula&& other) noexcept;
    ~Formula();

    /// Returns the quantities that the formula uses. Only these need to be set before evaluate().
    std::span<const Quantity> quantities() const { return m_quantities; }
    bool uses(Quantity quantity) const;
    void set(Quantity quantity, double value) { m_values[static_cast<int>(quantity)] = value; }
    /// Returns the value of each term. The result is valid until the next call.
    std::span<const double> evaluate() const;

private:
    struct Compiled;

    std::string m_text;
    std::unique_ptr<Compiled> m_compiled;
    /// The values of the quantities. The array is in m_compiled, because the parser keeps its address.
    double* m_values;
    std::vector<Quantity> m_quantities;
};

} // namespace kt
