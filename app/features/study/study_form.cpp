#include "app/features/study/study_form.h"

#include "app/core/wording/retranslation.h"
#include "app/views/widgets/widgets.h"
#include "solver/board/notation.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace kt {

StudyForm::StudyForm(StudyRunner& runner)
    : m_runner(runner), m_sizes(new QLineEdit), m_closed(new QCheckBox), m_stepLimit(new QSpinBox),
      m_starts(new QSpinBox), m_trials(new QSpinBox), m_problem(problemLabel())
{
    m_stepLimit->setRange(1, StudyPlan::maxStepLimit);
    m_starts->setRange(1, StudyPlan::maxStarts);
    m_trials->setRange(1, StudyPlan::maxTrialsInAll);
    for (QSpinBox* box : {m_stepLimit, m_starts, m_trials}) {
        box->setGroupSeparatorShown(true);
        box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        box->setKeyboardTracking(false);
    }
    for (const QSpinBox* box : {m_stepLimit, m_starts})
        connect(box, &QSpinBox::valueChanged, this, &StudyForm::applyLimits);
    connect(m_trials, &QSpinBox::valueChanged, this, [this](int trials) {
        StudyPlan plan = m_runner.plan();
        plan.trialsPerStart = trials;
        m_runner.editPlan(plan);
    });
    keepTranslated(this, [this] {
        m_problem->setText(tr("Give a range or a list of up to %1 sizes, like 5-30 or 5,6,8x10.").arg(maxSizesInList));
        m_closed->setText(tr("Closed tours"));
        m_trials->setToolTip(tr("Run every start N times, with consecutive seeds"));
    });
    m_closed->setFocusPolicy(Qt::TabFocus);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    int column = 0;
    const auto add = [&](const char* name, const char* title, QWidget* field) {
        field->setObjectName(name);
        QLabel* label = quiet(plainLabel());
        keepTranslated(this, [=] {
            label->setText(tr(title));
            field->setAccessibleName(label->text());
        });
        layout->addWidget(label, 0, column);
        layout->addWidget(field, 1, column++);
    };
    add("sizes", QT_TR_NOOP("Sizes, such as 5-30"), m_sizes);
    add("stepLimit", QT_TR_NOOP("Step limit"), m_stepLimit);
    add("starts", QT_TR_NOOP("Maximum start squares"), m_starts);
    add("trials", QT_TR_NOOP("Trials"), m_trials);
    layout->addWidget(m_closed, 1, column);
    layout->addWidget(m_problem, 2, 0, 1, -1);

    connect(m_sizes, &QLineEdit::editingFinished, this, &StudyForm::applySizes);
    connect(m_closed, &QCheckBox::clicked, this, [this](bool closed) {
        StudyPlan plan = m_runner.plan();
        plan.puzzle.ending = closed ? Ending::Closed : Ending::Open;
        m_runner.editPlan(plan);
    });
    connect(&runner, &StudyRunner::planChanged, this, &StudyForm::refresh);
    refresh();
}

void StudyForm::applySizes()
{
    const auto sizes = parseSizes(m_sizes->text().toStdString());
    m_problem->setVisible(!sizes);
    if (StudyPlan plan = m_runner.plan(); sizes && std::exchange(plan.sizes, *sizes) != *sizes)
        m_runner.editPlan(plan);
}

void StudyForm::applyLimits()
{
    StudyPlan plan = m_runner.plan();
    plan.chosenLimits = {m_stepLimit->value(), m_starts->value()};
    m_runner.editPlan(plan);
}

void StudyForm::refresh()
{
    const StudyPlan& plan = m_runner.plan();
    const QSignalBlocker stepLimit(m_stepLimit);
    const QSignalBlocker starts(m_starts);
    const QSignalBlocker trials(m_trials);
    m_sizes->setText(QString::fromStdString(textOfSizes(plan.sizes)));
    m_closed->setChecked(plan.puzzle.ending == Ending::Closed);
    m_stepLimit->setValue(static_cast<int>(plan.runLimits().stepLimit));
    m_starts->setValue(plan.runLimits().maxStarts);
    m_trials->setValue(plan.trialsPerStart);
    m_problem->hide();
}

} // namespace kt
