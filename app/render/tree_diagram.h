#pragma once

#include "app/render/theme.h"
#include "solver/analysis/explain.h"

#include <QCoreApplication>
#include <QSizeF>

class QPainter;

namespace kt {

/// A search's tree. The path of its tour is the spine, and each branch that fails hangs from it as a triangle, the
/// larger the more it costs. A long stretch of the spine without a branch is drawn as one dashed piece.
class TreeDiagram {
    Q_DECLARE_TR_FUNCTIONS(TreeDiagram)

public:
    /// More could not be read in one picture, so only the dearest are drawn, with the first.
    static constexpr int mostBranches = 24;

    TreeDiagram(const Explanation& explanation, const Theme& theme);

    /// In the units of draw(). The caller scales it.
    QSize size() const { return m_size.toSize(); }
    void draw(QPainter& painter) const;

private:
    struct Node {
        /// Zero for the root, above the start.
        MoveNumber move;
        double x;
    };
    struct Triangle {
        const Branch* branch;
        double parentX;
        double x;
    };

    std::vector<const Branch*> chosenBranches() const;
    double widthOf(const Branch& branch) const;
    void drawSpine(QPainter& painter) const;
    void drawTriangle(QPainter& painter, const Triangle& triangle) const;
    QString caption() const;

    const Explanation& m_explanation;
    const Theme& m_theme;
    double m_dearest = 1;
    std::vector<Node> m_nodes;
    std::vector<Triangle> m_triangles;
    double m_margin = 0;
    QSizeF m_size;
};

} // namespace kt
