#include "app/features/lessons/scene_markup.h"

#include "app/core/wording/words.h"
#include "app/features/code/code_painter.h"
#include "app/features/lessons/svg_recorder.h"
#include "app/views/widgets/virtual_list.h"

namespace kt {
namespace {

/// Returns one row of an HTML table. The cells must already be HTML, because they are not escaped here.
QString tableRow(const QStringList& cells, bool areHeadings = false)
{
    const QString tag = areHeadings ? QStringLiteral("<th>") : QStringLiteral("<td>");
    return QStringLiteral("<tr>") + tag + cells.join(tag);
}

QStringList htmlEscaped(QStringList texts)
{
    for (QString& text : texts)
        text = text.toHtmlEscaped();
    return texts;
}

} // namespace

QStringList SceneMarkup::linesOf(const Scene& scene, ColourScheme scheme)
{
    using enum StopDisplay::Item;
    SceneMarkup markup(scene, scheme);
    markup.addBoard();
    markup.m_lines << QStringLiteral(R"(<div class="panels">)");
    for (const auto& [item, add] : {std::pair{Code, &SceneMarkup::addCode},
                                    {Why, &SceneMarkup::addWhy},
                                    {Stack, &SceneMarkup::addStack},
                                    {Tree, &SceneMarkup::addTree}}) {
        if (!markup.m_content.hasPanel(item))
            continue;
        markup.m_lines << QStringLiteral(R"(<figure class="%1">)")
                              .arg(QLatin1String(StopDisplay::itemNames[static_cast<int>(item)]));
        markup.addElement("figcaption", "faint", SceneContent::nameOf(item));
        (markup.*add)();
        markup.m_lines << QStringLiteral("</figure>");
    }
    return markup.m_lines << QStringLiteral("</div>");
}

void SceneMarkup::addElement(const char* tag, const char* style, const QString& text)
{
    if (!text.isEmpty())
        m_lines << QStringLiteral(R"(<%1 class="%2">%3</%1>)")
                       .arg(QLatin1String(tag), QLatin1String(style), text.toHtmlEscaped());
}

void SceneMarkup::addSvg(const QRectF& bounds, const QString& attributes, const std::function<void(QPainter&)>& draw)
{
    const QRect box = bounds.toAlignedRect();
    m_lines << QString::asprintf(R"(<svg viewBox="%d %d %d %d" )", box.x(), box.y(), box.width(), box.height()) +
                   attributes + u'>';
    m_lines << recordSvg(draw) << QStringLiteral("</svg>");
}

void SceneMarkup::addBoard()
{
    // On a phone the board is about half this size, and its text must still be readable.
    constexpr int side = 600;
    constexpr int smallestText = 20;
    constexpr double signSize = 20;
    const BoardSnapshot& snapshot = m_content.snapshot();
    const Picture picture(snapshot.board.size(),
                          {.longerSide = side, .look = {m_scheme}, .transparent = true, .minTextSize = smallestText});
    m_lines << QStringLiteral(R"(<figure class="board">)");
    addSvg({{}, picture.size()},
           QStringLiteral(R"(role="img" aria-label="%1")").arg(m_content.describeBoard().toHtmlEscaped()),
           [&](QPainter& painter) { picture.draw(painter, snapshot); });
    m_lines << QStringLiteral(R"(<figcaption class="faint">)");
    addElement("p", "tally", m_content.tally());
    const Legend legend(snapshot);
    for (const Legend::Entry& entry : legend.entries()) {
        const QRectF box(0, 0, signSize * entry.signWidth(), signSize);
        m_lines << QStringLiteral("<span>");
        addSvg(box.adjusted(-1, -1, 1, 1), QStringLiteral(R"(aria-hidden="true")"),
               [&](QPainter& painter) { legend.drawSign(painter, entry.sign, box, Theme::of(m_scheme)); });
        m_lines << entry.text.toHtmlEscaped() + QStringLiteral("</span>");
    }
    m_lines << QStringLiteral("</figcaption></figure>");
}

void SceneMarkup::addCode()
{
    const Listing listing = m_content.listing();
    const LineStep& running = m_content.runningLine();
    for (const CodeLine& line : functionWith(listing, running.role))
        addElement("code", running.role != LineRole::None && line.role == running.role ? "line running" : "line",
                   line.text);
    addElement("p", "variables faint", running.variables);
    addElement("p", "note", running.note);
}

void SceneMarkup::addWhy()
{
    const CandidateRows rows = m_content.candidates();
    addElement("p", "note", m_content.reason());
    m_lines << QStringLiteral("<table><tbody>");
    for (int row = rows.hasHeadings() ? VirtualList::headings : 0; row < rows.count(); ++row)
        m_lines << tableRow(htmlEscaped(rows.cellsOf(row)), row == VirtualList::headings);
    m_lines << QStringLiteral("</tbody></table>");
}

void SceneMarkup::addStack()
{
    constexpr int maxRows = 12;
    const StackRows rows = m_content.stack();
    const BoardSize size = m_content.snapshot().board.size();
    if (rows.count() == 0)
        return;
    m_lines << QStringLiteral("<table><tbody>") << tableRow(htmlEscaped(rows.headings()), true);
    for (int row = 0; row < std::min(rows.count(), maxRows); ++row) {
        const StackLevel& level = rows.levelAt(row);
        QStringList moves;
        for (int place = 0; place < rows.movesShown(level); ++place) {
            const QString name = Words::square(level.square + offsetOf(level.moves[place]), size);
            const bool isCurrent = level.hasCurrent && place == level.triedCount;
            moves << (place < level.triedCount ? QStringLiteral("<s>%1</s>").arg(name)
                      : isCurrent              ? QStringLiteral("<mark>%1</mark>").arg(name)
                                               : name);
        }
        m_lines << tableRow(
            {QStringLiteral("%1 <b>%2</b>").arg(Words::number(level.number), Words::square(level.square, size)),
             moves.join(u' '), level.backtracks > 0 ? Words::number(*level.backtracks) : QString()});
    }
    m_lines << QStringLiteral("</tbody></table>");
    addElement("p", "faint", rows.count() > maxRows ? SceneContent::rowsLeftOut(rows.count() - maxRows) : QString());
}

void SceneMarkup::addTree()
{
    // The tree is drawn at one fixed text size. The page scales it, and lets it scroll on a narrow screen.
    constexpr auto textSize = static_cast<int>(TreePainter::smallTextSize);
    const auto nodes = m_content.tree();
    if (!nodes)
        return;
    const double width = m_content.scene().display.openBranches.empty() ? 560 : 900;
    const FittedTree tree(*nodes, m_content.snapshot().board, {0, 0, width, 10'000}, textSize, textSize);
    m_lines << QStringLiteral(R"(<div class="scrolls">)");
    addSvg(tree.bounds(),
           QStringLiteral(R"(role="img" aria-label="%1" style="--width:%2")")
               .arg(SceneContent::nameOf(StopDisplay::Item::Tree))
               .arg(qRound(tree.bounds().width())),
           [&](QPainter& painter) { tree.draw(painter, Theme::of(m_scheme)); });
    m_lines << QStringLiteral("</div>");
    addElement("p", "faint", SceneContent::branchesLeftOut(tree));
}

} // namespace kt
