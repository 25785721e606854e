#include "app/features/lessons/web_page.h"

#include "app/core/wording/language.h"
#include "app/core/wording/words.h"
#include "app/features/code/code_painter.h"
#include "app/features/lessons/scene_markup.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kt {

namespace {

QString htmlOf(const QString& text)
{
    return Words::plainLines(text).toHtmlEscaped();
}

QString addressOf(LessonPlace place)
{
    return QStringLiteral("stop-%1-%2").arg(place.part + 1).arg(place.stop.value_or(0) + 1);
}

QString cssColoursOf(const Theme& theme)
{
    const QPalette palette = paletteOf(theme);
    const auto name = [](QRgb colour) { return QColor(colour).name(); };
    return QStringLiteral("--page: %1; --ink: %2; --faint: %3; --accent: %4; --warning: %5; --line: %6; --running: %7;")
        .arg(name(theme.page), name(theme.ink), name(theme.faintInk), name(theme.accent), name(theme.warning),
             palette.midlight().color().name(), markedLineColour(palette).name());
}

/// Encodes `after` as a list. Each entry is a new line, or a range [first, count] of lines to copy from `before`.
QJsonArray changesBetween(const QStringList& before, const QStringList& after)
{
    QHash<QString, qsizetype> places;
    for (qsizetype place = before.size() - 1; place >= 0; --place)
        places.insert(before[place], place);
    QJsonArray changes;
    for (qsizetype line = 0; line < after.size();) {
        const qsizetype first = places.value(after[line], before.size());
        const qsizetype count =
            std::mismatch(after.begin() + line, after.end(), before.begin() + first, before.end()).first -
            after.begin() - line;
        changes << (count > 0 ? QJsonValue(QJsonArray{first, count}) : QJsonValue(after[line]));
        line += std::max<qsizetype>(count, 1);
    }
    return changes;
}

} // namespace

WebPage::WebPage(const Lesson& lesson, ColourScheme scheme, const Monitor& monitor)
    : m_lesson(lesson), m_scheme(scheme), m_monitor(monitor)
{
}

bool WebPage::write(const Sink& sink) const
{
    const QStringList halves = filledTemplate().split(QStringLiteral("<!-- pages -->"));
    const auto put = [&](const QString& html) { return sink(html.toStdString()); };
    bool succeeded = put(halves.front() + contents());
    playThrough(m_lesson, m_monitor,
                [&](LessonPlace place, PartRun& run) { succeeded = succeeded && put(sectionHtml(place, run)); });
    return succeeded && put(answers() + halves.back());
}

