#include "app/window/panels/notice_bar.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/verdicts.h"
#include "app/views/widgets/brief_label.h"
#include "app/views/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace kt {

NoticeBar::NoticeBar(const Settings& settings)
    : m_settings(settings), m_text(new BriefLabel), m_step(new BriefLabel),
      m_details(buttonFor(new QAction(this), ButtonStyle::Link)),
      m_otherReadings(buttonFor(new QAction(this), ButtonStyle::Outlined)), m_readings(new QMenu(this)),
      m_busy(new QProgressBar), m_buttonRow(new QWidget), m_buttons(new QHBoxLayout(m_buttonRow))
{
    m_text->setObjectName("notice");
    m_step->setObjectName("why");
    m_details->defaultAction()->setObjectName("details");
    m_readings->setObjectName("readings");
    m_busy->setTextVisible(false);
    m_busy->setFixedSize(90, 8);
    keepTranslated(this, [this] {
        m_busy->setAccessibleName(tr("Progress"));
        m_details->defaultAction()->setText(tr("Details"));
        m_otherReadings->defaultAction()->setText(tr("Other Readings") + QStringLiteral(" ▾"));
    });
    connect(m_details, &QToolButton::triggered, this, &NoticeBar::showDetails);
    connect(m_otherReadings, &QToolButton::triggered, this,
            [this] { m_readings->popup(m_otherReadings->mapToGlobal(m_otherReadings->rect().bottomLeft())); });

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_text);
    words->addWidget(m_step);
    m_buttonRow->installEventFilter(this);
    m_buttons->setContentsMargins({});
    m_buttons->setSpacing(6);
    m_buttons->addWidget(m_busy);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(50, 13, 20, 9);
    layout->setSpacing(8);
    layout->addLayout(words, 1);
    layout->addWidget(m_details);
    layout->addWidget(m_otherReadings);
    layout->addWidget(m_buttonRow);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize NoticeBar::sizeHint() const
{
    const QMargins margins = layout()->contentsMargins();
    return {0, 2 * fontMetrics().lineSpacing() + 6 + margins.top() + margins.bottom()};
}

void NoticeBar::showNotice(const Notice& notice)
{
    constexpr int resolution = 1000;
    m_busy->setRange(0, notice.progress ? resolution : 0);
    m_busy->setValue(qRound(notice.progress.value_or(0) * resolution));
    m_text->setText(notice.text);
    m_step->setText(notice.step);
    m_text->setMaxLines(notice.step.isEmpty() ? 2 : 1);
    m_step->setVisible(!notice.step.isEmpty());
    m_busy->setVisible(notice.tone == Notice::Tone::Busy);
    if (notice.tone != m_shown.tone)
        update();
    if (std::exchange(m_shown, notice).actions != notice.actions)
        showButtons(m_buttonRow->underMouse());
    offerDetails();
}

int NoticeBar::widthForText() const
{
    const int readings = m_otherReadings->isHidden() ? 0 : m_otherReadings->sizeHint().width() + layout()->spacing();
    // The width comes from the widget, because the layout's own rectangle is invalid just after a child changes.
    const int inner = rect().marginsRemoved(layout()->contentsMargins()).width();
    return inner - layout()->spacing() - m_buttons->sizeHint().width() - readings;
}

void NoticeBar::offerDetails()
{
    m_details->setVisible(!m_text->fitsIn(widthForText()) || !m_step->fitsIn(widthForText()));
}

