#include "solver/formats/move_order_text.h"

#include <regex>

namespace kt {

namespace {

struct Component {
    int value = 0;
    /// How firmly it is parted from the one before: by a name, by a bracket, by a line end, or by none of those.
    int gap = 0;
};

int firmnessOf(const std::string& gap)
{
    if (std::ranges::any_of(gap, [](unsigned char character) { return std::isalpha(character) != 0; }))
        return 3;
    if (gap.find_first_of(")]};") != std::string::npos)
        return 2;
    return gap.find('\n') != std::string::npos ? 1 : 0;
}

/// The numbers that could be half of a knight's move, but for those in comments, names and sizes such as [8][2].
std::vector<Component> componentsIn(const std::string& text)
{
    static const std::regex token(
        R"(//.*|#.*|/\*[^*]*\*/|\[\s*\d+\s*\]|\[\s*8\s*,\s*2\s*\]|,\s*\d+\s*>|[A-Za-z_]\w*|(-|\xE2\x88\x92)?\s*(\d+))");
    std::vector<Component> components;
    std::string gap;
    for (std::sregex_iterator match(text.begin(), text.end(), token); match != std::sregex_iterator(); ++match) {
        gap += match->prefix().str();
        const std::string digits = match->str(2);
        if (digits == "1" || digits == "2") {
            components.push_back({std::stoi(digits) * ((*match)[1].matched ? -1 : 1), firmnessOf(gap + match->str())});
            gap.clear();
        } else if (match->str().find_first_of("/#") != 0) {
            gap += match->str();
        }
    }
    return components;
}

/// Move i is made of the components at i * stride and `apart` further on.
std::optional<MoveOrder> orderOf(const std::vector<Component>& components, int stride, int apart)
{
    std::string digits;
    for (int index = 0; index < moveCount * stride; index += stride) {
        const auto move = moveBetween({}, {components[index].value, components[index + apart].value});
        digits += move ? static_cast<char>('1' + static_cast<int>(*move)) : '?';
    }
    return MoveOrder::parse(digits);
}

} // namespace

std::optional<MoveOrder> readMoveOrder(std::string_view text)
{
    if (const auto order = MoveOrder::parse(text))
        return order;
    const auto components = componentsIn(text.size() <= longestMoveOrderText ? std::string(text) : std::string());
    if (std::ssize(components) != 2 * moveCount)
        return std::nullopt;
    // Some lists make an order either way, so where the text breaks decides.
    const int afterPair = components[2].gap;
    const int afterArray = components[moveCount].gap;
    const auto asPairs = afterArray > afterPair ? std::nullopt : orderOf(components, 2, 1);
    return asPairs ? asPairs : orderOf(components, 1, moveCount);
}

} // namespace kt
