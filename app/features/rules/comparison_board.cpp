#include "app/features/rules/comparison_board.h"

#include "app/core/render/canvas.h"
#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/features/rules/comparison_map.h"
#include "app/features/rules/comparison_text.h"
#include "app/views/widgets/arrow_keys.h"

#include <QMouseEvent>
#include <QToolTip>

namespace kt {
namespace {

constexpr int wrappingFlags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;

/// Returns a smaller font in which the wrapped text fits into `box`, or nothing if it would be too small to read.
std::optional<QFont> fontToWrap(const QString& text, const QRectF& box, QFont font)
{
    const int normal = QFontInfo(font).pixelSize();
    for (int size = qRound(0.8 * normal); size >= 0.6 * normal; --size) {
        font.setPixelSize(size);
        if (const QSizeF needed = QFontMetricsF(font).boundingRect(box, wrappingFlags, text).size();
            needed.width() <= box.width() && needed.height() <= box.height())
            return font;
    }
    return std::nullopt;
}

} // namespace

ComparisonBoard::ComparisonBoard(std::shared_ptr<const Comparison> comparison, std::size_t index,
                                 const Settings& settings, QWidget* parent)
    : QWidget(parent), m_comparison(std::move(comparison)), m_result(m_comparison->results[index]), m_settings(settings)
{
    keepTranslated(this, [this] { setAccessibleName(ComparisonText::label(*m_comparison, m_result)); });
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

QRectF ComparisonBoard::boardBox() const
{
    return QRectF(rect()).adjusted(2, fontMetrics().height() + 6, -2, -2);
}

Camera ComparisonBoard::camera() const
{
    return ComparisonMap(*m_comparison, m_settings.colours()).cameraFor(boardBox());
}

const Trial* ComparisonBoard::trialAt(Square place) const
{
    const auto trial = std::ranges::find(m_result.trials, place, &Trial::place);
    return trial == m_result.trials.end() ? nullptr : &*trial;
}

void ComparisonBoard::choose(Square place)
{
    if (const Trial* trial = trialAt(place))
        emit chosen(m_comparison->requestFor(m_result.strategy, trial->start));
}

bool ComparisonBoard::event(QEvent* event)
{
    // Claim the arrow keys, which the window's shortcuts would otherwise use to step through the run.
    if (event->type() == QEvent::ShortcutOverride && directionOf(dynamic_cast<const QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = dynamic_cast<const QHelpEvent&>(*event);
    const Trial* trial = trialAt(camera().squareAt(help.pos()));
    QToolTip::showText(
        help.globalPos(),
        trial ? ComparisonText::describe(*trial, m_result.strategy, m_comparison->request.base.puzzle.board.size())
              : QString(),
        this);
    return true;
}

void ComparisonBoard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_settings.colours();
    QPainter painter(this);
    ComparisonMap(*m_comparison, theme).drawBoard(painter, boardBox(), m_result);
    QFont bold = font();
    bold.setBold(true);
    const double line = fontMetrics().height();
    const QRectF above(0, 0, width(), camera().origin.y() - 0.2 * line);
    const bool isTooWide = QFontMetricsF(bold).horizontalAdvance(accessibleName()) > width();
    if (const auto smaller = isTooWide ? fontToWrap(accessibleName(), above, bold) : std::nullopt) {
        painter.setFont(*smaller);
        painter.setPen(QColor(theme.ink));
        painter.drawText(above, wrappingFlags, accessibleName());
    } else {
        drawFittedText(painter, {2, above.bottom() - line, width() - 4.0, line}, accessibleName(), bold, theme.ink);
    }
    if (hasFocus()) {
        painter.setPen(QPen(QColor(theme.accent), 2));
        painter.drawRect(camera().rectOf(m_cursor));
    }
}

void ComparisonBoard::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        choose(camera().squareAt(event->position()));
}

void ComparisonBoard::keyPressEvent(QKeyEvent* event)
{
    if (const auto direction = directionOf(*event)) {
        if (m_comparison->request.starts.size().contains(m_cursor + *direction))
            m_cursor = m_cursor + *direction;
        const Trial* trial = trialAt(m_cursor);
        setAccessibleDescription(
            trial ? ComparisonText::describe(*trial, m_result.strategy, m_comparison->request.base.puzzle.board.size())
                  : QString());
        update();
    } else if (isEnter(*event)) {
        choose(m_cursor);
    } else {
        event->ignore();
    }
}

} // namespace kt
