#pragma once

#include "app/cli/command.h"

#include <QCoreApplication>

#include <vector>

namespace kt {

/// Describes one command-line option, and lists the commands that accept it.
struct OptionEntry {
    const char* name;
    /// The name of the option's value in --help. It is empty if the option takes no value.
    const char* value;
    std::vector<Command> commands;
    QString description;
};

/// Lists every subcommand and option, for the parser and for --help.
class OptionTable {
    Q_DECLARE_TR_FUNCTIONS(OptionTable)

public:
    static std::vector<OptionEntry> entries();
    static QString nameOf(Command command);
    static std::optional<Command> commandNamed(const QString& name);
    /// Returns the help text of one command. For Command::Window, the text covers the options of all commands.
    static QString help(Command command);
};

} // namespace kt
