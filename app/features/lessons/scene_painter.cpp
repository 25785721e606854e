#include "app/features/lessons/scene_painter.h"

#include "app/core/render/depth_plot.h"
#include "app/core/render/legend.h"
#include "app/core/render/text_block.h"
#include "app/core/wording/explanations.h"
#include "app/core/wording/words.h"
#include "app/features/code/code_painter.h"
#include "app/features/code/cpp_listing.h"
#include "app/features/code/pseudocode.h"
#include "app/features/code/stack_rows.h"
#include "app/features/rules/candidate_rows.h"
#include "app/views/board/board_animator.h"
#include "app/views/widgets/virtual_list.h"

#include <QPainter>

namespace kt {

namespace {

/// The same candidates and scores, with nothing to tell which is chosen: not even their order.
NextStep withoutChoice(NextStep nextStep)
{
    nextStep.step.reset();
    std::ranges::sort(nextStep.candidates, {}, &Candidate::square);
    return nextStep;
}

QPointF cornerToCentre(QSizeF size, const QRectF& area)
{
    return (area.center() - QPointF(size.width(), size.height()) / 2).toPoint();
}

} // namespace

ScenePainter::ScenePainter(Scene scene, ColourScheme scheme, int pixelSize)
    : m_scene(std::move(scene)), m_look{scheme}, m_palette(paletteOf(m_look.theme())),
      m_pixelSize(pixelSize), m_running{.stack = m_scene.frame.stack}
{
    const StopDisplay& display = m_scene.display;
    if (display.shows(Item::Code) && m_scene.frame.lastStep && m_scene.isFollowable)
        m_running = LineSteps::at(display.line, m_scene.frame, *m_scene.path, m_scene.request, display.form);
    m_snapshot = snapshot();
}

QString ScenePainter::nameOf(Item item)
{
    switch (item) {
    case Item::Code: return tr("Code");
    case Item::Stack: return tr("Stack");
    case Item::Tree: return tr("Tree");
    case Item::Why: return tr("Why");
    case Item::Scores: return tr("Scores");
    case Item::Mistake: return tr("Mistake");
    case Item::Heat: return tr("Heat map");
    case Item::Colours: break;
    }
    return tr("Two colours");
}

BoardSnapshot ScenePainter::snapshot() const
{
    const Frame& frame = m_scene.frame;
    const StopDisplay& display = m_scene.display;
    SnapshotBuilder builder(m_scene.request.puzzle, m_scene.path, frame);
    if (display.shows(Item::Heat))
        builder.addHeat();
    if (display.shows(Item::Colours))
        builder.addColours(m_scene.request.puzzle.startOrDefault());
    if (!m_scene.path)
        return builder.snapshot();
    const Explanation* forecast = display.shows(Item::Mistake) ? m_scene.forecast : nullptr;
    if (forecast)
        builder.addMistake(*forecast);
    if (m_scene.animator)
        m_scene.animator->addTo(builder);
    if (!m_scene.isFollowable || builder.snapshot().knightInFlight)
        return builder.snapshot();

    builder.addTakenBack(frame.lastStep);
    builder.addProbes(m_running.probes);
    if (!m_scene.hidesChoice) {
        builder.addDeadEnd();
        builder.addPruning();
        const Branch* mistake = builder.snapshot().mistake ? forecast->branchOf(*m_scene.path) : nullptr;
        if (mistake && mistake->reason && mistake->move == frame.tally.depth())
            builder.addProof(*mistake->reason);
    }
    if (display.shows(Item::Scores) && m_running.probes.empty()) {
        // Without a ranking, the only score is the order of trying, which is the answer.
        if (m_scene.hidesChoice && Explanations::heading(frame.nextStep, 0).isEmpty())
            builder.addCandidates();
        else
            builder.addScores(m_scene.hidesChoice ? withoutChoice(frame.nextStep) : frame.nextStep);
    }
    return builder.snapshot();
}

Picture ScenePainter::pictureIn(const QRectF& area) const
{
    return {m_snapshot.board.size(),
            {.longerSide = std::max(PictureOptions::minSide, static_cast<int>(area.width())),
             .look = m_look,
             .isForProjector = true}};
}

void ScenePainter::drawBoard(QPainter& painter, const QRectF& area) const
{
    const Picture picture = pictureIn(area);
    painter.save();
    painter.translate(cornerToCentre(picture.size(), area));
    picture.draw(painter, m_snapshot);
    painter.restore();
}

std::optional<Square> ScenePainter::squareAt(QPointF point, const QRectF& boardArea) const
{
    const Picture picture = pictureIn(boardArea);
    const Square square = picture.camera().squareAt(point - cornerToCentre(picture.size(), boardArea));
    return m_snapshot.board.size().contains(square) ? std::optional(square) : std::nullopt;
}

void ScenePainter::drawLegend(QPainter& painter, const QRectF& area) const
{
    painter.setFont(scalableFont(static_cast<int>(0.6 * area.height())));
    Legend(m_snapshot).draw(painter, area, Qt::AlignHCenter, m_look.theme());
}

QString ScenePainter::tally() const
{
    return Words::tally(m_scene.frame.tally);
}

QString ScenePainter::describeBoard() const
{
    const BoardSize size = m_snapshot.board.size();
    if (m_snapshot.length == 0)
        return tr("The empty %1 board").arg(Words::size(size));
    return tr("The %1 board after move %2, to %3")
        .arg(Words::size(size), Words::move(m_snapshot.length),
             Words::square(m_snapshot.tour->squareAt(m_snapshot.length), size));
}

void ScenePainter::drawTimeline(QPainter& painter, const QRectF& area) const
{
    const Theme& theme = m_look.theme();
    const StepCount step = m_scene.frame.tally.steps();
    const MoveNumber squares = m_snapshot.board.freeCount();
    painter.save();
    painter.setPen(m_palette.mid().color());
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    DepthPlot(m_scene.frame, squares, {0, std::max<StepCount>(step, squares)}, area)
        .draw(painter, step, theme.accent, theme.warning);
    painter.restore();
}

std::vector<ScenePainter::PanelRow> ScenePainter::panelRows() const
{
    const double listHeight = m_scene.display.shows(Item::Why) && m_scene.display.shows(Item::Stack) ? 16 : 9;
    const double treeHeight = m_scene.display.openBranches.empty() ? 10 : 18;
    std::vector<PanelRow> rows{{{Item::Code}, 15}, {{Item::Why, Item::Stack}, listHeight}, {{Item::Tree}, treeHeight}};
    // A tour that Auto has built has nothing to show in them.
    for (PanelRow& row : rows)
        std::erase_if(row.items, [this](Item item) { return !isSearch() || !m_scene.display.shows(item); });
    std::erase_if(rows, [](const PanelRow& row) { return row.items.empty(); });
    return rows;
}

double ScenePainter::heightOf(const std::vector<PanelRow>& rows)
{
    double lines = 0;
    for (const PanelRow& row : rows)
        lines += row.height;
    return lines;
}

double ScenePainter::preferredPanelHeight() const
{
    return 1.3 * m_pixelSize * heightOf(panelRows());
}

std::vector<ScenePainter::Panel> ScenePainter::panelsIn(const QRectF& area) const
{
    const double gap = 0.4 * m_pixelSize;
    std::vector<PanelRow> rows = panelRows();
    QRectF rest = area.adjusted(0, 0, gap, gap);
    std::vector<Panel> panels;
    const auto add = [&](Item item, const QRectF& cell) { panels.push_back({item, cell.adjusted(0, 0, -gap, -gap)}); };
    // Code needs height more than width, so in a wide area it has a column of its own.
    const bool isCodeBeside =
        rows.size() > 1 && rows.front().items.front() == Item::Code && area.width() > 1.3 * area.height();
    if (isCodeBeside) {
        const double width =
            (rows.size() == 2 && rows.back().items == std::vector{Item::Stack} ? 0.62 : 0.5) * rest.width();
        add(Item::Code, {rest.topLeft(), QSizeF(width, rest.height())});
        rest.setLeft(rest.left() + width);
        rows.erase(rows.begin());
    }
    const double lineHeight = rest.height() / heightOf(rows);
    for (const PanelRow& row : rows) {
        // Beside the code there is no room for two panels side by side.
        const QSizeF whole(rest.width(), row.height * lineHeight);
        const auto count = static_cast<double>(row.items.size());
        QRectF cell(rest.topLeft(), isCodeBeside ? QSizeF(whole.width(), whole.height() / count)
                                                 : QSizeF(whole.width() / count, whole.height()));
        for (const Item item : row.items) {
            add(item, cell);
            cell.translate(isCodeBeside ? QPointF(0, cell.height()) : QPointF(cell.width(), 0));
        }
        rest.setTop(rest.top() + whole.height());
    }
    return panels;
}

QRectF ScenePainter::contentOf(const Panel& panel) const
{
    return panel.area.marginsRemoved(QMarginsF(0.45, 1.15, 0.45, 0.25) * m_pixelSize);
}

std::optional<FittedTree> ScenePainter::treeIn(const Panel& panel) const
{
    if (panel.item != Item::Tree || !m_scene.frame.tree)
        return std::nullopt;
    SearchTree tree = *m_scene.frame.tree;
    if (m_scene.forecast && m_scene.display.shows(Item::Mistake))
        markMistakes(tree, *m_scene.forecast);
    // They are listed best first. They are also last in the list, so no other node loses its place.
    if (m_scene.hidesChoice)
        std::erase_if(tree, [](const TreeNode& node) { return node.kind == TreeNode::Kind::Untried; });
    return FittedTree(tree, m_snapshot.board, contentOf(panel), m_pixelSize);
}

std::optional<TreeNode> ScenePainter::branchAt(QPointF point, const Panel& panel) const
{
    const auto tree = treeIn(panel);
    return tree ? tree->branchAt(point) : std::nullopt;
}

void ScenePainter::drawPanel(QPainter& painter, const Panel& panel) const
{
    const QRectF content = contentOf(panel);
    const auto tree = treeIn(panel);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_palette.midlight().color());
    painter.setBrush(m_palette.base());
    painter.drawRoundedRect(panel.area, 0.3 * m_pixelSize, 0.3 * m_pixelSize);

