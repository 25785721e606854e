#include "app/window/panels/setup_panel.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/features/rules/method_box.h"
#include "app/features/rules/move_order_edit.h"
#include "app/views/widgets/widgets.h"
#include "app/window/panels/size_edit.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace kt {
namespace {

QCheckBox* checkBox(const char* name)
{
    auto* box = new QCheckBox;
    box->setObjectName(name);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

QWidget* toolButtons(const Actions& actions)
{
    auto* tools = new QFrame;
    tools->setObjectName("tools");
    tools->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* toolRow = new QHBoxLayout(tools);
    toolRow->setContentsMargins(2, 2, 2, 2);
    toolRow->setSpacing(2);
    for (QAction* tool : {actions.searchTool, actions.handTool, actions.blockTool}) {
        QToolButton* button = buttonFor(tool, ButtonStyle::Segment);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        toolRow->addWidget(button);
    }
    return tools;
}

} // namespace

SetupPanel::SetupPanel(const TourDocument& document, Settings& settings, const Actions& actions)
    : m_document(document), m_settings(settings), m_heuristic(new MethodBox(settings, MethodBox::Offer::Everything)),
      m_summary(quiet(wrappingLabel())), m_closed(checkBox("closed")), m_moreOptionsButton(new QToolButton),
      m_prune(checkBox("prune")), m_walk(checkBox("noBacktracking")), m_moveOrder(new MoveOrderEdit),
      m_seed(new QLineEdit), m_sizeLabel(plainLabel()), m_heuristicLabel(plainLabel()), m_seedLabel(plainLabel()),
      m_reset(new QAction(this)), m_more(makeMoreOptions()),
      m_randomStart(buttonFor(actions.randomStart, ButtonStyle::Outlined)), m_symmetry(wrappingLabel()),
      m_dropSymmetry(buttonFor(new QAction(this), ButtonStyle::Outlined))
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setSizeConstraint(QLayout::SetMinimumSize);
    form->addRow(toolButtons(actions));
    auto* size = new SizeEdit(document);
    form->addRow(m_sizeLabel, size);
    form->addRow(m_heuristicLabel, m_heuristic);
    form->addRow(m_summary);
    // The summary may contain a long formula that the user wrote, and must not widen the panel.
    m_summary->setMinimumWidth(1);
    connect(size, &SizeEdit::chosen, this, &SetupPanel::sizeChosen);
    connect(m_heuristic, &MethodBox::chosen, this, [this](const Method& method) { choose(&Strategy::method, method); });

    auto* starting = new QHBoxLayout;
    starting->addWidget(m_closed, 1);
    starting->addWidget(m_randomStart);
    form->addRow(starting);
    m_symmetry->setObjectName("symmetry");
    m_dropSymmetry->defaultAction()->setObjectName("dropSymmetry");
    auto* symmetry = new QHBoxLayout;
    symmetry->addWidget(m_symmetry, 1);
    symmetry->addWidget(m_dropSymmetry);
    form->addRow(symmetry);
    connect(m_dropSymmetry, &QToolButton::triggered, actions.noSymmetry, &QAction::trigger);
    connect(m_closed, &QCheckBox::clicked, this,
            [this](bool closed) { emit endingChosen(closed ? Ending::Closed : Ending::Open); });

    m_moreOptionsButton->setObjectName("moreOptions");
    m_moreOptionsButton->setProperty("look", "fold");
    m_moreOptionsButton->setFocusPolicy(Qt::TabFocus);
    // The button's text lists the collapsed options that are on, and must not widen the panel.
    m_moreOptionsButton->setMinimumWidth(1);
    form->addRow(m_moreOptionsButton);
    form->addRow(m_more);
    connect(m_moreOptionsButton, &QToolButton::clicked, this,
            [this] { m_settings.showsMoreOptions.set(!m_settings.showsMoreOptions.get()); });

    connect(&document, &TourDocument::changed, this, &SetupPanel::refresh);
    connect(&settings.showsMoreOptions, &SettingBase::changed, this, &SetupPanel::refresh);
    keepTranslated(this, &SetupPanel::retranslate);
}

void SetupPanel::retranslate()
{
    m_sizeLabel->setText(tr("Board"));
    m_heuristicLabel->setText(m_heuristic->accessibleName());
    m_closed->setText(tr("Closed tour"));
    m_closed->setToolTip(tr("The last square must be a knight's move from the first"));
    m_dropSymmetry->defaultAction()->setText(tr("Remove"));
    m_moreOptionsButton->setAccessibleName(tr("More options"));
    m_prune->setText(tr("Prune"));
    m_prune->setToolTip(tr("Backtrack as soon as the tour cannot be completed"));
    m_walk->setText(tr("No backtracking"));
    m_walk->setToolTip(tr("Stop at the first dead end"));
    m_reset->setText(tr("Reset"));
    m_reset->setToolTip(tr("Give these options their default values"));
    m_seedLabel->setText(tr("Seed"));
    m_seed->setAccessibleName(m_seedLabel->text());
    m_seed->setToolTip(tr("The same seed gives the same tour"));
    refresh();
}

