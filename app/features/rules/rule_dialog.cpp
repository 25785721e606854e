#include "app/features/rules/rule_dialog.h"

#include "app/core/wording/rule_text.h"
#include "app/core/wording/words.h"
#include "app/features/rules/comparison_boards.h"
#include "app/features/rules/comparison_text.h"
#include "app/features/rules/formula_edit.h"
#include "app/views/dialogs/questions.h"
#include "app/views/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QTreeWidget>

namespace kt {
namespace {

/// Returns the method as a formula for ranking moves. A method that has no formula gets that of the default heuristic.
Rule ruleLike(const Method& method)
{
    if (const auto* rule = std::get_if<Rule>(&method))
        return *rule;
    const auto formulaOf = [](Searching searching) {
        return heuristicTable[static_cast<int>(searching.heuristic)].formula;
    };
    const auto* searching = std::get_if<Searching>(&method);
    return {std::string(formulaOf(searching && !formulaOf(*searching).empty() ? *searching : Searching()))};
}

} // namespace

RuleDialog::RuleDialog(const Request& request, Settings& settings, QWidget* parent)
    : QDialog(parent), m_request(request), m_settings(settings),
      m_formula(new FormulaEdit(QString::fromStdString(ruleLike(request.strategy.method).formula))),
      m_name(new QLineEdit(QString::fromStdString(ruleLike(request.strategy.method).name))), m_problem(problemLabel()),
      m_map(new ComparisonBoards(settings)), m_figures(quiet(wrappingLabel())),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("Custom Rule"));
    m_formula->setAccessibleName(tr("Formula"));
    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("Name"));
    m_name->setMaxLength(Rule::maxNameLength);
    m_name->setPlaceholderText(tr("optional"));
    m_figures->setObjectName("figures");
    m_figures->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    // These labels change with every key press, so room is reserved for them to keep the layout still.
    m_problem->setMinimumHeight(fontMetrics().lineSpacing());
    m_figures->setMinimumHeight(4 * fontMetrics().lineSpacing());
    addForgetButton(ruleLike(request.strategy.method));

    auto* form = new QFormLayout;
    form->setSpacing(6);
    form->addRow(m_formula->accessibleName(), m_formula);
    form->addRow(QString(), m_problem);
    form->addRow(m_name->accessibleName(), m_name);
    auto* layout = new QGridLayout(this);
    layout->addLayout(form, 0, 0, 1, 2);
    layout->addWidget(makeVariableList(), 1, 0);
    layout->addWidget(m_map, 1, 1);
    layout->addWidget(quiet(wrappingLabel(RuleText::syntax())), 2, 0, Qt::AlignTop);
    layout->addWidget(m_figures, 2, 1);
    layout->addWidget(progressBarFor(m_job), 3, 1);
    layout->addWidget(m_buttons, 4, 0, 1, 2);
    layout->setHorizontalSpacing(16);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 8);
    layout->setColumnStretch(1, 7);
    resize((QSize(52, 36) * fontMetrics().height()).boundedTo(screen()->availableSize() - QSize(20, 50)));

    connect(m_formula, &QPlainTextEdit::textChanged, this, &RuleDialog::check);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &RuleDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &RuleDialog::reject);
    connect(this, &QDialog::rejected, &m_job, &LatestJob::cancel);
    connect(&m_job, &Job::failed, this, &RuleDialog::showProblem);
    check();
    m_formula->setFocus();
}

QWidget* RuleDialog::makeVariableList()
{
    auto* names = new QTreeWidget;
    names->setAccessibleName(tr("Variables for the candidate square"));
    names->setHeaderLabels({tr("Name"), names->accessibleName()});
    names->setRootIsDecorated(false);
    names->setColumnWidth(0, fontMetrics().horizontalAdvance(QStringLiteral("lookahead")) + 20);
    for (std::size_t index = 0; index < quantityNames.size(); ++index) {
        names->addTopLevelItem(new QTreeWidgetItem({QString::fromStdString(std::string(quantityNames[index])),
                                                    RuleText::meaning(static_cast<Quantity>(index))}));
    }
    connect(names, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        m_formula->insertPlainText(item->text(0));
        m_formula->setFocus();
    });
    return names;
}

void RuleDialog::addForgetButton(const Rule& rule)
{
    if (std::ranges::count(m_settings.rules.get(), rule) == 0)
        return;
    QPushButton* forget = m_buttons->addButton(tr("Delete This Rule"), QDialogButtonBox::ResetRole);
    forget->setObjectName("forget");
    forget->setAutoDefault(false);
    connect(forget, &QPushButton::clicked, this, [this, rule] {
        m_settings.forgetRule(rule);
        QDialog::reject();
    });
}

Rule RuleDialog::rule() const
{
    return {m_formula->toPlainText().simplified().toStdString(), RuleText::cleanName(m_name->text())};
}

/// Returns the searches that preview the formula. They finish between key presses, even if none of them finds a tour.
CompareRequest RuleDialog::trial() const
{
    constexpr int maxSquares = 2500;
    constexpr StepCount stepLimit = 20'000;
    Request base{m_request.puzzle.startingAt({}), m_request.strategy, {.steps = stepLimit}};
    base.strategy.method = Rule{rule().formula};
    base.puzzle.conditions.symmetry = Symmetry::None;
    if (base.puzzle.board.size().area() > maxSquares)
        base.puzzle = {Board({50, 50}), Square{}, base.puzzle.ending};
    return {base, {base.strategy}, StartGrid::spread(base.puzzle.board.size(), CompareRequest::studyStarts)};
}

void RuleDialog::check()
{
    const auto error = errorIn(m_formula->formula());
    m_formula->markError(error);
    m_acceptsAfterTrial = false;
    showProblem(error ? RuleText::error(*error) : QString());
    if (error) {
        m_job.cancel();
        return;
    }
    m_job.start([request = trial()](const Monitor& monitor) { return compare(request, monitor); }, this,
                [this](const std::optional<Comparison>& comparison) { showTrial(comparison.value()); });
}

void RuleDialog::showProblem(const QString& message)
{
    m_problem->setText(message);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(message.isEmpty());
}

void RuleDialog::showTrial(const Comparison& comparison)
{
    m_map->setComparison(std::make_shared<Comparison>(comparison));
    const StrategyResult& result = comparison.results.front();
    const QString figures = tr("%1 of %2 starts solved, %3 with no backtrack.")
                                .arg(Words::number(result.solved), Words::number(result.solved + result.gaveUp),
                                     Words::number(result.solvedWithoutBacktrack));
    m_figures->setText(figures + u'\n' + ComparisonText::caption({&comparison, 1}));
    if (m_acceptsAfterTrial)
        accept();
}

void RuleDialog::reject()
{
    if (rule() != ruleLike(m_request.strategy.method))
        Questions::confirmDiscardingText(this, [this] { QDialog::reject(); });
    else
        QDialog::reject();
}

void RuleDialog::accept()
{
    m_acceptsAfterTrial = m_job.isRunning();
    if (m_acceptsAfterTrial || !m_problem->text().isEmpty())
        return;
    m_settings.addRule(rule());
    QDialog::accept();
    emit ruleChosen(rule());
}

} // namespace kt
