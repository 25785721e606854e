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

/// The middle of the window: the board and the panels around it, in the layout for a race, a study, a
/// lesson or none of them. The panels are made anew for each, so one that is not shown costs nothing.
class PanelArea final : public QWidget {
    Q_OBJECT

public:
    PanelArea(Workspace& workspace, const Actions& actions, BoardPresenter& presenter, BoardView* board);

    /// Back to the standard layout, with every panel at its first size.
    void reset();
    /// Those of the panels that a lesson can show.
    std::set<StopDisplay::Item> visiblePanels() const;

signals:
    void reported(const QString& message);
    /// For the window to emit.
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
    // These are null if the user has hidden the panel.
    QWidget* makeSetupPanel();
    QWidget* makeMovesPanel();
    QWidget* makeCodePane();
    QWidget* makeWhyPanel();
    QWidget* makeStackPanel();
    QWidget* makeTreePane();
    /// `firstShare` is a percentage. If one part is null, it gives just the other.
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
