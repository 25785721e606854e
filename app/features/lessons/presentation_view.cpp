#include "app/features/lessons/presentation_view.h"

#include "app/features/lessons/contents_painter.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace kt {

PresentationView::PresentationView(Lesson lesson, const Settings& settings, QWidget* parent)
    : QDialog(parent, Qt::Window), m_settings(settings), m_presentation(std::move(lesson), settings)
{
    setWindowTitle(tr("Presentation"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setModal(true);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&m_presentation, &Presentation::changed, this, &PresentationView::refresh);
    refresh();
}

void PresentationView::start()
{
    setGeometry(parentWidget()->screen()->geometry());
    showFullScreen();
    activateWindow();
    setFocus();
}

void PresentationView::refresh()
{
    const Slide slide = m_presentation.slide();
    const LessonStop& stop = m_presentation.lesson().stopAt(slide.place);
    const QString& text = slide.showsAnswer ? stop.answer : stop.text;
    // A screen reader speaks the accessible name whenever it is set, so set it only when the text changes.
    if (const QString name = m_presentation.showsSlide() ? text : m_presentation.lesson().shownTitle();
        name != accessibleName())
        setAccessibleName(name);
    update();
}

SlidePainter PresentationView::slidePainter() const
{
    return {m_presentation.lesson(), m_presentation.slide(), m_presentation.scene(), m_settings.look().scheme, size()};
}

void PresentationView::paintEvent(QPaintEvent* /*event*/)
{
    using enum Presentation::Phase;
    QPainter painter(this);
    if (m_isBlank) {
        painter.fillRect(rect(), Qt::black);
        return;
    }
    const Lesson& lesson = m_presentation.lesson();
    switch (m_presentation.phase()) {
    case Contents:
        ContentsPainter(lesson, size())
            .draw(
                painter, lesson.shownTitle(),
                tr("The arrows, Page Down and Page Up go from stop to stop. Shift with an arrow takes one step. B blanks the screen, Home shows this list, and Esc leaves."),
                m_settings.colours(), m_partUnderPointer.value_or(m_presentation.slide().place.part));
        break;
    case End:
        ContentsPainter(lesson, size())
            .draw(painter, tr("The End"), tr("Click a part to see it again. Esc leaves."), m_settings.colours(),
                  m_partUnderPointer);
        break;
    case Detour: slidePainter().drawDetour(painter, m_presentation.detourNote()); break;
    case AtStop:
    case Travelling: slidePainter().draw(painter); break;
    }
}

void PresentationView::keyPressEvent(QKeyEvent* event)
{
    using enum RunPlayer::Direction;
    const int key = event->key();
    const bool hasShift = event->modifiers().testFlag(Qt::ShiftModifier);
    m_partUnderPointer.reset();
    // The key that ends a blank screen does nothing else, so that it cannot show an answer by surprise.
    if (m_isBlank || key == Qt::Key_Period || key == Qt::Key_B) {
        m_isBlank = !m_isBlank;
        update();
        return;
    }
    switch (key) {
    // Different clickers send different keys for "next" and "previous".
    case Qt::Key_PageDown:
    case Qt::Key_Down:
    case Qt::Key_Return:
    case Qt::Key_Enter: m_presentation.next(); break;
    case Qt::Key_PageUp:
    case Qt::Key_Up:
    case Qt::Key_Backspace: m_presentation.previous(); break;
    case Qt::Key_Right: hasShift ? m_presentation.step(Forwards) : m_presentation.next(); break;
    case Qt::Key_Left: hasShift ? m_presentation.step(Backwards) : m_presentation.previous(); break;
    case Qt::Key_Space:
        m_presentation.phase() == Presentation::Phase::Detour ? m_presentation.togglePlaying() : m_presentation.next();
        break;
    case Qt::Key_F5:
        // A clicker's start button sends F5.
        if (m_presentation.phase() == Presentation::Phase::Contents)
            m_presentation.next();
        break;
    case Qt::Key_L: m_presentation.stepByLine(hasShift ? Backwards : Forwards); break;
    case Qt::Key_Home: m_presentation.showContents(); break;
    default:
        if (key >= Qt::Key_1 && key <= Qt::Key_9 && key - Qt::Key_1 < std::ssize(m_presentation.lesson().parts))
            m_presentation.goTo({static_cast<std::size_t>(key - Qt::Key_1)});
        else
            QDialog::keyPressEvent(event);
    }
}

void PresentationView::mouseMoveEvent(QMouseEvent* event)
{
    m_partUnderPointer = ContentsPainter(m_presentation.lesson(), size()).partAt(event->position());
    if (!m_presentation.showsSlide())
        update();
}

void PresentationView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (std::exchange(m_isBlank, false)) {
        update();
    } else if (!m_presentation.showsSlide()) {
        if (const auto part = ContentsPainter(m_presentation.lesson(), size()).partAt(event->position()))
            m_presentation.goTo({*part});
    } else if (const auto square = slidePainter().squareAt(event->position())) {
        m_presentation.activate(*square);
    } else if (const auto branch = slidePainter().branchAt(event->position())) {
        m_presentation.toggle(*branch);
    }
}

} // namespace kt
