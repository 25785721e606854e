#include "app/features/tree/tree_layout.h"

#include <QLineF>

#include <cmath>

namespace kt {

namespace {

using Kind = TreeNode::Kind;

constexpr double characterWidth = 7.6;
constexpr double handleSide = 13;

/// Returns a width that grows with the logarithm of a branch's backtracks, which can differ by a factor of a million.
double triangleWidth(const Cost& cost)
{
    return std::min(120.0, 12 + 9 * std::log10(cost.backtracks));
}

double figureWidth(const Cost& cost)
{
    const double digits = std::min(12.0, std::floor(std::log10(cost.backtracks)) + 1);
    return characterWidth * (1.17 * digits + (cost.isExact ? 0 : 2));
}

} // namespace

TreeLayout::TreeLayout(std::shared_ptr<const SearchTree> tree, int nameLength, Medium medium)
    : m_tree(std::move(tree)), m_tagWidth(characterWidth * nameLength + 9), m_medium(medium), m_places(m_tree->size())
{
    // A node comes after its parent, so a backward pass can add up the widths, and a forward pass can place the nodes.
    const SearchTree& nodes = *m_tree;
    for (int index = static_cast<int>(nodes.size()) - 1; index > 0; --index) {
        Place& parent = m_places[nodes[index].parent];
        if (nodes[index].isBranch()) {
            parent.widthBelow += widthOf(index);
            ++parent.branchCount;
        } else if (nodes[index].kind == Kind::Untried) {
            ++parent.untriedCount;
        } else {
            m_tip = std::max(m_tip, index);
        }
    }
    double rightEdge = 0;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        if (nodes[index].kind == Kind::OnPath)
            placeOnPath(index, rightEdge);
        else
            nodes[index].isBranch() ? placeBranch(index) : placeUntried(index);
        // The bounds include the labels: above the path, to the right of untried moves, and below failed branches.
        const double above = nodes[index].kind == Kind::OnPath ? 32 : 6;
        const double after = nodes[index].kind == Kind::Untried ? m_tagWidth : 6;
        const QRectF handle = handleOf(index);
        const double below = nodes[index].isBranch() ? 14 : 6;
        m_bounds |= shapeOf(index).adjusted(-6, -above, after, below) |
                    (handle.isEmpty() ? handle : handle.adjusted(0, 0, 0, 22));
    }
    m_bounds.setLeft(std::min(m_bounds.left(), 0.0));
    m_bounds.setRight(std::max(m_bounds.right(), rightEdge));
}

double TreeLayout::widthOf(int branch) const
{
    constexpr double gap = 5;
    const TreeNode& node = tree()[branch];
    if (node.kind == Kind::Closed && node.hasChildren())
        return gap + std::max({m_tagWidth, triangleWidth(node.cost), figureWidth(node.cost)});
    return std::max(gap + m_tagWidth, m_places[branch].widthBelow);
}

void TreeLayout::placeOnPath(int node, double& rightEdge)
{
    const TreeNode& own = tree()[node];
    const double spacing = std::max(2 * discRadius + 7, m_tagWidth);
    const bool skipsMoves = own.move > tree()[own.parent].move + 1;
    Place& place = m_places[node];
    double x = node == 0 ? 0 : centreOf(own.parent).x() + (skipsMoves ? 2.2 : 1) * spacing;
    if (place.branchCount > 0) {
        x = std::max(x, rightEdge + place.widthBelow / 2);
        rightEdge = x + place.widthBelow / 2;
    }
    place.centre = {x, 0};
    place.nextLeft = x - place.widthBelow / 2;
}

void TreeLayout::placeBranch(int node)
{
    const int parent = tree()[node].parent;
    const double width = widthOf(node);
    const bool isForced =
        tree()[parent].kind == Kind::Open && handleOf(parent).isEmpty() && m_places[parent].branchCount == 1;
    // A picture cannot be scrolled, so its rows are closer together.
    const double dropInView = isForced ? 25 : 48;
    const double dropInPicture = isForced ? 22 : 34;
    const double drop = m_medium == Medium::View ? dropInView : dropInPicture;
    Place& place = m_places[node];
    place.centre = {m_places[parent].nextLeft + width / 2, centreOf(parent).y() + drop};
    place.nextLeft = place.centre.x() - place.widthBelow / 2;
    m_places[parent].nextLeft += width;
}

void TreeLayout::placeUntried(int node)
{
    const int parent = tree()[node].parent;
    Place& from = m_places[parent];
    const double offCentre = from.untriedPlaced++ - (from.untriedCount - 1) / 2.0;
    const double clearance = std::max(52.0, from.widthBelow / 2 + 14);
    m_places[node].centre =
        from.centre + (parent == m_tip ? QPointF(clearance, 14 * offCentre)
                                       : QLineF::fromPolar(discRadius + 8, 90 - 15 * offCentre).p2());
}

QRectF TreeLayout::shapeOf(int node) const
{
    const TreeNode& own = tree()[node];
    QPointF half = own.isBranch() ? QPointF(m_tagWidth, tagHeight) / 2 : QPointF(discRadius, discRadius);
    if (own.kind == Kind::Untried || node == 0)
        half = own.parent == m_tip || node == 0 ? QPointF(3.5, 3.5) : QPointF(1.8, 1.8);
    return {centreOf(node) - half, centreOf(node) + half};
}

QRectF TreeLayout::handleOf(int node) const
{
    const TreeNode& own = tree()[node];
    // An only child gets no collapse button, because it is expanded and collapsed together with its parent.
    const bool isForced =
        own.kind == Kind::Open && tree()[own.parent].kind == Kind::Open && m_places[own.parent].branchCount == 1;
    if (!own.hasChildren() || isForced || (own.kind == Kind::Open && m_medium == Medium::Picture))
        return {};
    const double width = own.kind == Kind::Open ? handleSide : triangleWidth(own.cost);
    return {centreOf(node).x() - width / 2, shapeOf(node).bottom(), width,
            own.kind == Kind::Open ? handleSide : 0.75 * width};
}

std::optional<TreeLayout::Hit> TreeLayout::hitAt(QPointF point) const
{
    constexpr QMarginsF slack(2, 2, 2, 2);
    for (int index = 1; index < std::ssize(tree()); ++index) {
        if (shapeOf(index).marginsAdded(slack).contains(point))
            return Hit{index, false};
        if (const QRectF handle = handleOf(index); !handle.isEmpty() && handle.marginsAdded(slack).contains(point))
            return Hit{index, true};
    }
    return std::nullopt;
}

} // namespace kt
