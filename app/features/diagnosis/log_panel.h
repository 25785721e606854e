#pragma once

#include "app/core/document/board_editor.h"
#include "solver/diagnosis/log_outlook.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace kt {

/// A panel with advice about the program whose call log is on the board. It is hidden while there is no log.
class LogPanel final : public QFrame {
    Q_OBJECT

public:
    LogPanel(const TourDocument& document, BoardEditor& editor, QWidget* parent);

private:
    void followDocument();
    void refresh();

    const TourDocument& m_document;
    std::shared_ptr<const LogReport> m_log;
    LogOutlook m_outlook;
    QString m_failure;
    LatestJob m_job;
    QLabel* m_title;
    QLabel* m_advice;
    QToolButton* m_watch;
};

} // namespace kt
