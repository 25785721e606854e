#pragma once

#include "app/core/playback/quiz.h"
#include "app/core/playback/search_forecast.h"
#include "app/features/tree/tree_layout.h"

namespace kt {

/// Holds the tree of the search that is playing, and offers the actions on its nodes. The first move that no tour can
/// follow is marked as a mistake. The search computes its tree only while a LiveTree exists.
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

    /// Returns the index of the node that the search entered at step `arrival`. Indices change as the search goes on,
    /// but a node's arrival step does not.
    std::optional<int> nodeArrivingAt(StepCount arrival) const;
    /// Returns the node's children that the search has tried and taken back. A collapsed node has none.
    std::vector<int> branchesOf(int node) const;
    /// Returns the squares that lead to the node, starting from its nearest ancestor on the knight's current path.
    std::vector<Square> squaresTo(int node) const;
    QString describe(int node) const;

    void goTo(int node);
    void setOpen(int node, bool open);
    /// Says whether the tree has a collapsed branch and is small enough to be expanded completely.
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
