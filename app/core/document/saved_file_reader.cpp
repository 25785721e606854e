#include "app/core/document/request_check.h"
#include "app/core/document/saved_file.h"
#include "app/core/io/decoding.h"
#include "app/core/io/failure.h"
#include "app/core/wording/rule_text.h"
#include "app/core/wording/verdicts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace kt {
namespace {

/// JSON has no NUL, so any comes from UTF-16 without a byte order mark.
QString savedTextOf(const QByteArray& bytes)
{
    return decodeText(bytes).remove(QChar::Null);
}

class SavedFile {
    Q_DECLARE_TR_FUNCTIONS(SavedFile)

public:
    explicit SavedFile(QJsonObject fields) : m_fields(std::move(fields)) {}

    Request requestWithWhatIfs() const
    {
        Request result = request();
        result.whatIfs = whatIfs(result.puzzle);
        return result;
    }

    OpenedDocument read() const
    {
        if (version() > savedFileVersion) {
            throw Failure(
                tr("It was saved by a newer version of Knight's Tour (format %1; this one reads up to %2). Update the program to open it.")
                    .arg(version())
                    .arg(savedFileVersion));
        }
        OpenedDocument opened{.state = {request()}, .isSavedFile = true};
        const Puzzle puzzle = opened.state.request.puzzle;
        if (has("grid") && puzzle.board.size().area() > maxSquaresToRead) {
            // The request and the seed make that same grid again.
            opened.state.content = Solving();
            opened.position = {tally().steps()};
        } else if (auto written = writtenTour(puzzle)) {
            opened.readings = {std::make_shared<CheckedTour>(Reading{std::move(*written), Reading::Layout::SavedFile})};
            opened.state = DocumentState::ofReading(opened.state.request, opened.readings);
            opened.state.request.rival = rival();
            opened.position = {opened.state.path()->length()};
        }
        if (has("showing")) {
            opened.position = {whole("step", 0, INT64_MAX, 0), whole("tours_allowed", 1, INT64_MAX / 2, 1)};
            opened.state.content = shownContent(opened);
        }
        // The window can save conditions that conflict, and says so when it opens them, but no search begins under
        // them.
        if (opened.state.holds<Solving>() && opened.position.step > 0)
            checkRequest(opened.state.request);
        return opened;
    }

private:
    [[noreturn]] static void wrong(const char* key)
    {
        throw Failure(tr("Its \"%1\" field is missing or has a value that is not allowed.").arg(QLatin1String(key)));
    }

    bool has(const char* key) const { return m_fields.contains(QLatin1String(key)); }
    QJsonValue field(const char* key) const { return m_fields.value(QLatin1String(key)); }

    static std::int64_t within(const QJsonValue& value, std::int64_t lowest, std::int64_t highest, const char* key)
    {
        const std::int64_t number = value.toInteger(lowest - 1);
        if (number < lowest || number > highest)
            wrong(key);
        return number;
    }

    std::int64_t whole(const char* key, std::int64_t lowest, std::int64_t highest,
                       std::optional<std::int64_t> defaultValue = {}) const
    {
        return defaultValue && !has(key) ? *defaultValue : within(field(key), lowest, highest, key);
    }

    bool flag(const char* key) const
    {
        if (has(key) && !field(key).isBool())
            wrong(key);
        return field(key).toBool();
    }

    QJsonArray array(const char* key) const
    {
        if (has(key) && !field(key).isArray())
            wrong(key);
        return field(key).toArray();
    }

    template <class Value>
    Value parsed(const char* key, std::optional<Value> (*parse)(std::string_view), Value defaultValue) const
    {
        const auto value = has(key) ? parse(field(key).toString().toStdString()) : defaultValue;
        if (!value)
            wrong(key);
        return *value;
    }

    static Square square(const QJsonValue& pair, BoardSize size, const char* key)
    {
        if (pair.toArray().size() != 2)
            wrong(key);
        return {static_cast<int>(within(pair[0], 1, size.rows, key)) - 1,
                static_cast<int>(within(pair[1], 1, size.columns, key)) - 1};
    }

