#pragma once

#include "app/features/lessons/presentation.h"

#include <QDialog>

namespace kt {

/// Shows a Presentation full screen, and controls it from the keyboard, the mouse or a clicker (a remote control).
class PresentationView final : public QDialog {
    Q_OBJECT

public:
    PresentationView(Lesson lesson, const Settings& settings, QWidget* parent);

    /// Shows the view full screen on its parent's screen. The view deletes itself when it is closed.
    void start();
    Presentation& presentation() { return m_presentation; }
    SlidePainter slidePainter() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();

    const Settings& m_settings;
    Presentation m_presentation;
    std::optional<std::size_t> m_partUnderPointer;
    bool m_isBlank = false;
};

} // namespace kt
