#include "app/panels/setup_panel.h"

#include "app/widgets/arrow_keys.h"
#include "app/widgets/widgets.h"
#include "app/wording/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>
#include <QToolButton>
#include <QToolTip>

namespace kt {
namespace {

QCheckBox* checkBox(const char* name, const QString& text, const QString& tip)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

QLineEdit* digitsField(const char* name, const char* pattern, const QString& tip)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setToolTip(tip);
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(QLatin1String(pattern)), field));
    return field;
}

} // namespace

SetupPanel::SetupPanel(const TourDocument& document, Settings& settings, const Actions& actions)
    : m_document(document), m_settings(settings), m_rows(new QSpinBox), m_columns(new QSpinBox),
      m_heuristic(new QComboBox), m_summary(quiet(wrappingLabel())),
      m_closed(checkBox("closed", tr("Closed tour"), tr("The last square must be a knight's move from the first"))),
      m_fold(new QToolButton),
      m_prune(checkBox("prune", tr("Prune"), tr("Back up as soon as the rest is provably hopeless"))),
      m_moveOrder(
          digitsField("moveOrder", "[0-9]{0,8}",
                      tr("The digits 1 to 8, each once. Move 1 is two up and one right; the rest follow clockwise."))),
      m_seed(digitsField("seed", "[0-9]{0,18}", tr("The same seed gives the same tour"))), m_more(makeMoreOptions())
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addSize(*form);
    addHeuristic(*form);

    auto* starting = new QHBoxLayout;
    starting->addWidget(m_closed, 1);
    starting->addWidget(buttonFor(actions.randomStart, ButtonStyle::Outlined));
    form->addRow(starting);
    connect(m_closed, &QCheckBox::clicked, this,
            [this](bool closed) { emit endingChosen(closed ? Ending::Closed : Ending::Open); });

    m_fold->setObjectName("moreOptions");
    m_fold->setProperty("look", "fold");
    m_fold->setFocusPolicy(Qt::TabFocus);
    m_fold->setAccessibleName(tr("More options"));
    form->addRow(m_fold);
    form->addRow(m_more);
    connect(m_fold, &QToolButton::clicked, this,
            [this] { m_settings.showsMoreOptions.set(!m_settings.showsMoreOptions.get()); });

    connect(&document, &TourDocument::puzzleChanged, this, &SetupPanel::refresh);
    connect(&document, &TourDocument::strategyChanged, this, &SetupPanel::refresh);
    connect(&settings.showsMoreOptions, &SettingBase::changed, this, &SetupPanel::refresh);
    refresh();
}

/// A field takes its value on Enter, and then passes the key on to here.
void SetupPanel::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        emit enterPressed();
    else
        event->ignore();
}

void SetupPanel::addSize(QFormLayout& form)
{
    const auto prepare = [](QSpinBox* side, const char* name, const QString& title) {
        side->setObjectName(name);
        side->setAccessibleName(title);
        side->setToolTip(title);
        side->setRange(1, BoardSize::maxSide);
        // Typing 100 must not try 1 and 10 on the way.
        side->setKeyboardTracking(false);
    };
    prepare(m_rows, "rows", tr("Rows"));
    prepare(m_columns, "columns", tr("Columns"));
    // A square board stays square when its rows change, so that it takes one edit.
    connect(m_rows, &QSpinBox::valueChanged, this, [this](int rows) {
        const BoardSize before = m_document.board().size();
        emit sizeChosen({rows, before.rows == before.columns ? rows : before.columns});
        refresh();
    });
    connect(m_columns, &QSpinBox::valueChanged, this, [this](int columns) {
        emit sizeChosen({m_rows->value(), columns});
        refresh();
    });

    auto* size = new QHBoxLayout;
    size->addWidget(m_rows, 1);
    size->addWidget(plainLabel(QStringLiteral("×")));
    size->addWidget(m_columns, 1);
    form.addRow(tr("Board"), size);
}

