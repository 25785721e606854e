#pragma once

#include "solver/problem/method.h"
#include "solver/problem/solution.h"
#include "solver/support/monitor.h"

#include <QCoreApplication>

namespace kt {

/// The names of things, in the user's language.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString number(std::int64_t value);
    /// Short enough for a small square: 950, 12k, 3.4M.
    static QString roughNumber(std::int64_t value);
    static QString duration(Seconds time);
    static QString size(BoardSize size);
    static QString square(Square square, BoardSize size);
    /// No square of the board has a longer name.
    static QString longestSquare(BoardSize size);
    /// A move's number, as the notation counts.
    static QString move(MoveNumber move);
    /// "a1, b3 and c5".
    static QString squares(std::span<const Square> squares, BoardSize size);
    static QString backtracks(StepCount count);
    static QString steps(StepCount count);
    /// "Step 62 · 2 backtracks".
    static QString tally(StepTally tally);

    /// As typed on the command line; never translated.
    static QString key(const Method& method);
    /// For a rule these two hold the user's own text.
    static QString label(const Method& method);
    static QString summary(const Method& method);

    /// Lines for a terminal, with the first column aligned to the left and the others to the right.
    static QString table(const std::vector<QStringList>& rows);
    /// A user's text on one line, without the characters that SVG or a terminal could not show.
    static QString plain(const QString& text);
    /// Quotes a field of a CSV file, so that a spreadsheet takes it for text.
    static QString csvField(QString text);
    /// As plain(), but it keeps its line breaks, its empty lines and its indentation.
    static QString plainLines(const QString& text);
    /// Joins two sentences as the language does.
    static QString sentences(const QString& first, const QString& second);
    template <class... More>
    static QString sentences(const QString& first, const QString& second, const More&... more)
    {
        return sentences(sentences(first, second), more...);
    }
    /// An int that takes the same plural form as a count too large for one.
    static int pluralOf(std::int64_t count);
};

} // namespace kt
