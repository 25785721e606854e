#pragma once

#include "app/cli/command.h"

#include <QCoreApplication>

namespace kt {

/// Writes what --help prints.
class HelpText {
    Q_DECLARE_TR_FUNCTIONS(HelpText)

public:
    /// Returns the usage, the options and two examples of one command. The main help also lists the subcommands.
    static QString of(Command command);

private:
    /// The help for one command. Its arguments and examples leave out the names of the program and of the subcommand.
    struct Usage {
        const char* arguments;
        QString purpose;
        std::array<const char*, 2> examples;
    };

    static Usage usageOf(Command command);
    static QString optionsOf(Command command);
    static QString strategies();
};

} // namespace kt
