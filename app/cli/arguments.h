#pragma once

#include "app/cli/option_table.h"
#include "app/core/export/exporter.h"
#include "app/core/wording/notation.h"
#include "solver/formats/board_file.h"
#include "solver/formats/clue_file.h"
#include "solver/solve.h"

#include <QCommandLineParser>

namespace kt {

template <class Value>
struct NamedValue {
    const char* name;
    Value value;
};

/// The command line as typed values. Anything wrong throws Failure, with one line that says what would be accepted.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    /// Including the program's name.
    explicit Arguments(const QStringList& words);

    Command command() const { return m_command; }
    bool has(const char* option) const { return m_parser.isSet(QLatin1String(option)); }
    QString text(const char* option) const { return m_parser.value(QLatin1String(option)); }
    /// The value of an option that names a file.
    QString path(const char* option) const;
    /// The file to open or check, if there is one.
    std::optional<QString> file() const { return m_files.isEmpty() ? std::nullopt : std::optional(m_files.front()); }
    /// Returns every file that is named, and those in each folder that is named.
    QStringList filesToCheck() const;
    /// Whether `check` is to print a row for each file.
    bool checksMany() const;

    /// What the options ask for. `defaults` has the size, the strategy and the limits for options that are not given.
    Request request(const Request& defaults = {}) const;
    /// For a request that has proved impossible: if the start was only the default, and another has a tour, this moves
    /// the
    /// start there, says so, and returns true.
    bool moveDefaultStart(Request& request) const;
    /// The seed, the move order and the pruning, with the last method that is named.
    Strategy strategy(Strategy defaults) const;
    Limits limits(Limits defaults) const;
    /// Nothing if no option is about the puzzle or the search, and the window may begin with what it remembers. If any
    /// is, the others take their defaults, so that a command gives the same run on every machine.
    std::optional<Request> windowRequest() const;
    /// Nothing if no option names a size or a square to block.
    std::optional<Board> board(BoardSize defaultSize) const;
    /// One for each --heuristic, --rule and --strategy, in the order given. `base` has the settings that they do not
    /// give.
    std::vector<Strategy> strategies(const Strategy& base) const;
    std::optional<Square> namedStart(BoardSize size) const;
    Proofs proofs() const { return has("search-anyway") ? Proofs::Ignore : Proofs::Quick; }
    /// Whether an option applies only to a search, so that auto cannot be used.
    bool wantsSearch() const { return has("no-backtrack") || has("search-anyway"); }
    std::vector<BoardSize> sizes() const;
    Notation notation() const;

    std::int64_t number(const char* option, std::int64_t lowest, std::int64_t highest, std::int64_t defaults) const;
    /// The value's place among `choices`; the first if the option is not given.
    int choice(const char* option, const QStringList& choices) const;
    /// The same for values that each have a name.
    template <class Value>
    Value choice(const char* option, std::initializer_list<NamedValue<Value>> choices) const
    {
        QStringList names;
        for (const NamedValue<Value>& named : choices)
            names << QLatin1String(named.name);
        return choices.begin()[choice(option, names)].value;
    }
    /// How many --tours asks for.
    std::int64_t tours() const;

    /// Refuses, before any work is done, an -o that cannot be written, or would replace an input or a lesson.
    void checkOutput() const;
    /// For -o with a picture's extension: all but the snapshot, and the end of the range of steps unless it was given.
    std::optional<ExportJob> exportJob() const;
    PictureOptions pictureOptions(int defaultSide) const;

private:
    [[noreturn]] void reject(const char* option, const QString& accepted,
                             const std::optional<QString>& value = {}) const;
    bool isAboutOneRun() const { return m_command == Command::Solve || m_command == Command::Explain; }
    bool readsTour() const { return m_command == Command::Check || m_command == Command::Diagnose; }
    void readPositionals();
    Square square(const char* option, const QString& name, BoardSize size) const;
    Method heuristic(const QString& name) const;
    static Rule rule(const QString& formula);
    MoveOrder moveOrder(const char* option, const QString& value) const;
    Strategy parsedStrategy(const QString& value, Strategy strategy) const;
    /// The grid has the size and the clues, before the other options are applied.
    Puzzle puzzle(const ClueGrid& grid) const;
    /// That of --board, which is read once, since it may be a pipe.
    const BoardMask& mask() const;
    /// For a request that has none yet.
    std::optional<Square> start(const Request& request) const;
    AnimationOptions animationOptions() const;

    QCommandLineParser m_parser;
    Command m_command = Command::Window;
    QStringList m_files;
    mutable std::optional<BoardMask> m_mask;
    /// The move arrays whose reading has been reported, since a study reads them again for each size.
    mutable QStringList m_reportedArrays;
};

} // namespace kt
