#include "app/features/diagnosis/diagnosis_panel.h"

#include "app/core/wording/notation.h"
#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/features/diagnosis/diagnosis_text.h"
#include "app/features/rules/move_order_diagram.h"
#include "app/views/widgets/widgets.h"
#include "solver/board/notation.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QToolButton>

namespace kt {

DiagnosisPanel::DiagnosisPanel(Diagnoser& diagnoser)
    : m_diagnoser(diagnoser), m_title(plainLabel()), m_progress(new QProgressBar), m_fits(new QComboBox),
      m_order(new MoveOrderDiagram(MoveOrderDiagram::Mode::ReadOnly)), m_program(wrappingLabel()),
      m_advice(wrappingLabel()), m_note(quiet(wrappingLabel())), m_hints(wrappingLabel()), m_askedStart(new QLineEdit),
      m_watch(makeButton("watchProgram", QT_TR_NOOP("Watch It"), &Diagnoser::watch)),
      m_watchFixed(makeButton("watchFixed", QT_TR_NOOP("Watch It Fixed"), &Diagnoser::watchFixed)),
      m_difference(makeButton("goToDifference", QT_TR_NOOP("Go to First Difference"), &Diagnoser::goToDifference))
{
    setObjectName("diagnosis");
    m_title->setObjectName("diagnosisTitle");
    m_program->setObjectName("likelyProgram");
    m_advice->setObjectName("whatToChange");
    m_hints->setObjectName("hints");
    m_askedStart->setObjectName("askedStart");
    m_fits->setObjectName("fits");
    m_fits->setFocusPolicy(Qt::TabFocus);
    m_fits->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(8);

    auto* program = new QHBoxLayout;
    program->setSpacing(10);
    program->addWidget(m_order, 0, Qt::AlignTop);
    program->addWidget(m_program, 1);
    auto* buttons = new QHBoxLayout;
    for (QToolButton* button : {m_watch, m_watchFixed})
        buttons->addWidget(button);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 10);
    layout->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_progress, m_fits})
        layout->addWidget(part);
    layout->addWidget(m_hints);
    layout->addLayout(program);
    layout->addWidget(m_advice);
    layout->addLayout(buttons);
    layout->addWidget(m_difference, 0, Qt::AlignLeft);
    layout->addWidget(m_note);
    layout->addWidget(m_askedStart);

    connect(m_fits, &QComboBox::activated, &diagnoser, &Diagnoser::choose);
    connect(m_askedStart, &QLineEdit::textChanged, this, &DiagnosisPanel::refresh);
    connect(&diagnoser, &Diagnoser::changed, this, &DiagnosisPanel::refresh);
    keepTranslated(this, &DiagnosisPanel::retranslate);
}

QToolButton* DiagnosisPanel::makeButton(const char* name, const char* text, void (Diagnoser::*command)())
{
    auto* action = new QAction(this);
    action->setObjectName(name);
    keepTranslated(action, [=] { action->setText(tr(text)); });
    connect(action, &QAction::triggered, &m_diagnoser, command);
    return buttonFor(action, ButtonStyle::Outlined);
}

void DiagnosisPanel::retranslate()
{
    setAccessibleName(tr("Diagnosis"));
    m_progress->setAccessibleName(tr("Progress"));
    m_fits->setAccessibleName(tr("Programs that print this output"));
    m_fits->setToolTip(m_fits->accessibleName());
    m_askedStart->setAccessibleName(tr("The start square that you asked for"));
    m_askedStart->setPlaceholderText(m_askedStart->accessibleName());
    m_askedStart->setToolTip(tr("A square, such as e4 or row,column. The output's start is checked against it."));
    refresh();
}

void DiagnosisPanel::showFits()
{
    m_fits->clear();
    for (const Fit& fit : m_diagnoser.diagnosis() ? m_diagnoser.diagnosis()->fits : std::vector<Fit>())
        m_fits->addItem(DiagnosisText::label(fit.program));
    m_fits->setCurrentIndex(static_cast<int>(m_diagnoser.chosenIndex()));
    m_fits->setVisible(m_fits->count() > 1);
}

QString DiagnosisPanel::noteOnWatching(const ProgramModel& program)
{
    QString note;
    if (program.bug == Bug::NeverUnmarks)
        note = tr(
            "Watch It stops at the first dead end. There such a program goes back, but leaves the number on the board.");
    else if (program.bug == Bug::MissesAMove)
        note = tr("Watch It pauses where the next step is the move that such a program never tries.");
    else if (program.bug == Bug::SkipsAnEdge)
        note = tr("Watch It shows the skipped squares as blocked.");
    return Words::sentences(tr("Other move orders may fit too."), note);
}

void DiagnosisPanel::refresh()
{
    const Diagnosis* diagnosis = m_diagnoser.diagnosis();
    const Fit* fit = m_diagnoser.chosenFit();
    QString description = m_diagnoser.failure();
    QString hints;
    QString advice;
    if (diagnosis) {
        const DiagnosisText text(*m_diagnoser.output(), *diagnosis);
        const BoardSize size = m_diagnoser.output()->path->size();
        const QString typed = m_askedStart->text().trimmed();
        const auto asked = parseSquare(typed.toStdString(), size, notation().origin());
        const bool isOnBoard = asked && size.contains(*asked);
        hints = text.hints(isOnBoard ? asked : std::nullopt);
        if (!isOnBoard && typed.size() > 1) {
            hints = Words::sentences(
                hints,
                tr("That start is not a square of this board. Type a name such as a1, or row,column counted from %1.")
                    .arg(notation().origin()));
        }
        description = fit ? DiagnosisText::ranking(fit->program) : text.closest();
        advice = text.advice();
        description = description.isEmpty() ? text.headline() : description;
    }
    const auto show = [](QLabel* label, const QString& text) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    };
    show(m_title, fit ? tr("A program that fits") : accessibleName());
    show(m_program, description);
    show(m_advice, advice);
    show(m_hints, hints);
    show(m_note, m_diagnoser.canWatch() ? noteOnWatching(fit->program) : QString());
    showFits();
    m_progress->setVisible(!diagnosis && m_diagnoser.failure().isEmpty());
    m_order->setVisible(m_diagnoser.canWatch());
    if (m_diagnoser.canWatch())
        m_order->setOrder(*m_diagnoser.chosenFit()->program.moveOrder);
    m_askedStart->setVisible(diagnosis && diagnosis->start);
    const auto offer = [](QToolButton* button, bool applies) {
        button->defaultAction()->setEnabled(applies);
        button->setVisible(applies);
    };
    offer(m_watch, m_diagnoser.canWatch());
    offer(m_watchFixed, m_diagnoser.canWatchFixed());
    offer(m_difference, m_diagnoser.hasDifference());
}

} // namespace kt
