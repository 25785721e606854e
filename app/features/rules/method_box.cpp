#include "app/features/rules/method_box.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/features/rules/rule_dialog.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace kt {

namespace {

constexpr int summaryRole = Qt::UserRole + 1;

/// Draws an item's summary on a second line.
class SummaryDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QString summary = index.data(summaryRole).toString();
        return {option.fontMetrics.horizontalAdvance(summary) + 24,
                (summary.isEmpty() ? 1 : 2) * option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->fillRect(option.rect, isSelected ? option.palette.highlight() : option.palette.base());
        const QRect area = option.rect.adjusted(8, 4, -8, -4);
        const auto write = [&](int role, Qt::Alignment place, QPalette::ColorRole colour) {
            painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : colour));
            painter->drawText(area, static_cast<int>(place),
                              option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, area.width()));
        };
        write(Qt::DisplayRole, Qt::AlignTop, QPalette::Text);
        write(summaryRole, Qt::AlignBottom, QPalette::PlaceholderText);
    }
};

} // namespace

MethodBox::MethodBox(Settings& settings, Offer offer) : m_settings(settings), m_offer(offer)
{
    setObjectName("heuristic");
    setFocusPolicy(Qt::TabFocus);
    // A long formula must not widen the panel.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    setMaxVisibleItems(24);
    setItemDelegate(new SummaryDelegate(this));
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
    if (!m_showsRarer)
        std::erase_if(methods, std::not_fn(isWellKnown));
    methods.insert(methods.end(), m_settings.rules.get().begin(), m_settings.rules.get().end());
    if (std::ranges::count(methods, m_request.strategy.method) == 0)
        methods.push_back(m_request.strategy.method);

    const QSignalBlocker blocker(this);
    if (methods != m_methods) {
        m_methods = std::move(methods);
        clear();
        for (const Method& method : m_methods) {
            addItem(Words::label(method));
            setItemData(count() - 1, Words::summary(method), summaryRole);
        }
        if (!m_showsRarer)
            addItem(tr("More Heuristics…"));
        addItem(tr("Custom Rule…"));
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0), 40 * fontMetrics().height()));
    }
    setCurrentIndex(static_cast<int>(std::ranges::find(m_methods, m_request.strategy.method) - m_methods.begin()));
}

void MethodBox::choose(int index)
{
    if (index < std::ssize(m_methods)) {
        emit chosen(Method(m_methods[index]));
    } else if (index + 1 < count()) {
        m_showsRarer = true;
        m_methods.clear();
        // The popup is still closing, so it is reopened through the event queue.
        QMetaObject::invokeMethod(this, &QComboBox::showPopup, Qt::QueuedConnection);
    } else {
        auto* dialog = new RuleDialog(m_request, m_settings, window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &RuleDialog::ruleChosen, this, [this](const Rule& rule) { emit chosen(rule); });
        dialog->open();
    }
    refill();
}

} // namespace kt