void SetupPanel::addHeuristic(QFormLayout& form)
{
    m_heuristic->setObjectName("heuristic");
    m_heuristic->setFocusPolicy(Qt::TabFocus);
    m_heuristic->setAccessibleName(tr("Heuristic"));
    for (const Method& method : allMethods()) {
        m_heuristic->addItem(Words::label(method));
        m_heuristic->setItemData(m_heuristic->count() - 1, Words::summary(method), Qt::ToolTipRole);
    }
    connect(m_heuristic, &QComboBox::currentIndexChanged, this, &SetupPanel::applyStrategy);
    form.addRow(tr("Heuristic"), m_heuristic);
    form.addRow(m_summary);
}

QWidget* SetupPanel::makeMoreOptions()
{
    auto* more = new QWidget;
    auto* form = new QFormLayout(more);
    form->setContentsMargins({});
    form->addRow(m_prune);
    form->addRow(tr("Move order"), m_moveOrder);
    form->addRow(tr("Seed"), m_seed);
    m_moveOrder->setAccessibleName(tr("Move order"));
    m_seed->setAccessibleName(tr("Seed"));
    connect(m_prune, &QCheckBox::clicked, this, &SetupPanel::applyStrategy);
    connect(m_moveOrder, &QLineEdit::editingFinished, this, &SetupPanel::applyStrategy);
    connect(m_seed, &QLineEdit::editingFinished, this, &SetupPanel::applyStrategy);
    return more;
}

void SetupPanel::applyStrategy()
{
    Strategy strategy = m_document.request().strategy;
    strategy.method = allMethods().at(m_heuristic->currentIndex());
    strategy.prune = m_prune->isChecked();
    if (const auto order = MoveOrder::parse(m_moveOrder->text().toStdString()))
        strategy.moveOrder = *order;
    else
        QToolTip::showText(m_moveOrder->mapToGlobal(m_moveOrder->rect().bottomLeft()), m_moveOrder->toolTip());
    if (!m_seed->text().isEmpty())
        strategy.seed = static_cast<Seed>(m_seed->text().toULongLong());
    emit strategyChosen(strategy);
    refresh();
}

void SetupPanel::refresh()
{
    const Request& request = m_document.request();
    const QSignalBlocker rows(m_rows);
    const QSignalBlocker columns(m_columns);
    const QSignalBlocker heuristic(m_heuristic);
    m_rows->setValue(request.puzzle.board.size().rows);
    m_columns->setValue(request.puzzle.board.size().columns);
    m_heuristic->setCurrentText(Words::label(request.strategy.method));
    m_summary->setText(Words::summary(request.strategy.method));
    m_closed->setChecked(request.puzzle.ending == Ending::Closed);
    m_prune->setChecked(request.strategy.prune);
    m_moveOrder->setText(QString::fromStdString(request.strategy.moveOrder.toString()));
    m_seed->setText(QString::number(static_cast<std::uint64_t>(request.strategy.seed)));
    const auto rules = request.searchRules();
    qobject_cast<QFormLayout*>(m_more->layout())->setRowVisible(m_seed, !rules || rules->ranking.uses(Criterion::Lot));

    // Folded settings that change the search are named, so that they cannot puzzle anyone.
    const bool isOpen = m_settings.showsMoreOptions.get();
    QStringList hidden;
    if (request.strategy.prune && !isOpen)
        hidden << m_prune->text();
    if (request.strategy.moveOrder != MoveOrder() && !isOpen)
        hidden << m_moveOrder->text();
    m_fold->setText((isOpen ? QStringLiteral("▾ ") : QStringLiteral("▸ ")) + m_fold->accessibleName() +
                    (hidden.isEmpty() ? QString() : QStringLiteral(" (%1)").arg(hidden.join(u", "))));
    m_more->setVisible(isOpen);
}

} // namespace kt
