#pragma once

#include "app/core/document/document_state.h"

namespace kt {

/// The parts of a DocumentState that one command changes. A member that is not set leaves its part unchanged.
struct DocumentChange {
    std::optional<Board> board{};
    /// The squares that become blocked if they are free, and free if they are blocked.
    std::vector<Square> toggled{};
    std::optional<std::optional<Square>> start{};
    std::optional<Ending> ending{};
    std::optional<Conditions> conditions{};
    std::optional<Strategy> strategy{};
    std::optional<std::optional<Strategy>> rival{};
    std::optional<Content> content{};
    /// The moves to remove from and add to the end of a hand-made path. This takes one byte for each changed move,
    /// which is much less than a copy of the whole path.
    std::optional<PathEdit> pathEdit{};
    std::optional<Tool> tool{};
    std::optional<bool> isAutoForcedBySize{};
    std::optional<DocumentId> id{};
    std::optional<Revision> revision{};
    std::optional<HandGame> game{};
    std::optional<Choices> choices{};

    /// Makes the change and stores the old values, so applying it again undoes it.
    void swapWith(DocumentState& state);
};

} // namespace kt
