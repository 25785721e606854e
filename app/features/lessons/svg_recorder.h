#pragma once

#include <QPainter>

#include <functional>

namespace kt {

/// Returns what `draw` paints as SVG elements, one for each shape. They assume no fill, and round ends and joins.
///
/// QSvgGenerator writes every setting of the painter again for each shape. That is ten times as long, and two similar
/// pictures would not share their elements.
QStringList recordSvg(const std::function<void(QPainter&)>& draw);

} // namespace kt
