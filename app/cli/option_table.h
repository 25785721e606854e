#pragma once

#include "app/cli/command.h"

#include <QCoreApplication>

#include <vector>

namespace kt {

struct OptionEntry {
    const char* name;
    /// What --help calls its value; empty for a switch.
    const char* value;
    std::vector<Command> commands;
    QString description;
};

/// Every subcommand and option, for the parser and --help.
class OptionTable {
    Q_DECLARE_TR_FUNCTIONS(OptionTable)

public:
    static std::vector<OptionEntry> entries();
    static QString nameOf(Command command);
    static std::optional<Command> commandNamed(const QString& name);
    /// For Command::Window, the help for everything.
    static QString help(Command command);
};

} // namespace kt
