#pragma once

#include "tests/support/files.h"
#include "tests/support/solutions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kt::test {

/// A request for Auto, with the answer that a separate program gave.
struct Sample {
    QString name;
    Request request;
    /// "tour" or "impossible"; with clues, "none", "one" or "many".
    QString answer;
};

/// From tests/data/boards.jsonl, ends.jsonl or clues.jsonl.
inline std::vector<Sample> samplesIn(const QString& path)
{
    std::vector<Sample> samples;
    for (const QByteArray& line : contentsOf(path).trimmed().split('\n')) {
        const QJsonObject fields = QJsonDocument::fromJson(line).object();
        const auto part = [&](const char* key, char16_t separator, int which) {
            return fields[key].toString().section(separator, which, which).toInt();
        };
        const auto lines = [&](const char* key) { return fields[key].toVariant().toStringList(); };
        Puzzle puzzle{Board({part("size", u'x', 0), part("size", u'x', 1)}),
                      Square{part("start", u',', 0) - 1, part("start", u',', 1) - 1},
                      fields["closed"].toBool() ? Ending::Closed : Ending::Open};
        if (fields.contains("board"))
            puzzle.board = boardOf(lines("board").join(u'/').toStdString());
        if (fields.contains("end"))
            puzzle.conditions.end = Square{part("end", u',', 0) - 1, part("end", u',', 1) - 1};
        if (const Grid grid = gridIn(lines("grid").join(u'\n')); !grid.empty()) {
            const BoardSize size{static_cast<int>(grid.size()), static_cast<int>(grid[0].size())};
            puzzle = {.board = Board(size), .start = std::nullopt};
            for (int index = 0; index < size.area(); ++index) {
                if (const Square square = size.squareAt(index); grid[square.row][square.column] > 0)
                    puzzle.conditions.clues.push_back({grid[square.row][square.column], square});
            }
            std::ranges::sort(puzzle.conditions.clues);
            puzzle = puzzle.startingWhereAllowed();
        }
        samples.push_back({fields["name"].toString(fields["size"].toString()),
                           {puzzle, {Constructing()}},
                           fields["verdict"].toString(fields["solutions"].toString())});
    }
    return samples;
}

/// In the words of the samples, unless it is a tour that the independent checker faults.
inline QString answerOf(const Request& request, const SolveResult& result)
{
    if (const std::string fault = faultIn(request, result); result.tour() && !fault.empty())
        return QString::fromStdString(fault);
    if (result.solutions)
        return std::array{"none", "one", "many", "unknown"}[static_cast<int>(*result.solutions)];
    return std::array{"tour", "impossible", "gave up"}[static_cast<int>(result.outcome())];
}

} // namespace kt::test
