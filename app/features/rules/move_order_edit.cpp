#include "app/features/rules/move_order_edit.h"

#include "app/core/wording/retranslation.h"
#include "app/features/rules/move_order_diagram.h"
#include "app/views/widgets/widgets.h"
#include "solver/formats/move_order_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace kt {

MoveOrderEdit::MoveOrderEdit()
    : m_diagram(new MoveOrderDiagram), m_text(new QLineEdit), m_hint(quiet(wrappingLabel())), m_problem(problemLabel())
{
    m_text->setObjectName("moveOrder");
    QLabel* title = plainLabel();
    keepTranslated(this, [this, title] {
        title->setText(m_diagram->accessibleName());
        m_text->setAccessibleName(m_diagram->accessibleName());
        m_text->setToolTip(
            tr("The digits 1 to 8, each once. Move 1 is two up and one right; the rest follow clockwise."));
        m_problem->setText(tr("That is neither the digits 1 to 8, nor the knight's eight moves."));
        m_hint->setText(tr("Drag the turns, or paste a program's dx and dy (rows first)."));
    });
    m_problem->hide();
    setFocusProxy(m_text);
    auto* column = new QVBoxLayout;
    column->setSpacing(3);
    column->addWidget(title);
    column->addWidget(m_text);
    column->addWidget(m_hint);
    column->addWidget(m_problem);
    column->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_diagram, 0, Qt::AlignTop);
    layout->addLayout(column);

    connect(m_diagram, &MoveOrderDiagram::chosen, this, &MoveOrderEdit::chosen);
    connect(m_text, &QLineEdit::editingFinished, this, &MoveOrderEdit::takeText);
    // Pasted arrays are taken at once, since the field is too small to read them in.
    connect(m_text, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.size() > moveCount && readMoveOrder(text.toStdString()))
            takeText();
    });
}

void MoveOrderEdit::setOrder(const MoveOrder& order)
{
    m_order = order;
    m_diagram->setOrder(order);
    m_text->setText(QString::fromStdString(order.toString()));
    m_problem->hide();
    m_hint->show();
}

void MoveOrderEdit::takeText()
{
    const auto order = readMoveOrder(m_text->text().toStdString());
    if (order && order != m_order)
        emit chosen(*order);
    setOrder(m_order);
    m_hint->setVisible(order.has_value());
    m_problem->setVisible(!order);
}

} // namespace kt
