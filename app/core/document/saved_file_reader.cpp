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

enum class UnknownFields : std::uint8_t { Ignore, Refuse };

template <class Value>
Value parsedField(const JsonField& field, std::optional<Value> (*parse)(std::string_view), Value defaultValue)
{
    const auto value = field.exists() ? parse(field.text().toStdString()) : defaultValue;
    if (!value)
        field.refuse();
    return *value;
}

Square squareIn(const JsonField& pair, BoardSize size)
{
    if (pair.array().size() != 2)
        pair.refuse();
    return {static_cast<int>(pair.inner(pair.value[0]).whole(1, size.rows)) - 1,
            static_cast<int>(pair.inner(pair.value[1]).whole(1, size.columns)) - 1};
}

std::vector<Move> movesIn(const JsonField& digits, std::int64_t maximum)
{
    if (digits.required().text().size() > maximum)
        digits.refuse();
    std::vector<Move> moves;
    for (const QChar digit : digits.text()) {
        if (digit < u'1' || digit > u'8')
            digits.refuse();
        moves.push_back(static_cast<Move>(digit.digitValue() - 1));
    }
    return moves;
}

/// Reads the fields of a saved file that describe the puzzle and the strategy.
class SavedRequest {
    Q_DECLARE_TR_FUNCTIONS(SavedRequest)

public:
    SavedRequest(JsonFields& fields, UnknownFields unknown) : m_fields(fields), m_unknown(unknown) {}

    /// Returns the puzzle and the strategy. The moves that the user forced on the search are read separately.
    Request request() const
    {
        const BoardSize size{static_cast<int>(m_rows.whole(1, BoardSize::maxSide)),
                             static_cast<int>(m_columns.whole(1, BoardSize::maxSide))};
        std::vector<Square> blocked;
        for (const auto& pair : m_blocked.array())
            blocked.push_back(squareIn(m_blocked.inner(pair), size));
        const Board board(size, std::move(blocked));
        if (board.freeCount() == 0)
            m_blocked.refuse();
        Puzzle puzzle{board, m_start.exists() ? squareIn(m_start, size) : Square{},
                      m_requireClosed.flag() ? Ending::Closed : Ending::Open, conditions(size)};
        if (!puzzle.conditions.clues.empty() && m_anyStart.flag())
            puzzle.start.reset();
        return {.puzzle = puzzle, .strategy = strategy(), .rival = rival()};
    }

    WhatIfs whatIfs(const Puzzle& puzzle) const
    {
        WhatIfs whatIfs;
        for (const auto& value : m_whatIfs.array()) {
            JsonFields fields(value.toObject());
            const JsonField step = m_whatIfs.inner(fields["step"].value);
            const JsonField path = m_whatIfs.inner(fields["path"].value);
            const JsonField first = m_whatIfs.inner(fields["first"].value);
            if (m_unknown == UnknownFields::Refuse)
                fields.refuseUnknown(m_whatIfs.key);
            const StepCount after = whatIfs.empty() ? 0 : whatIfs.back().step;
            const WhatIf whatIf{step.whole(after + 1, INT64_MAX / 2), movesIn(path, puzzle.board.freeCount()),
                                movesIn(first, moveCount)};
            if (whatIf.first.empty() || whatIfs.size() == WhatIf::maxInOneSearch || !puzzle.start ||
                !puzzle.board.isFree(whatIf.square(*puzzle.start)))
                m_whatIfs.refuse();
            whatIfs.push_back(whatIf);
        }
        return whatIfs;
    }

    /// Makes the reader ignore the fields that did not exist in version 1 of the file format.
    void keepOnlyVersion1()
    {
        for (JsonField* field : {&m_end, &m_clues, &m_symmetry, &m_rival, &m_whatIfs})
            field->value = QJsonValue::Undefined;
    }

private:
    /// Reads the required end, fixed move numbers and symmetry. A contradiction among them is reported later.
    Conditions conditions(BoardSize size) const
    {
        Conditions conditions;
        if (m_end.exists())
            conditions.end = squareIn(m_end, size);
        for (const auto& value : m_clues.array()) {
            QJsonArray triple = value.toArray();
            if (triple.isEmpty() || std::ssize(conditions.clues) == Conditions::maxSquaresWithClues)
                m_clues.refuse();
            const auto number =
                static_cast<MoveNumber>(m_clues.inner(triple.takeAt(0)).whole(1, Conditions::maxSquaresWithClues));
            conditions.clues.push_back({number, squareIn(m_clues.inner(triple), size)});
        }
        std::ranges::sort(conditions.clues);
        conditions.symmetry = parsedField(m_symmetry, symmetryNamed, Symmetry::None);
        if (conditions.symmetry != Symmetry::None && !m_requireClosed.flag())
            m_requireClosed.refuse();
        return conditions;
    }