    std::int64_t version() const { return whole("version", 1, INT64_MAX); }

    /// They may contradict each other, as they could when they were saved, and the window then says so.
    Conditions conditions(BoardSize size) const
    {
        Conditions conditions;
        if (version() == 1)
            return conditions;
        if (has("end"))
            conditions.end = square(field("end"), size, "end");
        for (const auto& value : array("clues")) {
            QJsonArray triple = value.toArray();
            if (triple.isEmpty() || std::ssize(conditions.clues) == Conditions::maxSquaresWithClues)
                wrong("clues");
            const auto number =
                static_cast<MoveNumber>(within(triple.takeAt(0), 1, Conditions::maxSquaresWithClues, "clues"));
            conditions.clues.push_back({number, square(triple, size, "clues")});
        }
        std::ranges::sort(conditions.clues);
        conditions.symmetry = parsed("symmetry", symmetryNamed, Symmetry::None);
        if (conditions.symmetry != Symmetry::None && !flag("require_closed"))
            wrong("require_closed");
        return conditions;
    }

    Method method() const
    {
        if (!has("rule") && has("heuristic") && !methodNamed(field("heuristic").toString().toStdString())) {
            QStringList names;
            for (const Method& known : allMethods())
                names << QString::fromStdString(nameOf(known));
            throw Failure(tr("Its \"%1\" field must be one of %2.").arg(QLatin1String("heuristic"), names.join(u", ")));
        }
        if (!has("rule"))
            return parsed("heuristic", methodNamed, Method());
        const Rule rule{upgradedFormula(field("rule").toString().toStdString()),
                        RuleText::cleanName(field("rule_name").toString())};
        if (const auto error = errorIn(rule.formula))
            throw Failure(tr("Its rule cannot be used. %1").arg(RuleText::error(*error)));
        return rule;
    }

    Strategy strategy() const
    {
        return {method(), parsed("move_order", MoveOrder::parse, MoveOrder()), flag("prune"),
                static_cast<Seed>(whole("seed", 0, INT64_MAX, 1)), flag("no_backtrack")};
    }

    std::optional<Strategy> rival() const
    {
        if (!has("rival") || version() == 1)
            return std::nullopt;
        const Strategy rival = SavedFile(field("rival").toObject()).strategy();
        if (!field("rival").isObject() || !rival.searchRules() || !appliesEverywhere(rival.method))
            wrong("rival");
        return rival;
    }

    Request request() const
    {
        const BoardSize size{static_cast<int>(whole("rows", 1, BoardSize::maxSide)),
                             static_cast<int>(whole("columns", 1, BoardSize::maxSide))};
        std::vector<Square> blocked;
        for (const auto& pair : array("blocked"))
            blocked.push_back(square(pair, size, "blocked"));
        const Board board(size, std::move(blocked));
        if (board.freeCount() == 0)
            wrong("blocked");
        Puzzle puzzle{board, has("start") ? square(field("start"), size, "start") : Square{},
                      flag("require_closed") ? Ending::Closed : Ending::Open, conditions(size)};
        if (!puzzle.conditions.clues.empty() && flag("any_start"))
            puzzle.start.reset();
        return {.puzzle = puzzle, .strategy = strategy(), .rival = rival()};
    }

    static std::vector<Move> movesIn(const QJsonValue& digits, std::int64_t maximum, const char* key)
    {
        if (!digits.isString() || digits.toString().size() > maximum)
            wrong(key);
        std::vector<Move> moves;
        for (const QChar digit : digits.toString()) {
            if (digit < u'1' || digit > u'8')
                wrong(key);
            moves.push_back(static_cast<Move>(digit.digitValue() - 1));
        }
        return moves;
    }

