#include "app/window/panels/panel_area.h"

#include "app/core/wording/retranslation.h"
#include "app/features/code/code_panel.h"
#include "app/features/diagnosis/diagnosis_panel.h"
#include "app/features/diagnosis/log_panel.h"
#include "app/features/study/study_panel.h"
#include "app/features/tree/tree_view.h"
#include "app/views/board/board_view.h"
#include "app/views/widgets/arrow_keys.h"
#include "app/views/widgets/refresher.h"
#include "app/views/widgets/widgets.h"
#include "app/window/panels/control_keys.h"
#include "app/window/panels/figures_panel.h"
#include "app/window/panels/moves_panel.h"
#include "app/window/panels/notice_bar.h"
#include "app/window/panels/race_panel.h"
#include "app/window/panels/setup_panel.h"
#include "app/window/panels/side_panel.h"
#include "app/window/panels/stack_panel.h"
#include "app/window/panels/transport_bar.h"
#include "app/window/panels/why_panel.h"

#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace kt {

namespace {

/// A tab widget that takes only the spare room. Asking for its pages' full height would make the side panel scroll.
class FillingTabs final : public QTabWidget {
public:
    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSizeHint() const override { return minimumSize(); }
    bool hasHeightForWidth() const override { return false; }
};

/// Returns a tab widget of the non-null pages, each titled with its accessible name. Returns null if there are none.
QTabWidget* tabsOf(QList<QWidget*> pages, QWidget* corner = nullptr)
{
    pages.removeAll(nullptr);
    if (pages.isEmpty())
        return nullptr;
    auto* tabs = new FillingTabs;
    for (QWidget* page : pages)
        tabs->addTab(page, QString());
    keepTranslated(tabs, [tabs] {
        for (int index = 0; index < tabs->count(); ++index)
            tabs->setTabText(index, tabs->widget(index)->accessibleName());
        tabs->tabBar()->setAccessibleName(tabs->tabText(0));
    });
    tabs->tabBar()->setFocusPolicy(pages.size() > 1 ? Qt::TabFocus : Qt::NoFocus);
    tabs->setCornerWidget(corner);
    tabs->setUsesScrollButtons(false);
    // The pages' size hints are ignored, so that only the splitters decide how the room is shared.
    tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    tabs->setMinimumSize(120, 70);
    return tabs;
}

/// Stacks the widgets vertically. The last widget takes the remaining room.
QWidget* columnOf(const QList<QWidget*>& parts)
{
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : parts)
        layout->addWidget(part, part == parts.back() ? 1 : 0);
    return column;
}

} // namespace

PanelArea::PanelArea(Workspace& workspace, const Actions& actions, BoardPresenter& presenter, BoardView* board)
    : m_workspace(workspace), m_actions(actions), m_presenter(presenter), m_board(board), m_notices(workspace, actions),
      m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    makeNoticeBar();
    m_column->addWidget(m_notice);
    m_column->addWidget(
        new TransportBar(workspace.document, workspace.player, workspace.forecast, workspace.settings, actions));
    refreshOnChange(&presenter, &BoardPresenter::changed, workspace.stepper, workspace.departures, workspace.diagnoser);
    connect(&workspace.settings.usesLessonLayout, &SettingBase::changed, this, &PanelArea::arrange);
    for (const Setting<bool>* panel : workspace.settings.panels())
        connect(panel, &SettingBase::changed, this, &PanelArea::rearrange);
    // The connection is queued, because the signal may come from the study panel, which arrange() deletes.
    connect(&workspace.study, &StudyRunner::openChanged, this, &PanelArea::arrange, Qt::QueuedConnection);
    refreshOnChange(this, &PanelArea::arrange, workspace.document);
    arrange();
}

/// Moves the focus to the board on Enter. An input field passes Enter up to this widget after accepting its value.
void PanelArea::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && m_layout != Layout::Comparing)
        m_board->setFocus();
    else
        event->ignore();
}