    Method method() const
    {
        if (m_rule.exists()) {
            const Rule rule{upgradedFormula(m_rule.text().toStdString()),
                            RuleText::cleanName(m_ruleName.value.toString())};
            if (const auto error = errorIn(rule.formula))
                throw Failure(tr("Its rule cannot be used. %1").arg(RuleText::error(*error)));
            return rule;
        }
        if (const auto method = m_heuristic.exists() ? methodNamed(m_heuristic.text().toStdString()) : Method())
            return *method;
        QStringList names;
        for (const Method& known : allMethods())
            names << QString::fromStdString(nameOf(known));
        throw Failure(tr("Its \"%1\" field must be one of %2.").arg(m_heuristic.key, names.join(u", ")));
    }

    Strategy strategy() const
    {
        return {method(), parsedField(m_moveOrder, MoveOrder::parse, MoveOrder()), m_prune.flag(),
                static_cast<Seed>(m_seed.whole(0, INT64_MAX, 1)), m_noBacktrack.flag()};
    }

    std::optional<Strategy> rival() const
    {
        if (!m_rival.exists())
            return std::nullopt;
        JsonFields fields(m_rival.required().object());
        const SavedRequest saved(fields, m_unknown);
        if (m_unknown == UnknownFields::Refuse)
            fields.refuseUnknown(m_rival.key);
        const Strategy rival = saved.strategy();
        if (!rival.searchRules() || !appliesEverywhere(rival.method))
            m_rival.refuse();
        return rival;
    }

    JsonFields& m_fields;
    UnknownFields m_unknown;
    JsonField m_rows = m_fields["rows"];
    JsonField m_columns = m_fields["columns"];
    JsonField m_blocked = m_fields["blocked"];
    JsonField m_start = m_fields["start"];
    JsonField m_anyStart = m_fields["any_start"];
    JsonField m_requireClosed = m_fields["require_closed"];
    JsonField m_end = m_fields["end"];
    JsonField m_clues = m_fields["clues"];
    JsonField m_symmetry = m_fields["symmetry"];
    JsonField m_heuristic = m_fields["heuristic"];
    JsonField m_rule = m_fields["rule"];
    JsonField m_ruleName = m_fields["rule_name"];
    JsonField m_moveOrder = m_fields["move_order"];
    JsonField m_prune = m_fields["prune"];
    JsonField m_seed = m_fields["seed"];
    JsonField m_noBacktrack = m_fields["no_backtrack"];
    JsonField m_rival = m_fields["rival"];
    JsonField m_whatIfs = m_fields["what_ifs"];
};

/// Reads a whole saved file: the request, its result, and what the window was showing.
class SavedFile {
    Q_DECLARE_TR_FUNCTIONS(SavedFile)

public:
    explicit SavedFile(JsonFields& fields) : m_fields(fields)
    {
        const std::int64_t version = fields["version"].whole(1, INT64_MAX);
        if (version > savedFileVersion) {
            throw Failure(
                tr("It was saved by a newer version of Knight's Tour (format %1; this one reads up to %2). Update the program to open it.")
                    .arg(version)
                    .arg(savedFileVersion));
        }
        if (version == 1)
            m_request.keepOnlyVersion1();
        // These fields are written only for other programs. They are looked up just to mark them as known.
        for (const char* key : {"outcome", "reason", "closed", "solutions"})
            fields[key];
    }

