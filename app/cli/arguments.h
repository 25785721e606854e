#pragma once

#include "app/cli/option_table.h"
#include "app/core/export/exporter.h"
#include "app/core/wording/notation.h"
#include "solver/formats/board_file.h"
#include "solver/formats/clue_file.h"
#include "solver/solve.h"

#include <QCommandLineParser>

namespace kt {

/// One value that an option can have, with its name on the command line.
template <class Value>
struct NamedValue {
    const char* name;
    Value value;
};

/// Parses the command line into typed values. Bad input throws Failure, with one line that says what is accepted.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    static constexpr Limits defaultLimits{.time = Seconds(30)};

    /// The first of the `words` is the program's name.
    explicit Arguments(const QStringList& words);

    Command command() const { return m_command; }
    bool has(const char* option) const { return m_parser.isSet(QLatin1String(option)); }
    QString text(const char* option) const { return m_parser.value(QLatin1String(option)); }
    bool hasBoard() const { return has("size") || has("board"); }
    bool hasMethod() const { return has("heuristic") || has("rule"); }
    bool wantsJson() const { return choice<bool>("format", {{"text", false}, {"json", true}}); }
    /// Returns the value of an option that names a file.
    QString path(const char* option) const;
    /// Returns the file to open or check, if one was given.
    std::optional<QString> file() const { return m_files.isEmpty() ? std::nullopt : std::optional(m_files.front()); }
    /// Returns every file named on the command line. For `check`, a folder is replaced by the files in it.
    QStringList filesToCheck() const;
    /// Says whether `check` should print a table with a row for each file.
    bool checksMany() const;

    /// Builds the request from the options. `defaults` supplies any size, strategy or limit that is not given.
    Request request(const Request& defaults = {}) const;
    /// Moves the start to a square that has a tour, tells the user, and returns true. Call it when the request has no
    /// tour. It does nothing if the user chose the start, or if no such square is found.
    bool moveDefaultStart(Request& request) const;
    /// Applies the search options to `defaults`. If several methods are named, the last one is used.
    Strategy strategy(Strategy defaults) const;
    Limits limits(Limits defaults) const;
    /// Returns the request to open the window with, or nothing if no option was given, so that the last session can be
    /// restored. Missing options take their defaults, so that a command gives the same run on every machine.
    std::optional<Request> windowRequest() const;
    /// Returns the board that --size, --board and --block describe, or nothing if none of them is given.
    std::optional<Board> board(BoardSize defaultSize) const;
    /// Returns a strategy for each --heuristic, --rule and --strategy, in order. `base` supplies the other settings.
    std::vector<Strategy> strategies(const Strategy& base) const;
    std::optional<Square> namedStart(BoardSize size) const;
    Proofs proofs() const { return has("search-anyway") ? Proofs::Ignore : Proofs::Quick; }
    /// Says whether an option needs a search. The method "auto", which builds a tour without one, cannot then be used.
    bool wantsSearch() const { return has("no-backtrack") || has("search-anyway"); }
    std::vector<BoardSize> sizes() const;
    Notation notation() const;

    std::int64_t number(const char* option, std::int64_t lowest, std::int64_t highest, std::int64_t defaultValue) const;
    /// Returns the index of the option's value in `choices`, or 0 if the option is not given.
    int choice(const char* option, const QStringList& choices) const;
    /// Returns the value that the option names, or the first value if the option is not given.
    template <class Value>
    Value choice(const char* option, std::initializer_list<NamedValue<Value>> choices) const
    {
        QStringList names;
        for (const NamedValue<Value>& named : choices)
            names << QLatin1String(named.name);
        return choices.begin()[choice(option, names)].value;
    }
    /// Returns the number of tours that --tours asks for. The word "all" gives INT64_MAX.
    std::int64_t tours() const;

    /// Throws Failure if the -o file cannot be written, or is an input or a lesson. Call it before the work begins.
    void checkOutput() const;
    /// Returns the export job if -o names a picture. The caller must add the board position to draw, and limit the
    /// animation's last step to the number of steps in the search.
    std::optional<ExportJob> exportJob() const;
    PictureOptions pictureOptions(int defaultSide) const;

private:
    [[noreturn]] void reject(const char* option, const QString& accepted,
                             const std::optional<QString>& value = {}) const;
    [[noreturn]] void rejectUsage(const QString& problem) const;
    bool isAboutOneRun() const { return m_command == Command::Solve || m_command == Command::Explain; }
    bool readsTour() const { return m_command == Command::Check || m_command == Command::Diagnose; }
    void readPositionals();
    Square square(const char* option, const QString& name, BoardSize size) const;
    Method heuristic(const QString& name) const;
    static Rule rule(const QString& formula);
    MoveOrder moveOrder(const char* option, const QString& value) const;
    Strategy parsedStrategy(const QString& value, Strategy strategy) const;
    /// Builds the puzzle by applying the options to `grid`, which supplies the default size and the clues.
    Puzzle puzzle(const ClueGrid& grid) const;
    /// Returns the contents of the --board file. They are cached, because a pipe can be read only once.
    const BoardMask& mask() const;
    /// Chooses the start square for a request that has none yet.
    std::optional<Square> start(const Request& request) const;
    AnimationOptions animationOptions() const;

    QCommandLineParser m_parser;
    Command m_command = Command::Window;
    QStringList m_files;
    mutable std::optional<BoardMask> m_mask;
    /// The move orders, given as source code, for which a message has already said how they were read. With --sizes
    /// they are parsed again for each size, and the message must not repeat.
    mutable QStringList m_reportedArrays;
};

} // namespace kt
