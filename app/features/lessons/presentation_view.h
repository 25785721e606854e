#pragma once

#include "app/features/lessons/presentation.h"

#include <QDialog>

namespace kt {

/// Fills the screen with a Presentation, and turns a clicker, the keyboard and the mouse into its commands.
class PresentationView final : public QDialog {
    Q_OBJECT

public:
    PresentationView(Lesson lesson, const Settings& settings, QWidget* parent);

    /// On the screen of its parent. It deletes itself when it is closed.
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