PanelArea::Layout PanelArea::wantedLayout() const
{
    if (m_workspace.document.state().isRace())
        return Layout::Race;
    if (m_workspace.study.isOpen())
        return Layout::Comparing;
    // The lesson layout explains a search, so it is not used while the user moves by hand or blocks squares.
    const bool isLesson = m_workspace.settings.usesLessonLayout.get() && m_workspace.document.tool() == Tool::Search;
    return isLesson ? Layout::Lesson : Layout::Standard;
}

void PanelArea::makeNoticeBar()
{
    const Workspace& parts = m_workspace;
    m_notice = new NoticeBar(parts.settings);
    const auto showNotice = [this] {
        m_notice->showNotice(m_presenter.showsStartCounts() ? m_notices.forStartCounts() : m_notices.current());
    };
    const auto showReadings = [this] { m_notice->showReadings(m_workspace.document.state()); };
    // The message depends on many objects. Most are not listed here, as m_presenter emits changed() when they change.
    refreshOnChange(m_notice, showNotice, m_presenter, parts.whatIfs, parts.nextTours, m_notices);
    refreshOnChange(m_notice, showReadings, parts.document);
    connect(this, &PanelArea::openingFailed, &m_workspace.departures, &DepartureFinder::dismiss);
    connect(this, &PanelArea::openingFailed, &m_notices, &Notices::noteFailedOpening);
    connect(m_notice, &NoticeBar::readingChosen, &m_workspace.editor, &BoardEditor::selectReading);
    keepTranslated(m_notice, showNotice);
    keepTranslated(m_notice, showReadings);
}

std::set<StopDisplay::Item> PanelArea::visiblePanels() const
{
    std::set<StopDisplay::Item> items;
    const auto add = [&](const QWidget* panel, StopDisplay::Item item) {
        if (panel && panel->isVisible())
            items.insert(item);
    };
    add(findChild<CodePanel*>(), StopDisplay::Item::Code);
    add(findChild<StackPanel*>(), StopDisplay::Item::Stack);
    add(findChild<TreeView*>(), StopDisplay::Item::Tree);
    add(findChild<WhyPanel*>(), StopDisplay::Item::Why);
    return items;
}

void PanelArea::reset()
{
    Settings& settings = m_workspace.settings;
    m_workspace.study.close();
    settings.splitters.set({});
    settings.usesLessonLayout.set(false);
    for (Setting<bool>* panel : settings.panels())
        panel->set(true);
    rearrange();
}

void PanelArea::rearrange()
{
    m_layout.reset();
    arrange();
}

void PanelArea::arrange()
{
    if (std::exchange(m_layout, wantedLayout()) == wantedLayout())
        return;
    if (m_panels) {
        m_panels->hide();
        m_board->setParent(this);
        blockSignalsOfFocusedChild(*m_panels);
        delete m_panels;
        m_presenter.setSpotlight({});
    }
    switch (*m_layout) {
    case Layout::Standard: m_panels = makeStandardLayout(); break;
    case Layout::Lesson: m_panels = makeLessonLayout(); break;
    case Layout::Race: m_panels = new RacePanel(m_workspace, m_actions, m_board); break;
    case Layout::Comparing: m_panels = makeStudyLayout(); break;
    }
    m_column->insertWidget(1, m_panels, 1);
    m_board->show();
    m_board->setFocus();

    auto* controlKeys = new ControlKeys(m_panels);
    for (QWidget* control : findChildren<QWidget*>()) {
        control->installEventFilter(controlKeys);
        // Only the window accepts drag and drop. A text field would insert the text, and its source might delete it.
        control->setAcceptDrops(false);
    }
}

