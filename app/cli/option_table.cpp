#include "app/cli/option_table.h"

#include "app/core/wording/rule_text.h"
#include "app/core/wording/words.h"

namespace kt {

std::vector<OptionEntry> OptionTable::entries()
{
    using enum Command;
    const std::vector all{Window, Solve, Explain, Compare, Count, Check, Diagnose, Lesson};
    const std::vector boards{Window, Solve, Explain, Compare, Count, Check, Diagnose};
    const std::vector puzzles{Window, Solve, Explain, Compare, Count};
    const std::vector searches{Window, Solve, Explain, Compare};
    const std::vector rankings{Window, Solve, Explain, Compare, Check, Diagnose};
    const std::vector pictures{Solve, Check, Diagnose};
    const std::vector writers{Solve, Explain, Compare, Check, Diagnose, Lesson};
    return {
        {"size", "ROWSxCOLUMNS", boards, tr("8 or 5x8, each side from 1 to 10000; default 8")},
        {"start",
         "SQUARE",
         {Window, Solve, Explain, Compare, Count, Check, Diagnose},
         tr("e4, or ROW,COLUMN from 1,1 at the top left (the default), or random")},
        {"closed", "", boards, tr("the last square must be a knight's move from the first")},
        {"end", "SQUARE", puzzles, tr("the last square")},
        {"clues",
         "FILE",
         {Window, Solve, Explain},
         tr("a grid of given move numbers, with _ for unknown ones and # for blocked squares")},
        {"symmetry",
         "TURN",
         {Window, Solve},
         tr("half-turn or quarter-turn: a closed tour that looks the same after that rotation")},
        {"heuristic", "NAME", rankings, tr("see below; compare takes several, and check compares the tour with it")},
        {"rule", "FORMULA", rankings, tr("a custom ranking of the moves, such as \"onward, -centre\"; see below")},
        {"strategy",
         "TEXT",
         {Compare},
         tr("a heuristic with its own settings, such as \"warnsdorff; prune; order 12345678\"")},
        {"move-order", "ORDER", rankings, tr("eight digits (default 81726354), or a program's dx and dy arrays")},
        {"prune", "", searches, tr("backtrack as soon as the tour cannot be completed")},
        {"no-backtrack", "", {Window, Solve, Compare}, tr("stop at the first dead end")},
        {"search-anyway", "", {Solve, Compare}, tr("search even where a proof says that there is no tour")},
        {"seed", "N", boards, tr("the seed for all random choices")},
        {"max-steps", "N", {Solve, Compare}, tr("give up after N steps; 0 is no limit")},
        {"time-limit",
         "SECONDS",
         {Solve, Explain, Compare, Count, Check, Diagnose},
         tr("give up after this time; 0 is no limit; the default is 30, except for compare and count")},
        {"block", "SQUARE", boards, tr("block a square; may be repeated")},
        {"board", "FILE", boards, tr("rows of . (free) and # (blocked), or of any two symbols")},
        {"origin", "N", all, tr("0 counts rows, columns and moves from 0; JSON never changes")},
        {"tours", "N", {Solve}, tr("list N tours, or all, in the order in which the search finds them")},
        {"estimate", "", {Count}, tr("sample for --time-limit seconds (default 5), and give a 95% interval")},
        {"sizes", "LIST", {Compare}, tr("repeat for each size of 5-30, or of 5,6,8x10")},
        {"sample", "N", {Compare}, tr("use at most N start squares; 0 is all")},
        {"trials", "N", {Compare}, tr("run every start N times, with consecutive seeds")},
        {"reading", "N", boards, tr("choose another reading of an ambiguous tour, or of the --board")},
        {"format",
         "NAME",
         {Solve, Explain, Compare, Count, Check, Diagnose},
         tr("solve: grid, moves, csv, json, npy, trace, none; compare: table, csv, summary; check: text, json, csv; others: text, json")},
        {"output", "FILE", writers,
         tr("write to this file, in the format of its extension: png, svg, pdf, gif, txt, csv, json or npy; lesson: pdf, html or json")},
        {"handout", "", {Lesson}, tr("make the PDF an A4 handout, and not slides")},
        {"image-size",
         "PIXELS",
         {Solve, Explain, Compare, Check, Diagnose},
         tr("the picture's longer side; default 1600, or 600 if animated")},
        {"theme", "NAME", writers, tr("light (the default) or dark")},
        {"no-numbers", "", pictures, tr("leave the move numbers out of the picture")},
        {"no-path", "", pictures, tr("leave the path out of the picture")},
        {"no-coordinates", "", pictures, tr("leave the coordinates out of the picture")},
        {"transparent", "", pictures, tr("give the picture a transparent background")},
        {"frames", "", pictures, tr("with -o NAME.png, write an animation as NAME-0001.png and so on")},
        {"animate", "WHAT", {Solve}, tr("tour (the default), or search to show the backtracks too")},
        {"steps", "FIRST-LAST", pictures, tr("the range of steps to animate")},
        {"steps-per-frame", "N", pictures, tr("for long animations; default 1")},
        {"fps", "N", pictures, tr("frames per second, from 1 to 50; default 5")},
        {"help", "", all, tr("show this help")},
        {"version", "", all, tr("show the version")},
    };
}

QString OptionTable::nameOf(Command command)
{
    constexpr std::array names{"", "solve", "explain", "compare", "count", "check", "diagnose", "lesson"};
    static_assert(names.size() == static_cast<std::size_t>(Command::Lesson) + 1);
    return QLatin1String(names[static_cast<int>(command)]);
}

std::optional<Command> OptionTable::commandNamed(const QString& name)
{
    for (const Command command : {Command::Solve, Command::Explain, Command::Compare, Command::Count, Command::Check,
                                  Command::Diagnose, Command::Lesson}) {
        if (nameOf(command) == name)
            return command;
    }
    return std::nullopt;
}

QString OptionTable::help(Command command)
{
    QString text = tr("Usage:") + u'\n';
    const auto addLine = [&](const QString& left, int width, const QString& right) {
        text += QStringLiteral("  ") + left.leftJustified(width) + right + u'\n';
    };
    const auto addUsage = [&](const char* usage, const QString& what) {
        addLine(QStringLiteral("knights-tour ") + QLatin1String(usage), 40, what);
    };
    addUsage("[OPTIONS] [FILE]", tr("open the window; with --start the tour begins playing"));
    addUsage("solve [OPTIONS]", tr("find one tour"));
    addUsage("explain [OPTIONS]", tr("find a search's first mistake, and its cost"));
    addUsage("compare [OPTIONS]", tr("run heuristics from every start square"));
    addUsage("count [OPTIONS]", tr("count tours"));
    addUsage("check [OPTIONS] FILE...|-", tr("check a tour, or several files, or a folder"));
    addUsage("diagnose [OPTIONS] FILE|-", tr("find the bug in a program, from its call log or its result"));
    addUsage("lesson [FILE] -o OUT", tr("convert a lesson, or the built-in one"));

    constexpr int optionWidth = 23;
    text += u'\n' + tr("Options:") + u'\n';
    for (const OptionEntry& entry : entries()) {
        if (command != Command::Window && std::ranges::count(entry.commands, command) == 0)
            continue;
        const QString name = QLatin1String(entry.name);
        addLine((name == u"output" ? QStringLiteral("-o, --") : QStringLiteral("--")) + name + u' ' +
                    QLatin1String(entry.value),
                optionWidth, entry.description);
    }
    if (command == Command::Lesson)
        return text;
    text += u'\n' + tr("Heuristics:") + u'\n';
    for (const Method& method : allMethods())
        addLine(Words::key(method), optionWidth, Words::summary(method));
    text += u'\n' + tr("Variables for a rule, each about the candidate square:") + u'\n';
    for (std::size_t index = 0; index < quantityNames.size(); ++index)
        addLine(QString::fromStdString(std::string(quantityNames[index])), optionWidth,
                RuleText::meaning(static_cast<Quantity>(index)));
    if (command == Command::Window)
        text += u'\n' + tr("Qt's own options, such as -platform and -style, work too.") + u'\n';
    return text + u'\n' +
           tr("Exit status: 0 done; 1 no tour, proved; 2 bad input or output; 3 gave up, or a walk is stuck.") + u'\n';
}

} // namespace kt