QWidget* SetupPanel::makeMoreOptions()
{
    m_seed->setObjectName("seed");
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,18}")), m_seed));
    auto* more = new QWidget;
    auto* form = new QFormLayout(more);
    form->setContentsMargins({});
    auto* switches = new QHBoxLayout;
    switches->addWidget(m_prune);
    switches->addWidget(m_walk, 1);
    form->addRow(switches);
    form->addRow(m_moveOrder);
    form->addRow(m_seedLabel, m_seed);
    auto* resetRow = new QHBoxLayout;
    resetRow->addWidget(buttonFor(m_reset, ButtonStyle::Outlined), 0, Qt::AlignRight);
    form->addRow(resetRow);
    m_reset->setObjectName("resetOptions");
    connect(m_reset, &QAction::triggered, this, &SetupPanel::resetRequested);
    connect(m_prune, &QCheckBox::clicked, this, [this](bool prune) { choose(&Strategy::prune, prune); });
    connect(m_walk, &QCheckBox::clicked, this, [this](bool isWalk) { choose(&Strategy::isWalk, isWalk); });
    connect(m_moveOrder, &MoveOrderEdit::chosen, this,
            [this](const MoveOrder& order) { choose(&Strategy::moveOrder, order); });
    connect(m_seed, &QLineEdit::editingFinished, this, [this] {
        choose(&Strategy::seed,
               m_seed->text().isEmpty() ? m_document.request().strategy.seed : Seed{m_seed->text().toULongLong()});
    });
    return more;
}

template <class Part>
void SetupPanel::choose(Part Strategy::*part, const Part& value)
{
    Strategy strategy = m_document.request().strategy;
    strategy.*part = value;
    emit strategyChosen(strategy);
    refresh();
}

void SetupPanel::refresh()
{
    const Request& request = m_document.request();
    m_heuristic->setRequest(request);
    m_summary->setText(Words::summary(request.strategy.method));
    m_closed->setChecked(request.puzzle.ending == Ending::Closed);
    m_prune->setChecked(request.strategy.prune);
    m_walk->setChecked(request.strategy.isWalk);
    m_moveOrder->setOrder(request.strategy.moveOrder);
    m_seed->setText(QString::number(static_cast<std::uint64_t>(request.strategy.seed)));
    const auto hasOptions = [](const Strategy& strategy) { return strategy != Strategy{strategy.method}; };
    m_reset->setEnabled(hasOptions(request.strategy) || hasOptions(m_document.state().choices.strategy));
    const auto rules = request.searchRules();
    qobject_cast<QFormLayout*>(m_more->layout())->setRowVisible(m_seed, !rules || rules->usesSeed());

    // While the extra options are folded away, their button names any that is on, so that the user does not forget it.
    const bool isOpen = m_settings.showsMoreOptions.get();
    QStringList hidden;
    if (request.strategy.prune && !isOpen)
        hidden << m_prune->text();
    if (request.strategy.isWalk && !isOpen)
        hidden << m_walk->text();
    if (request.strategy.moveOrder != MoveOrder() && !isOpen)
        hidden << tr("Custom move order");
    // The button has room for the name of only one option.
    if (hidden.size() > 1)
        hidden = {hidden.front(), QStringLiteral("…")};
    m_moreOptionsButton->setText((isOpen ? QStringLiteral("▾ ") : QStringLiteral("▸ ")) +
                                 m_moreOptionsButton->accessibleName() +
                                 (hidden.isEmpty() ? QString() : QStringLiteral(" (%1)").arg(hidden.join(u", "))));

    auto* form = qobject_cast<QFormLayout*>(layout());
    const bool searches = m_document.tool() == Tool::Search;
    for (QWidget* row : std::initializer_list<QWidget*>{m_heuristic, m_summary, m_moreOptionsButton})
        form->setRowVisible(row, searches);
    form->setRowVisible(m_more, searches && isOpen);
    m_randomStart->setVisible(searches);
    const Symmetry symmetry = request.puzzle.conditions.symmetry;
    m_symmetry->setText(symmetry == Symmetry::HalfTurn ? tr("Half-turn symmetry") : tr("Quarter-turn symmetry"));
    for (QWidget* part : std::initializer_list<QWidget*>{m_symmetry, m_dropSymmetry})
        part->setVisible(symmetry != Symmetry::None);
}

} // namespace kt
