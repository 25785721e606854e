#include "app/cli/arguments.h"

#include "app/cli/terminal.h"
#include "app/core/document/lesson_guard.h"
#include "app/core/document/opening.h"
#include "app/core/document/request_check.h"
#include "app/core/io/failure.h"
#include "app/core/io/output_file.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/verdicts.h"
#include "app/core/wording/words.h"
#include "solver/board/notation.h"
#include "solver/problem/conflict.h"
#include "solver/starts.h"

#include <QDir>
#include <QFileInfo>

#include <map>
#include <set>

namespace kt {
namespace {

/// Converts an argument to a path. A leading colon gets "./" before it, or Qt would take the name for a resource.
QString pathFromArgument(const QString& name)
{
    QString path = name.startsWith(u':') ? QStringLiteral("./") + name : name;
    checkNameIsUnicode(path);
    return path;
}

} // namespace

Arguments::Arguments(const QStringList& words)
{
    std::map<std::string, std::set<Command>> commandsOf;
    for (const OptionEntry& entry : OptionTable::entries()) {
        QStringList names{QLatin1String(entry.name)};
        if (names.front() == u"output" || names.front() == u"help")
            names << names.front().left(1);
        if (!commandsOf.contains(entry.name))
            m_parser.addOption({names, QString(), QLatin1String(entry.value)});
        commandsOf[entry.name].insert(entry.commands.begin(), entry.commands.end());
    }
    const bool isParsed = m_parser.parse(words);
    m_command = OptionTable::commandNamed(m_parser.positionalArguments().value(0)).value_or(Command::Window);
    if (!isParsed)
        rejectUsage(m_parser.errorText());
    readPositionals();
    for (const auto& [option, commands] : commandsOf) {
        if (!has(option.c_str()) || has("help") || commands.contains(m_command))
            continue;
        QStringList commandNames;
        for (const Command command : commands)
            commandNames << OptionTable::nameOf(command);
        commandNames.removeAll(QString());
        throw Failure(tr("--%1 does not apply here; it is for: %2.")
                          .arg(QString::fromStdString(option), commandNames.join(u", ")));
    }
}

void Arguments::rejectUsage(const QString& problem) const
{
    const QString help = QStringLiteral("knights-tour %1 --help").arg(OptionTable::nameOf(m_command));
    throw Failure(Words::sentences(problem, tr("See %1.").arg(help.simplified())));
}

void Arguments::readPositionals()
{
    QStringList rest = m_parser.positionalArguments();
    if (m_command != Command::Window) {
        rest.removeFirst();
    } else if (!rest.isEmpty() && !QFileInfo::exists(pathFromArgument(rest.front()))) {
        throw Failure(
            tr("\"%1\" is neither a file nor a command (solve, explain, compare, count, check, diagnose, lesson).")
                .arg(rest.front()));
    }
    const bool takesFile = m_command == Command::Window || m_command == Command::Lesson || readsTour();
    while (!rest.isEmpty() && (m_command == Command::Check || (takesFile && m_files.isEmpty())))
        m_files << pathFromArgument(rest.takeFirst());
    if (!rest.isEmpty())
        rejectUsage(tr("Unexpected argument \"%1\".").arg(rest.front()));
    if (readsTour() && m_files.isEmpty() && !has("help"))
        throw Failure(tr("%1 needs a file, or - for standard input.").arg(OptionTable::nameOf(m_command)));
}

QStringList Arguments::filesToCheck() const
{
    QStringList files;
    for (const QString& name : m_files) {
        const bool isFolder = m_command == Command::Check && QFileInfo(name).isDir();
        for (const QFileInfo& file :
             isFolder ? QDir(name).entryInfoList(QDir::Files, QDir::Name) : QFileInfoList{QFileInfo(name)})
            files << file.filePath();
    }
    return files;
}

bool Arguments::checksMany() const
{
    return m_command == Command::Check &&
           (m_files.size() > 1 || QFileInfo(m_files.front()).isDir() || text("format").toLower() == u"csv");
}

QString Arguments::path(const char* option) const
{
    return pathFromArgument(text(option));
}

void Arguments::reject(const char* option, const QString& accepted, const std::optional<QString>& value) const
{
    throw Failure(
        tr("--%1 cannot be \"%2\": expected %3.").arg(QLatin1String(option), value.value_or(text(option)), accepted));
}

std::int64_t Arguments::tours() const
{
    const qlonglong wanted = text("tours").toLower() == u"all" ? INT64_MAX : text("tours").toLongLong();
    if (wanted < 1)
        reject("tours", tr("a whole number from 1, or all"));
    return wanted;
}

std::int64_t Arguments::number(const char* option, std::int64_t lowest, std::int64_t highest,
                               std::int64_t defaultValue) const
{
    if (!has(option))
        return defaultValue;
    bool isNumber = false;
    const qlonglong value = text(option).toLongLong(&isNumber);
    if (!isNumber || value < lowest || value > highest)
        reject(option, tr("a whole number from %1 to %2").arg(lowest).arg(highest));
    return value;
}

int Arguments::choice(const char* option, const QStringList& choices) const
{
    const qsizetype place = has(option) ? choices.indexOf(text(option).toLower()) : 0;
    if (place < 0)
        reject(option, tr("one of %1").arg(choices.join(u", ")));
    return static_cast<int>(place);
}

Square Arguments::square(const char* option, const QString& name, BoardSize size) const
{
    const int origin = notation().origin();
    const auto parsed = parseSquare(name.toStdString(), size, origin);
    if (!parsed || !size.contains(*parsed)) {
        reject(option,
               tr("a square of the %1 board, from a1 to %2 or from %5,%5 to %3,%4")
                   .arg(Words::size(size), QString::fromStdString(squareName({0, size.columns - 1}, size)))
                   .arg(size.rows - 1 + origin)
                   .arg(size.columns - 1 + origin)
                   .arg(origin),
               name);
    }
    return *parsed;
}

std::optional<Square> Arguments::namedStart(BoardSize size) const
{
    return has("start") ? std::optional(square("start", text("start"), size)) : std::nullopt;
}

const BoardMask& Arguments::mask() const
{
    if (m_mask)
        return *m_mask;
    const std::vector<BoardMask> masks = openBoard(path("board"));
    // --reading N picks one of several interpretations. With check and diagnose it applies to the tour, not the board.
    const bool canChoose = !readsTour();
    const auto taken = canChoose ? number("reading", 1, std::ssize(masks), 1) : 1;
    if (canChoose && masks.front().isGuess && !has("reading")) {
        throw Failure(
            tr("The board in %1 has no tour whichever symbol is a free square, so say which one is meant. With --reading 1 it is read as: %2. With --reading 2 it is read as: %3.")
                .arg(text("board"), Verdicts::howRead(masks[0]), Verdicts::howRead(masks[1])));
    }
    m_mask = masks[taken - 1];
    const bool isDefault = m_mask->freeSymbol == U"." && !m_mask->start &&
                           masks.back().freeSymbol.starts_with(masks.size() == 1 ? U'.' : U'#');
    const QString other =
        masks.size() == 2 && canChoose && !isDefault
            ? tr("With --reading %1 it is read as: %2.").arg(3 - taken).arg(Verdicts::howRead(masks[2 - taken]))
            : QString();
    // Say how the board was read. The commands check and diagnose print its size anyway, so they say this only if the
    // board has unusual symbols.
    if (canChoose || !isDefault)
        printMessage(Words::sentences(tr("Read as: %1.").arg(Verdicts::howRead(*m_mask)), other));
    return *m_mask;
}

std::optional<Board> Arguments::board(BoardSize defaultSize) const
{
    if (!has("size") && !has("board") && !has("block"))
        return std::nullopt;
    const auto size = has("size") ? parseSize(text("size").toStdString()) : defaultSize;
    if (!size)
        reject("size", tr("N or ROWSxCOLUMNS, each from 1 to %1").arg(BoardSize::maxSide));
    const Board base = has("board") ? mask().board : Board(*size);
    if (has("size") && base.size() != *size)
        reject("size", tr("%1, the size of the board in %2").arg(Words::size(base.size()), text("board")));
    std::vector<Square> blocked;
    for (const QString& name : m_parser.values(QStringLiteral("block")))
        blocked.push_back(square("block", name, base.size()));
    Board board = base.withBlocked(blocked);
    if (board.freeCount() == 0)
        throw Failure(Verdicts::unreadable({ReadError::Kind::NoFreeSquare}));
    return board;
}

Notation Arguments::notation() const
{
    if (!has("origin"))
        return {};
    return number("origin", 0, 1, 1) == 0 ? Notation{SquareLabels::FromZero, 0} : Notation{SquareLabels::FromOne};
}

std::vector<BoardSize> Arguments::sizes() const
{
    const auto sizes = parseSizes(text("sizes").toStdString());
    if (!sizes)
        reject("sizes", tr("a range or a list of up to %1 sizes, like 5-30 or 5,6,8x10").arg(maxSizesInList));
    if (hasBoard())
        throw Failure(tr("--sizes cannot be used with --size or --board."));
    return *sizes;
}

Puzzle Arguments::puzzle(const ClueGrid& grid) const
{
    const Board named = board(grid.board.size()).value_or(grid.board);
    if (has("clues") && named.size() != grid.board.size()) {
        reject(has("size") ? "size" : "board",
               tr("%1, the size of the board in %2").arg(Words::size(grid.board.size()), text("clues")));
    }
    Puzzle puzzle{named.withBlocked(grid.board.blocked())};
    if (puzzle.board.freeCount() == 0)
        throw Failure(Verdicts::unreadable({ReadError::Kind::NoFreeSquare}));
    puzzle.conditions.clues = grid.clues;
    if (has("end"))
        puzzle.conditions.end = square("end", text("end"), named.size());
    if (has("symmetry")) {
        const bool isQuarter = choice("symmetry", {QStringLiteral("half-turn"), QStringLiteral("quarter-turn")}) == 1;
        puzzle.conditions.symmetry = isQuarter ? Symmetry::QuarterTurn : Symmetry::HalfTurn;
    }
    puzzle.ending = has("closed") || has("symmetry") ? Ending::Closed : Ending::Open;
    return puzzle;
}

std::optional<Square> Arguments::start(const Request& request) const
{
    const Puzzle& puzzle = request.puzzle;
    if (has("start") && text("start").toLower() != u"random")
        return square("start", text("start"), puzzle.board.size());
    if (!has("start")) {
        const auto marked = has("board") ? mask().start : std::nullopt;
        const Square usual = marked && puzzle.board.isFree(*marked) ? *marked : puzzle.board.firstFree().value();
        if (usual != marked && (has("clues") || !isAboutOneRun()))
            return puzzle.startingWhereAllowed().start;
        if (!conflictIn(puzzle.startingAt(usual)) || usual == marked)
            return usual;
    }
    // Either the user asked for a random start, or the puzzle forbids the default start (it may be the --end square).
    // Pick a random square that has a tour. If none has, use any allowed square, so that the solver can say why.
    const auto drawn = randomStart(puzzle, request.strategy.seed, Budget(request.limits, {}));
    return drawn ? drawn : puzzle.startingWhereAllowed().start;
}

bool Arguments::moveDefaultStart(Request& request) const
{
    const Puzzle& puzzle = request.puzzle;
    const bool isDefault = !has("start") && !has("clues") && !(has("board") && mask().start == puzzle.start);
    if (!isDefault || wantsSearch() || (puzzle.ending == Ending::Closed && !puzzle.conditions.end))
        return false;
    const Budget budget({.time = Seconds(5)}, {});
    const auto start = randomStart(puzzle, request.strategy.seed, budget);
    if (!start || !appliesTo(request.strategy.method, puzzle.board.size(), *start) ||
        !tourOf(finish({puzzle}, {&*start, 1}, budget.asMonitor())))
        return false;
    const auto named = [&](Square square) { return Words::square(square, puzzle.board.size()); };
    printMessage(Words::sentences(Outcomes::noTourFrom(puzzle, named(puzzle.start.value())),
                                  tr("No --start was given, so %1 is used instead.").arg(named(*start))));
    request.puzzle.start = start;
    return true;
}

Limits Arguments::limits(Limits defaults) const
{
    defaults.steps = number("max-steps", 0, INT64_MAX, defaults.steps);
    if (has("time-limit")) {
        bool isNumber = false;
        defaults.time = Seconds(text("time-limit").toDouble(&isNumber));
        if (!isNumber || !std::isfinite(defaults.time.count()) || defaults.time < Seconds::zero())
            reject("time-limit", tr("a number of seconds, or 0 for no limit"));
    }
    return defaults;
}

Request Arguments::request(const Request& defaults) const
{
    if (has("reading") && !has("board"))
        throw Failure(tr("--reading needs --board here."));
    const ClueGrid grid = has("clues")
                              ? openClues(path("clues"), notation().origin(), parseSize(text("size").toStdString()))
                              : ClueGrid{Board(defaults.puzzle.board.size()), {}};
    Request request{puzzle(grid).withoutStart(), strategy(defaults.strategy), limits(defaults.limits)};
    // Check the puzzle before choosing a start. The method Constructing accepts every board, so with it only the puzzle
    // is checked. The real method is checked afterwards, and only if the options name a method or ask for a search.
    checkRequest({request.puzzle, {Constructing()}});
    request.puzzle.start = start(request);
    checkRequest(hasMethod() || wantsSearch() ? request : Request{request.puzzle, {Constructing()}});
    if (has("clues")) {
        printMessage(tr("Read as: %1.").arg(Verdicts::howRead(grid.board.size(), grid.firstNumber)));
        // If the given move numbers (the clues) count from 0, print the answer from 0 too, and likewise for 1.
        if (m_command != Command::Window)
            useNotation({notation().labels, grid.firstNumber});
    }
    return request;
}

std::optional<Request> Arguments::windowRequest() const
{
    // Any option means that the user wants a new search, so the window gets a request if at least one was given.
    return m_parser.optionNames().isEmpty() ? std::nullopt : std::optional(request());
}

PictureOptions Arguments::pictureOptions(int defaultSide) const
{
    const auto scheme = choice<ColourScheme>("theme", {{"light", ColourScheme::Light}, {"dark", ColourScheme::Dark}});
    return {static_cast<int>(number("image-size", PictureOptions::minSide, PictureOptions::maxSide, defaultSide)),
            {scheme, !has("no-numbers"), !has("no-path"), !has("no-coordinates")},
            has("transparent")};
}

AnimationOptions Arguments::animationOptions() const
{
    AnimationOptions options;
    options.showsSearch = choice("animate", {QStringLiteral("tour"), QStringLiteral("search")}) == 1;
    options.stepsPerFrame = number("steps-per-frame", 1, INT32_MAX, options.stepsPerFrame);
    options.framesPerSecond =
        static_cast<int>(number("fps", 1, AnimationOptions::maxFramesPerSecond, options.framesPerSecond));
    options.lastStep = INT64_MAX;
    if (has("steps")) {
        const QStringList ends = text("steps").split(u'-');
        options.firstStep = ends.value(0).toLongLong();
        options.lastStep = ends.value(1).toLongLong();
        if (ends.size() != 2 || options.firstStep < 1 || options.lastStep < options.firstStep)
            reject("steps", tr("FIRST-LAST, like 1-200"));
    }
    return options;
}

void Arguments::checkOutput() const
{
    if (!has("output"))
        return;
    QFileInfoList inputs{QFileInfo(path("board")), QFileInfo(path("clues"))};
    for (const QString& input : filesToCheck())
        inputs << QFileInfo(input == u"-" ? QStringLiteral("/dev/stdin") : input);
    QStringList outputs{path("output")};
    if (has("frames") && Exporter::formatOf(path("output"))) {
        const FrameFiles frames(path("output"), AnimationOptions::maxFrames);
        outputs = QStringList(frames.pathOf(0)) + frames.replaced();
    }
    for (const QString& output : outputs) {
        if (const QFileInfo file(output); file.isFile() && inputs.contains(file))
            refuseToWrite(output, tr("it is also an input, so choose another name"));
    }
    checkReplaceable(outputs.front());
}

std::optional<ExportJob> Arguments::exportJob() const
{
    auto format = Exporter::formatOf(path("output"));
    if (has("frames") && format != PictureFormat::Png)
        throw Failure(tr("--frames needs -o with a name that ends in .png."));
    if (has("frames"))
        format = PictureFormat::PngFrames;
    const bool moves = format && isAnimated(*format);
    ExportJob job{.snapshot = {},
                  .picture = pictureOptions(moves ? AnimationOptions::defaultSide : PictureOptions().longerSide),
                  .animation = animationOptions()};
    for (const char* option : {"animate", "steps", "steps-per-frame", "fps"}) {
        if (has(option) && !moves)
            throw Failure(tr("--%1 is for animations: use -o with a name that ends in .gif, or --frames.")
                              .arg(QLatin1String(option)));
    }
    if (!format)
        return std::nullopt;
    job.format = *format;
    job.path = path("output");
    return job;
}

} // namespace kt
