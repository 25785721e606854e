#pragma once

#include <array>

namespace kt {

/// The values of "showing", in the order of Document::Showing.
inline constexpr std::array showingKeys{"board", "search", "hopeless-search", "tour", "hand"};

} // namespace kt
