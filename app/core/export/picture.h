#pragma once

#include "app/core/render/detail.h"

#include <QCoreApplication>
#include <QImage>
#include <QPageSize>

namespace kt {

struct PictureOptions {
    static constexpr int minSide = 16;
    /// The longest side, which allows one pixel per square on the largest board. An image this large takes 0.6 GB.
    static constexpr int maxSide = 12'000;

    static constexpr int maxCaptionLength = 500;

    int longerSide = 1600;
    Look look{};
    bool transparent = false;

    // The caption, the count of steps and the legend are drawn under the board.
    QString caption{};
    bool countsSteps = false;
    bool hasLegend = false;
    /// Whether to draw two boards side by side, one for each search of a race between two strategies.
    bool showsRace = false;
    /// The smallest size of any text on the board, in pixels. Raising it keeps the text readable on a projector.
    int minTextSize = 0;
    /// Whether to draw only the path, as a line in the theme's text colour, with no board under it.
    bool isPlain = false;
    /// If this is set, a PDF is fitted to this paper size and `longerSide` is ignored.
    std::optional<QPageSize::PageSizeId> paper{};

    bool hasText() const
    {
        return look.numbers || look.coordinates || !caption.isEmpty() || countsSteps || hasLegend || showsRace;
    }
};

/// Lays out a board on a page, with its margins, coordinates and caption, and draws snapshots there without a window.
class Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    /// Throws Failure if the size is out of range.
    Picture(BoardSize board, const PictureOptions& options);

    /// Returns a layout so large that every square shows all its detail. SVG and PDF output scale it down.
    static Picture inFullDetail(BoardSize board, PictureOptions options);
    static void checkSize(int longerSide);

    QSize size() const { return m_size; }
    const Camera& camera() const { return m_camera; }

    /// Draws the snapshot into a new image. Throws Cancelled if the monitor asks to stop.
    QImage render(const BoardSnapshot& snapshot, const Monitor& monitor = {}) const;
    void draw(QPainter& painter, const BoardSnapshot& snapshot) const;

private:
    Picture() = default;
    void layOut(BoardSize board);
    int boardCount() const { return m_options.showsRace ? 2 : 1; }
    /// Returns the part of the page that holds one board and its margins. A race has boards 0 and 1.
    QRect tileOf(int board) const;
    Camera cameraOf(int board) const;
    void drawLaneHeading(QPainter& painter, const RaceSnapshot& race, int board) const;
    void drawDecorations(QPainter& painter, const BoardSnapshot& snapshot) const;
    void drawFooter(QPainter& painter, const BoardSnapshot& snapshot) const;

    PictureOptions m_options;
    QSize m_size;
    Camera m_camera;
    QFont m_font;
    QStringList m_captionLines;
    QFont m_captionFont;
    /// The rectangle of the first line of text under the board.
    QRectF m_footerLine;
};

} // namespace kt
