#include "app/features/rules/move_order_edit.h"

#include "app/core/wording/move_text.h"
#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/features/rules/move_order_diagram.h"
#include "app/views/widgets/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace kt {

MoveOrderEdit::MoveOrderEdit()
    : m_diagram(new MoveOrderDiagram), m_text(new QLineEdit), m_hint(quiet(wrappingLabel())), m_problem(problemLabel()),
      m_swap(buttonFor(new QAction(this), ButtonStyle::Outlined))
{
    m_text->setObjectName("moveOrder");
    m_hint->setObjectName("moveOrderHint");
    m_problem->setObjectName("moveOrderProblem");
    m_swap->defaultAction()->setObjectName("swapAxes");
    QLabel* title = plainLabel();
    setFocusProxy(m_text);
    auto* column = new QVBoxLayout;
    column->setSpacing(3);
    column->addWidget(title);
    column->addWidget(m_text);
    column->addWidget(m_hint);
    column->addWidget(m_problem);
    column->addWidget(m_swap, 0, Qt::AlignLeft);
    column->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_diagram, 0, Qt::AlignTop);
    layout->addLayout(column);
    // The layout must exist first, because a label that is shown without a parent becomes a window.
    keepTranslated(this, [this, title] {
        title->setText(m_diagram->accessibleName());
        m_text->setAccessibleName(m_diagram->accessibleName());
        m_text->setPlaceholderText(tr("Paste dx and dy here"));
        m_swap->defaultAction()->setText(tr("Swap Them"));
        m_swap->defaultAction()->setToolTip(tr("Exchange the rows and columns of every move"));
        showHint();
    });

    connect(m_diagram, &MoveOrderDiagram::chosen, this, &MoveOrderEdit::chosen);
    connect(m_text, &QLineEdit::editingFinished, this, &MoveOrderEdit::applyText);
    // Pasted arrays of moves are applied without waiting for Enter, because the field is too small to show them.
    connect(m_text, &QLineEdit::textEdited, this, [this](const QString& text) {
        const auto read = readMoveOrder(text.toStdString());
        const auto* error = std::get_if<MoveOrderError>(&read);
        const bool isPasted = text.size() > std::exchange(m_typedLength, text.size()) + 1;
        if (text.size() > moveCount && (!error || (isPasted && error->count() > 0)))
            applyText();
    });
    connect(m_swap, &QToolButton::triggered, this, [this] { emit chosen(m_order.transposed()); });
}

void MoveOrderEdit::setOrder(const MoveOrder& order)
{
    const auto* reading = std::get_if<MoveOrderReading>(&m_lastText);
    if (order != m_order && (!reading || (order != reading->order && order != reading->order.transposed())))
        m_lastText = MoveOrderReading();
    m_order = order;
    m_diagram->setOrder(order);
    m_text->clear();
    m_typedLength = 0;
    showHint();
}

void MoveOrderEdit::applyText()
{
    if (m_text->text().trimmed().isEmpty())
        return;
    m_lastText = readMoveOrder(m_text->text().toStdString());
    if (const auto* reading = std::get_if<MoveOrderReading>(&m_lastText); reading && reading->order != m_order)
        emit chosen(MoveOrder(reading->order));
    setOrder(m_order);
}

void MoveOrderEdit::showHint()
{
    const auto* reading = std::get_if<MoveOrderReading>(&m_lastText);
    const bool hasArrays = reading && reading->form != MoveOrderReading::Form::Digits;
    m_hint->setVisible(reading != nullptr);
    m_swap->setVisible(hasArrays);
    m_problem->setVisible(reading == nullptr);
    if (!reading) {
        const QString faults = MoveText::error(std::get<MoveOrderError>(m_lastText));
        const QString problem = faults.isEmpty() ? tr("That is not a list of the knight's eight moves.") : faults;
        m_problem->setText(Words::sentences(problem, tr("The move order has not changed.")));
    } else if (!hasArrays) {
        m_hint->setText(tr("Drag the numbers, or paste your program's move arrays."));
    } else {
        m_hint->setText(reading->order == m_order ? MoveText::howRead(*reading)
                                                  : tr("Rows and columns are now swapped."));
    }
}

} // namespace kt
