#include "app/features/tree/tree_view.h"

#include "app/core/wording/retranslation.h"
#include "app/features/tree/tree_painter.h"
#include "app/views/widgets/arrow_keys.h"
#include "app/views/widgets/icons.h"
#include "app/views/widgets/widgets.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

namespace kt {

namespace {

/// The smallest automatic zoom, as a fraction of the default scale. Below it, the text is hard to read.
constexpr double minAutoZoom = 0.72;

bool isTreeKey(const QKeyEvent& event)
{
    const bool isPlain = (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
    return isPlain && (directionOf(event) || zoomOf(event) || event.key() == Qt::Key_Space || event.key() == Qt::Key_0);
}

} // namespace

TreeView::TreeView(RunPlayer& player, const SearchForecast& forecast, const Quiz& quiz, const Settings& settings)
    : m_player(player), m_settings(settings), m_tree(player, forecast, quiz, this)
{
    keepTranslated(this, [this] { setAccessibleName(tr("Tree")); });
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&m_tree, &LiveTree::changed, this, &TreeView::refresh);
    connect(&player, &RunPlayer::runReplaced, this, [this] {
        m_wasZoomed = m_staysWhole = false;
        m_follows = true;
        m_camera = {};
    });
}

QWidget* TreeView::makeButtons(QAction* exportTree)
{
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(0);
    const auto add = [&](Glyph glyph, const char* text, auto command) {
        auto* action = new QAction(iconOf(glyph), QString(), this);
        keepTranslated(action, [=] { action->setText(tr(text)); });
        connect(action, &QAction::triggered, this, command);
        row->addWidget(buttonFor(action, ButtonStyle::Flat, Qt::ToolButtonIconOnly));
    };
    auto* openAll = new QAction(this);
    openAll->setObjectName("openAllBranches");
    keepTranslated(openAll, [openAll] { openAll->setText(tr("Open All")); });
    connect(openAll, &QAction::triggered, this, [this] {
        m_wasZoomed = false;
        m_staysWhole = true;
        m_tree.openAll();
    });
    row->addWidget(buttonFor(openAll, ButtonStyle::Flat));
    const auto offer = [this, openAll] { openAll->setEnabled(m_tree.canOpenAll()); };
    connect(&m_tree, &LiveTree::changed, openAll, offer);
    offer();
    add(Glyph::ZoomOut, QT_TR_NOOP("Zoom Out of the Tree"), [this] { zoomBy(1 / 1.4, viewArea().center()); });
    add(Glyph::ZoomIn, QT_TR_NOOP("Zoom into the Tree"), [this] { zoomBy(1.4, viewArea().center()); });
    add(Glyph::Fit, QT_TR_NOOP("Fit the Tree"), &TreeView::fit);
    row->addWidget(buttonFor(exportTree, ButtonStyle::Flat));
    return buttons;
}

QRectF TreeView::viewArea() const
{
    return QRectF(rect()).adjusted(10, 6, -10, -fontMetrics().height() - 4);
}

double TreeView::defaultScale() const
{
    constexpr double roomForTriangles = 160;
    return std::clamp(viewArea().height() / roomForTriangles, 0.75,
                      std::max(1.0, QFontInfo(font()).pixelSize() / 11.0));
}

void TreeView::refresh()
{
    // During playback the user may be looking at earlier moves, so only a manual step resumes following the knight.
    if (std::exchange(m_step, m_player.frame().tally.steps()) != m_step && !m_player.isMoving())
        m_follows = true;

    if (const TreeLayout* layout = m_tree.layout()) {
        const bool isWhole = !m_wasZoomed && tryFitWholeTree();
        if (m_follows && !isWhole)
            followKnight();
        if (const auto opened = m_tree.nodeArrivingAt(m_justOpened);
            opened && layout->tree()[*opened].kind == TreeNode::Kind::Open)
            revealInside(*opened);
        m_camera.keepWithin(layout->bounds(), viewArea());
    }
    showPointedAt();
    update();
}

bool TreeView::tryFitWholeTree()
{
    constexpr double maxAutoZoom = 1.6;
    const double fitting = TreeCamera::scaleToFit(m_tree.layout()->bounds(), viewArea());
    m_staysWhole = m_staysWhole && m_player.frame().tally.steps() <= LiveTree::maxStepsToOpen;
    if (fitting < minAutoZoom * defaultScale() && !m_staysWhole)
        return false;
    // During playback the scale only shrinks, because zooming in and out at every step would be hard to watch.
    m_camera.scale =
        std::min(fitting, m_player.isMoving() && m_step > 1 ? m_camera.scale : maxAutoZoom * defaultScale());
    return true;
}

void TreeView::followKnight()
{
    const TreeLayout& layout = *m_tree.layout();
    const SearchTree& tree = layout.tree();
    const QRectF knight(QPointF(layout.centreOf(layout.tip()).x() - 60, layout.bounds().top()),
                        QPointF(layout.bounds().right(), 0));
    QRectF wanted = knight;
    for (int index = 0; index < std::ssize(tree); ++index) {
        if (tree[index].isMistake)
            wanted.setLeft(std::min(knight.left(), layout.centreOf(index).x() - 70));
    }
    if (!m_wasZoomed) {
        const double normal = defaultScale();
        const double fitting = std::clamp(viewArea().width() / wanted.width(), minAutoZoom * normal, normal);
        m_camera.scale =
            m_player.isMoving() && m_step > 1 ? std::clamp(m_camera.scale, minAutoZoom * normal, fitting) : fitting;
    }
    // `wanted` spans from a move that no tour can follow to the knight. If it is too wide, reveal() shows its right
    // end, the knight. Once the run has ended, that end is cut off so that the wrong move is shown instead.
    if (m_player.frame().isAtEnd)
        wanted.setWidth(std::min(wanted.width(), viewArea().width() / m_camera.scale));
    m_camera.reveal(wanted, viewArea());
}

void TreeView::revealInside(int node)
{
    const TreeLayout& layout = *m_tree.layout();
    m_justOpened = 0;
    std::vector<int> inside = m_tree.branchesOf(node);
    while (inside.size() == 1 && layout.tree()[inside.front()].kind == TreeNode::Kind::Open)
        inside = m_tree.branchesOf(inside.front());
    QRectF choices;
    for (const int branch : inside)
        choices |= (layout.shapeOf(branch) | layout.handleOf(branch)).adjusted(-25, -30, 25, 24);
    const QRectF withPath = choices | layout.shapeOf(layout.tree()[node].parent).adjusted(0, -4, 0, 0);
    if (!m_wasZoomed) {
        const double fitting = std::max(minAutoZoom * defaultScale(), TreeCamera::scaleToFit(withPath, viewArea()));
        m_camera.zoomAround(m_camera.map(layout.shapeOf(node)).center(), std::min(m_camera.scale, fitting));
    }
    m_camera.reveal(withPath, viewArea());
    if (!choices.isEmpty())
        m_camera.reveal(choices, viewArea());
}

void TreeView::zoomBy(double factor, QPointF around)
{
    if (!m_tree.layout())
        return;
    const double minimum = std::min(defaultScale(), TreeCamera::scaleToFit(m_tree.layout()->bounds(), viewArea()));
    m_camera.zoomAround(around, std::clamp(m_camera.scale * factor, minimum, 4 * defaultScale()));
    m_wasZoomed = true;
    m_follows = false;
    refresh();
}

void TreeView::fit()
{
    zoomBy(0, {});
}

void TreeView::highlight(std::optional<Square> square)
{
    if (std::exchange(m_highlighted, square) != square)
        update();
}

std::optional<TreeLayout::Hit> TreeView::hitAt(QPointF point) const
{
    return m_tree.layout() ? m_tree.layout()->hitAt(m_camera.placeAt(point)) : std::nullopt;
}

int TreeView::ringedNode() const
{
    const TreeLayout& layout = *m_tree.layout();
    // The default is the knight's node. A search that has failed has an empty path, so node 1, its start, is used.
    return m_tree.nodeArrivingAt(m_focusedArrival)
        .value_or(layout.tip() > 0 || layout.tree().size() == 1 ? layout.tip() : 1);
}

void TreeView::showPointedAt()
{
    const auto hit = m_mouse && !m_isPanning ? hitAt(*m_mouse) : std::nullopt;
    setCursor(hit ? Qt::PointingHandCursor : Qt::ArrowCursor);
    std::vector<Square> squares;
    if (hit || (hasFocus() && m_tree.layout()))
        squares = m_tree.squaresTo(hit ? hit->node : ringedNode());
    if (std::exchange(m_pointedAt, squares) != squares)
        emit pointedAt(squares);
}

void TreeView::toggle(int node)
{
    const TreeNode& own = m_tree.layout()->tree()[node];
    const bool opens = own.kind == TreeNode::Kind::Closed;
    m_justOpened = opens ? own.arrival : 0;
    m_follows = false;
    m_tree.setOpen(node, opens);
}

void TreeView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_settings.colours();
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().placeholderText().color());
    const TreeLayout* layout = m_tree.layout();
    if (!layout) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_tree.placeholderText());
        return;
    }
    const QRectF footer(10, viewArea().bottom(), width() - 20, height() - viewArea().bottom());
    const QString legend =
        tr("A triangle is a failed branch, with its backtracks: click to open it. × is a dead end, and ○ untried.");
    painter.drawText(footer, Qt::AlignVCenter, fontMetrics().elidedText(legend, Qt::ElideRight, width() - 20));

    painter.setClipRect(QRectF(0, 0, width(), footer.top()));
    painter.translate(m_camera.origin);
    painter.scale(m_camera.scale, m_camera.scale);
    TreePainter(painter, *layout, m_tree.board(), theme)
        .draw(m_camera.placeAt({}).x(), m_camera.placeAt(rect().topRight()).x());

    painter.setPen(QPen(QColor(theme.accent), 2));
    painter.setBrush(Qt::NoBrush);
    const int ringed = hasFocus() ? ringedNode() : 0;
    for (int index = 1; index < std::ssize(layout->tree()); ++index) {
        if (index == ringed || layout->tree()[index].square == m_highlighted) {
            const QRectF ring = layout->shapeOf(index).adjusted(-3.5, -3.5, 3.5, 3.5);
            painter.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2);
        }
    }
}