    OpenedDocument read() const
    {
        const Request request = m_request.request();
        OpenedDocument opened{.state = {request}, .isSavedFile = true};
        const Puzzle& puzzle = request.puzzle;
        if (m_grid.exists() && puzzle.board.size().area() > maxSquaresToRead) {
            // The grid is too large to read, so the search is run again. The same request and seed give the same grid.
            opened.state.content = Solving();
            opened.position = {tally().steps()};
        } else if (auto written = writtenTour(puzzle)) {
            opened.readings = {std::make_shared<CheckedTour>(Reading{std::move(*written), Reading::Layout::SavedFile})};
            opened.state = DocumentState::ofReading(opened.state.request, opened.readings);
            opened.state.request.rival = request.rival;
            opened.position = {opened.state.path()->length()};
        }
        if (m_showing.exists()) {
            opened.position = {m_step.whole(0, INT64_MAX, 0), m_toursAllowed.whole(1, INT64_MAX / 2, 1)};
            opened.state.content = shownContent(opened);
        }
        // A file may hold a puzzle that contradicts itself, and the window then says so. The file is refused only if it
        // claims that a search of such a puzzle has begun.
        if (opened.state.holds<Solving>() && opened.position.step > 0)
            checkRequest(opened.state.request);
        return opened;
    }

private:
    std::optional<WrittenTour> writtenTour(const Puzzle& puzzle) const
    {
        if (!m_grid.exists() && !m_moves.exists() && !m_written.exists())
            return std::nullopt;
        if (puzzle.board.size().area() > maxSquaresToRead)
            throw Failure(Verdicts::unreadable({ReadError::Kind::TooManySquares}));
        WrittenTour tour{puzzle.board, static_cast<MoveNumber>(m_firstNumber.whole(0, 1, 1))};
        tour.clues = puzzle.fixedMoves();
        if (m_grid.exists())
            tour.entries = entriesOfGrid(puzzle.board.size());
        else
            tour.entries = m_moves.exists() ? entriesOfMoves(puzzle) : entriesAsWritten();
        if (!m_written.exists() && m_numberedFrom.whole(0, 1, 1) == 0) {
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
        const QJsonArray rows = m_grid.array();
        for (int row = 0; row < size.rows; ++row) {
            const QJsonArray numbers = rows.at(row).toArray();
            if (rows.size() != size.rows || numbers.size() != size.columns)
                m_grid.refuse();
            for (int column = 0; column < size.columns; ++column) {
                if (const auto number = static_cast<MoveNumber>(m_grid.inner(numbers.at(column)).whole(0, INT32_MAX)))
                    entries.push_back({number, {row, column}});
            }
        }
        return entries;
    }

    std::vector<WrittenTour::Entry> entriesOfMoves(const Puzzle& puzzle) const
    {
        std::vector<WrittenTour::Entry> entries{{1, puzzle.startOrDefault()}};
        for (const Move move : movesIn(m_moves, puzzle.board.size().area() - 1))
            entries.push_back({entries.back().number + 1, entries.back().square + offsetOf(move)});
        return entries;
    }

    std::vector<WrittenTour::Entry> entriesAsWritten() const
    {
        std::vector<WrittenTour::Entry> entries;
        const QJsonArray values = m_written.array();
        // A written square may lie off the board, but not so far that arithmetic on it overflows.
        constexpr int farthest = 10 * BoardSize::maxSide;
        const auto at = [&](qsizetype index, int lowest, int highest) {
            return static_cast<int>(m_written.inner(values.at(index)).whole(lowest, highest));
        };
        for (qsizetype index = 0; index < values.size(); index += 3)
            entries.push_back({at(index, 0, INT32_MAX),
                               {at(index + 1, -farthest, farthest) - 1, at(index + 2, -farthest, farthest) - 1}});
        return entries;
    }

    StepTally tally() const { return {m_advances.whole(0, INT64_MAX / 2, 0), m_backtracks.whole(0, INT64_MAX / 2, 0)}; }

    /// Returns the saved result and statistics of the search, or null if the file holds no path.
    std::shared_ptr<const RunRecord> record(const OpenedDocument& opened) const
    {
        const auto checked = opened.state.checked();
        if (!checked)
            return nullptr;
        // These statistics are only copied to the next save, so odd values are no reason to refuse the file.
        const StepTally figures{m_advances.value.toInteger(), m_backtracks.value.toInteger()};
        const GaveUp gaveUp = m_stuck.value.toBool() && checked->path->length() > 0
                                  ? GaveUp{StopCause::DeadEnd, checked->path}
                                  : GaveUp();
        const Solution solution = m_grid.exists() ? Solution(Found{checked->path}) : gaveUp;
        return std::make_shared<RunRecord>(
            RunRecord{opened.position, {solution, figures, Seconds(m_seconds.value.toDouble())}, checked->path});
    }

    /// Returns what the board should show (a search, a path or nothing), according to the file's "showing" field.
    /// `opened` already holds the file's path, if it has one.
    Content shownContent(const OpenedDocument& opened) const
    {
        const DocumentState& state = opened.state;
        const QString shown = m_showing.text();
        const bool isSearch = shown == showing::search || shown == showing::hopelessSearch;
        if (!isSearch && shown != showing::board && shown != showing::tour && shown != showing::hand)
            m_showing.refuse();
        // A later release may build a different tour from the same seed. So a tour that was built directly, without a
        // search, is shown as it was saved, and is not built again.
        const bool isConstructed = shown == showing::search && !state.request.searchRules();
        if (state.checked() && (shown == showing::tour || isConstructed || state.checked()->judgement.fault))
            return state.content;
        // A search saved midway must run again, so skip the slow proofs that no tour exists, which could prevent it.
        const Proofs proofs = opened.position.step > 0 ? Proofs::Quick : Proofs::Thorough;
        if (isSearch)
            return Solving{shown == showing::search ? proofs : Proofs::Ignore, record(opened),
                           m_request.whatIfs(state.request.puzzle)};
        if (shown == showing::hand && state.path() && state.path()->length() > 0)
            return HandMadePath{state.path()};
        return EmptyBoard();
    }

    JsonFields& m_fields;
    SavedRequest m_request{m_fields, UnknownFields::Ignore};
    JsonField m_grid = m_fields["grid"];
    JsonField m_moves = m_fields["moves"];
    JsonField m_written = m_fields["written"];
    JsonField m_firstNumber = m_fields["first_number"];
    JsonField m_numberedFrom = m_fields["numbered_from"];
    JsonField m_advances = m_fields["advances"];
    JsonField m_backtracks = m_fields["backtracks"];
    JsonField m_seconds = m_fields["seconds"];
    JsonField m_stuck = m_fields["stuck"];
    JsonField m_showing = m_fields["showing"];
    JsonField m_step = m_fields["step"];
    JsonField m_toursAllowed = m_fields["tours_allowed"];
};

} // namespace

