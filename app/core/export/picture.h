#pragma once

#include "app/core/render/detail.h"

#include <QCoreApplication>
#include <QImage>
#include <QPageSize>

namespace kt {

struct PictureOptions {
    static constexpr int minSide = 16;
    /// Room for a pixel per square on the largest board. An image this large takes 0.6 GB.
    static constexpr int maxSide = 12'000;

    static constexpr int maxCaptionLength = 500;

    int longerSide = 1600;
    Look look{};
    bool transparent = false;

    // These are written under the board.
    QString caption{};
    bool countsSteps = false;
    bool hasLegend = false;
    /// Two boards side by side, for snapshots that have a race.
    bool showsRace = false;
    /// No text on the board is smaller than this, in pixels, as for the back row of a classroom.
    int minTextSize = 0;
    /// Only the path, as a line in the theme's ink, with no board under it.
    bool isPlain = false;
    /// A PDF is fitted to this paper, if it is set, and `longerSide` does not matter.
    std::optional<QPageSize::PageSizeId> paper{};

    bool hasText() const
    {
        return look.numbers || look.coordinates || !caption.isEmpty() || countsSteps || hasLegend || showsRace;
    }
};

/// A snapshot laid out on a page, with its margins and coordinates. It depends on no window.
class Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    /// Throws Failure if the size is out of range.
    Picture(BoardSize board, const PictureOptions& options);

    /// Laid out so large that every square shows all its detail, for scaling down as vectors.
    static Picture inFullDetail(BoardSize board, PictureOptions options);
    static void checkSize(int longerSide);

    QSize size() const { return m_size; }
    const Camera& camera() const { return m_camera; }

    /// Throws Cancelled if the monitor stops it.
    QImage render(const BoardSnapshot& snapshot, const Monitor& monitor = {}) const;
    void draw(QPainter& painter, const BoardSnapshot& snapshot) const;

private:
    Picture() = default;
    void layOut(BoardSize board);
    int boardCount() const { return m_options.showsRace ? 2 : 1; }
    /// The part of the page that one of the boards has, with its margins.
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
    /// The first of the lines under the board.
    QRectF m_footerLine;
};

} // namespace kt
