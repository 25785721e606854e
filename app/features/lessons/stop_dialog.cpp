#include "app/features/lessons/stop_dialog.h"

#include "app/core/wording/words.h"
#include "app/features/lessons/part_run.h"
#include "app/features/lessons/scene_content.h"
#include "app/views/dialogs/questions.h"
#include "app/views/widgets/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace kt {

StopDialog::StopDialog(Purpose purpose, LessonDocument::Entry entry, QWidget* parent)
    : QDialog(parent), m_entry(std::move(entry)), m_partTitle(new QLineEdit(m_entry.partTitle)),
      m_beginsPart(new QCheckBox(tr("Begin a &new part"))), m_text(makeTextField("stopText", m_entry.stop.text)),
      m_answer(makeTextField("stopAnswer", m_entry.stop.answer)), m_problem(problemLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle((purpose == Purpose::Edit ? tr("Edit the Stop at Step %1") : tr("Add a Stop at Step %1"))
                       .arg(Words::number(m_entry.stop.step)));
    m_partTitle->setObjectName("partTitle");
    m_partTitle->setMaxLength(Lesson::maxTitleLength);
    m_beginsPart->setChecked(purpose == Purpose::BeginPart);
    m_answer->setPlaceholderText(tr("Only for a question. It stays hidden until you continue."));

    constexpr int itemsInRow = 4;
    auto* items = new QGridLayout;
    for (int index = 0; index < std::ssize(StopDisplay::itemNames); ++index) {
        const auto item = static_cast<StopDisplay::Item>(index);
        QCheckBox* box = m_items[item] = new QCheckBox(SceneContent::nameOf(item));
        box->setObjectName(QStringLiteral("show-") + QLatin1String(StopDisplay::itemNames[index]));
        box->setChecked(m_entry.stop.display.shows(item));
        items->addWidget(box, index / itemsInRow, index % itemsInRow);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    // The shortcut is Ctrl+Enter, because Enter alone begins a new line in the text fields.
    m_ok->setShortcut(Qt::CTRL | Qt::Key_Return);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* part = new QHBoxLayout;
    part->addWidget(m_partTitle);
    part->addWidget(m_beginsPart);
    QLabel* partLabel = plainLabel(tr("Title of the &part:"));
    partLabel->setBuddy(m_partTitle);
    auto* form = new QFormLayout(this);
    form->addRow(partLabel, part);
    form->addRow(tr("&Sentence:"), m_text);
    form->addRow(tr("&Answer:"), m_answer);
    form->addRow(tr("Show:"), items);
    form->addRow(m_problem);
    form->addRow(buttons);
    m_beginsPart->setVisible(purpose == Purpose::AddToPart);
    (purpose == Purpose::BeginPart ? static_cast<QWidget*>(m_partTitle) : m_text)->setFocus();
    resize(QSize(42, 21) * fontMetrics().height());
    check();
}

QPlainTextEdit* StopDialog::makeTextField(const char* name, const QString& text) const
{
    auto* field = new QPlainTextEdit(text);
    field->setObjectName(name);
    field->setTabChangesFocus(true);
    field->moveCursor(QTextCursor::End);
    connect(field, &QPlainTextEdit::textChanged, this, &StopDialog::check);
    return field;
}

void StopDialog::check()
{
    const qsizetype length = std::max(m_text->toPlainText().size(), m_answer->toPlainText().size());
    const bool isTooLong = length > Lesson::maxTextLength;
    m_problem->setText(isTooLong ? tr("The text has %1 characters, and the limit is %2.")
                                       .arg(Words::number(length), Words::number(Lesson::maxTextLength))
                                 : QString());
    m_ok->setEnabled(!isTooLong);
}

void StopDialog::addStepField(LessonPart part)
{
    m_part = std::move(part);
    m_step = new QSpinBox;
    m_step->setObjectName("stopStep");
    m_step->setRange(0, static_cast<int>(Lesson::maxStep));
    m_step->setValue(static_cast<int>(m_entry.stop.step));
    auto* row = new QHBoxLayout;
    row->addWidget(m_step);
    row->addWidget(progressBarFor(m_stepCheck), 1);
    QLabel* label = plainLabel(tr("S&tep:"));
    label->setBuddy(m_step);
    qobject_cast<QFormLayout*>(layout())->insertRow(1, label, row);
    setTabOrder(m_partTitle, m_step);
    connect(m_step, &QSpinBox::valueChanged, &m_stepCheck, &LatestJob::cancel);
    connect(&m_stepCheck, &Job::failed, m_problem, &QLabel::setText);
}

void StopDialog::accept()
{
    const StepCount step = entry().stop.step;
    if (step == m_entry.stop.step) {
        QDialog::accept();
        return;
    }
    const auto reach = [part = m_part, step](const Monitor& monitor) {
        PartRun run(part, monitor);
        run.goTo(step);
        return run.step();
    };
    m_stepCheck.start(reach, this, [this](StepCount /*reached*/) {
        // The text may have become too long while the search was running.
        if (m_ok->isEnabled() && isVisible())
            QDialog::accept();
    });
}

void StopDialog::reject()
{
    if (m_partTitle->isModified() || m_text->document()->isModified() || m_answer->document()->isModified())
        Questions::confirmDiscardingText(this, [this] { QDialog::reject(); });
    else
        QDialog::reject();
}

bool StopDialog::beginsPart() const
{
    return m_beginsPart->isChecked();
}

LessonDocument::Entry StopDialog::entry() const
{
    LessonDocument::Entry entry{m_partTitle->text().trimmed(), m_entry.stop};
    entry.stop.text = Words::plainLines(m_text->toPlainText());
    entry.stop.answer = Words::plainLines(m_answer->toPlainText());
    if (m_step && m_step->value() != m_entry.stop.step) {
        entry.stop.step = m_step->value();
        // The highlighted line of code belonged to the old step.
        entry.stop.display.line.reset();
    }
    entry.stop.display.items.clear();
    for (const auto& [item, box] : m_items) {
        if (box->isChecked())
            entry.stop.display.items.insert(item);
    }
    return entry;
}

} // namespace kt
