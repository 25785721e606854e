#include "app/cli/option_table.h"

namespace kt {

std::vector<OptionEntry> OptionTable::entries()
{
    using enum Command;
    const std::vector all{Window, Solve, Explain, Compare, Count, Check, Diagnose, Lesson};
    const std::vector boards{Window, Solve, Explain, Compare, Count, Check, Diagnose};
    const std::vector puzzles{Window, Solve, Explain, Compare, Count};
    const std::vector searches{Window, Solve, Explain, Compare};
    const std::vector oneRun{Window, Solve, Explain};
    const std::vector readers{Check, Diagnose};
    const std::vector pictures{Solve, Check, Diagnose};
    const QString heuristic = tr("how to choose the next move; see below");
    const QString maxSteps = tr("give up after N steps; 0 is no limit");
    const QString timeLimit = tr("give up after this time; 0 is no limit");
    const auto oneOf = [](const char* names) { return tr("one of %1").arg(QLatin1String(names)); };
    const auto writeAs = [](const char* extensions) {
        return tr("write to a file: %1").arg(QLatin1String(extensions));
    };
    // clang-format off
    return {
        {"size", "ROWSxCOLUMNS", puzzles, tr("such as 8 or 5x8; each side is from 1 to 10000"), "8"},
        {"size", "ROWSxCOLUMNS", readers, tr("the board that the program was asked for, such as 8 or 5x8")},
        {"start", "SQUARE", oneRun, tr("such as e4, or ROW,COLUMN from the top left, or random"), "1,1"},
        {"start", "SQUARE", {Compare, Count}, tr("use only this start square, and not all of them")},
        {"start", "SQUARE", readers, tr("the start square that the program was asked for, such as e4")},
        {"closed", "", boards, tr("the last square must be a knight's move from the first")},
        {"end", "SQUARE", puzzles, tr("the last square")},
        {"block", "SQUARE", boards, tr("block a square; may be repeated")},
        {"board", "FILE", boards, tr("rows of . (free) and # (blocked), or of any two symbols")},
        {"clues", "FILE", oneRun, tr("a grid of given move numbers, with _ for unknown ones and # for blocked squares")},
        {"symmetry", "TURN", {Window, Solve}, tr("half-turn or quarter-turn: a closed tour that looks the same after that rotation")},
        {"reading", "N", boards, tr("choose another reading of an ambiguous tour, or of the --board"), "1"},
        {"heuristic", "NAME", {Solve}, heuristic, "auto"},
        {"heuristic", "NAME", {Window, Explain}, heuristic, "warnsdorff-edge"},
        {"heuristic", "NAME", {Compare}, tr("may be repeated; without it, all but auto and squirrel-cull are compared")},
        {"heuristic", "NAME", readers, tr("compare the tour with this heuristic, such as warnsdorff")},
        {"rule", "FORMULA", searches, tr("a custom ranking of the moves, such as \"onward, -centre\"; see below")},
        {"rule", "FORMULA", readers, tr("compare the tour with a custom rule, such as \"onward, -centre\"")},
        {"strategy", "TEXT", {Compare}, tr("a heuristic with its own settings, such as \"warnsdorff; prune; order 12345678\"")},
        {"move-order", "ORDER", searches, tr("eight digits, or a program's dx and dy arrays"), "81726354"},
        {"move-order", "ORDER", readers, tr("in that comparison, ties must be broken in this order")},
        {"prune", "", searches, tr("backtrack as soon as the tour cannot be completed")},
        {"no-backtrack", "", {Window, Solve, Compare}, tr("stop at the first dead end")},
        {"search-anyway", "", {Solve, Compare}, tr("search even where a proof says that there is no tour")},
        {"seed", "N", oneRun, tr("the seed for random choices; without it, a random run gets a new one")},
        {"seed", "N", {Compare, Count, Check, Diagnose}, tr("the seed for all random choices"), "1"},
        {"max-steps", "N", {Solve}, maxSteps, "0"},
        {"max-steps", "N", {Compare}, maxSteps, "1000000"},
        {"time-limit", "SECONDS", {Solve, Explain, Check, Diagnose}, timeLimit, "30"},
        {"time-limit", "SECONDS", {Compare, Count}, timeLimit, "0"},
        {"tours", "N", {Solve}, tr("list N tours, or all, in the order in which the search finds them")},
        {"estimate", "", {Count}, tr("sample for --time-limit seconds (default 5), and give a 95% interval")},
        {"sizes", "LIST", {Compare}, tr("repeat for each size of 5-30, or of 5,6,8x10")},
        {"sample", "N", {Compare}, tr("use at most N start squares; 0 is all; past 2500 squares the default is 400")},
        {"trials", "N", {Compare}, tr("run every start N times, with consecutive seeds"), "1"},
        {"origin", "N", all, tr("0 counts rows, columns and moves from 0; JSON never changes")},
        {"format", "NAME", {Solve}, oneOf("grid, moves, csv, json, npy, trace, none"), "grid"},
        {"format", "NAME", {Compare}, oneOf("table, csv, summary"), "table"},
        {"format", "NAME", {Check}, oneOf("text, json, csv"), "text"},
        {"format", "NAME", {Explain, Count, Diagnose}, oneOf("text, json"), "text"},
        {"output", "FILE", pictures, writeAs("png, svg, pdf, gif, txt, csv, json, npy")},
        {"output", "FILE", {Explain}, writeAs("png, svg, pdf")},
        {"output", "FILE", {Compare}, writeAs("png, svg, pdf, txt, csv")},
        {"output", "FILE", {Lesson}, writeAs("pdf, html, json")},
        {"handout", "", {Lesson}, tr("make the PDF an A4 handout, and not slides")},
        {"theme", "NAME", {Solve, Explain, Compare, Check, Diagnose, Lesson}, oneOf("light, dark"), "light"},
        {"image-size", "PIXELS", pictures, tr("the picture's longer side; default 1600, or 600 if animated")},
        {"image-size", "PIXELS", {Explain, Compare}, tr("the picture's longer side"), "1600"},
        {"no-numbers", "", pictures, tr("leave the move numbers out of the picture")},
        {"no-path", "", pictures, tr("leave the path out of the picture")},
        {"no-coordinates", "", pictures, tr("leave the coordinates out of the picture")},
        {"transparent", "", pictures, tr("give the picture a transparent background")},
        {"frames", "", pictures, tr("with -o NAME.png, write an animation as NAME-0001.png and so on")},
        {"animate", "WHAT", {Solve}, tr("tour, or search to show the backtracks too"), "tour"},
        {"steps", "FIRST-LAST", pictures, tr("the range of steps to animate")},
        {"steps-per-frame", "N", pictures, tr("use this to shorten a long animation"), "1"},
        {"fps", "N", pictures, tr("frames per second, from 1 to 50"), "5"},
        {"help", "", all, tr("show this help")},
        {"version", "", all, tr("show the version")},
    };
    // clang-format on
}

QString OptionTable::nameOf(Command command)
{
    constexpr std::array names{"", "solve", "explain", "compare", "count", "check", "diagnose", "lesson"};
    static_assert(names.size() == static_cast<std::size_t>(Command::Lesson) + 1);
    return QLatin1String(names[static_cast<int>(command)]);
}

std::optional<Command> OptionTable::commandNamed(const QString& name)
{
    for (const Command command : subcommands) {
        if (nameOf(command) == name)
            return command;
    }
    return std::nullopt;
}

} // namespace kt
