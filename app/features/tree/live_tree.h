#pragma once

#include "app/core/playback/quiz.h"
#include "app/core/playback/search_forecast.h"
#include "app/features/tree/tree_layout.h"

namespace kt {

/// Holds the current tree of a RunPlayer's search, with its mistakes marked, and offers the actions on its nodes. The
/// player's frames contain a tree only while a LiveTree exists.
class LiveTree final : public QObject {
    Q_OBJECT

public:
    static constexpr StepCount maxStepsToOpen = 500;

    LiveTree(RunPlayer& player, const SearchForecast& forecast, const Quiz& quiz, QObject* parent = nullptr);
    ~LiveTree() override;

    /// Returns the layout, or null if there is no tree. In that case placeholderText() gives the reason.
    const TreeLayout* layout() const { return m_layout ? &*m_layout : nullptr; }
    QString placeholderText() const;
    const Board& board() const { return m_player.board(); }

    /// Finds a node's index by its TreeNode::arrival, which, unlike the index, stays the same from frame to frame.
    std::optional<int> nodeArrivingAt(StepCount arrival) const;
    /// Returns the node's children that are branches. A closed branch has none in the tree.
    std::vector<int> branchesOf(int node) const;
    /// Returns the squares that lead to the node, starting from the square at which its branch leaves the path.
    std::vector<Square> squaresTo(int node) const;
    QString describe(int node) const;

    void goTo(int node);
    void setOpen(int node, bool open);
    /// Says whether the tree has a closed branch and is small enough to be opened completely.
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