void NoticeBar::showDetails()
{
    QLabel* popup = wrappingLabel((m_shown.text + QStringLiteral("\n\n") + m_shown.step).trimmed(), this);
    popup->setObjectName("detailsPopup");
    popup->setWindowFlags(Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A label with selectable text consumes all key presses, so Escape needs its own action to close the popup.
    popup->addAction(QString(), QKeySequence::Cancel, popup, &QWidget::close);
    popup->ensurePolished();
    const int width = std::min(this->width() - 24, 90 * fontMetrics().averageCharWidth());
    popup->setGeometry({mapToGlobal(QPoint(12, height())), QSize(width, popup->heightForWidth(width))});
    popup->show();
}

void NoticeBar::resizeEvent(QResizeEvent* /*event*/)
{
    offerDetails();
}

QList<QToolButton*> NoticeBar::buttons() const
{
    QList<QToolButton*> all;
    // Start at 1, because item 0 of the layout is the progress bar.
    for (int index = 1; index < m_buttons->count(); ++index)
        all << qobject_cast<QToolButton*>(m_buttons->itemAt(index)->widget());
    return all;
}

void NoticeBar::removeButton(QToolButton* button)
{
    m_buttons->removeWidget(button);
    button->hide();
    // The button is deleted later, because this code may have been called from the button's own click handler.
    button->deleteLater();
}

/// Shows a button for each action of the message. With `keepsPlaces`, the button under the mouse and the buttons to its
/// right stay in place, so that the user cannot click a different one by accident. They are disabled if they no longer
/// apply. New buttons are added on the left, if they fit.
void NoticeBar::showButtons(bool keepsPlaces)
{
    m_keepsPlaces = keepsPlaces;
    QList<QAction*> missing = m_shown.actions;
    bool isFixed = false;
    for (QToolButton* button : buttons()) {
        isFixed = isFixed || (m_keepsPlaces && button->underMouse());
        if (isFixed)
            button->setEnabled(missing.removeOne(button->defaultAction()) && button->defaultAction()->isEnabled());
        else
            removeButton(button);
    }
    int place = 1;
    for (QAction* action : std::as_const(missing)) {
        QToolButton* button = buttonFor(action, ButtonStyle::Outlined);
        m_buttons->insertWidget(place++, button);
        // If a clicked button no longer applies, remove it after a delay, so that a double click hits no other button.
        connect(button, &QToolButton::clicked, this, [this, button] {
            QTimer::singleShot(2 * QApplication::doubleClickInterval(), button, [this, button] {
                if (!m_shown.actions.contains(button->defaultAction()))
                    tidyUp();
            });
        });
        // Show the button at once, so that widthForText() takes its width into account.
        button->show();
        if (m_keepsPlaces && widthForText() < 30 * fontMetrics().averageCharWidth()) {
            removeButton(button);
            break;
        }
    }
}

void NoticeBar::tidyUp()
{
    showButtons(false);
    offerDetails();
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Leave && m_keepsPlaces)
        QMetaObject::invokeMethod(this, &NoticeBar::tidyUp, Qt::QueuedConnection);
    return false;
}

void NoticeBar::showReadings(const DocumentState& state)
{
    // A pasted or opened text may have thousands of interpretations ("readings"). Only the most likely are listed.
    constexpr std::size_t maxListed = 24;
    m_readings->clear();
    const auto add = [this](std::size_t index, QString name, bool isTaken) {
        QAction* action = m_readings->addAction(name.replace(u'&', QStringLiteral("&&")), this,
                                                [this, index] { emit readingChosen(index); });
        action->setCheckable(isTaken);
        action->setChecked(isTaken);
    };
    if (const auto* written = std::get_if<WrittenPath>(&state.content)) {
        for (std::size_t index = 0; index < std::min(written->readings.size(), maxListed); ++index)
            add(index, Verdicts::howRead(written->readings[index]->reading), index == written->taken);
    } else if (state.mask()) {
        const auto& empty = std::get<EmptyBoard>(state.content);
        for (std::size_t index = 0; index < empty.masks.size(); ++index)
            add(index, Verdicts::howRead(empty.masks[index]), index == empty.taken);
    }
    m_otherReadings->setVisible(m_readings->actions().size() > 1);
    offerDetails();
}

/// Paints the background and an icon, so that success or a warning is shown by a symbol as well as by a colour.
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

    painter.translate(31, height() / 2.0 + 2);
    painter.setBrush(QColor(colour));
    painter.drawEllipse(QPointF(), 9, 9);
    painter.setPen(QPen(QColor(theme.page), 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (m_shown.tone == Notice::Tone::Good) {
        painter.drawPolyline(QPolygonF({{-4, 0.5}, {-1.2, 3.3}, {4, -3}}));
        return;
    }
    // Draw an exclamation mark for a warning. Otherwise draw it upside down, which makes an "i" for information.
    const double down = m_shown.tone == Notice::Tone::Warning ? 1 : -1;
    painter.drawLine(QLineF(0, -4.5 * down, 0, 0.8 * down));
    painter.drawPoint(QPointF(0, 4.6 * down));
}

} // namespace kt
