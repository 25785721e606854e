#pragma once

#include "app/core/document/document_state.h"

namespace kt {

/// What a command changes, and nothing else: whatever is not set stays as it is.
struct DocumentChange {
    std::optional<Board> board{};
    /// Squares of the same board that become blocked if they are free, and free if they are blocked.
    std::vector<Square> toggled{};
    std::optional<std::optional<Square>> start{};
    std::optional<Ending> ending{};
    std::optional<Conditions> conditions{};
    std::optional<Strategy> strategy{};
    std::optional<std::optional<Strategy>> rival{};
    std::optional<Content> content{};
    /// For a HandMadePath that keeps its first square. It takes a byte per move, where new content takes the whole
    /// path.
    std::optional<PathEdit> pathEdit{};
    std::optional<Tool> tool{};
    std::optional<bool> autoStandsIn{};
    std::optional<DocumentId> id{};
    std::optional<Revision> revision{};
    std::optional<HandGame> game{};
    std::optional<Choices> choices{};

    /// Makes the change and stores the old values, so applying it again undoes it.
    void swapWith(DocumentState& state);
};

} // namespace kt
