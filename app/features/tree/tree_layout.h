#pragma once

#include "solver/analysis/search_tree.h"

#include <QRectF>

#include <memory>

namespace kt {

/// Computes the position of each node of a search tree, in units that suit a font size of 12. The path runs along y = 0
/// from left to right, and the branches that were taken back hang below it:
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

    /// The part of a node that lies under a point.
    struct Hit {
        int node = 0;
        /// Whether the point is on the triangle or button that expands or collapses the node, not on the node itself.
        bool isHandle = false;

        friend bool operator==(Hit, Hit) = default;
    };

    /// Says where the tree is shown. In a picture, expanded branches have no buttons for collapsing them.
    enum class Medium : std::uint8_t { View, Picture };

    /// `nameLength` is the number of characters in the longest name of a square.
    TreeLayout(std::shared_ptr<const SearchTree> tree, int nameLength, Medium medium);

    const SearchTree& tree() const { return *m_tree; }
    /// Returns the index of the last node on the current path, where the knight stands.
    int tip() const { return m_tip; }
    QPointF centreOf(int node) const { return m_places[node].centre; }
    /// Returns the box of a node's shape: a disc on the path, a name tag for a branch, or a dot for an untried move.
    QRectF shapeOf(int node) const;
    /// Returns the box of a collapsed branch's triangle or an expanded branch's collapse button, or else an empty box.
    QRectF handleOf(int node) const;
    QRectF bounds() const { return m_bounds; }
    std::optional<Hit> hitAt(QPointF point) const;

private:
    struct Place {
        QPointF centre;
        /// The total width of the branches that hang from this node.
        double widthBelow = 0;
        /// The left edge of the next branch to be placed under this node.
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