QWidget* PanelArea::makeStandardLayout()
{
    const TourDocument& document = m_workspace.document;
    QWidget* moves = makeMovesPanel();
    QTabWidget* tabs = tabsOf({moves, makeWhyPanel(), makeStackPanel()});
    if (tabs) {
        tabs->setObjectName("tabs");
        tabs->setMinimumHeight(4 * fontMetrics().height());
        tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        const auto followTool = [tabs, moves, &document] {
            for (int index = 0; index < tabs->count(); ++index)
                tabs->setTabVisible(index, tabs->widget(index) == moves || document.tool() == Tool::Search);
        };
        connect(&document, &TourDocument::toolChanged, tabs, followTool);
        followTool();
    }
    QWidget* setup = makeSetupPanel();
    QWidget* figures = new FiguresPanel(document, m_workspace.player, FiguresPanel::Shape::Block);
    auto* side = new SidePanel({makeDiagnosisPanel(), makeLogPanel(), setup, figures}, tabs);
    QWidget* both = split("standard", Qt::Horizontal, m_board, side, 72);
    // The diagnosis of a user's program output replaces the statistics and tabs, and shows even if all panels are off.
    const auto followDiagnosis = [=, &document, &diagnoser = m_workspace.diagnoser] {
        side->setVisible(setup || tabs || diagnoser.output() || document.state().log());
        // While the log of a user's program is shown, the search options do not apply, so they are hidden to make room.
        if (setup)
            setup->setVisible(!document.state().log());
        for (QWidget* part : std::initializer_list<QWidget*>{figures, tabs}) {
            if (part)
                part->setVisible(!diagnoser.showsOutput());
        }
    };
    refreshOnChange(side, followDiagnosis, m_workspace.diagnoser);
    followDiagnosis();
    return both;
}

QWidget* PanelArea::makeFiguresRow() const
{
    auto* figures = new FiguresPanel(m_workspace.document, m_workspace.player, FiguresPanel::Shape::Row);
    figures->setObjectName("figuresOnPage");
    figures->setAttribute(Qt::WA_StyledBackground);
    figures->setContentsMargins(20, 6, 8, 0);
    return figures;
}

QWidget* PanelArea::makeStudyLayout()
{
    auto* study = new StudyPanel(m_workspace.study, m_workspace.settings, m_workspace.writes, m_actions.compare);
    connect(study, &StudyPanel::runChosen, this, [this](const Request& request) { m_workspace.editor.start(request); });
    connect(study, &StudyPanel::reported, this, &PanelArea::reported);
    return split("study", Qt::Horizontal, columnOf({makeFiguresRow(), m_board}), study, 42);
}

QWidget* PanelArea::makeLessonLayout()
{
    QWidget* setup = makeSetupPanel();
    auto* side = new SidePanel({makeDiagnosisPanel(), makeLogPanel(), setup}, nullptr);
    keepTranslated(side, [=] { side->setAccessibleName(setup ? tr("Setup") : DiagnosisPanel::tr("Diagnosis")); });
    QTabWidget* whyOrSetup = tabsOf({makeWhyPanel(), side});
    // The diagnosis of a user's program, or its log, is in the `side` tab. Select that tab so that the user sees it.
    const auto followDiagnosis = [=, &document = m_workspace.document, &diagnoser = m_workspace.diagnoser] {
        const bool isNeeded = setup || diagnoser.output() || document.state().log();
        whyOrSetup->setTabVisible(whyOrSetup->indexOf(side), isNeeded);
        whyOrSetup->setVisible(isNeeded || whyOrSetup->count() > 1);
        if (diagnoser.showsOutput() || document.state().log())
            whyOrSetup->setCurrentWidget(side);
    };
    refreshOnChange(side, followDiagnosis, m_workspace.diagnoser);
    QWidget* lists = split("lists", Qt::Vertical, whyOrSetup, tabsOf({makeStackPanel(), makeMovesPanel()}), 50);
    QWidget* upper = split("upper", Qt::Horizontal, makeCodePane(), lists, 60);
    QWidget* panels = split("panels", Qt::Vertical, upper, makeTreePane(), 62);
    panels->setContentsMargins(0, 4, 8, 8);
    QWidget* all = split("lesson", Qt::Horizontal, columnOf({makeFiguresRow(), m_board}), panels, 39);
    followDiagnosis();
    return all;
}