bool TreeView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride: event->setAccepted(isTreeKey(dynamic_cast<const QKeyEvent&>(*event))); return true;
    case QEvent::ToolTip: {
        const auto& help = dynamic_cast<const QHelpEvent&>(*event);
        const auto hit = hitAt(help.pos());
        QToolTip::showText(help.globalPos(), hit ? m_tree.describe(hit->node) : QString(), this);
        return true;
    }
    case QEvent::Leave: m_mouse.reset(); [[fallthrough]];
    case QEvent::FocusIn:
    case QEvent::FocusOut:
    case QEvent::FontChange:
    case QEvent::Resize: refresh(); break;
    default: break;
    }
    return QWidget::event(event);
}

void TreeView::mousePressEvent(QMouseEvent* event)
{
    m_mouse = m_pressPoint = event->position();
}

void TreeView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    m_isPanning =
        m_pressPoint && (m_isPanning || (point - *m_pressPoint).manhattanLength() >= QApplication::startDragDistance());
    if (m_isPanning) {
        m_camera.origin += point - m_mouse.value_or(point);
        m_follows = false;
    }
    m_mouse = point;
    m_isPanning ? refresh() : showPointedAt();
}

void TreeView::mouseReleaseEvent(QMouseEvent* event)
{
    m_pressPoint.reset();
    const auto hit = hitAt(event->position());
    if (std::exchange(m_isPanning, false) || !hit || event->button() != Qt::LeftButton)
        return;
    hit->isHandle ? toggle(hit->node) : m_tree.goTo(hit->node);
}

