#pragma once

#include <QPainter>

#include <functional>

namespace kt {

/// Returns what `draw` paints as SVG elements, one for each shape. The page's style must set the defaults that they
/// rely on: no fill, and round line caps and joins.
///
/// QSvgGenerator is not used, because it repeats every setting of the painter for each shape. Its output is ten times
/// as long, and two similar pictures would not share their elements.
QStringList recordSvg(const std::function<void(QPainter&)>& draw);

} // namespace kt
