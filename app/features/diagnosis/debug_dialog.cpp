#include "app/features/diagnosis/debug_dialog.h"

#include "app/features/diagnosis/log_input.h"
#include "app/features/diagnosis/log_text.h"
#include "app/features/diagnosis/print_lines.h"
#include "app/views/widgets/widgets.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace kt {

DebugDialog::DebugDialog(const TourDocument& document, BoardEditor& editor, QWidget* parent)
    : QDialog(parent), m_document(document), m_editor(editor),
      m_instruction(wrappingLabel(tr(
          "2. Run your program for a moment, and copy what it printed, from the first line. Set the size of its board, and paste."))),
      m_rows(new QSpinBox), m_columns(new QSpinBox), m_closed(new QCheckBox(tr("Closed &tour"))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Close)), m_problem(problemLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Debug My Program"));
    QPushButton* paste = m_buttons->addButton(tr("&Paste"), QDialogButtonBox::ActionRole);
    QPushButton* open = m_buttons->addButton(tr("&Open…"), QDialogButtonBox::ActionRole);
    paste->setObjectName("pasteLog");
    m_problem->setObjectName("logProblem");

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(wrappingLabel(tr("If your program hangs, crashes or finds nothing, let it print its search.")));
    layout->addWidget(wrappingLabel(QStringLiteral("1. ") + LogText::whereToPrint()));
    layout->addLayout(makeCodeRow());
    layout->addWidget(m_instruction);
    layout->addLayout(makeBoardRow());
    layout->addWidget(m_problem);
    layout->addStretch();
    layout->addWidget(progressBarFor(m_job));
    layout->addWidget(m_buttons);
    paste->setDefault(true);
    paste->setFocus();

    auto* pasteKey = new QAction(this);
    pasteKey->setShortcuts(QKeySequence::Paste);
    addAction(pasteKey);
    connect(pasteKey, &QAction::triggered, this, &DebugDialog::pasteRequested);
    connect(paste, &QPushButton::clicked, this, &DebugDialog::pasteRequested);
    connect(open, &QPushButton::clicked, this, &DebugDialog::openRequested);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_job, &Job::failed, m_problem, &QLabel::setText);
    // Close the dialog once a log or a tour has been loaded, because the main window shows the result.
    connect(&document, &TourDocument::runChanged, this, [this] {
        if (m_document.state().log() || m_document.state().checked())
            accept();
    });
    resize(QSize(42, 19) * fontMetrics().height());
}

QLayout* DebugDialog::makeCodeRow()
{
    auto* language = new QComboBox;
    language->setObjectName("programmingLanguage");
    language->setAccessibleName(tr("Programming language"));
    for (const PrintLine& line : printLines)
        language->addItem(QLatin1String(line.language), QLatin1String(line.code));
    QLabel* code = wrappingLabel(language->currentData().toString());
    code->setObjectName("printLine");
    code->setFont(codeFont());
    code->setMinimumHeight(3 * code->fontMetrics().lineSpacing());
    code->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* copy = new QPushButton(tr("Cop&y"));
    copy->setObjectName("copyLine");
    copy->setAutoDefault(false);
    connect(language, &QComboBox::currentIndexChanged, code,
            [=] { code->setText(language->currentData().toString()); });
    connect(copy, &QPushButton::clicked, code, [code] { QApplication::clipboard()->setText(code->text()); });
    auto* row = new QHBoxLayout;
    row->addWidget(language);
    row->addWidget(code, 1);
    row->addWidget(copy);
    return row;
}

QLayout* DebugDialog::makeBoardRow()
{
    const auto prepare = [this](QSpinBox* side, const char* name, const QString& title, int value) {
        side->setObjectName(name);
        side->setAccessibleName(title);
        side->setRange(1, BoardSize::maxSide);
        side->setValue(value);
        side->installEventFilter(this);
    };
    const BoardSize size = m_document.board().size();
    prepare(m_rows, "logRows", tr("Rows"), size.rows);
    prepare(m_columns, "logColumns", tr("Columns"), size.columns);
    m_closed->setChecked(m_document.puzzle().ending == Ending::Closed);
    // A square board stays square when the user changes its number of rows.
    connect(m_rows, &QSpinBox::valueChanged, this, [this, before = size.rows](int rows) mutable {
        if (std::exchange(before, rows) == m_columns->value())
            m_columns->setValue(rows);
    });
    QLabel* label = plainLabel(tr("&Board"));
    label->setBuddy(m_rows);
    auto* row = new QHBoxLayout;
    for (QWidget* part :
         std::initializer_list<QWidget*>{label, m_rows, plainLabel(QStringLiteral("×")), m_columns, m_closed})
        row->addWidget(part);
    row->addStretch();
    return row;
}

/// Stops the spin boxes from taking the Paste shortcut, so that it always pastes a log into the dialog.
bool DebugDialog::eventFilter(QObject* watched, QEvent* event)
{
    const bool claimsPaste =
        event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste);
    return claimsPaste || QDialog::eventFilter(watched, event);
}

void DebugDialog::askForBoardOf(const QByteArray& log)
{
    m_instruction->setText(tr("2. Your call log is here. Set the size of your program's board, and check the log."));
    QPushButton* button = m_buttons->addButton(tr("Chec&k the Log"), QDialogButtonBox::ActionRole);
    button->setObjectName("checkLog");
    button->setDefault(true);
    connect(button, &QPushButton::clicked, this, [this, log] { check(log); });
    m_rows->setFocus();
    m_rows->selectAll();
}

void DebugDialog::check(const QByteArray& log)
{
    // If the size is unchanged, use the window's board, since it may have holes that this dialog cannot describe.
    const BoardSize size{m_rows->value(), m_columns->value()};
    const Puzzle puzzle{.board = size == m_document.board().size() ? m_document.board() : Board(size),
                        .ending = m_closed->isChecked() ? Ending::Closed : Ending::Open};
    m_problem->clear();
    m_job.start([log, puzzle](const Monitor& monitor) { return LogInput::checkText(log, puzzle, monitor); }, this,
                [this](LogReport report) {
                    m_editor.replace(ReplaceDocument::Source::Log,
                                     LogInput::documentOf(std::move(report), m_document.request()), [] {});
                });
}

} // namespace kt
