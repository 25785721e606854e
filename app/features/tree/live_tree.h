#pragma once

#include "app/core/playback/quiz.h"
#include "app/core/playback/search_forecast.h"
#include "app/features/tree/tree_layout.h"

namespace kt {

/// The tree of a player's search as it stands, with its mistakes marked, and what can be done with its nodes. The
/// player's frames hold a tree only while one of these exists.
class LiveTree final : public QObject {
    Q_OBJECT

public:
    static constexpr StepCount maxStepsToOpen = 500;

    LiveTree(RunPlayer& player, const SearchForecast& forecast, const Quiz& quiz, QObject* parent = nullptr);
    ~LiveTree() override;

    /// Null if there is no tree, and then whyNot() says why.
    const TreeLayout* layout() const { return m_layout ? &*m_layout : nullptr; }
    QString whyNot() const;
    const Board& board() const { return m_player.board(); }

    /// A node keeps its arrival from frame to frame, but not its place in the list.
    std::optional<int> nodeArrivingAt(StepCount arrival) const;
    /// Those of its branches that are in the tree.
    std::vector<int> branchesOf(int node) const;
    /// From where it leaves the path up to its own.
    std::vector<Square> squaresTo(int node) const;
    QString describe(int node) const;

    void goTo(int node);
    void setOpen(int node, bool open);
    /// Whether it is small enough, and has a branch that is closed.
    bool canOpenAll() const;
    void openAll();

signals:
    void changed();

private:
    void refresh();
    void want(bool wanted);
    const TreeNode& nodeAt(int index) const { return m_layout->tree()[index]; }

    RunPlayer& m_player;
    const SearchForecast& m_forecast;
    const Quiz& m_quiz;
    std::optional<TreeLayout> m_layout;
};

} // namespace kt
