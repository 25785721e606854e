#pragma once

#include "app/core/document/document_state.h"
#include "app/core/settings/settings.h"
#include "app/window/panels/notice.h"

#include <QFrame>

class QBoxLayout;
class QComboBox;
class QLabel;
class QProgressBar;
class QToolButton;

namespace kt {

/// Shows the current Notice above the board, and the other readings of an ambiguous text.
class NoticeBar final : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(const Settings& settings);

    void showNotice(const Notice& notice);
    void showReadings(const DocumentState& state);
    /// The bar grows with its words, but shrinks only when it is told to, so that the board does not move at every
    /// step.
    void shrink();

signals:
    void readingChosen(std::size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void growToFit();
    QList<QToolButton*> buttons() const;
    bool isCramped() const;
    void removeButton(QToolButton* button);
    void showButtons();

    const Settings& m_settings;
    Notice m_shown;
    /// Whether the buttons last changed while the pointer was on them.
    bool m_keepsPlaces = false;
    QLabel* m_text;
    QLabel* m_step;
    QProgressBar* m_busy;
    QBoxLayout* m_wordsAndButtons;
    QWidget* m_buttonRow;
    QBoxLayout* m_buttons;
    QComboBox* m_readings;
};

} // namespace kt
