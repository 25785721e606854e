#include "solver/problem/rule.h"

#include <muParser.h>

#include <algorithm>
#include <cmath>

namespace kt {

namespace {

constexpr std::string_view nameCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

double least(const double* values, int count)
{
    return *std::min_element(values, values + count);
}

double most(const double* values, int count)
{
    return *std::max_element(values, values + count);
}

/// Replaces muparser's built-in functions, which differ between versions and may include one with random results.
void defineFunctions(mu::Parser& parser)
{
    parser.ClearFun();
    parser.ClearConst();
    parser.DefineFun(
        "abs", +[](double x) { return std::abs(x); });
    parser.DefineFun(
        "sqrt", +[](double x) { return std::sqrt(x); });
    parser.DefineFun(
        "floor", +[](double x) { return std::floor(x); });
    parser.DefineFun(
        "ceil", +[](double x) { return std::ceil(x); });
    parser.DefineFun(
        "round", +[](double x) { return std::round(x); });
    parser.DefineFun(
        "exp", +[](double x) { return std::exp(x); });
    parser.DefineFun(
        "log", +[](double x) { return std::log(x); });
    parser.DefineFun(
        "sin", +[](double x) { return std::sin(x); });
    parser.DefineFun(
        "cos", +[](double x) { return std::cos(x); });
    parser.DefineFun(
        "atan2", +[](double y, double x) { return std::atan2(y, x); });
    parser.DefineFun(
        "mod", +[](double x, double by) { return std::fmod(x, by); });
    parser.DefineFun("min", least);
    parser.DefineFun("max", most);
}

bool isFunctionName(const std::string& name)
{
    mu::Parser parser;
    defineFunctions(parser);
    return parser.GetFunDef().contains(name);
}

/// Turns "abs (x)" into "abs( x)", because muparser needs the bracket directly after a function's name. Every other
/// character keeps its position, so that error messages point at the right place.
std::string withBracketsAfterNames(std::string text)
{
    for (std::size_t at = 0; (at = text.find(" (", at)) != std::string::npos; ++at) {
        const std::string before = text.substr(0, text.find_last_not_of(' ', at) + 1);
        if (isFunctionName(before.substr(before.find_last_not_of(nameCharacters) + 1)))
            std::swap(text[before.size()], text[at + 1]);
    }
    return text;
}

/// Finds the first character that muparser would misread, or whose position it would not report correctly.
std::optional<RuleError> unexpectedCharacterIn(std::string_view text)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto position = static_cast<int>(at);
        if (text.substr(at).find_first_of("<>!=") == 0 && text.substr(at + 1).starts_with('='))
            ++at;
        else if (text[at] == '=')
            return RuleError{RuleError::Kind::Assignment, position, "="};
        else if (text[at] == '%')
            return RuleError{RuleError::Kind::Remainder, position, "%"};
        else if (text[at] < ' ' || text[at] > '~' || text[at] == '"') {
            // The error quotes the whole UTF-8 character, whose continuation bytes have the form 10xxxxxx.
            const auto* end = std::find_if(text.data() + at + 1, text.data() + text.size(),
                                           [](char byte) { return (byte & 0xC0) != 0x80; });
            return RuleError{RuleError::Kind::Unexpected, position, {text.data() + at, end}};
        }
    }
    return std::nullopt;
}

RuleError errorOf(const mu::ParserError& error, const std::string& text)
{
    using Kind = RuleError::Kind;
    const auto end = static_cast<int>(text.size());
    switch (error.GetCode()) {
    case mu::ecUNEXPECTED_EOF:
    case mu::ecMISSING_ELSE_CLAUSE: return {Kind::Unfinished, end};
    case mu::ecMISSING_PARENS: return {Kind::UnclosedBracket, end};
    default: break;
    }
    // muparser reports the position of the bad token or just past it, and may append the rest of the line to the token.
    const std::string& reported = error.GetToken();
    const std::string token = reported.substr(0, std::max<std::size_t>(1, reported.find_first_not_of(nameCharacters)));
    const std::size_t found = token.empty() ? std::string::npos : text.rfind(token, std::max(0, error.GetPos()));
    const int position = found == std::string::npos ? std::clamp(error.GetPos(), 0, end - 1) : static_cast<int>(found);
    if (error.GetCode() == mu::ecTOO_MANY_PARAMS || error.GetCode() == mu::ecTOO_FEW_PARAMS || isFunctionName(token))
        return {Kind::WrongArguments, position, token};
    const bool isName =
        error.GetCode() == mu::ecUNASSIGNABLE_TOKEN && !token.empty() && std::isalpha(token.front()) != 0;
    return {isName ? Kind::UnknownName : Kind::Unexpected, position,
            found == std::string::npos ? text.substr(position, 1) : token};
}

} // namespace

