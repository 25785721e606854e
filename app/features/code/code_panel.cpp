#include "app/features/code/code_panel.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/features/code/code_view.h"
#include "app/features/code/cpp_listing.h"
#include "app/features/code/pseudocode.h"
#include "app/views/widgets/refresher.h"
#include "app/views/widgets/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace kt {

CodePanel::CodePanel(const RunPlayer& player, const LineStepper& stepper, Settings& settings, QAction* stepBack,
                     QAction* stepForward)
    : m_player(player), m_stepper(stepper), m_settings(settings), m_code(new CodeView),
      m_variables(quiet(wrappingLabel())), m_note(wrappingLabel()), m_copy(new QAction(this))
{
    m_variables->setObjectName("variables");
    m_note->setObjectName("lineNote");
    m_copy->setObjectName("copyCode");
    connect(m_copy, &QAction::triggered, this, [this] { QApplication::clipboard()->setText(textOf(listing())); });

    auto* below = new QGridLayout;
    below->setContentsMargins(8, 5, 6, 5);
    below->setVerticalSpacing(2);
    below->addWidget(m_variables, 0, 0, 1, 3);
    below->addWidget(m_note, 1, 0);
    below->addWidget(buttonFor(stepBack, ButtonStyle::Outlined, Qt::ToolButtonIconOnly), 1, 1, Qt::AlignBottom);
    below->addWidget(buttonFor(stepForward, ButtonStyle::Outlined), 1, 2, Qt::AlignBottom);
    below->setColumnStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_code, 1);
    layout->addLayout(below);

    for (const Setting<bool>* choice : {&settings.codeIsLoop, &settings.codeIsCpp})
        connect(choice, &SettingBase::changed, this, &CodePanel::showListing);
    refreshOnChange(
        this, [this] { m_listed == m_player.request() ? showLine() : showListing(); }, player, stepper);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Code"));
        m_code->setAccessibleName(tr("Code"));
        m_copy->setText(tr("Copy"));
        m_copy->setToolTip(tr("Copy the whole listing"));
        showListing();
    });
}

QWidget* CodePanel::makeChoices()
{
    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins(0, 0, 0, 2);
    row->setSpacing(4);
    const auto add = [&](const char* name, const char* title, const char* off, const char* on, Setting<bool>& setting) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setFocusPolicy(Qt::TabFocus);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->addItems(QStringList(2));
        keepTranslated(box, [=] {
            box->setAccessibleName(tr(title));
            box->setItemText(0, tr(off));
            box->setItemText(1, tr(on));
        });
        const auto show = [box, &setting] { box->setCurrentIndex(setting.get() ? 1 : 0); };
        show();
        connect(&setting, &SettingBase::changed, box, show);
        connect(box, &QComboBox::currentIndexChanged, &setting, [&setting](int index) { setting.set(index == 1); });
        row->addWidget(box);
    };
    add("codeForm", QT_TR_NOOP("Form of the code"), QT_TR_NOOP("Recursive"), QT_TR_NOOP("Loop"), m_settings.codeIsLoop);
    add("codeLanguage", QT_TR_NOOP("Language of the code"), QT_TR_NOOP("Pseudocode"), "C++", m_settings.codeIsCpp);
    row->addWidget(buttonFor(m_copy, ButtonStyle::Flat));
    return choices;
}

Listing CodePanel::listing() const
{
    const Request request = m_player.request();
    if (!hasListing(request))
        return {};
    return m_settings.codeIsCpp.get() ? cppListing(request, m_stepper.form())
                                      : Pseudocode::of(request, m_stepper.form());
}

void CodePanel::showListing()
{
    m_listed = m_player.request();
    m_code->setPlaceholderText(
        m_listed->searchRules()
            ? tr("The code is shown for boards of up to %1 squares.").arg(Words::number(maxSquaresToList))
            : tr("Auto does not search. Choose a heuristic to see its code."));
    m_code->setListing(listing(), m_settings.codeIsCpp.get());
    m_copy->setEnabled(hasListing(*m_listed));
    showLine();
}

void CodePanel::showLine()
{
    const LineStep line = m_stepper.current().line;
    m_code->markLine(line.role);
    m_variables->setText(line.variables);
    m_note->setText(line.note);
    // Each label keeps the height of its longest text so far, so that the code does not move at every line.
    for (QLabel* label : {m_variables, m_note})
        label->setMinimumHeight(isVisible() ? std::max(0, label->heightForWidth(label->width())) : 0);
}

void CodePanel::resizeEvent(QResizeEvent* /*event*/)
{
    for (QLabel* label : {m_variables, m_note})
        label->setMinimumHeight(0);
}

} // namespace kt
