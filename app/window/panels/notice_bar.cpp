#include "app/window/panels/notice_bar.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/verdicts.h"
#include "app/views/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QResizeEvent>
#include <QToolButton>

namespace kt {

NoticeBar::NoticeBar(const Settings& settings)
    : m_settings(settings), m_text(wrappingLabel()), m_step(wrappingLabel()), m_busy(new QProgressBar),
      m_wordsAndButtons(new QHBoxLayout), m_buttonRow(new QWidget), m_buttons(new QHBoxLayout(m_buttonRow)),
      m_readings(new QComboBox)
{
    m_text->setObjectName("notice");
    m_step->setObjectName("why");
    m_step->hide();
    m_busy->setTextVisible(false);
    m_busy->setFixedSize(90, 8);
    m_readings->setObjectName("readings");
    m_readings->setFocusPolicy(Qt::TabFocus);
    m_readings->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    keepTranslated(this, [this] {
        m_busy->setAccessibleName(tr("Progress"));
        m_readings->setAccessibleName(tr("How the text is read"));
    });
    connect(m_readings, &QComboBox::activated, this, &NoticeBar::readingChosen);

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(m_text);
    words->addWidget(m_step);
    words->addStretch();
    m_buttonRow->installEventFilter(this);
    m_buttons->setContentsMargins({});
    m_buttons->setSpacing(6);
    m_buttons->setAlignment(Qt::AlignLeft);
    m_buttons->addWidget(m_busy);
    m_wordsAndButtons->setSpacing(8);
    m_wordsAndButtons->addLayout(words, 1);
    m_wordsAndButtons->addWidget(m_buttonRow);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(50, 13, 20, 9);
    layout->setSpacing(4);
    layout->addLayout(m_wordsAndButtons);
    layout->addWidget(m_readings);
    // The bar works its own height out, as a layout would move the board whenever a sentence wrapped.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void NoticeBar::showNotice(const Notice& notice)
{
    constexpr int resolution = 1000;
    m_busy->setRange(0, notice.progress ? resolution : 0);
    m_busy->setValue(qRound(notice.progress.value_or(0) * resolution));
    m_text->setText(notice.text);
    m_step->setText(notice.step);
    m_step->setVisible(!notice.step.isEmpty());
    m_busy->setVisible(notice.tone == Notice::Tone::Busy);
    if (notice.tone != m_shown.tone)
        update();
    const bool isNew = notice.text != m_shown.text || notice.step != m_shown.step || notice.actions != m_shown.actions;
    if (std::exchange(m_shown, notice).actions != notice.actions)
        showButtons();
    if (isNew)
        growToFit();
}

/// Whether the buttons would leave too little room for the words beside them, as they do beside a study.
bool NoticeBar::isCramped() const
{
    const QMargins margins = layout()->contentsMargins();
    const int roomBeside = width() - margins.left() - margins.right() - m_buttons->sizeHint().width();
    return roomBeside < 30 * m_text->fontMetrics().averageCharWidth();
}

void NoticeBar::growToFit()
{
    if (!m_buttonRow->underMouse())
        m_wordsAndButtons->setDirection(isCramped() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const QMargins margins = layout()->contentsMargins();
    const int twoLines = 2 * m_text->fontMetrics().lineSpacing() + 4 + margins.top() + margins.bottom();
    setFixedHeight(std::max({minimumHeight(), twoLines, isVisible() ? layout()->heightForWidth(width()) : 0}));
}

void NoticeBar::shrink()
{
    setMinimumHeight(0);
    growToFit();
}

void NoticeBar::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        QMetaObject::invokeMethod(this, &NoticeBar::shrink, Qt::QueuedConnection);
}

QList<QToolButton*> NoticeBar::buttons() const
{
    QList<QToolButton*> all;
    // The progress bar is first.
    for (int index = 1; index < m_buttons->count(); ++index)
        all << qobject_cast<QToolButton*>(m_buttons->itemAt(index)->widget());
    return all;
}

void NoticeBar::removeButton(QToolButton* button)
{
    m_buttons->removeWidget(button);
    button->hide();
    // It may be the one that was just clicked.
    button->deleteLater();
}

/// No button may turn into another under the pointer. So the button there keeps its place, as do those between it and
/// the fixed end of the row: if they no longer apply, they are disabled. New buttons come at the other end, if they
/// fit.
void NoticeBar::showButtons()
{
    m_keepsPlaces = m_buttonRow->underMouse();
    const bool growsLeft = m_keepsPlaces && m_wordsAndButtons->direction() == QBoxLayout::LeftToRight;
    QList<QToolButton*> fromFreeEnd = buttons();
    if (!growsLeft)
        std::ranges::reverse(fromFreeEnd);
    QList<QAction*> missing = m_shown.actions;
    bool isFixed = false;
    for (QToolButton* button : std::as_const(fromFreeEnd)) {
        isFixed = isFixed || (m_keepsPlaces && button->underMouse());
        if (isFixed)
            button->setEnabled(missing.removeOne(button->defaultAction()) && button->defaultAction()->isEnabled());
        else
            removeButton(button);
    }
    int place = growsLeft ? 1 : m_buttons->count();
    for (QAction* action : std::as_const(missing)) {
        QToolButton* button = buttonFor(action, ButtonStyle::Outlined);
        m_buttons->insertWidget(place++, button);
        // Now, so that the words are measured in the room that it leaves.
        button->show();
        if (growsLeft && isCramped()) {
            removeButton(button);
            break;
        }
    }
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Leave && m_keepsPlaces) {
        const auto tidyUp = [this] {
            showButtons();
            growToFit();
        };
        QMetaObject::invokeMethod(this, tidyUp, Qt::QueuedConnection);
    }
    return false;
}

void NoticeBar::showReadings(const DocumentState& state)
{
    m_readings->clear();
    if (const auto* written = std::get_if<WrittenPath>(&state.content)) {
        for (const auto& checked : written->readings)
            m_readings->addItem(Verdicts::howRead(checked->reading));
        m_readings->setCurrentIndex(static_cast<int>(written->taken));
    } else if (state.mask()) {
        const auto& empty = std::get<EmptyBoard>(state.content);
        for (const BoardMask& mask : empty.masks)
            m_readings->addItem(Verdicts::howRead(mask));
        m_readings->setCurrentIndex(static_cast<int>(empty.taken));
    }
    m_readings->setVisible(m_readings->count() > 1);
    shrink();
}

/// The tone is a sign as well as a colour.
void NoticeBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = m_settings.colours();
    QRgb colour = m_shown.tone == Notice::Tone::Good ? theme.path.at(0.6) : theme.accent;
    if (m_shown.tone == Notice::Tone::Warning)
        colour = theme.warning;
    QPainter painter(this);
    painter.fillRect(rect(), QColor(theme.page));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(mix(theme.page, colour, 0.1)));
    painter.drawRoundedRect(rect().adjusted(12, 8, -12, -4), 8, 8);

    painter.translate(31, (m_readings->isVisible() ? m_readings->y() : height()) / 2.0 + 2);
    painter.setBrush(QColor(colour));
    painter.drawEllipse(QPointF(), 9, 9);
    painter.setPen(QPen(QColor(theme.page), 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (m_shown.tone == Notice::Tone::Good) {
        painter.drawPolyline(QPolygonF({{-4, 0.5}, {-1.2, 3.3}, {4, -3}}));
        return;
    }
    // An exclamation mark, or upside down an i.
    const double down = m_shown.tone == Notice::Tone::Warning ? 1 : -1;
    painter.drawLine(QLineF(0, -4.5 * down, 0, 0.8 * down));
    painter.drawPoint(QPointF(0, 4.6 * down));
}

} // namespace kt
