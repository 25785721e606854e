#include "app/widgets/widgets.h"

#include "app/support/task.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QToolButton>

namespace kt {

QLabel* plainLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* wrappingLabel(const QString& text, QWidget* parent)
{
    QLabel* label = plainLabel(text, parent);
    label->setWordWrap(true);
    return label;
}

QLabel* quiet(QLabel* label)
{
    label->setProperty("quiet", true);
    return label;
}

QLabel* problemLabel()
{
    QLabel* label = wrappingLabel();
    label->setObjectName("problem");
    return label;
}

QProgressBar* progressBarFor(const Task& task)
{
    constexpr int resolution = 1000;
    auto* bar = new QProgressBar;
    bar->setAccessibleName(QCoreApplication::translate("Files", "Progress"));
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    QSizePolicy policy = bar->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    bar->setSizePolicy(policy);
    bar->hide();
    QObject::connect(&task, &Task::runningChanged, bar, [bar](bool running) {
        bar->setRange(0, 0);
        bar->setVisible(running);
    });
    // Until the work reports something, the bar only shows that it is busy.
    QObject::connect(&task, &Task::progressed, bar, [bar](double fraction) {
        bar->setRange(0, fraction > 0 ? resolution : 0);
        bar->setValue(qRound(fraction * resolution));
    });
    return bar;
}

QToolButton* buttonFor(QAction* action, ButtonStyle style, Qt::ToolButtonStyle content)
{
    constexpr std::array names{"flat", "outlined", "primary", "segment"};
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(content);
    button->setFocusPolicy(Qt::TabFocus);
    button->setProperty("look", QLatin1String(names[static_cast<int>(style)]));
    return button;
}

void showProblem(QWidget* parent, const QString& message)
{
    auto* box =
        new QMessageBox(QMessageBox::Warning, QApplication::applicationDisplayName(), {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString askWhereToSave(QWidget* parent, const QString& suggestion, bool confirmsReplacing)
{
    const QString extension = QFileInfo(suggestion).suffix();
    QFileDialog dialog(parent, {}, suggestion, QStringLiteral("%1 (*.%2)").arg(extension.toUpper(), extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, !confirmsReplacing);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool mayReplace(QWidget* parent, const QString& path)
{
    if (!QFileInfo(path).isFile())
        return true;
    QMessageBox box(QMessageBox::Question, QApplication::applicationDisplayName(), {},
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(QCoreApplication::translate("Files", "%1 exists. Replace it?").arg(QDir::toNativeSeparators(path)));
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

} // namespace kt
