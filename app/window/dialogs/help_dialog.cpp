#include "app/window/dialogs/help_dialog.h"

#include "app/core/wording/retranslation.h"
#include "app/window/workspace/actions.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QScreen>
#include <QTabBar>
#include <QTextBrowser>
#include <QTextTable>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace kt {

namespace {

/// Shows the pages of the manual, with their pictures scaled to fit. A web link opens in the user's browser.
class ManualBrowser final : public QTextBrowser {
public:
    ManualBrowser()
    {
        setFrameShape(QFrame::NoFrame);
        setOpenExternalLinks(true);
        document()->setDocumentMargin(margin);
        connect(this, &QTextBrowser::sourceChanged, this, [this] { padTables(); });
        setSource(QUrl(QStringLiteral("qrc:/docs/using.md")), QTextDocument::MarkdownResource);
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        QImage image = type == QTextDocument::ImageResource ? QImage::fromData(resource.toByteArray()) : QImage();
        if (image.isNull())
            return resource;
        const int width = std::min(image.width(), viewport()->width() - 3 * margin);
        image = image.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
        return image;
    }

private:
    static constexpr int margin = 18;

    void padTables()
    {
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                table->setFormat(format);
            }
        }
    }
};

} // namespace

HelpDialog::HelpDialog(QWidget* window) : QDialog(window), m_tabs(new QTabWidget), m_shortcuts(new QTreeWidget)
{
    auto* browser = new ManualBrowser;
    m_shortcuts->setFrameShape(QFrame::NoFrame);
    m_shortcuts->setRootIsDecorated(false);
    m_shortcuts->setAlternatingRowColors(true);
    m_shortcuts->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tabs->insertTab(static_cast<int>(Page::Manual), browser, QString());
    m_tabs->insertTab(static_cast<int>(Page::Shortcuts), m_shortcuts, QString());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QPushButton* back = buttons->addButton(QString(), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    back->setAutoDefault(false);
    connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);

    keepTranslated(this, [=, this] {
        setWindowTitle(tr("Help"));
        m_tabs->tabBar()->setAccessibleName(windowTitle());
        browser->setAccessibleName(tr("Manual"));
        m_shortcuts->setAccessibleName(tr("Keyboard Shortcuts"));
        for (int index = 0; index < m_tabs->count(); ++index)
            m_tabs->setTabText(index, m_tabs->widget(index)->accessibleName());
        back->setText(tr("Back"));
        listShortcuts(window->actions());
    });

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

void HelpDialog::listShortcuts(const QList<QAction*>& actions)
{
    m_shortcuts->clear();
    m_shortcuts->setHeaderLabels({tr("Command"), tr("Keys")});
    const auto add = [this](const QString& command, const QString& keys) {
        m_shortcuts->addTopLevelItem(new QTreeWidgetItem({command, keys}));
    };
    add(tr("Choose a square"), tr("Shift+arrows; add Ctrl for larger steps"));
    add(tr("Click the chosen square"), tr("Enter"));
    add(tr("The chosen square's menu"), QKeySequence(Qt::SHIFT | Qt::Key_F10).toString(QKeySequence::NativeText));
    add(tr("By hand: make that move, clockwise from two up and one right"), tr("1 to 8"));
    add(tr("In the tree: move, go to a step, open a branch, zoom"), tr("Arrows, Enter, Space, + and -"));
    add(tr("In a presentation: next stop, previous stop, list of parts, leave"), tr("Page Down, Page Up, Home, Esc"));
    add(tr("In a presentation: one step, blank the screen"), tr("Shift with the arrows, B"));
    for (const QAction* action : actions) {
        QList<QKeySequence> sequences = action->shortcuts();
        // Leave out shortcuts with rare keys, such as F14 and Copy. Their key codes are greater than that of F12.
        sequences.removeIf([](const QKeySequence& sequence) { return sequence[0].key() > Qt::Key_F12; });
        if (!sequences.isEmpty())
            add(nameOf(*action), QKeySequence::listToString(sequences, QKeySequence::NativeText)
                                     .replace(QStringLiteral("; "), QStringLiteral("   |   ")));
    }
}

} // namespace kt