QWidget* PanelArea::split(const char* name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                          int firstShare)
{
    if (!first || !second)
        return first ? first : second;
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    // These sizes add up to more than any screen, so QSplitter scales them down and keeps their proportions.
    splitter->setSizes({100 * firstShare, 100 * (100 - firstShare)});

    Setting<QVariantMap>& states = m_workspace.settings.splitters;
    splitter->restoreState(states.get().value(splitter->objectName()).toByteArray());
    splitter->setHandleWidth(m_layout == Layout::Lesson ? 8 : 1);
    connect(splitter, &QSplitter::splitterMoved, this, [splitter, &states] {
        QVariantMap all = states.get();
        all[splitter->objectName()] = splitter->saveState();
        states.set(all);
    });
    return splitter;
}

QWidget* PanelArea::makeDiagnosisPanel()
{
    Diagnoser& diagnoser = m_workspace.diagnoser;
    auto* panel = new DiagnosisPanel(diagnoser);
    connect(&diagnoser, &Diagnoser::changed, panel, [panel, &diagnoser] { panel->setVisible(diagnoser.output()); });
    if (!diagnoser.output())
        panel->hide();
    return panel;
}

QWidget* PanelArea::makeLogPanel()
{
    return new LogPanel(m_workspace.document, m_workspace.editor, this);
}

QWidget* PanelArea::makeSetupPanel()
{
    if (!m_workspace.settings.showsSetup.get())
        return nullptr;
    auto* setup = new SetupPanel(m_workspace.document, m_workspace.settings, m_actions);
    connect(setup, &SetupPanel::sizeChosen, &m_workspace.editor, &BoardEditor::resize);
    connect(setup, &SetupPanel::endingChosen, &m_workspace.editor, &BoardEditor::setEnding);
    connect(setup, &SetupPanel::strategyChosen, &m_workspace.editor, &BoardEditor::chooseStrategy);
    connect(setup, &SetupPanel::resetRequested, &m_workspace.editor, &BoardEditor::resetOptions);

    return setup;
}

QWidget* PanelArea::makeMovesPanel()
{
    if (!m_workspace.settings.showsMoves.get())
        return nullptr;
    return new MovesPanel(m_workspace.document, m_workspace.player, m_workspace.settings);
}

QWidget* PanelArea::makeWhyPanel()
{
    if (!m_workspace.settings.showsWhy.get())
        return nullptr;
    auto* why = new WhyPanel(m_workspace.player, m_workspace.quiz);
    connect(why, &WhyPanel::visibilityChanged, &m_presenter, &BoardPresenter::setExplaining);
    return why;
}

QWidget* PanelArea::makeStackPanel()
{
    if (!m_workspace.settings.showsStack.get())
        return nullptr;
    return new StackPanel(m_workspace.player, m_workspace.stepper, m_workspace.quiz);
}

QWidget* PanelArea::makeCodePane()
{
    if (!m_workspace.settings.showsCode.get())
        return nullptr;
    auto* code = new CodePanel(m_workspace.player, m_workspace.stepper, m_workspace.settings, m_actions.stepBackByLine,
                               m_actions.stepByLine);
    return tabsOf({code}, code->makeChoices());
}

QWidget* PanelArea::makeTreePane()
{
    if (!m_workspace.settings.showsTree.get())
        return nullptr;
    auto* view = new TreeView(m_workspace.player, m_workspace.forecast, m_workspace.quiz, m_workspace.settings);
    connect(view, &TreeView::pointedAt, &m_presenter, &BoardPresenter::setSpotlight);
    connect(m_board, &BoardView::pointedAt, view, &TreeView::highlight);
    return tabsOf({view}, view->makeButtons(m_actions.exportTree));
}

} // namespace kt
