#pragma once

#include "app/features/lessons/scene_content.h"

namespace kt {

/// Writes one step of a lesson for a web page: the board and the search tree as SVG, and the other panels as HTML text.
class SceneMarkup {
public:
    /// Returns the markup with one small element on each line, so that two steps of a search share most of their lines.
    static QStringList linesOf(const Scene& scene, ColourScheme scheme);

private:
    SceneMarkup(const Scene& scene, ColourScheme scheme) : m_content(scene), m_scheme(scheme) {}

    void addSvg(const QRectF& bounds, const QString& attributes, const std::function<void(QPainter&)>& draw);
    void addElement(const char* tag, const char* style, const QString& text);
    void addBoard();
    void addCode();
    void addWhy();
    void addStack();
    void addTree();

    SceneContent m_content;
    ColourScheme m_scheme;
    QStringList m_lines;
};

} // namespace kt
