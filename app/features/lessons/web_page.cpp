#include "app/features/lessons/web_page.h"

#include "app/core/export/palette.h"
#include "app/core/wording/language.h"
#include "app/core/wording/words.h"

#include <QBuffer>
#include <QFile>
#include <QPainter>

namespace kt {

namespace {

// Stops are looked at for longer than steps, and there are fewer, so their pictures are sharper.
constexpr double stopPixelRatio = 1.6;
constexpr double stepPixelRatio = 0.9;

QString htmlOf(const QString& text)
{
    return Words::plainLines(text).toHtmlEscaped();
}

} // namespace

WebPage::WebPage(const Lesson& lesson, ColourScheme scheme, const Monitor& monitor)
    : m_lesson(lesson), m_scheme(scheme), m_monitor(monitor)
{
}

bool WebPage::write(const Sink& sink) const
{
    const QStringList halves = frame().split(QStringLiteral("<!-- pages -->"));
    const auto put = [&](const QString& html) { return sink(html.toStdString()); };
    bool isGood = put(halves.front() + contents());
    playThrough(m_lesson, m_monitor, [&](LessonPlace place, PartRun& run) {
        isGood = isGood && put(stepsBefore(place, run)) && put(stop(place, run));
    });
    return isGood && put(halves.back());
}

QString WebPage::frame() const
{
    const Theme& theme = Theme::of(m_scheme);
    const QHash<QString, QString> values{{"language", codeOf(currentLanguage()).replace(u'_', u'-')},
                                         {"title", m_lesson.shownTitle()},
                                         {"page", QColor(theme.page).name()},
                                         {"ink", QColor(theme.ink).name()},
                                         {"faint", QColor(theme.faintInk).name()},
                                         {"accent", QColor(theme.accent).name()},
                                         {"line", paletteOf(theme).midlight().color().name()},
                                         {"back", tr("Back")},
                                         {"next", tr("Next")},
                                         {"parts", tr("Parts")},
                                         {"stepBack", tr("One step back")},
                                         {"stepForward", tr("One step forward")},
                                         {"end", tr("The End")}};
    QFile file(QStringLiteral(":/lessons/page.html"));
    // The names of placeholders are at the odd places. One pass, so that a title cannot be taken for a placeholder.
    QStringList pieces =
        QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).split(QStringLiteral("@@"));
    for (qsizetype index = 1; index < pieces.size(); index += 2)
        pieces[index] = htmlOf(values.value(pieces[index]));
    return pieces.join(QString());
}

QString WebPage::contents() const
{
    QString links;
    for (std::size_t part = 0; part < m_lesson.parts.size(); ++part)
        links += QStringLiteral(R"(<a href="#stop-%1-1" dir="auto">%2</a>)")
                     .arg(QString::number(part + 1), htmlOf(m_lesson.headingOf(part)));
    return QStringLiteral(R"(<section class="list" id="parts"><h1 dir="auto">%1</h1>%2<p>%3</p></section>)"
                          "\n")
        .arg(
            htmlOf(m_lesson.shownTitle()), links,
            htmlOf(tr(
                "Next and Back go from stop to stop, and so do Page Down, Page Up and a swipe. The arrows go one step at a time.")));
}

/// They show what the last stop showed, and the script gives them its words.
QString WebPage::stepsBefore(LessonPlace place, PartRun& run) const
{
    if (place.stop == 0)
        return {};
    const LessonStop& last = m_lesson.stopAt({place.part, *place.stop - 1});
    const StepCount end = m_lesson.stopAt(place).step;
    StopDisplay display = last.display;
    display.line.reset();
    QString html;
    for (StepCount step = last.step + 1; step < end && end - last.step <= maxStepsShown; ++step) {
        html += QStringLiteral(R"(<section class="step" data-step="%1">%2</section>)"
                               "\n")
                    .arg(QString::number(step), figures(run.sceneAt(step, display), "figures", stepPixelRatio));
    }
    return html;
}

QString WebPage::stop(LessonPlace place, PartRun& run) const
{
    const LessonStop& stop = m_lesson.stopAt(place);
    const QString number = QString::number(*place.stop + 1);
    QString html =
        QStringLiteral(
            R"(<section class="stop" id="stop-%1-%2" data-step="%3"><h2><span dir="auto">%4</span> <small>%2 / %5</small></h2><p class="text" dir="auto">%6</p>)")
            .arg(QString::number(place.part + 1), number, QString::number(stop.step),
                 htmlOf(m_lesson.headingOf(place.part)), QString::number(m_lesson.parts[place.part].stops.size()),
                 htmlOf(stop.text));
    Scene scene = run.sceneOf(stop);
    if (stop.isQuestion()) {
        html += QStringLiteral(R"(<details><summary>%1</summary><p dir="auto">%2</p></details>)")
                    .arg(htmlOf(tr("Answer")), htmlOf(stop.answer));
        html += figures(scene, "figures asked", stopPixelRatio);
        scene.hidesChoice = false;
    }
    return html + figures(scene, stop.isQuestion() ? "figures answered" : "figures", stopPixelRatio) +
           QStringLiteral("</section>\n");
}

QString WebPage::figures(const Scene& scene, const char* kind, double pixelRatio) const
{
    constexpr double side = 540;
    const ScenePainter picture(scene, m_scheme, 21);
    const QString board = image({side, side + 32}, pixelRatio, picture.describeBoard(), [&](QPainter& painter) {
        picture.drawBoard(painter, {0, 0, side, side});
        picture.drawLegend(painter, {0, side, side, 32});
    });
    QString panels;
    if (const double height = picture.preferredPanelHeight(); height > 0) {
        const std::vector<ScenePainter::Panel> shown =
            picture.panelsIn(QRectF(0, 0, side, height).adjusted(1, 1, -1, -1));
        QStringList names;
        for (const ScenePainter::Panel& panel : shown)
            names << ScenePainter::nameOf(panel.item);
        panels = image({side, height}, pixelRatio, currentLocale().createSeparatedList(names), [&](QPainter& painter) {
            for (const ScenePainter::Panel& panel : shown)
                picture.drawPanel(painter, panel);
        });
    }
    return QStringLiteral(
               R"(<div class="%1"><figure class="board">%2<figcaption>%3</figcaption></figure><figure class="panels">%4</figure></div>)")
        .arg(QLatin1String(kind), board, htmlOf(picture.tally()), panels);
}

QString WebPage::image(QSizeF size, double pixelRatio, const QString& description,
                       const std::function<void(QPainter&)>& draw) const
{
    // So few colours make a PNG a third as large, and the eye can hardly tell.
    constexpr int colours = 30;
    QImage picture((size * pixelRatio).toSize(), QImage::Format_RGB32);
    picture.fill(Theme::of(m_scheme).page);
    {
        QPainter painter(&picture);
        painter.scale(pixelRatio, pixelRatio);
        draw(painter);
    }
    QBuffer png;
    Palette({&picture, 1}, colours).indexed(picture).save(&png, "png");
    return QStringLiteral(R"(<img alt="%1" width="%2" height="%3" src="data:image/png;base64,%4">)")
        .arg(htmlOf(description), QString::number(picture.width()), QString::number(picture.height()),
             QLatin1String(png.data().toBase64()));
}

} // namespace kt
