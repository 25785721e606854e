#pragma once

#include <QDialog>

class QTabWidget;
class QTreeWidget;

namespace kt {

/// A dialog with the user's manual, built in from docs/, and a list of shortcuts read from the window's actions.
class HelpDialog final : public QDialog {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Manual, Shortcuts };

    explicit HelpDialog(QWidget* window);

    void showPage(Page page);

private:
    void listShortcuts(const QList<QAction*>& actions);

    QTabWidget* m_tabs;
    QTreeWidget* m_shortcuts;
};

} // namespace kt