    const QRectF heading(QPointF(content.left(), panel.area.top()), content.topRight());
    painter.setPen(m_palette.placeholderText().color());
    painter.setFont(scalableFont(m_pixelSize * 2 / 3));
    painter.drawText(heading, Qt::AlignVCenter, nameOf(panel.item));
    if (tree && tree->branchesLeftOut() > 0)
        painter.drawText(heading, Qt::AlignVCenter | Qt::AlignRight,
                         tr("%n smaller branch(es) not shown", nullptr, tree->branchesLeftOut()));

    painter.setFont(scalableFont(m_pixelSize));
    if (tree) {
        tree->draw(painter, m_look.theme());
    } else if (panel.item == Item::Code) {
        const StopDisplay& display = m_scene.display;
        const Listing listing = display.language == CodeLanguage::Cpp ? cppListing(m_scene.request, display.form)
                                                                      : Pseudocode::of(m_scene.request, display.form);
        drawCode(painter, content, listing, m_running.line, m_palette);
    } else if (panel.item == Item::Stack) {
        drawRows(painter, content, StackRows(m_running.stack, m_snapshot.board, m_scene.hidesChoice), true);
    } else if (panel.item == Item::Why && m_scene.isFollowable) {
        drawWhy(painter, content);
    }
    painter.restore();
}

