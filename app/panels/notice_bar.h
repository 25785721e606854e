#pragma once

#include "app/panels/notice.h"

#include <QFrame>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QProgressBar;

namespace kt {

/// Shows the current Notice above the board, and the other readings of an ambiguous text.
class NoticeBar final : public QFrame {
    Q_OBJECT

public:
    NoticeBar(Workbench& bench, const Actions& actions);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void showButtons(const QList<QAction*>& actions);
    void showReadings();

    Workbench& m_bench;
    Notices m_notices;
    Notice m_shown;
    QLabel* m_text;
    QProgressBar* m_busy;
    QHBoxLayout* m_buttons;
    QComboBox* m_readings;
};

} // namespace kt
