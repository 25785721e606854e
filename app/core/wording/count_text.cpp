#include "app/core/wording/count_text.h"

#include "app/core/wording/language.h"
#include "app/core/wording/words.h"

namespace kt {

QString CountText::inFull(const TourCount& count)
{
    const QString digits = QString::fromStdString(count.get_str());
    QString text = digits.left((digits.size() - 1) % 3 + 1);
    for (qsizetype group = text.size(); group < digits.size(); group += 3)
        text += currentLocale().groupSeparator() + digits.mid(group, 3);
    return text;
}

QString CountText::brief(const TourCount& count)
{
    constexpr std::size_t maxDigits = 7;
    const std::string digits = count.get_str();
    if (digits.size() <= maxDigits)
        return inFull(count);
    const int firstThree = (std::stoi(digits.substr(0, 4)) + 5) / 10;
    const int exponent = static_cast<int>(digits.size()) - 1;
    return firstThree == 1000 ? scientific(1, exponent + 1, 3) : scientific(firstThree / 100.0, exponent, 3);
}

QString CountText::rounded(double value, int digits)
{
    const QString text = QString::number(value, 'e', digits - 1);
    return value < 1e6 ? Words::number(qRound64(text.toDouble()))
                       : scientific(text.section(u'e', 0, 0).toDouble(), text.section(u'e', 1).toInt(), digits);
}

QString CountText::scientific(double mantissa, int exponent, int digits)
{
    QString text = currentLocale().toString(mantissa, 'f', digits - 1) + QStringLiteral("×10");
    for (const QChar digit : QString::number(exponent))
        text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return text;
}

QString CountText::tooLarge()
{
    const auto bytes = static_cast<qint64>(memoryForCounting());
    return tr("This board is too large to count exactly within the limit of %1 of memory.")
        .arg(currentLocale().formattedDataSize(bytes, 1));
}

QString CountText::tooLargeToEstimate(const Board& board)
{
    return tr("This board has %1 free squares, and an estimate is limited to %2.")
        .arg(Words::number(board.freeCount()), Words::number(TourEstimator::maxSquares));
}

QString CountText::tooRare()
{
    return tr("The tours are too rare to estimate in this time, so their number is unknown.");
}

QString CountText::about(const CountEstimate& estimate)
{
    return tr("about %1").arg(rounded(estimate.value));
}

QString CountText::interval(const CountEstimate& estimate)
{
    const double percent = 100 * (estimate.high / estimate.value - 1);
    const int digits = percent < 2 ? 4 : 3;
    return tr("This is an estimate. Its 95% interval is %1 to %2, or ±%3%.")
        .arg(rounded(estimate.low, digits), rounded(estimate.high, digits),
             currentLocale().toString(percent, 'f', percent < 1 ? 2 : 1));
}

} // namespace kt
