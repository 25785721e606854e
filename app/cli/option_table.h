#pragma once

#include "app/cli/command.h"

#include <QCoreApplication>

#include <vector>

namespace kt {

/// Describes a command-line option. An option has several entries if its meaning or default depends on the command.
struct OptionEntry {
    const char* name;
    /// The name of the option's value in --help. It is empty if the option takes no value.
    const char* value;
    std::vector<Command> commands;
    QString description;
    const char* defaultValue = nullptr;
};

/// Lists every subcommand and option, for the parser and for the help.
class OptionTable {
    Q_DECLARE_TR_FUNCTIONS(OptionTable)

public:
    static std::vector<OptionEntry> entries();
    static QString nameOf(Command command);
    static std::optional<Command> commandNamed(const QString& name);
};

} // namespace kt
