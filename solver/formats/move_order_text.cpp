#include "solver/formats/move_order_text.h"

#include <regex>

namespace kt {

namespace {

struct Component {
    int value = 0;
    /// The text between this number and the previous one, without comments.
    std::string gap;
};

/// Rates how strongly `gap` separates two numbers: 3 for a name, 2 for a bracket or semicolon, 1 for a line break.
int separationOf(const std::string& gap)
{
    if (std::ranges::any_of(gap, [](unsigned char character) { return std::isalpha(character) != 0; }))
        return 3;
    if (gap.find_first_of(")]};") != std::string::npos)
        return 2;
    return gap.find('\n') != std::string::npos ? 1 : 0;
}

/// Returns the one-digit numbers whose digit is in `allowed`. Skips comments, names and array sizes such as [8][2].
std::vector<Component> componentsIn(const std::string& text, std::string_view allowed)
{
    static const std::regex token(
        R"(//.*|#.*|/\*[^*]*\*/|\[\s*\d+\s*\]|\[\s*8\s*,\s*2\s*\]|,\s*\d+\s*>|[A-Za-z_]\w*|(-|\xE2\x88\x92)?\s*(\d+))");
    std::vector<Component> components;
    std::string gap;
    for (std::sregex_iterator match(text.begin(), text.end(), token); match != std::sregex_iterator(); ++match) {
        gap += match->prefix().str();
        const std::string digits = match->str(2);
        if (digits.size() == 1 && allowed.find(digits) != std::string_view::npos) {
            components.push_back({std::stoi(digits) * ((*match)[1].matched ? -1 : 1), gap + match->str()});
            gap.clear();
        } else if (match->str().find_first_of("/#") != 0) {
            gap += match->str();
        }
    }
    return components;
}

/// Finds the first name in the text that refers to rows or columns, and says whether it refers to columns.
std::optional<bool> namesColumns(const std::string& text)
{
    static const std::regex axis(R"((col(?!ou?r)|horiz|\bd_?c\b)|row|vert|\bd_?r\b)", std::regex::icase);
    std::smatch match;
    return std::regex_search(text, match, axis) ? std::optional(match[1].matched) : std::nullopt;
}

struct WrittenMoves {
    std::vector<Offset> offsets{};
    bool hasColumnsFirst = false;

    MoveOrderError error() const
    {
        MoveOrderError error;
        for (auto offset = offsets.begin(); offset != offsets.end(); ++offset) {
            if (!moveBetween({}, Square{} + *offset))
                error.wrong.push_back(*offset);
            else if (std::count(offsets.begin(), offset, *offset) == 1)
                error.repeated.push_back(*offset);
        }
        std::ranges::copy_if(knightOffsets, std::back_inserter(error.missing),
                             [this](Offset offset) { return std::ranges::count(offsets, offset) == 0; });
        return error;
    }
};

/// Groups the numbers into moves, as pairs or as two arrays. Returns nothing unless they make about eight moves.
std::optional<WrittenMoves> movesOf(const std::vector<Component>& components)
{
    const std::size_t count = components.size() / 2;
    if (components.size() % 2 != 0 || count < moveCount - 2 || count > moveCount + 1)
        return std::nullopt;
    const auto firstName = namesColumns(components[0].gap);
    WrittenMoves pairs{.hasColumnsFirst = firstName.value_or(false)};
    WrittenMoves arrays{.hasColumnsFirst = firstName.value_or(namesColumns(components[count].gap) == false)};
    for (std::size_t index = 0; index < count; ++index) {
        pairs.offsets.push_back({components[2 * index].value, components[2 * index + 1].value});
        arrays.offsets.push_back({components[index].value, components[count + index].value});
    }
    // Some lists are valid both as pairs and as two arrays. They are arrays if the two halves are separated more
    // strongly (by a name, a bracket or a line break) than the first two pairs are.
    const bool breaksInHalf = separationOf(components[count].gap) > separationOf(components[2].gap);
    return breaksInHalf || arrays.error().count() < pairs.error().count() ? arrays : pairs;
}

} // namespace

std::variant<MoveOrderReading, MoveOrderError> readMoveOrder(std::string_view text)
{
    if (const auto order = MoveOrder::parse(text))
        return MoveOrderReading{*order};
    if (text.size() > maxMoveOrderText)
        return MoveOrderError();
    // Try only 1s and 2s first, since other numbers usually belong to the code around the moves. If that fails, accept
    // 0 to 4 as well, so that a mistyped move can be reported.
    auto moves = movesOf(componentsIn(std::string(text), "12"));
    if (!moves || moves->error().count() > 0) {
        if (auto lenient = movesOf(componentsIn(std::string(text), "01234")))
            moves = std::move(lenient);
    }
    if (!moves || moves->error().count() > 0)
        return moves ? moves->error() : MoveOrderError();

    std::string digits;
    for (const Offset offset : moves->offsets)
        digits += static_cast<char>('1' + static_cast<int>(moveBetween({}, Square{} + offset).value()));
    const MoveOrder order = MoveOrder::parse(digits).value();
    using enum MoveOrderReading::Form;
    return moves->hasColumnsFirst ? MoveOrderReading{order.transposed(), ColumnsFirst}
                                  : MoveOrderReading{order, RowsFirst};
}

} // namespace kt
