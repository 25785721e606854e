#include "app/core/render/detail.h"

namespace kt {

Detail::Detail(const BoardSnapshot& snapshot, const Look& look, const Camera& camera)
{
    const double side = camera.side();
    const double point = camera.pixelRatio;
    hasSymbols = camera.sideInPoints() >= 14;
    if (look.path && camera.sideInPoints() >= Camera::minSquareForPath)
        pathWidth = std::max(1.4 * point, 0.052 * side);

    // A digit's width is about 0.68 of the font size. Up to three digits fit in a round disc.
    const auto digits = static_cast<double>(std::max<qsizetype>(2, QString::number(snapshot.board.freeCount()).size()));
    const double halfWidthInFonts = 0.34 * digits + 0.28;
    const double roomy = std::min(0.23 * side, (digits <= 3 ? 0.28 : 0.42) * side / halfWidthInFonts);
    const int font = std::max(camera.minTextSize, static_cast<int>(std::max(roomy, 8.5 * point) + 0.25));
    if (look.numbers && font * halfWidthInFonts <= 0.45 * side) {
        fontSize = font;
        discRadius = font * (digits <= 3 ? halfWidthInFonts : 0.82);
        discStretch = font * halfWidthInFonts - discRadius;
    } else if (hasSymbols && pathWidth > 0) {
        discRadius = std::max(0.11 * side, 1.6 * pathWidth);
    }
    coloursSquares = pathWidth == 0 && fontSize == 0;
}

QFont numberFont(int pixelSize)
{
    QFont font;
    font.setPixelSize(std::max(1, pixelSize));
    font.setWeight(QFont::DemiBold);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

double logScalePosition(StepCount count, StepCount maximum)
{
    constexpr StepCount minScale = 10;
    return std::log(static_cast<double>(count)) / std::log(static_cast<double>(std::max(maximum, minScale)));
}

} // namespace kt
