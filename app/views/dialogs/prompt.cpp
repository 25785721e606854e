#include "app/views/dialogs/prompt.h"

#include "app/views/widgets/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QVBoxLayout>

namespace kt {

void prompt(QWidget* parent, const QString& title, const QString& question,
            const std::function<QString(const QString&)>& accept, const QString& initial)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("prompt");
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* answer = new QLineEdit(initial);
    answer->selectAll();
    answer->setAccessibleName(question);
    QLabel* problem = problemLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    // This makes the dialog grow when an error message appears.
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(plainLabel(question));
    layout->addWidget(answer);
    layout->addWidget(problem);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        problem->setText(accept(answer->text().trimmed()));
        if (problem->text().isEmpty())
            dialog->accept();
    });
    dialog->open();
}

std::optional<qint64> parseNumber(const QString& text)
{
    bool isNumber = false;
    const qint64 value = QLocale().toLongLong(QString(text).remove(u' '), &isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

} // namespace kt