QString WebPage::filledTemplate() const
{
    const QHash<QString, QString> values{{"language", codeOf(currentLanguage()).replace(u'_', u'-')},
                                         {"title", m_lesson.shownTitle()},
                                         {"colours", cssColoursOf(Theme::of(m_scheme))},
                                         {"printedColours", cssColoursOf(Theme::of(ColourScheme::Light))},
                                         {"back", tr("Back")},
                                         {"next", tr("Next")},
                                         {"parts", tr("Parts")},
                                         {"stepBack", tr("One step back")},
                                         {"stepForward", tr("One step forward")},
                                         {"end", tr("The End")}};
    QFile file(QStringLiteral(":/lessons/page.html"));
    // A placeholder is written @@name@@, so the pieces with odd indices are names. All are replaced in one pass, so
    // that a title that contains @@ cannot be mistaken for a placeholder.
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
        links += QStringLiteral(R"(<a href="#%1" dir="auto">%2</a>)")
                     .arg(addressOf({part}), htmlOf(m_lesson.headingOf(part)));
    const QString keys = tr(
        "Next and Back go from stop to stop, and so do the arrow keys, Page Down, Page Up and a swipe. Shift with an arrow key takes one step.");
    return QStringLiteral(
               R"(<section class="list" id="parts"><h1 dir="auto">%1</h1>%2<p class="keys faint">%3</p></section>)"
               "\n")
        .arg(htmlOf(m_lesson.shownTitle()), links, htmlOf(keys));
}

QString WebPage::answers() const
{
    QString html;
    for (const LessonPlace place : m_lesson.stops()) {
        if (const LessonStop& stop = m_lesson.stopAt(place); stop.isQuestion())
            html += QStringLiteral(R"(<h3>%1</h3><p class="typed">%2</p>)")
                        .arg(Lesson::numberOf(place), htmlOf(stop.answer));
    }
    return html.isEmpty()
               ? html
               : QStringLiteral(R"(<aside id="answers"><h1>%1</h1>%2</aside>)").arg(htmlOf(tr("Answers")), html);
}

StepCount WebPage::distanceAfter(LessonPlace place) const
{
    const std::vector<LessonStop>& stops = m_lesson.parts[place.part].stops;
    return *place.stop + 1 < stops.size() ? stops[*place.stop + 1].step - stops[*place.stop].step : 0;
}

QString WebPage::textHtml(LessonPlace place) const
{
    const LessonStop& stop = m_lesson.stopAt(place);
    QString html =
        QStringLiteral(R"(<h2><span dir="auto">%1</span> <small class="faint">%2</small></h2><div class="words">)")
            .arg(htmlOf(m_lesson.headingOf(place.part)), Lesson::numberOf(place));
    if (const StepCount distance = place.stop > 0 ? distanceAfter({place.part, *place.stop - 1}) : 0;
        distance > maxStepsShown) {
        const QString gap = tr("%1 step(s) since the last stop are left out.", nullptr, Words::pluralOf(distance - 1))
                                .arg(Words::number(distance - 1));
        html += QStringLiteral(R"(<p class="gap faint">%1</p>)").arg(htmlOf(gap));
    }
    html += QStringLiteral(R"(<p class="text typed">%1</p></div>)").arg(htmlOf(stop.text));
    if (stop.isQuestion())
        html += QStringLiteral(R"(<details><summary>%1</summary><p class="typed">%2</p></details>)")
                    .arg(htmlOf(tr("Answer")), htmlOf(stop.answer));
    return html;
}

QString WebPage::sectionHtml(LessonPlace place, PartRun& run) const
{
    const LessonStop& stop = m_lesson.stopAt(place);
    Scene scene = run.sceneOf(stop);
    QStringList lines = SceneMarkup::linesOf(scene, m_scheme);
    QString html = QStringLiteral(R"(<section class="stop" id="%1">%2<div class="figures">%3</div>)")
                       .arg(addressOf(place), textHtml(place), lines.join(u'\n'));
    if (m_scheme == ColourScheme::Dark)
        html += QStringLiteral(R"(<div class="printed">%1</div>)")
                    .arg(SceneMarkup::linesOf(scene, ColourScheme::Light).join(QString()));

    QJsonArray views;
    const auto addView = [&](const QString& name, const Scene& next) {
        const QStringList before = std::exchange(lines, SceneMarkup::linesOf(next, m_scheme));
        views << QJsonObject{{"name", name}, {"changes", changesBetween(before, lines)}};
    };
    if (std::exchange(scene.hidesAnswer, false))
        addView(QStringLiteral("answer"), scene);
    StopDisplay display = stop.display;
    display.line.reset();
    const StepCount distance = distanceAfter(place);
    for (StepCount step = stop.step + 1; distance <= maxStepsShown && step < stop.step + distance; ++step)
        addView(QStringLiteral("step-%1").arg(step), run.sceneAt(step, display));
    // Only "</script" or "<!--" could break the script element. The JSON has neither, as all its text is HTML-escaped.
    return html + QStringLiteral(R"(<script type="application/json">%1</script></section>)"
                                 "\n")
                      .arg(QString::fromUtf8(QJsonDocument(views).toJson(QJsonDocument::Compact)));
}

} // namespace kt