    WhatIfs whatIfs(const Puzzle& puzzle) const
    {
        constexpr const char* key = "what_ifs";
        WhatIfs whatIfs;
        for (const auto& value : version() == 1 ? QJsonArray() : array(key)) {
            const QJsonObject fields = value.toObject();
            const StepCount after = whatIfs.empty() ? 0 : whatIfs.back().step;
            const WhatIf whatIf{within(fields.value(u"step"), after + 1, INT64_MAX / 2, key),
                                movesIn(fields.value(u"path"), puzzle.board.freeCount(), key),
                                movesIn(fields.value(u"first"), moveCount, key)};
            if (whatIf.first.empty() || whatIfs.size() == WhatIf::maxInOneSearch || !puzzle.start ||
                !puzzle.board.isFree(whatIf.square(*puzzle.start)))
                wrong(key);
            whatIfs.push_back(whatIf);
        }
        return whatIfs;
    }

    std::optional<WrittenTour> writtenTour(const Puzzle& puzzle) const
    {
        if (!has("grid") && !has("moves") && !has("written"))
            return std::nullopt;
        if (puzzle.board.size().area() > maxSquaresToRead)
            throw Failure(Verdicts::unreadable({ReadError::Kind::TooManySquares}));
        WrittenTour tour{puzzle.board, static_cast<MoveNumber>(whole("first_number", 0, 1, 1))};
        tour.clues = puzzle.fixedMoves();
        if (has("grid"))
            tour.entries = entriesOfGrid(puzzle.board.size());
        else
            tour.entries = has("moves") ? entriesOfMoves(puzzle) : entriesAsWritten();
        if (!has("written") && whole("numbered_from", 0, 1, 1) == 0) {
            --tour.firstNumber;
            for (WrittenTour::Entry& entry : tour.entries)
                --entry.number;
        }
        std::ranges::stable_sort(tour.entries, {}, &WrittenTour::Entry::number);
        return tour;
    }

    std::vector<WrittenTour::Entry> entriesOfGrid(BoardSize size) const
    {
        std::vector<WrittenTour::Entry> entries;
        const QJsonArray rows = array("grid");
        for (int row = 0; row < size.rows; ++row) {
            const QJsonArray numbers = rows.at(row).toArray();
            if (rows.size() != size.rows || numbers.size() != size.columns)
                wrong("grid");
            for (int column = 0; column < size.columns; ++column) {
                if (const auto number = static_cast<MoveNumber>(within(numbers.at(column), 0, INT32_MAX, "grid")))
                    entries.push_back({number, {row, column}});
            }
        }
        return entries;
    }

    std::vector<WrittenTour::Entry> entriesOfMoves(const Puzzle& puzzle) const
    {
        std::vector<WrittenTour::Entry> entries{{1, puzzle.startOrDefault()}};
        for (const Move move : movesIn(field("moves"), puzzle.board.size().area() - 1, "moves"))
            entries.push_back({entries.back().number + 1, entries.back().square + offsetOf(move)});
        return entries;
    }

    std::vector<WrittenTour::Entry> entriesAsWritten() const
    {
        std::vector<WrittenTour::Entry> entries;
        const QJsonArray values = array("written");
        // A written square may lie off the board, but not so far that arithmetic on it overflows.
        constexpr int farthest = 10 * BoardSize::maxSide;
        const auto at = [&](qsizetype index, int lowest, int highest) {
            return static_cast<int>(within(values.at(index), lowest, highest, "written"));
        };
        for (qsizetype index = 0; index < values.size(); index += 3)
            entries.push_back({at(index, 0, INT32_MAX),
                               {at(index + 1, -farthest, farthest) - 1, at(index + 2, -farthest, farthest) - 1}});
        return entries;
    }

    StepTally tally() const
    {
        return {whole("advances", 0, INT64_MAX / 2, 0), whole("backtracks", 0, INT64_MAX / 2, 0)};
    }

