#pragma once

#include "app/core/document/document_state.h"
#include "app/core/settings/settings.h"
#include "app/window/panels/notice.h"

#include <QFrame>

class QBoxLayout;
class QMenu;
class QProgressBar;
class QToolButton;

namespace kt {

class BriefLabel;

/// The message bar above the board. If a pasted text can be read in several ways, the bar also lets the user choose. It
/// is always two lines high, so the board never moves. A Details button shows any text that does not fit.
class NoticeBar final : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(const Settings& settings);

    void showNotice(const Notice& notice);
    void showReadings(const DocumentState& state);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void readingChosen(std::size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offerDetails();
    void showDetails();
    QList<QToolButton*> buttons() const;
    /// Returns the width that is available for the text when the Details button is hidden.
    int widthForText() const;
    void removeButton(QToolButton* button);
    void showButtons(bool keepsPlaces);
    void tidyUp();

    const Settings& m_settings;
    Notice m_shown;
    /// Whether old buttons were kept in place because the mouse was over them. They are removed when the mouse leaves.
    bool m_keepsPlaces = false;
    BriefLabel* m_text;
    BriefLabel* m_step;
    QToolButton* m_details;
    QToolButton* m_otherReadings;
    QMenu* m_readings;
    QProgressBar* m_busy;
    QWidget* m_buttonRow;
    QBoxLayout* m_buttons;
};

} // namespace kt
