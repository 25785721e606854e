#include "app/cli/help_text.h"

#include "app/cli/option_table.h"
#include "app/core/wording/rule_text.h"
#include "app/core/wording/words.h"

namespace kt {
namespace {

QString helpRow(const QString& name, const QString& description)
{
    return QStringLiteral("  ") + name.leftJustified(23) + description + u'\n';
}

QString commandLine(Command command, const char* arguments)
{
    const QString line =
        QStringLiteral("knights-tour %1 %2").arg(OptionTable::nameOf(command), QLatin1String(arguments));
    return QStringLiteral("  ") + line.simplified() + u'\n';
}

} // namespace

HelpText::Usage HelpText::usageOf(Command command)
{
    switch (command) {
    case Command::Window: break;
    case Command::Solve:
        return {"[OPTIONS]", tr("Find one tour."), {"--size 8 --start e4", "--size 6x10 --closed -o tour.png"}};
    case Command::Explain:
        return {"[OPTIONS]",
                tr("Find a search's first mistake, and its cost."),
                {"--start d5 --heuristic warnsdorff", "--size 5 --heuristic backtracking -o tree.png"}};
    case Command::Compare:
        return {"[OPTIONS]",
                tr("Run heuristics from every start square."),
                {"--size 6", "--heuristic warnsdorff --sizes 5-8 -o chart.png"}};
    case Command::Count: return {"[OPTIONS]", tr("Count tours."), {"--size 5 --start a1", "--size 6 --closed"}};
    case Command::Check:
        return {"[OPTIONS] FILE...|-",
                tr("Check a tour, or several files, or a folder."),
                {"tour.txt", "homework --size 8 --start a1 -o marks.csv"}};
    case Command::Diagnose:
        return {"[OPTIONS] FILE|-",
                tr("Find the bug in a program, from its call log or its result."),
                {"tour.txt", "calls.log --size 8"}};
    case Command::Lesson:
        return {"[OPTIONS] [FILE] -o OUT",
                tr("Turn a lesson file, or the built-in lesson, into slides, a handout or a web page."),
                {"-o lesson.html", "mine.json --handout -o handout.pdf"}};
    }
    return {"[OPTIONS] [FILE]",
            tr("Open the window, with a saved board, a tour or a lesson. With --start, the search begins to play."),
            {"--size 5 --start a1", "tour.txt"}};
}

QString HelpText::optionsOf(Command command)
{
    QString text = u'\n' + tr("Options:") + u'\n';
    for (const OptionEntry& entry : OptionTable::entries()) {
        if (std::ranges::count(entry.commands, command) == 0)
            continue;
        const QString name = QStringLiteral("--%1 %2").arg(QLatin1String(entry.name), QLatin1String(entry.value));
        text += helpRow(name.startsWith(u"--output") ? QStringLiteral("-o, ") + name : name,
                        entry.defaultValue
                            ? tr("%1 (default: %2)").arg(entry.description, QLatin1String(entry.defaultValue))
                            : entry.description);
    }
    return text;
}

QString HelpText::strategies()
{
    QString text = u'\n' + tr("Heuristics:") + u'\n';
    for (const Method& method : allMethods())
        text += helpRow(Words::key(method), Words::summary(method));
    text += u'\n' + tr("Variables for a rule, each about the candidate square:") + u'\n';
    for (std::size_t index = 0; index < quantityNames.size(); ++index)
        text += helpRow(QString::fromStdString(std::string(quantityNames[index])),
                        RuleText::meaning(static_cast<Quantity>(index)));
    return text;
}

QString HelpText::of(Command command)
{
    using enum Command;
    const Usage usage = usageOf(command);
    QString text =
        usage.purpose + QStringLiteral("\n\n") + tr("Usage:") + u'\n' + commandLine(command, usage.arguments);
    if (command == Window) {
        text += commandLine(Window, "COMMAND [OPTIONS]") + u'\n' + tr("Commands, each with its own --help:") + u'\n';
        for (const Command subcommand : subcommands)
            text += helpRow(OptionTable::nameOf(subcommand), usageOf(subcommand).purpose);
    }
    text += u'\n' + tr("Examples:") + u'\n';
    for (const char* example : usage.examples)
        text += commandLine(command, example);
    text += optionsOf(command);
    if (command == Window || command == Solve || command == Explain || command == Compare)
        text += strategies();

    QString lastLine =
        tr("Exit status: 0 done; 1 no tour, proved; 2 bad input or output; 3 gave up, or a walk is stuck.");
    if (command == Window)
        lastLine = tr("Qt's own options, such as -platform and -style, work too.");
    else if (command == Check || command == Diagnose)
        lastLine = tr("Exit status: 0 passed; 1 did not pass; 2 bad input or output; 3 gave up, or cannot tell.");
    else if (command == Compare || command == Count || command == Lesson)
        lastLine = tr("Exit status: 0 done; 2 bad input or output; 3 gave up.");
    return text + u'\n' + lastLine + u'\n';
}

} // namespace kt
