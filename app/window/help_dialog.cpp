#include "app/window/help_dialog.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QScreen>
#include <QTabBar>
#include <QTextBrowser>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace kt {

HelpDialog::HelpDialog(QWidget* window) : QDialog(window), m_tabs(new QTabWidget)
{
    setWindowTitle(tr("Help"));
    m_tabs->tabBar()->setAccessibleName(windowTitle());
    m_tabs->addTab(makeManual(), tr("Manual"));
    m_tabs->addTab(makeShortcuts(window->actions()), tr("Keyboard Shortcuts"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* browser = m_tabs->findChild<QTextBrowser*>();
    QPushButton* back = buttons->addButton(tr("Back"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    back->setAutoDefault(false);
    connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    layout->addWidget(buttons);
    resize(QSize(760, 680).boundedTo(screen()->availableSize() - QSize(20, 50)));
}

void HelpDialog::showPage(Page page)
{
    m_tabs->setCurrentIndex(static_cast<int>(page));
    m_tabs->currentWidget()->setFocus();
    show();
    raise();
    activateWindow();
}

QWidget* HelpDialog::makeManual()
{
    auto* browser = new QTextBrowser;
    browser->setAccessibleName(tr("Manual"));
    browser->setFrameShape(QFrame::NoFrame);
    browser->document()->setDocumentMargin(18);
    browser->setSource(QUrl(QStringLiteral("qrc:/docs/using.md")), QTextDocument::MarkdownResource);
    return browser;
}

QWidget* HelpDialog::makeShortcuts(const QList<QAction*>& actions)
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(tr("Keyboard Shortcuts"));
    list->setFrameShape(QFrame::NoFrame);
    list->setHeaderLabels({tr("Command"), tr("Keys")});
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto add = [list](const QString& command, const QString& keys) {
        list->addTopLevelItem(new QTreeWidgetItem({command, keys}));
    };
    add(tr("Choose a square"), tr("Shift+arrows; with Ctrl, in long strides"));
    add(tr("Act on the chosen square"), tr("Enter"));
    add(tr("The chosen square's menu"), QKeySequence(Qt::SHIFT | Qt::Key_F10).toString(QKeySequence::NativeText));
    add(tr("By hand: make that move, clockwise from two up and one right"), tr("1 to 8"));
    for (const QAction* action : actions) {
        if (!action->shortcuts().isEmpty())
            add(action->iconText(), QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText));
    }
    return list;
}

} // namespace kt
