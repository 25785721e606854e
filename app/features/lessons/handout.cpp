#include "app/features/lessons/handout.h"

#include "app/core/wording/words.h"
#include "app/features/lessons/part_run.h"
#include "app/features/rules/move_order_painter.h"

#include <QPdfWriter>

namespace kt {

namespace {

// Lengths are in device pixels. At 144 dots per inch, a pixel is half a point.
constexpr int handoutResolution = 144;
constexpr int bodyTextSize = 21;
constexpr int smallestHandoutText = 16;
constexpr double handoutMargin = 95;
constexpr double handoutBoardSide = 370;
constexpr double partHeadingHeight = 190;

} // namespace

Handout::Handout(const Lesson& lesson, QPdfWriter& pdf) : m_lesson(lesson), m_pdf(pdf)
{
    pdf.setResolution(handoutResolution);
    pdf.setPageSize(QPageSize::A4);
    m_body = QRectF(0, 0, pdf.width(), pdf.height()).marginsRemoved(QMarginsF(1, 0.9, 1, 1.1) * handoutMargin);
    m_painter.begin(&pdf);
}

void Handout::draw(const Monitor& monitor)
{
    beginPage();
    drawText({{{m_lesson.shownTitle(), m_theme.ink, QFont::Bold}}, 2 * bodyTextSize, m_body.size()}, 30);
    playThrough(m_lesson, monitor,
                [this](LessonPlace place, PartRun& run) { drawStop(place, run.sceneOf(m_lesson.stopAt(place))); });
    drawAnswers();
}

QString Handout::describe(const Request& request)
{
    const BoardSize size = request.puzzle.board.size();
    QString text = tr("Board: %1. Start: %2. Heuristic: %3.")
                       .arg(Words::size(size), Words::square(request.puzzle.startOrDefault(), size),
                            Words::label(request.strategy.method));
    if (request.puzzle.ending == Ending::Closed)
        text = Words::sentences(text, tr("The tour must be closed."));
    if (!request.searchRules())
        return text;
    if (request.strategy.prune)
        text = Words::sentences(text, tr("Pruning is on."));
    if (request.strategy.isWalk)
        text = Words::sentences(text, tr("The knight never backtracks."));
    return Words::sentences(text, tr("The diagram shows the move order."));
}

void Handout::beginPage()
{
    if (++m_pageCount > 1)
        m_pdf.newPage();
    m_top = m_body.top();
    TextBlock({{QString::number(m_pageCount), m_theme.faintInk}}, bodyTextSize, m_body.size())
        .draw(m_painter, m_body.bottomLeft() + QPointF(0, 20), Qt::AlignHCenter);
}

void Handout::needRoom(double height)
{
    if (m_top + height > m_body.bottom())
        beginPage();
}

void Handout::drawText(const TextBlock& text, double gapBelow)
{
    needRoom(text.height());
    text.draw(m_painter, {m_body.left(), m_top});
    m_top += text.height() + gapBelow;
}

void Handout::drawPartHeading(std::size_t part, const Request& request)
{
    constexpr double side = 150;
    m_painter.setPen(QPen(QColor(m_theme.ink), 2));
    m_painter.drawLine(QLineF(m_body.left(), m_top, m_body.right(), m_top));
    const QRectF diagram(m_body.right() - side, m_top + 18, side, side);
    TextBlock({{m_lesson.headingOf(part), m_theme.ink, QFont::Bold}}, 3 * bodyTextSize / 2,
              {m_body.width() - side - 30, 60})
        .draw(m_painter, {m_body.left(), diagram.top() + 10});
    TextBlock({{describe(request), m_theme.ink}}, bodyTextSize, {m_body.width() - side - 30, 80})
        .draw(m_painter, {m_body.left(), diagram.top() + 72});
    if (request.searchRules()) {
        m_painter.setFont(scalableFont(18));
        MoveOrderPainter(request.strategy.moveOrder, diagram).draw(m_painter, paletteOf(m_theme));
    }
    m_top += partHeadingHeight;
}

void Handout::drawStop(LessonPlace place, const Scene& scene)
{
    constexpr double gap = 22;
    constexpr double answerLine = 42;
    const LessonStop& stop = m_lesson.stopAt(place);
    const ScenePainter scenePainter(scene, ColourScheme::Print, {smallestHandoutText, 18});
    const QString tally = scenePainter.content().tally();
    const double left = m_body.left() + handoutBoardSide + gap;
    const TextBlock text(
        {{tally.isEmpty() ? Lesson::numberOf(place) : Lesson::numberOf(place) + QStringLiteral(" · ") + tally,
          m_theme.ink, QFont::Bold},
         {stop.text, m_theme.ink}},
        bodyTextSize, {m_body.right() - left, 700});
    const int answerLines = stop.isQuestion() ? 2 : 0;
    const double wordsHeight = text.height() + answerLines * answerLine + gap;

    const double legendHeight = scenePainter.legendHeight(m_body.width());
    // A wide tree goes under the board. Other panels go beside the board.
    const double panelsLeft = scenePainter.hasWideTree() ? m_body.left() : left;
    const double panelsTop = scenePainter.hasWideTree() ? std::max(handoutBoardSide, wordsHeight) : wordsHeight;
    const double maxBottom = m_body.height() - partHeadingHeight - legendHeight - gap;
    const double panelsBottom =
        std::clamp(panelsTop + scenePainter.heightOfPanels(m_body.right() - panelsLeft), handoutBoardSide, maxBottom);
    const double height = panelsBottom + legendHeight;

    // The lesson's next picture after a question often reveals the answer, so it begins a new page.
    if (place.stop > 0 && m_lesson.stopAt({place.part, *place.stop - 1}).isQuestion())
        beginPage();
    // The heading of a part of the lesson must be on the same page as the part's first picture.
    needRoom(height + (place.stop == 0 ? partHeadingHeight : 0));
    if (place.stop == 0)
        drawPartHeading(place.part, scene.request);
    const QRectF board(m_body.left(), m_top, handoutBoardSide, handoutBoardSide);
    scenePainter.drawBoard(m_painter, board);
    scenePainter.drawLegend(m_painter, {m_body.left(), m_top + panelsBottom + 4, m_body.width(), legendHeight});
    text.draw(m_painter, {left, m_top + 6});
    m_painter.setPen(QPen(QColor(m_theme.faintInk), 1, Qt::DotLine));
    for (int line = 1; line <= answerLines; ++line) {
        const double y = m_top + text.height() + line * answerLine;
        m_painter.drawLine(QLineF(left, y, m_body.right(), y));
    }
    const QRectF panels(QPointF(panelsLeft, m_top + panelsTop), QPointF(m_body.right(), m_top + panelsBottom));
    for (const auto& panel : scenePainter.panelsIn(panels, scenePainter.panelItems()))
        scenePainter.drawPanel(m_painter, panel);
    m_top += height + 1.5 * gap;
}

void Handout::drawAnswers()
{
    std::vector<LessonPlace> questions = m_lesson.stops();
    std::erase_if(questions, [this](LessonPlace place) { return !m_lesson.stopAt(place).isQuestion(); });
    if (questions.empty())
        return;
    beginPage();
    drawText({{{tr("Answers"), m_theme.ink, QFont::Bold}}, 2 * bodyTextSize, m_body.size()}, 30);
    for (const LessonPlace place : questions) {
        drawText({{{Lesson::numberOf(place), m_theme.ink, QFont::Bold}, {m_lesson.stopAt(place).answer, m_theme.ink}},
                  bodyTextSize,
                  m_body.size() / 1.1,
                  TextBlock::Spacing::Lines},
                 24);
    }
}

} // namespace kt
