#include "app/features/rules/method_box.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/features/rules/rule_dialog.h"

namespace kt {

MethodBox::MethodBox(Settings& settings, Offer offer) : m_settings(settings), m_offer(offer)
{
    setObjectName("heuristic");
    setFocusPolicy(Qt::TabFocus);
    // A long formula must not widen the panel.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    setMaxVisibleItems(24);
    connect(this, &QComboBox::currentIndexChanged, this, &MethodBox::choose);
    connect(&settings.rules, &SettingBase::changed, this, &MethodBox::refill);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Heuristic"));
        m_methods.clear();
        refill();
    });
}

void MethodBox::setRequest(const Request& request)
{
    m_request = request;
    refill();
}

void MethodBox::refill()
{
    std::vector<Method> methods = m_offer == Offer::Everything ? allMethods() : comparableMethods();
    methods.insert(methods.end(), m_settings.rules.get().begin(), m_settings.rules.get().end());
    if (std::ranges::count(methods, m_request.strategy.method) == 0)
        methods.push_back(m_request.strategy.method);

    const QSignalBlocker blocker(this);
    if (methods != m_methods) {
        m_methods = std::move(methods);
        clear();
        for (const Method& method : m_methods) {
            addItem(Words::label(method));
            // A tool tip would take the user's own text for markup.
            if (!std::holds_alternative<Rule>(method))
                setItemData(count() - 1, Words::summary(method), Qt::ToolTipRole);
        }
        addItem(tr("Own Rule…"));
    }
    setCurrentIndex(static_cast<int>(std::ranges::find(m_methods, m_request.strategy.method) - m_methods.begin()));
}

void MethodBox::choose(int index)
{
    if (index < std::ssize(m_methods)) {
        emit chosen(Method(m_methods[index]));
    } else {
        auto* dialog = new RuleDialog(m_request, m_settings, window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &RuleDialog::ruleChosen, this, [this](const Rule& rule) { emit chosen(rule); });
        dialog->open();
    }
    refill();
}

} // namespace kt
