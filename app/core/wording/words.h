#pragma once

#include "solver/problem/method.h"
#include "solver/problem/solution.h"
#include "solver/support/monitor.h"

#include <QCoreApplication>

namespace kt {

/// Formats numbers, squares, methods and other small pieces of text in the user's language.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString number(std::int64_t value);
    /// Returns a number that is short enough for a small square, such as 950, 12k or 3.4M.
    static QString roughNumber(std::int64_t value);
    static QString duration(Seconds time);
    static QString size(BoardSize size);
    static QString square(Square square, BoardSize size);
    /// Returns the longest name that any square of the board has.
    static QString longestSquare(BoardSize size);
    /// Returns a move's number, counted from 0 or 1 as the current notation says.
    static QString move(MoveNumber move);
    /// Returns a list such as "a1, b3 and c5".
    static QString squares(std::span<const Square> squares, BoardSize size);
    static QString backtracks(StepCount count);
    static QString steps(StepCount count);
    /// Returns text such as "Step 62 · 2 backtracks".
    static QString tally(StepTally tally);

    /// Returns the method's name as it is typed on the command line. It is never translated.
    static QString key(const Method& method);
    /// These return a method's name and a short description. For a user's own formula, they contain the user's text.
    static QString label(const Method& method);
    static QString summary(const Method& method);

    /// Formats a table for a terminal, with the first column aligned to the left and the others to the right.
    static QString table(const std::vector<QStringList>& rows);
    /// Returns a user's text on one line, without the characters that SVG or a terminal could not show.
    static QString plain(const QString& text);
    /// Escapes a field of a CSV file, so that a spreadsheet reads it as text and never as a formula.
    static QString csvField(QString text);
    /// Removes the characters that cannot be shown, but keeps line breaks, inner empty lines and indentation.
    static QString plainLines(const QString& text);
    /// Joins two sentences with the spacing that the current language uses. Either may be empty.
    static QString sentences(const QString& first, const QString& second);
    template <class... More>
    static QString sentences(const QString& first, const QString& second, const More&... more)
    {
        return sentences(sentences(first, second), more...);
    }
    /// Returns an int with the same plural form as `count`. It is for tr(), which cannot take a 64-bit count.
    static int pluralOf(std::int64_t count);
};

} // namespace kt