bool isSavedFile(const QByteArray& bytes)
{
    // The "format" field may be anywhere in the text, because another program may have sorted the keys.
    const QString text = decodeText(bytes).text;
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
    JsonFields fields(jsonObjectIn(decodeText(withoutHugeGrid(bytes).value_or(bytes)).text));
    return SavedFile(fields).read();
}

bool isLessonFile(const QByteArray& bytes)
{
    static const QRegularExpression format(QStringLiteral(R"("format"\s*:\s*"%1")").arg(lessonFormat));
    return decodeText(bytes).text.contains(format);
}

QJsonObject jsonObjectIn(const QString& text)
{
    // Text outside the braces is skipped, because the summary that `solve` prints may have been captured with the JSON.
    const QByteArray utf8 = text.toUtf8();
    const qsizetype open = std::max<qsizetype>(utf8.indexOf('{'), 0);
    QJsonParseError error{};
    const QJsonDocument json = QJsonDocument::fromJson(utf8.mid(open, utf8.lastIndexOf('}') + 1 - open), &error);
    if (error.error != QJsonParseError::NoError)
        throw Failure(
            SavedFile::tr("Its JSON is damaged at line %1.").arg(utf8.left(open + error.offset).count('\n') + 1));
    return json.object();
}

Request requestIn(const JsonField& run)
{
    JsonFields fields(run.required().object());
    const SavedRequest saved(fields, UnknownFields::Refuse);
    // Result fields such as "closed" are allowed only if the object is a whole saved file; constructing SavedFile marks
    // them as known. Elsewhere they are refused, because the author of "closed" probably meant "require_closed".
    if (const JsonField format = fields["format"]; format.value == QLatin1String("knights-tour"))
        const SavedFile askForItsFields(fields);
    else if (format.exists())
        format.refuse();
    fields.refuseUnknown(run.key);
    Request request = saved.request();
    request.whatIfs = saved.whatIfs(request.puzzle);
    return request;
}

} // namespace kt