void ScenePainter::drawWhy(QPainter& painter, QRectF area) const
{
    const NextStep nextStep = m_scene.hidesChoice ? withoutChoice(m_scene.frame.nextStep) : m_scene.frame.nextStep;
    // The sentence has its room even while it is hidden, so that the table stays where it is.
    const QSizeF room(area.width(), std::min(3.0 * m_pixelSize, 0.35 * area.height()));
    const QString reason =
        m_scene.frame.hasTour ? tr("The tour is complete.") : Explanations::of(nextStep, m_snapshot.board.size());
    TextBlock({{reason, m_palette.text().color()}}, m_pixelSize, room).draw(painter, area.topLeft());
    area.setTop(area.top() + room.height());
    const CandidateRows rows(m_scene.frame.hasTour ? NextStep() : nextStep, m_snapshot.board.size());
    drawRows(painter, area, rows, rows.hasHeadings());
}

/// The text shrinks to show every row, but only while it stays easy to read. Then a last line says how many are
/// missing.
template <typename Rows>
void ScenePainter::drawRows(QPainter& painter, const QRectF& area, const Rows& rows, bool hasHeadings) const
{
    constexpr double lineSpacing = 1.35;
    constexpr double charactersInRow = 17;
    if (rows.count() == 0)
        return;
    const int first = hasHeadings ? VirtualList::headings : 0;
    const double toFitHeight = std::max(0.55 * m_pixelSize, area.height() / (lineSpacing * (rows.count() - first)));
    const QFont font =
        scalableFont(static_cast<int>(std::min({1.0 * m_pixelSize, toFitHeight, area.width() / charactersInRow})));
    QRect rect = area.toRect();
    rect.setHeight(static_cast<int>(lineSpacing * font.pixelSize()));
    const int room = first + static_cast<int>(area.height() / rect.height());
    const int shown = room >= rows.count() ? rows.count() : std::max(0, room - 1);
    for (int row = first; row < shown; ++row) {
        painter.save();
        painter.setFont(font);
        painter.setPen((row < 0 ? m_palette.placeholderText() : m_palette.text()).color());
        rows.paint(painter, rect, row, m_palette);
        painter.restore();
        rect.translate(0, rect.height());
    }
    if (shown < rows.count()) {
        painter.setFont(font);
        painter.setPen(m_palette.placeholderText().color());
        painter.drawText(rect, Qt::AlignVCenter, tr("and %1 more").arg(Words::number(rows.count() - shown)));
    }
}

} // namespace kt