    /// What the file says of its search, if it has the path too.
    std::shared_ptr<const RunRecord> record(const OpenedDocument& opened) const
    {
        const auto checked = opened.state.checked();
        if (!checked)
            return nullptr;
        // These figures are only copied, so strange values are no reason to refuse the file.
        const StepTally figures{field("advances").toInteger(), field("backtracks").toInteger()};
        const GaveUp gaveUp = field("stuck").toBool() && checked->path->length() > 0
                                  ? GaveUp{StopCause::DeadEnd, checked->path}
                                  : GaveUp();
        const Solution solution = has("grid") ? Solution(Found{checked->path}) : gaveUp;
        return std::make_shared<RunRecord>(
            RunRecord{opened.position, {solution, figures, Seconds(field("seconds").toDouble())}, checked->path});
    }

    /// `opened` holds the path in the file, if there is one, as a written tour.
    Content shownContent(const OpenedDocument& opened) const
    {
        const DocumentState& state = opened.state;
        const QString shown = field("showing").toString();
        const bool isSearch = shown == showing::search || shown == showing::hopelessSearch;
        if (!isSearch && shown != showing::board && shown != showing::tour && shown != showing::hand)
            wrong("showing");
        // A later release may construct another tour from the same seed, so a constructed tour is shown as it was
        // saved.
        const bool isConstructed = shown == showing::search && !state.request.searchRules();
        if (state.checked() && (shown == showing::tour || isConstructed || state.checked()->judgement.fault))
            return state.content;
        // A search that had begun must begin again, even if a thorough look would show that it is hopeless.
        const Proofs proofs = opened.position.step > 0 ? Proofs::Quick : Proofs::Thorough;
        if (isSearch)
            return Solving{shown == showing::search ? proofs : Proofs::Ignore, record(opened),
                           whatIfs(state.request.puzzle)};
        if (shown == showing::hand && state.path() && state.path()->length() > 0)
            return HandMadePath{state.path()};
        return EmptyBoard();
    }

    QJsonObject m_fields;
};

} // namespace

bool isSavedFile(const QByteArray& bytes)
{
    // Other programs may have sorted the keys.
    const QString text = savedTextOf(bytes);
    return text.contains(u"\"knights-tour\"") && text.contains(u"\"format\"");
}

std::optional<QByteArray> withoutHugeGrid(const QByteArray& bytes)
{
    const qsizetype grid = bytes.indexOf("\"grid\"");
    const QByteArray shortened = bytes.left(std::max<qsizetype>(grid, 0)) + "\"grid\": []}";
    const QJsonObject fields = QJsonDocument::fromJson(shortened).object();
    const double area = fields.value(u"rows").toDouble() * fields.value(u"columns").toDouble();
    return area > maxSquaresToRead ? std::optional(shortened) : std::nullopt;
}

OpenedDocument readSavedFile(const QByteArray& bytes)
{
    return SavedFile(jsonObjectIn(withoutHugeGrid(bytes).value_or(bytes))).read();
}

bool isLessonFile(const QByteArray& bytes)
{
    static const QRegularExpression format(QStringLiteral(R"("format"\s*:\s*"%1")").arg(lessonFormat));
    return savedTextOf(bytes).contains(format);
}

QJsonObject jsonObjectIn(const QByteArray& bytes)
{
    // The summary that `solve` prints may have been captured with it.
    const QByteArray text = savedTextOf(bytes).toUtf8();
    const qsizetype open = std::max<qsizetype>(text.indexOf('{'), 0);
    QJsonParseError error{};
    const QJsonDocument json = QJsonDocument::fromJson(text.mid(open, text.lastIndexOf('}') + 1 - open), &error);
    if (error.error != QJsonParseError::NoError)
        throw Failure(
            SavedFile::tr("Its JSON is damaged at line %1.").arg(text.left(open + error.offset).count('\n') + 1));
    return json.object();
}

Request requestWithFields(QJsonObject fields)
{
    fields.insert(u"version", savedFileVersion);
    return SavedFile(std::move(fields)).requestWithWhatIfs();
}

} // namespace kt
