#include "app/core/document/saved_file.h"
#include "app/core/wording/condition_text.h"
#include "app/core/wording/language.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/verdicts.h"
#include "app/core/wording/words.h"
#include "solver/formats/read_error.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kt {
namespace {

std::string pairOf(Square square)
{
    return '[' + std::to_string(square.row + 1) + ", " + std::to_string(square.column + 1) + ']';
}

std::string tripleOf(const WrittenTour::Entry& entry)
{
    return std::to_string(entry.number) + ',' + std::to_string(entry.square.row + 1) + ',' +
           std::to_string(entry.square.column + 1);
}

template <class Items, class Format>
std::string arrayOf(const Items& items, Format format)
{
    std::string text = "[";
    for (const auto& item : items)
        text.append(text.size() > 1 ? ", " : "").append(format(item));
    return text + ']';
}

std::string digitsOf(const std::vector<Move>& moves)
{
    std::string digits;
    for (const Move move : moves)
        digits += static_cast<char>('1' + static_cast<int>(move));
    return '"' + digits + '"';
}

std::string objectOf(const WhatIf& whatIf)
{
    return R"({"step": )" + std::to_string(whatIf.step) + R"(, "path": )" + digitsOf(whatIf.path) + R"(, "first": )" +
           digitsOf(whatIf.first) + '}';
}

std::string jsonStringOf(const QString& text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).chopped(1).mid(1).toStdString();
}

struct Field {
    std::string key;
    std::string json;
};

/// Returns the JSON fields of a strategy, except the seed, which the two searches of a race share.
std::vector<Field> fieldsOf(const Strategy& strategy)
{
    const auto quoted = [](const std::string& text) { return jsonStringOf(QString::fromStdString(text)); };
    const auto* rule = std::get_if<Rule>(&strategy.method);
    std::vector<Field> fields{{"heuristic", quoted(rule ? "rule" : nameOf(strategy.method))}};
    if (rule)
        fields.push_back({"rule", quoted(rule->formula)});
    if (rule && !rule->name.empty())
        fields.push_back({"rule_name", quoted(rule->name)});
    fields.push_back({"move_order", quoted(strategy.moveOrder.toString())});
    fields.push_back({"prune", strategy.prune ? "true" : "false"});
    if (strategy.isWalk)
        fields.push_back({"no_backtrack", "true"});
    return fields;
}

/// Returns the lowest file format version that can express the request, so that older releases can open more files.
int versionFor(const Request& request)
{
    if (request.strategy.isWalk || (request.rival && request.rival->isWalk))
        return 3;
    const bool needsSecond = request.puzzle.conditions.any() || !request.whatIfs.empty() || request.rival ||
                             std::holds_alternative<Rule>(request.strategy.method);
    return needsSecond ? 2 : 1;
}

QLatin1String showingOf(const DocumentState& state)
{
    if (const auto* solving = std::get_if<Solving>(&state.content))
        return solving->proofs == Proofs::Ignore ? showing::hopelessSearch : showing::search;
    if (state.holds<WrittenPath>())
        return showing::tour;
    return state.holds<HandMadePath>() ? showing::hand : showing::board;
}

/// Returns the text of the "reason" field, which says why the document holds no tour.
QString reasonOf(const DocumentState& state, const Solution& solution)
{
    if (const auto checked = state.checked())
        return Verdicts::of(checked->judgement, state.board());
    if (state.holds<HandMadePath>())
        return Verdicts::of({Verdict::Partial, state.path()->length()}, state.board());
    if (state.holds<EmptyBoard>())
        return QStringLiteral("No search has been started.");
    return Outcomes::of(state.request, solution);
}

} // namespace

DocumentJson::DocumentJson(const Request& request) : m_board(request.puzzle.board)
{
    addRequest(request);
}

DocumentJson::DocumentJson(const Request& request, const SolveResult& result)
    : m_board(request.puzzle.board), m_grid(result.tour()), m_moves(stuckWalkOf(result.solution))
{
    const InEnglish inEnglish;
    addRequest(request);
    addOutcome(result.solution, Outcomes::of(request, result.solution));
    addFigures(result);
}

