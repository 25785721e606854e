#include "app/render/tree_diagram.h"

#include "app/render/canvas.h"
#include "app/wording/cost_text.h"
#include "app/wording/words.h"

#include <set>

namespace kt {
namespace {

constexpr double spineY = 150;
constexpr double apexY = 250;
constexpr double nodeRadius = 19;
constexpr double nodeSpacing = 56;
constexpr double widestTriangle = 190;
constexpr double narrowestColumn = 104;

QFont plainFont(int pixels)
{
    QFont font = numberFont(pixels);
    font.setWeight(QFont::Normal);
    return font;
}

} // namespace

TreeDiagram::TreeDiagram(const Explanation& explanation, const Theme& theme)
    : m_explanation(explanation), m_theme(theme)
{
    const std::vector<const Branch*> branches = chosenBranches();
    std::set<MoveNumber> moves{explanation.tour ? 1 : 0, explanation.tour ? explanation.tour->length() : 0};
    for (const Branch* branch : branches) {
        m_dearest = std::max(m_dearest, branch->cost.backtracks);
        moves.insert({branch->move - 1, explanation.tour ? branch->move : 0});
    }

    // Each node stands above the middle of its own triangles, which go side by side.
    double x = 0;
    double edge = 0;
    for (const MoveNumber move : moves) {
        if (!m_nodes.empty())
            x += move == m_nodes.back().move + 1 ? nodeSpacing : 2 * nodeSpacing;
        std::vector<const Branch*> own = branches;
        std::erase_if(own, [move](const Branch* branch) { return branch->move != move + 1; });
        const auto columnOf = [this](const Branch* branch) { return std::max(narrowestColumn, widthOf(*branch) + 14); };
        double width = 0;
        for (const Branch* branch : own)
            width += columnOf(branch);
        if (!own.empty()) {
            x = std::max(x, edge + width / 2);
            edge = x - width / 2;
        }
        for (const Branch* branch : own) {
            m_triangles.push_back({branch, x, edge + columnOf(branch) / 2});
            edge += columnOf(branch);
        }
        m_nodes.push_back({move, x});
    }
    const double content = std::max(x, edge);
    m_size = {std::max(1100.0, content + 140), branches.empty() ? 230.0 : apexY + widestTriangle + 110};
    m_margin = (m_size.width() - content) / 2;
}

std::vector<const Branch*> TreeDiagram::chosenBranches() const
{
    std::vector<const Branch*> branches;
    for (const Branch& branch : m_explanation.branches)
        branches.push_back(&branch);
    if (std::ssize(branches) > mostBranches) {
        std::stable_sort(branches.begin() + 1, branches.end(), [](const Branch* one, const Branch* other) {
            return one->cost.backtracks > other->cost.backtracks;
        });
        branches.resize(mostBranches);
        std::ranges::sort(branches);
    }
    return branches;
}

/// By the logarithm, since one branch is often a million times another.
double TreeDiagram::widthOf(const Branch& branch) const
{
    constexpr double narrowest = 22;
    return narrowest +
           (widestTriangle - narrowest) * std::log(branch.cost.backtracks) / std::log(std::max(m_dearest, 1000.0));
}

QString TreeDiagram::caption() const
{
    if (m_explanation.branches.empty())
        return {};
    const QString legend =
        tr("Each triangle is a branch that fails, with its backtracks; its size grows with their logarithm.");
    const auto hidden = static_cast<int>(m_explanation.branches.size() - m_triangles.size());
    return Words::sentences(legend, hidden > 0 ? tr("%n smaller one(s) are left out.", nullptr, hidden) : QString());
}

void TreeDiagram::draw(QPainter& painter) const
{
    painter.save();
    // A little larger, so that rounding leaves no strip of the picture bare.
    painter.fillRect(QRect({}, size()).adjusted(0, 0, 8, 8), QColor(m_theme.page));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(numberFont(20));
    painter.setPen(QColor(m_theme.ink));
    painter.drawText(QRectF(40, 16, m_size.width() - 80, 80), Qt::AlignCenter | Qt::TextWordWrap,
                     CostText::summary(m_explanation));
    drawCentredText(painter, {m_size.width() / 2, m_size.height() - 30}, caption(), plainFont(16), m_theme.faintInk);
    painter.translate(m_margin, 0);
    for (const Triangle& triangle : m_triangles)
        drawTriangle(painter, triangle);
    drawSpine(painter);
    painter.restore();
}

void TreeDiagram::drawSpine(QPainter& painter) const
{
    const BoardSize size = m_explanation.puzzle.board.size();
    const auto colourAt = [&](MoveNumber move) {
        return m_theme.path.at((move - 1.0) / std::max(1, m_explanation.puzzle.board.freeCount() - 1));
    };
    for (std::size_t index = 1; index < m_nodes.size(); ++index) {
        const bool skipsMoves = m_nodes[index].move > m_nodes[index - 1].move + 1;
        painter.setPen(
            QPen(QColor(colourAt(m_nodes[index].move)), 4, skipsMoves ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(m_nodes[index - 1].x, spineY, m_nodes[index].x, spineY));
    }
    for (const Node& node : m_nodes) {
        const QPointF centre(node.x, spineY);
        PainterCanvas(painter).stroke(centre, centre, node.move == 0 ? 10 : 2 * nodeRadius,
                                      node.move == 0 ? m_theme.faintInk : colourAt(node.move));
        if (node.move == 0)
            continue;
        const QString number = QString::number(node.move);
        drawCentredText(painter, centre, number, numberFont(std::min(16, 46 / static_cast<int>(number.size()))),
                        inkOn(colourAt(node.move)));
        drawCentredText(painter, centre - QPointF(0, nodeRadius + 14),
                        Words::square(m_explanation.tour->squareAt(node.move), size), plainFont(15), m_theme.faintInk);
    }
}

void TreeDiagram::drawTriangle(QPainter& painter, const Triangle& triangle) const
{
    const Branch& branch = *triangle.branch;
    const bool isFirst = &branch == &m_explanation.branches.front();
    const double width = widthOf(branch);
    const QPointF apex(triangle.x, apexY);
    const double base = apexY + 0.87 * width;
    painter.setPen(QPen(QColor(m_theme.warning), isFirst ? 3 : 1.5, Qt::DashLine, Qt::RoundCap));
    painter.drawLine(QPointF(triangle.parentX, spineY), apex);
    painter.setPen(QPen(QColor(m_theme.warning), isFirst ? 3 : 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(mix(m_theme.page, m_theme.warning, isFirst ? 0.4 : 0.15)));
    painter.drawPolygon(QPolygonF({apex, {apex.x() + width / 2, base}, {apex.x() - width / 2, base}}));
    drawCentredText(painter, {apex.x(), base + 18}, Words::square(branch.square, m_explanation.puzzle.board.size()),
                    plainFont(15), m_theme.faintInk);
    const QString figure = CostText::figure(branch.cost);
    drawCentredText(painter, {apex.x(), base + 40}, figure,
                    numberFont(std::min(
                        16, qRound(1.55 * std::max(width, narrowestColumn - 8) / static_cast<double>(figure.size())))),
                    m_theme.ink);
}

} // namespace kt
