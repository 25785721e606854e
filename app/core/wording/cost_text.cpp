#include "app/core/wording/cost_text.h"

#include "app/core/wording/language.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/words.h"

#include <cmath>

namespace kt {
namespace {

enum class Rounding : std::uint8_t { Nearest, Down, Up };

/// Rounds to three significant figures. Down and Up are for the ends of an interval, so that it never looks too narrow.
QString rounded(double value, Rounding rounding = Rounding::Nearest)
{
    constexpr int decimals = 2;
    const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(value)) - decimals));
    const double outwards = rounding == Rounding::Up ? std::ceil(value / unit) : std::floor(value / unit);
    const double kept = unit * (rounding == Rounding::Nearest ? std::round(value / unit) : outwards);
    if (kept < 1e12)
        return Words::number(std::llround(kept));
    const QStringList parts = QString::number(kept, 'e', decimals).split(u'e');
    return QStringLiteral("%1×10^%2")
        .arg(currentLocale().toString(parts[0].toDouble(), 'f', decimals))
        .arg(parts[1].toInt());
}

} // namespace

QString CostText::figure(const Cost& cost)
{
    if (cost.isLowerBound)
        return QStringLiteral("≥ ") + Words::number(std::llround(cost.backtracks));
    return cost.isExact ? Words::number(std::llround(cost.backtracks))
                        : QStringLiteral("≈ ") + rounded(cost.backtracks);
}

QString CostText::backtracks(const Cost& cost)
{
    if (cost.isLowerBound)
        return tr("at least %1").arg(Words::backtracks(std::llround(cost.backtracks)));
    return cost.isExact ? Words::backtracks(std::llround(cost.backtracks))
                        : tr("an estimated %1 backtracks").arg(rounded(cost.backtracks));
}

QString CostText::roughTime(Seconds time)
{
    using namespace std::chrono_literals;
    const auto in = [&](Seconds unit) { return rounded(time / unit); };
    constexpr Seconds year = 8766h;
    if (time < 2min)
        return tr("under two minutes");
    if (time < 2h)
        return tr("about %1 minutes").arg(in(1min));
    if (time < 48h)
        return tr("about %1 hours").arg(in(1h));
    return time < 2 * year ? tr("about %1 days").arg(in(24h)) : tr("about %1 years").arg(in(year));
}

QString CostText::mistake(const Branch& branch, const Puzzle& puzzle)
{
    return Words::sentences(tr("No %1 can follow move %2, to %3.")
                                .arg(Outcomes::kindOfTour(puzzle), Words::move(branch.move),
                                     Words::square(branch.square, puzzle.board.size())),
                            tr("It will cost %1.").arg(backtracks(branch.cost)));
}

QString CostText::firstMistake(const Puzzle& puzzle, MoveNumber move, const QString& number, const QString& square)
{
    return move == 1 ? Outcomes::noTourFrom(puzzle, square)
                     : tr("The first mistake is move %1, to %2: no %3 can follow it.")
                           .arg(number, square, Outcomes::kindOfTour(puzzle));
}

QString CostText::total(const Cost& cost)
{
    return tr("The whole search takes %1.").arg(backtracks(cost));
}

QString CostText::timeLeft(Seconds time)
{
    return tr("At this speed: %1 to go.").arg(roughTime(time));
}

QString CostText::summary(const Explanation& explanation)
{
    const BoardSize size = explanation.puzzle.board.size();
    const QString start = Words::square(explanation.puzzle.start.value(), size);
    const Cost& total = explanation.total;
    if (explanation.branches.empty() && total.isExact)
        return tr("From %1 the search makes no mistake: it finds a tour with no backtrack.").arg(start);
    QString text = explanation.tour ? tr("From %1 the search finds a tour after %2.").arg(start, backtracks(total))
                                    : tr("No %1 starts from %2, and the search takes %3 to try everything.")
                                          .arg(Outcomes::kindOfTour(explanation.puzzle), start, backtracks(total));
    if (!total.isExact && !total.isLowerBound)
        text = Words::sentences(text, tr("The 95% interval is %1 to %2.")
                                          .arg(rounded(total.low, Rounding::Down), rounded(total.high, Rounding::Up)));
    if (!explanation.tour || explanation.branches.empty())
        return text;
    const Branch& first = explanation.branches.front();
    return Words::sentences(
        text, tr("Its first mistake is move %1, to %2, which costs %3.")
                  .arg(Words::move(first.move), Words::square(first.square, size), backtracks(first.cost)));
}

QString CostText::table(const Explanation& explanation)
{
    std::vector<QStringList> rows{{tr("Move"), tr("Square"), tr("Backtracks")}};
    for (const Branch& branch : explanation.branches)
        rows.push_back({Words::move(branch.move), Words::square(branch.square, explanation.puzzle.board.size()),
                        figure(branch.cost)});
    return explanation.branches.empty() ? QString() : Words::table(rows);
}

QString CostText::tooLargeToTell()
{
    return tr("This search is too large to find its first mistake, or to estimate how long it will take.");
}

} // namespace kt
