#pragma once

#include "app/window/panels/notices.h"
#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

#include <QWidget>

class QVBoxLayout;

namespace kt {

class BoardPresenter;
class BoardView;
class NoticeBar;

/// The central widget of the window: the board and the panels around it. The panels have several layouts, such as one
/// for teaching. They are created again at each change of layout, so no panel of another layout does any work.
class PanelArea final : public QWidget {
    Q_OBJECT

public:
    PanelArea(Workspace& workspace, const Actions& actions, BoardPresenter& presenter, BoardView* board);

    /// Returns to the standard layout, with every panel shown at its default size.
    void reset();
    /// Returns which of the panels that a lesson can show (Code, Stack, Tree and Why) are visible.
    std::set<StopDisplay::Item> visiblePanels() const;

signals:
    void reported(const QString& message);
    /// The main window emits this signal when a file or a pasted text could not be opened.
    void openingFailed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Layout : std::uint8_t { Standard, Lesson, Race, Comparing };

    Layout wantedLayout() const;
    void makeNoticeBar();
    void arrange();
    void rearrange();
    QWidget* makeStandardLayout();
    QWidget* makeLessonLayout();
    QWidget* makeStudyLayout();
    QWidget* makeFiguresRow() const;
    QWidget* makeDiagnosisPanel();
    QWidget* makeLogPanel();
    // Each of the following functions returns null if the user has hidden that panel.
    QWidget* makeSetupPanel();
    QWidget* makeMovesPanel();
    QWidget* makeCodePane();
    QWidget* makeWhyPanel();
    QWidget* makeStackPanel();
    QWidget* makeTreePane();
    /// Returns a splitter in which `first` gets `firstShare` per cent. If one widget is null, returns just the other.
    QWidget* split(const char* name, Qt::Orientation orientation, QWidget* first, QWidget* second, int firstShare);

    Workspace& m_workspace;
    const Actions& m_actions;
    BoardPresenter& m_presenter;
    BoardView* m_board;
    Notices m_notices;
    NoticeBar* m_notice = nullptr;
    QVBoxLayout* m_column;
    QWidget* m_panels = nullptr;
    std::optional<Layout> m_layout;
};

} // namespace kt
