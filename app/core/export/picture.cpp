#include "app/core/export/picture.h"

#include "app/core/io/failure.h"
#include "app/core/render/canvas.h"
#include "app/core/render/coordinates.h"
#include "app/core/render/knight.h"
#include "app/core/render/legend.h"
#include "app/core/render/plain_line.h"
#include "app/core/render/renderer.h"
#include "app/core/render/text_block.h"
#include "app/core/wording/words.h"

#include <QPainter>

namespace kt {

namespace {

constexpr double captionLineSpacing = 1.45;

const BoardSnapshot& boardOf(const BoardSnapshot& snapshot, int board)
{
    return board == 1 && snapshot.race ? snapshot.race->rival : snapshot;
}

} // namespace

Picture::Picture(BoardSize board, const PictureOptions& options) : m_options(options)
{
    checkSize(options.longerSide);
    layOut(board);
}

void Picture::checkSize(int longerSide)
{
    if (longerSide < PictureOptions::minSide || longerSide > PictureOptions::maxSide) {
        throw Failure(tr("A picture's longer side must be from %1 to %2 pixels, not %3.")
                          .arg(PictureOptions::minSide)
                          .arg(PictureOptions::maxSide)
                          .arg(longerSide));
    }
}

Picture Picture::inFullDetail(BoardSize board, PictureOptions options)
{
    constexpr int roomySquare = 100;
    checkSize(options.longerSide);
    options.longerSide = roomySquare * std::max({board.rows, board.columns, 10});
    Picture picture;
    picture.m_options = options;
    picture.layOut(board);
    return picture;
}

void Picture::layOut(BoardSize board)
{
    const int longer = m_options.longerSide;
    const int widest = longer / boardCount();
    // On a long thin board, labels in proportion to its length would be far too large.
    const double thinness =
        static_cast<double>(std::min(board.rows, board.columns)) / std::max(board.rows, board.columns);
    const double unit =
        std::max(longer * std::min(1.0, 5 * thinness), std::min(longer, 600) * 1.0) / (m_options.showsRace ? 70 : 48);
    // The coordinate labels should not be much larger than the numbers on the squares.
    const double roughSquare = static_cast<double>(widest) / std::max(board.rows, board.columns);
    m_font.setPixelSize(
        std::max({1, m_options.minTextSize,
                  qRound(std::clamp(0.35 * roughSquare, std::min(unit, std::max(10.0, 0.6 * unit)), unit))}));
    m_font.setStyleStrategy(QFont::NoSubpixelAntialias);
    m_options.look.coordinates = m_options.look.coordinates && unit >= 5;

    QMarginsF margins = QMarginsF(1, 1, 1, 1) * 1.3 * unit;
    if (m_options.look.coordinates) {
        const QMarginsF labels = coordinateMargins(board, m_font);
        margins.setLeft(labels.left() + 0.4 * unit);
        margins.setBottom(labels.bottom() + 0.4 * unit);
    }
    const double lineHeight = 2 * unit;
    // A long caption has smaller text, so that it leaves room for the board.
    constexpr qsizetype maxLengthInLargeText = 120;
    m_captionFont = numberFont(qRound((m_options.caption.size() <= maxLengthInLargeText ? 0.65 : 0.45) * lineHeight));
    m_captionLines = wrapped(m_options.caption, m_captionFont, longer - 2 * unit);
    double captionWidth = 0;
    for (const QString& line : std::as_const(m_captionLines))
        captionWidth = std::max(captionWidth, QFontMetricsF(m_captionFont).horizontalAdvance(line) + 2 * unit);
    const double lines =
        captionLineSpacing * m_captionFont.pixelSize() / lineHeight * static_cast<double>(m_captionLines.size()) +
        (m_options.countsSteps ? 1 : 0) + (m_options.hasLegend ? 1 : 0) + (m_options.showsRace ? 1 : 0);
    margins.setTop(margins.top() + (m_options.showsRace ? 1.8 * lineHeight : 0));
    const double footer = lines == 0 ? 0 : lines * lineHeight + 0.7 * unit;
    margins.setBottom(margins.bottom() + footer);
    const QSizeF frame = QSizeF(0, 0).grownBy(margins);
    const double side = std::min((widest - frame.width()) / board.columns, (longer - frame.height()) / board.rows);
    const QSizeF square = longer >= 100 ? Camera::squareFor(board, side) : QSizeF(side, side);
    const QSizeF content(square.width() * board.columns, square.height() * board.rows);
    QSize tile = (content + frame).toSize().boundedTo({widest, longer}).expandedTo({1, 1});
    tile.setWidth(std::clamp(qRound(captionWidth / boardCount()), tile.width(), std::max(tile.width(), widest)));
    if (board.rows == board.columns && lines == 0)
        tile = {longer, longer};
    m_size = {boardCount() * tile.width(), tile.height()};
    m_footerLine = {unit, m_size.height() - footer, m_size.width() - 2 * unit, lineHeight};
    const QSizeF slack = (tile - content - frame) / 2;
    m_camera = {{margins.left() + slack.width(), margins.top() + slack.height()}, square};
    m_camera.minTextSize = m_options.minTextSize;
}

QRect Picture::tileOf(int board) const
{
    const int width = m_size.width() / boardCount();
    return {board * width, 0, width, m_size.height()};
}

Camera Picture::cameraOf(int board) const
{
    Camera camera = m_camera;
    camera.origin.rx() += tileOf(board).left();
    return camera;
}

QImage Picture::render(const BoardSnapshot& snapshot, const Monitor& monitor) const
{
    QImage image(m_size, m_options.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    if (m_options.isPlain) {
        image.fill(Qt::transparent);
        QPainter painter(&image);
        draw(painter, snapshot);
        return image;
    }
    // The image is rendered in strips, so that progress can be reported and cancelling is noticed between them.
    constexpr int stripHeight = 1024;
    for (int top = 0; top < image.height(); top += stripHeight) {
        if (monitor.shouldStop())
            throw Cancelled();
        const int height = std::min(stripHeight, image.height() - top);
        Camera camera = m_camera;
        camera.origin.ry() -= top;
        for (int board = 0; board < boardCount(); ++board) {
            const QRect tile = tileOf(board);
            QImage strip(image.scanLine(top) + tile.left() * sizeof(QRgb), tile.width(), height, image.bytesPerLine(),
                         image.format());
            rasteriseBoard(strip, boardOf(snapshot, board), m_options.look, camera,
                           m_options.transparent ? 0 : m_options.look.theme().page);
        }
        monitor.report(static_cast<double>(top + height) / image.height());
    }
    QPainter painter(&image);
    drawDecorations(painter, snapshot);
    return image;
}

void Picture::draw(QPainter& painter, const BoardSnapshot& snapshot) const
{
    if (!m_options.transparent)
        painter.fillRect(QRect({}, m_size), QColor(m_options.look.theme().page));
    for (int board = 0; board < boardCount(); ++board) {
        if (m_options.isPlain)
            drawPlainLine(painter, boardOf(snapshot, board), cameraOf(board), m_options.look.theme().ink);
        else
            drawBoard(painter, boardOf(snapshot, board), m_options.look, cameraOf(board));
    }
    drawDecorations(painter, snapshot);
}

void Picture::drawDecorations(QPainter& painter, const BoardSnapshot& snapshot) const
{
    for (int board = 0; board < boardCount(); ++board) {
        if (!m_options.isPlain)
            drawKnight(painter, boardOf(snapshot, board), m_options.look, cameraOf(board));
        if (m_options.look.coordinates)
            drawCoordinates(painter, snapshot.board.size(), cameraOf(board), tileOf(board), m_font,
                            m_options.look.theme());
        if (m_options.showsRace && snapshot.race)
            drawLaneHeading(painter, *snapshot.race, board);
    }
    drawFooter(painter, snapshot);
}

void Picture::drawLaneHeading(QPainter& painter, const RaceSnapshot& race, int board) const
{
    const Theme& theme = m_options.look.theme();
    const double height = m_footerLine.height();
    const QRectF line(tileOf(board).left() + 0.5 * height, 0.4 * height, tileOf(board).width() - 0.7 * height, height);
    QFont font = numberFont(qRound(0.7 * height));
    drawFittedText(painter, line, race.names[board], font, theme.ink);
    font = numberFont(qRound(0.52 * height));
    font.setWeight(QFont::Normal);
    drawFittedText(painter, line.translated(0, 0.85 * height), race.progress[board], font, theme.faintInk);
}

void Picture::drawFooter(QPainter& painter, const BoardSnapshot& snapshot) const
{
    const Theme& theme = m_options.look.theme();
    QRectF line = m_footerLine;
    const auto fontOf = [&](double size, QFont::Weight weight) {
        QFont font = numberFont(qRound(size * line.height()));
        font.setWeight(weight);
        return font;
    };
    const auto write = [&](const QString& text, QFont font) {
        const double squeeze = std::min(1.0, line.width() / QFontMetricsF(font).horizontalAdvance(text));
        font.setPixelSize(std::max(1, static_cast<int>(squeeze * font.pixelSize())));
        drawCentredText(painter, line.center(), text, font, theme.ink);
        line.translate(0, line.height());
    };
    for (const QString& text : m_captionLines) {
        const double spacing = captionLineSpacing * m_captionFont.pixelSize();
        drawCentredText(painter, {line.center().x(), line.top() + spacing / 2}, text, m_captionFont, theme.ink);
        line.translate(0, spacing);
    }
    if (m_options.showsRace && snapshot.race)
        write(snapshot.race->verdict, fontOf(0.55, QFont::Normal));
    if (m_options.countsSteps) {
        const StepCount clock = std::max(snapshot.tally.steps(), boardOf(snapshot, 1).tally.steps());
        write(snapshot.race ? tr("Step %1").arg(Words::number(clock)) : Words::tally(snapshot.tally),
              fontOf(0.55, QFont::Normal));
    }
    if (m_options.hasLegend) {
        painter.setFont(fontOf(0.48, QFont::Normal));
        Legend(snapshot).draw(painter, line, Qt::AlignHCenter, theme);
    }
}

} // namespace kt
