#include "app/core/wording/words.h"

#include "app/core/wording/language.h"
#include "app/core/wording/notation.h"
#include "solver/board/notation.h"

#include <QRegularExpression>

namespace kt {

QString Words::number(std::int64_t value)
{
    return currentLocale().toString(static_cast<qlonglong>(value));
}

QString Words::roughNumber(std::int64_t value)
{
    if (value < 1000)
        return number(value);
    auto scaled = static_cast<double>(value) / 1000;
    const char* prefix = "kMGTPE";
    for (; scaled >= 999.5; ++prefix)
        scaled /= 1000;
    return currentLocale().toString(scaled, 'g', scaled < 99.5 ? 2 : 3) + QLatin1Char(*prefix);
}

QString Words::duration(Seconds time)
{
    const double milliseconds = time.count() * 1000;
    if (milliseconds >= 1000)
        return tr("%1 s").arg(currentLocale().toString(time.count(), 'f', 1));
    return tr("%1 ms").arg(currentLocale().toString(milliseconds, 'f', milliseconds < 10 ? 2 : 0));
}

QString Words::size(BoardSize size)
{
    return QStringLiteral("%1×%2").arg(size.rows).arg(size.columns);
}

QString Words::square(Square square, BoardSize size)
{
    if (notation().usesChessNames(size))
        return QString::fromStdString(squareName(square, size));
    return QStringLiteral("(%1,%2)").arg(square.row + notation().origin()).arg(square.column + notation().origin());
}

QString Words::longestSquare(BoardSize size)
{
    return square({notation().usesChessNames(size) ? 0 : size.rows - 1, size.columns - 1}, size);
}

QString Words::move(MoveNumber move)
{
    return number(move - 1 + notation().firstMove);
}

QString Words::squares(std::span<const Square> squares, BoardSize size)
{
    QStringList names;
    for (const Square each : squares)
        names << square(each, size);
    return currentLocale().createSeparatedList(names);
}

QString Words::backtracks(StepCount count)
{
    return tr("%1 backtrack(s)", nullptr, pluralOf(count)).arg(number(count));
}

QString Words::steps(StepCount count)
{
    return tr("%1 step(s)", nullptr, pluralOf(count)).arg(number(count));
}

QString Words::tally(StepTally tally)
{
    return tr("Step %1 · %2").arg(number(tally.steps()), backtracks(tally.backtracks));
}

QString Words::key(const Method& method)
{
    return QString::fromStdString(nameOf(method));
}

QString Words::label(const Method& method)
{
    if (const auto* rule = std::get_if<Rule>(&method))
        return QString::fromStdString(rule->name.empty() ? rule->formula : rule->name);
    const auto* searching = std::get_if<Searching>(&method);
    if (!searching)
        return tr("Auto");
    switch (searching->heuristic) {
    case Heuristic::Backtracking: return tr("Plain backtracking");
    case Heuristic::EdgeFirst: return tr("Edge first");
    case Heuristic::Warnsdorff: return tr("Warnsdorff");
    case Heuristic::WarnsdorffEdge: return tr("Warnsdorff + edge");
    case Heuristic::Pohl: return tr("Pohl");
    case Heuristic::WarnsdorffRandom: return tr("Warnsdorff + random");
    case Heuristic::SquirrelCull: break;
    }
    return tr("Squirrel–Cull");
}

QString Words::summary(const Method& method)
{
    if (const auto* rule = std::get_if<Rule>(&method))
        return tr("Prefers the lowest score: %1").arg(QString::fromStdString(rule->formula));
    const auto* searching = std::get_if<Searching>(&method);
    if (!searching)
        return tr("Builds a tour at once, on any board.");
    switch (searching->heuristic) {
    case Heuristic::Backtracking: return tr("Tries the moves in a fixed order.");
    case Heuristic::EdgeFirst: return tr("Prefers the square farthest from the centre.");
    case Heuristic::Warnsdorff: return tr("Prefers the square with the fewest onward moves.");
    case Heuristic::WarnsdorffEdge: return tr("Prefers the fewest onward moves, then the edge.");
    case Heuristic::Pohl: return tr("Like Warnsdorff; ties are broken by looking ahead.");
    case Heuristic::WarnsdorffRandom: return tr("Like Warnsdorff; ties are broken at random.");
    case Heuristic::SquirrelCull: break;
    }
    return tr("Like Warnsdorff, for square boards from the top left.");
}

QString Words::table(const std::vector<QStringList>& rows)
{
    // On a terminal a Chinese character takes two columns.
    const auto widthOf = [](const QString& text) {
        return text.size() +
               std::ranges::count(text, QChar::Script_Han, [](QChar character) { return character.script(); });
    };
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(row[column]));
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - widthOf(row[column]), u' ');
            text += column == 0 ? row[column] + padding : QStringLiteral("  ") + padding + row[column];
        }
        text += u'\n';
    }
    return text;
}

QString Words::plain(const QString& text)
{
    return text.simplified().removeIf(
        [](QChar letter) { return letter.category() == QChar::Other_Control || letter.isNonCharacter(); });
}

QString Words::csvField(QString text)
{
    // A spreadsheet would read a field that begins with one of these as a formula.
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()))
        text.prepend(u'\'');
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar character) { return QStringView(u",\"\n\r").contains(character); });
    return needsQuotes ? u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"' : text;
}

QString Words::plainLines(const QString& text)
{
    static const QRegularExpression unshowable(QStringLiteral(R"([^\P{Cc}\n]|[\x{FDD0}-\x{FDEF}\x{FFFE}\x{FFFF}])"));
    static const QRegularExpression emptyEnds(QStringLiteral(R"(\A\s*\n|\s+\z)"));
    return QString(text).replace(u'\t', QStringLiteral("    ")).remove(unshowable).remove(emptyEnds);
}

QString Words::sentences(const QString& first, const QString& second)
{
    if (first.isEmpty() || second.isEmpty())
        return first + second;
    //: Two whole sentences, one after the other.
    return tr("%1 %2").arg(first, second);
}

int Words::pluralOf(std::int64_t count)
{
    constexpr std::int64_t million = 1'000'000;
    return static_cast<int>(count < million ? count : million + count % million);
}

} // namespace kt
