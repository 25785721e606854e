#include "app/features/rules/strategy_bar.h"

#include "app/core/wording/retranslation.h"
#include "app/features/rules/method_box.h"
#include "app/features/rules/move_order_edit.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFrame>
#include <QToolButton>

namespace kt {

StrategyBar::StrategyBar(Settings& settings)
    : m_method(new MethodBox(settings, MethodBox::Offer::Comparable)), m_prune(new QCheckBox), m_walk(new QCheckBox),
      m_orderButton(new QToolButton), m_order(new MoveOrderEdit)
{
    m_prune->setObjectName("prune");
    m_prune->setFocusPolicy(Qt::TabFocus);
    m_walk->setObjectName("noBacktracking");
    m_walk->setFocusPolicy(Qt::TabFocus);
    keepTranslated(this, [this] {
        m_orderButton->setAccessibleName(tr("Move order"));
        m_orderButton->setText(m_orderButton->accessibleName() + QStringLiteral(" ▾"));
        m_prune->setText(tr("Prune"));
        m_walk->setText(tr("No backtracking"));
    });
    m_orderButton->setFocusPolicy(Qt::TabFocus);
    m_orderButton->setProperty("look", "outlined");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_method, 1);
    layout->addWidget(m_prune);
    layout->addWidget(m_walk);
    layout->addWidget(m_orderButton);

    auto* popup = new QFrame(this, Qt::Popup);
    popup->setFrameShape(QFrame::StyledPanel);
    (new QVBoxLayout(popup))->addWidget(m_order);
    connect(m_orderButton, &QToolButton::clicked, popup, [this, popup] {
        popup->adjustSize();
        popup->move(m_orderButton->mapToGlobal(m_orderButton->rect().bottomRight()) - QPoint(popup->width(), -2));
        popup->show();
        m_order->setFocus();
    });

    connect(m_method, &MethodBox::chosen, this, [this](const Method& method) { choose(&Strategy::method, method); });
    connect(m_prune, &QCheckBox::clicked, this, [this](bool prune) { choose(&Strategy::prune, prune); });
    connect(m_walk, &QCheckBox::clicked, this, [this](bool isWalk) { choose(&Strategy::isWalk, isWalk); });
    connect(m_order, &MoveOrderEdit::chosen, this,
            [this](const MoveOrder& order) { choose(&Strategy::moveOrder, order); });
}

template <class Part>
void StrategyBar::choose(Part Strategy::*part, const Part& value)
{
    Strategy strategy = m_strategy;
    strategy.*part = value;
    emit chosen(strategy);
}

void StrategyBar::setRequest(const Request& request)
{
    m_strategy = request.strategy;
    m_method->setRequest(request);
    m_prune->setChecked(m_strategy.prune);
    m_walk->setChecked(m_strategy.isWalk);
    m_order->setOrder(m_strategy.moveOrder);
}

} // namespace kt
