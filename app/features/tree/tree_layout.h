#pragma once

#include "solver/analysis/search_tree.h"

#include <QRectF>

#include <memory>

namespace kt {

/// Where each node of a tree goes, in units that suit text 12 high. The path runs along y = 0 from left to right, and
/// what was taken back hangs below it:
///
///       d5    c7    a8    b6            the squares' names
///       \|/    |             / o c4     untried moves are whiskers, and at the knight a fan
///      (1)---(2)---(3)---(4)---o d7     the path
///             |           |
///            [e8]        [a4]           each branch's own square
///             /\         (-)            a triangle if it is closed, and a handle if it is open
///            /__\        / \            with its own branches below
///            1,204    [c5]  [b2]
class TreeLayout {
public:
    static constexpr double discRadius = 12;
    static constexpr double tagHeight = 17;

    /// A part of a node that can be pointed at.
    struct Hit {
        int node = 0;
        /// Its triangle or its handle, and not its square.
        bool isHandle = false;

        friend bool operator==(Hit, Hit) = default;
    };

    /// A picture has no handles to close its open branches with.
    enum class Medium : std::uint8_t { View, Picture };

    /// `nameLength` is that of the longest name of a square.
    TreeLayout(std::shared_ptr<const SearchTree> tree, int nameLength, Medium medium);

    const SearchTree& tree() const { return *m_tree; }
    /// The last node of the path.
    int tip() const { return m_tip; }
    QPointF centreOf(int node) const { return m_places[node].centre; }
    /// A disc on the path, a tag with its name off it, and a dot if it is untried.
    QRectF shapeOf(int node) const;
    /// The triangle of a closed branch, or the handle that closes an open one. Empty if it has neither.
    QRectF handleOf(int node) const;
    QRectF bounds() const { return m_bounds; }
    std::optional<Hit> hitAt(QPointF point) const;

private:
    struct Place {
        QPointF centre;
        /// Of the branches that hang from it, side by side.
        double widthBelow = 0;
        /// Where the next of them begins.
        double nextLeft = 0;
        int branchCount = 0;
        int untriedCount = 0;
        int untriedPlaced = 0;
    };

    double widthOf(int branch) const;
    void placeOnPath(int node, double& rightEdge);
    void placeBranch(int node);
    void placeUntried(int node);

    std::shared_ptr<const SearchTree> m_tree;
    double m_tagWidth;
    Medium m_medium;
    std::vector<Place> m_places;
    int m_tip = 0;
    QRectF m_bounds;
};

} // namespace kt