struct Formula::Compiled {
    mu::Parser parser;
    std::array<double, quantityNames.size()> values{};
};

Formula::Formula(std::string text)
    : m_text(std::move(text)), m_compiled(std::make_unique<Compiled>()), m_values(m_compiled->values.data())
{
    mu::Parser& parser = m_compiled->parser;
    defineFunctions(parser);
    for (std::size_t index = 0; index < quantityNames.size(); ++index)
        parser.DefineVar(std::string(quantityNames[index]), m_values + index);
    parser.DefineVar("center", m_values + static_cast<int>(Quantity::Centre));
    // muparser's optimiser turns (x-1)/3 into x*(1/3) - 1/3, which rounds differently and so changes ties and floor().
    parser.EnableOptimizer(false);
    parser.SetExpr(withBracketsAfterNames(m_text));
    // Evaluating throws if a name is unknown. It must come before GetUsedVar(), which would define that name.
    evaluate();
    for (const auto& variable : parser.GetUsedVar())
        m_quantities.push_back(static_cast<Quantity>(variable.second - m_values));
}

Formula::Formula(Formula&& other) noexcept = default;
Formula& Formula::operator=(Formula&& other) noexcept = default;
Formula::~Formula() = default;

bool Formula::uses(Quantity quantity) const
{
    return std::ranges::count(m_quantities, quantity) > 0;
}

std::span<const double> Formula::evaluate() const
{
    int count = 0;
    const double* scores = m_compiled->parser.Eval(count);
    return {scores, static_cast<std::size_t>(count)};
}

std::optional<RuleError> errorIn(const std::string& formula)
{
    if (formula.find_first_not_of(' ') == std::string::npos)
        return RuleError{RuleError::Kind::Empty};
    if (formula.size() > Rule::maxFormulaLength)
        return RuleError{RuleError::Kind::TooLong, Rule::maxFormulaLength};
    if (auto stray = unexpectedCharacterIn(formula))
        return stray;
    try {
        if (Formula(formula).evaluate().size() > Rule::maxTerms)
            return RuleError{RuleError::Kind::TooManyTerms, static_cast<int>(formula.rfind(',')), ","};
    } catch (const mu::ParserError& error) {
        return errorOf(error, formula);
    }
    // A formula must not end in a sign. muparser would accept that, and apply the sign to the value before it.
    if (const char last = formula[formula.find_last_not_of(' ')]; last == '-' || last == '+')
        return RuleError{RuleError::Kind::Unfinished, static_cast<int>(formula.size())};
    return std::nullopt;
}

std::string upgradedFormula(std::string formula)
{
    const std::vector<std::string> terms = termsOf(formula);
    if (terms.size() < 2 || (terms.back() != "-" && terms.back() != "+"))
        return formula;
    formula.erase(formula.rfind(','));
    return formula.insert(formula.rfind(terms[terms.size() - 2]), terms.back() + '(') + ')';
}

std::vector<std::string> termsOf(std::string_view formula)
{
    std::vector<std::string> terms(1);
    int depth = 0;
    for (const char character : formula) {
        depth += (character == '(' ? 1 : 0) - (character == ')' ? 1 : 0);
        if (character == ',' && depth == 0)
            terms.emplace_back();
        else if (character != ' ' || !terms.back().empty())
            terms.back() += character;
    }
    for (std::string& term : terms)
        term.erase(term.find_last_not_of(' ') + 1);
    return terms;
}

} // namespace kt