DocumentJson::DocumentJson(const DocumentState& state, RunPosition position, const std::optional<RunRecord>& record)
    : m_board(state.board())
{
    const InEnglish inEnglish;
    const auto checked = state.checked();
    const bool isFaulty = checked && checked->judgement.fault;
    const Solution solution = record && !isFaulty ? record->result.solution : GaveUp();
    Request request = state.runRequest();
    if (record && record->path && record->path->length() > 0)
        request.puzzle = request.puzzle.startingAt(record->path->squareAt(1));
    addRequest(request);
    addOutcome(solution, reasonOf(state, solution));
    if (record)
        addFigures(record->result);
    addText("showing", showingOf(state));
    addNumber("step", position.step);
    addNumber("tours_allowed", position.toursAllowed);

    // A path that is too large to read back is left out, because the request and the seed can reproduce it.
    const bool hasPath =
        record && record->path && record->path->length() > 0 && m_board.size().area() <= maxSquaresToRead;
    if (isFaulty) {
        addNumber("first_number", state.firstNumber());
        m_written = checked;
    } else if (hasPath) {
        if (state.firstNumber() != 1)
            addNumber("numbered_from", state.firstNumber());
        (std::holds_alternative<Found>(solution) ? m_grid : m_moves) = record->path;
    }
}

void DocumentJson::addRequest(const Request& request)
{
    addText("format", QStringLiteral("knights-tour"));
    addNumber("version", versionFor(request));
    addNumber("rows", m_board.size().rows);
    addNumber("columns", m_board.size().columns);
    if (m_board.hasBlocked())
        add("blocked", arrayOf(m_board.blocked(), pairOf));
    add("start", pairOf(request.puzzle.startOrDefault()));
    addFlag("require_closed", request.puzzle.ending == Ending::Closed);
    addConditions(request.puzzle);
    for (const Field& field : fieldsOf(request.strategy))
        add(field.key, field.json);
    addNumber("seed", static_cast<std::int64_t>(request.strategy.seed));
    if (!request.whatIfs.empty())
        add("what_ifs", arrayOf(request.whatIfs, objectOf));
    if (request.rival) {
        const std::string list =
            arrayOf(fieldsOf(*request.rival), [](const Field& field) { return '"' + field.key + "\": " + field.json; });
        add("rival", '{' + list.substr(1, list.size() - 2) + '}');
    }
}

void DocumentJson::addConditions(const Puzzle& puzzle)
{
    const Conditions& conditions = puzzle.conditions;
    if (!puzzle.start)
        addFlag("any_start", true);
    if (conditions.end)
        add("end", pairOf(*conditions.end));
    if (!conditions.clues.empty())
        add("clues", arrayOf(conditions.clues, [](const Clue& clue) {
                return '[' + tripleOf({clue.number, clue.square}) + ']';
            }));
    if (conditions.symmetry != Symmetry::None)
        addText("symmetry", QString::fromStdString(std::string(nameOf(conditions.symmetry))));
}

void DocumentJson::addOutcome(const Solution& solution, const QString& reason)
{
    const auto tour = tourOf(solution);
    addText("outcome", Outcomes::key(outcomeOf(solution)));
    if (!tour)
        addText("reason", reason);
    if (stuckWalkOf(solution))
        addFlag("stuck", true);
    addFlag("closed", tour && tour->endsBesideStart());
}

void DocumentJson::addFigures(const SolveResult& result)
{
    if (result.solutions)
        addText("solutions", ConditionText::key(*result.solutions));
    addNumber("advances", result.tally.advances);
    addNumber("backtracks", result.tally.backtracks);
    add("seconds", QByteArray::number(result.time.count(), 'f', 6).toStdString());
}

void DocumentJson::add(std::string_view key, const std::string& json)
{
    m_head.append(m_head.empty() ? "{\n  \"" : ",\n  \"").append(key).append("\": ").append(json);
}

void DocumentJson::addNumber(std::string_view key, std::int64_t value)
{
    add(key, std::to_string(value));
}

void DocumentJson::addFlag(std::string_view key, bool value)
{
    add(key, value ? "true" : "false");
}

void DocumentJson::addText(std::string_view key, const QString& value)
{
    add(key, jsonStringOf(value));
}

bool DocumentJson::write(const Sink& sink, const Monitor& monitor) const
{
    const auto begin = [&](const std::string& key) { return sink(",\n  \"" + key + "\": "); };
    bool isGood = sink(m_head);
    if (m_grid)
        isGood = isGood && begin("grid") &&
                 writeTour(m_board, *m_grid, m_grid->length(), TextFormat::JsonGrid, sink, monitor);
    if (m_moves)
        isGood = isGood && begin("moves") && sink(digitsOf(pathAfter(*m_moves, 1).added));
    if (m_written)
        isGood = isGood && begin("written") && sink(arrayOf(m_written->reading.tour.entries, tripleOf));
    return isGood && sink("\n}\n");
}

QJsonObject fieldsOfRequest(const Request& request)
{
    std::string text;
    DocumentJson(request).write(appendingTo(text));
    QJsonObject fields = QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    fields.remove(u"format");
    fields.remove(u"version");
    return fields;
}

} // namespace kt