void TreeView::wheelEvent(QWheelEvent* event)
{
    m_camera.origin.rx() += event->angleDelta().x();
    if (event->angleDelta().y() != 0)
        zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    update();
}

void TreeView::keyPressEvent(QKeyEvent* event)
{
    if (!m_tree.layout() || (!isTreeKey(*event) && !isEnter(*event)))
        event->ignore();
    else if (const auto direction = directionOf(*event))
        moveRing(*direction);
    else if (const auto zoom = zoomOf(*event))
        zoomBy(std::pow(1.4, *zoom), m_camera.map(m_tree.layout()->shapeOf(ringedNode())).center());
    else if (event->key() == Qt::Key_0)
        fit();
    else
        isEnter(*event) ? m_tree.goTo(ringedNode()) : toggle(ringedNode());
}

/// Moves the keyboard focus to another node. Left and Right go along the path, or between sibling branches. Up goes to
/// a branch's parent. Down expands a collapsed branch, or else goes to the node's first branch.
void TreeView::moveRing(Offset direction)
{
    const TreeLayout& layout = *m_tree.layout();
    const SearchTree& tree = layout.tree();
    int node = ringedNode();
    if (direction.rows > 0 && tree[node].kind == TreeNode::Kind::Closed) {
        toggle(node);
    } else if (direction.rows > 0) {
        const std::vector<int> branches = m_tree.branchesOf(node);
        node = branches.empty() ? node : branches.front();
    } else if (direction.rows < 0) {
        node = tree[node].isBranch() ? tree[node].parent : node;
    } else {
        const auto isAlongside = [&](const TreeNode& other) {
            return tree[node].isBranch() ? other.isBranch() && other.parent == tree[node].parent
                                         : other.kind == TreeNode::Kind::OnPath;
        };
        int next = node + direction.columns;
        while (next > 0 && next < std::ssize(tree) && !isAlongside(tree[next]))
            next += direction.columns;
        node = next > 0 && next < std::ssize(tree) ? next : node;
    }
    if (node == 0)
        return;
    m_focusedArrival = tree[node].arrival;
    m_follows = false;
    m_camera.reveal((layout.shapeOf(node) | layout.handleOf(node)).adjusted(-50, -35, 50, 24), viewArea());
    setAccessibleDescription(m_tree.describe(node));
    refresh();
}

} // namespace kt
