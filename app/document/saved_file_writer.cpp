#include "app/document/saved_file.h"
#include "app/document/saved_file_keys.h"
#include "app/wording/language.h"
#include "app/wording/outcomes.h"
#include "app/wording/words.h"
#include "solver/formats/read_error.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kt {
namespace {

/// QJsonDocument would sort the keys and hold the whole grid in memory; it is used only to quote text.
class Fields {
public:
    void raw(std::string_view key, const std::string& value)
    {
        m_text.append(m_text.empty() ? "{\n  \"" : ",\n  \"").append(key).append("\": ").append(value);
    }
    void number(std::string_view key, std::int64_t value) { raw(key, std::to_string(value)); }
    void flag(std::string_view key, bool value) { raw(key, value ? "true" : "false"); }
    void text(std::string_view key, const QString& value)
    {
        raw(key, QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).chopped(1).mid(1).toStdString());
    }

    const std::string& soFar() const { return m_text; }

private:
    std::string m_text;
};

std::string pairOf(Square square)
{
    return '[' + std::to_string(square.row + 1) + ", " + std::to_string(square.column + 1) + ']';
}

template <class Items, class Format>
std::string arrayOf(const Items& items, Format format)
{
    std::string text = "[";
    for (const auto& item : items)
        text.append(text.size() > 1 ? ", " : "").append(format(item));
    return text + ']';
}

Fields fieldsOf(const Request& request, const Solution& solution)
{
    const InEnglish inEnglish;
    Fields fields;
    fields.text("format", QStringLiteral("knights-tour"));
    fields.number("version", savedFileVersion);
    fields.number("rows", request.board.size().rows);
    fields.number("columns", request.board.size().columns);
    if (request.board.hasBlocked())
        fields.raw("blocked", arrayOf(request.board.blocked(), pairOf));
    fields.raw("start", pairOf(request.start));
    fields.flag("require_closed", request.ending == Ending::Closed);
    fields.text("heuristic", Words::key(request.strategy.heuristic));
    fields.text("move_order", QString::fromStdString(request.strategy.moveOrder.toString()));
    fields.flag("prune", request.strategy.prune);
    fields.number("seed", static_cast<std::int64_t>(request.strategy.seed));
    fields.text("outcome", Outcomes::key(solution.outcome));
    if (solution.outcome != Outcome::Tour)
        fields.text("reason", Outcomes::of(request, solution));
    fields.flag("closed", solution.outcome == Outcome::Tour && solution.tour->endsBesideStart());
    fields.number("advances", solution.tally.advances);
    fields.number("backtracks", solution.tally.backtracks);
    fields.raw("seconds", QByteArray::number(solution.time.count(), 'f', 6).toStdString());
    return fields;
}

bool finish(Fields fields, const Board& board, const Tour* grid, const Sink& sink, const Monitor& monitor)
{
    if (grid)
        fields.raw("grid", "");
    return sink(fields.soFar()) &&
           (!grid || writeTour(board, *grid, grid->length(), TextFormat::JsonGrid, sink, monitor)) && sink("\n}\n");
}

std::string movesOf(const Tour& path)
{
    const std::vector<Square> squares = path.firstSquares(path.length());
    std::string digits;
    for (std::size_t index = 1; index < squares.size(); ++index)
        digits += static_cast<char>('1' + static_cast<int>(moveBetween(squares[index - 1], squares[index]).value()));
    return '"' + digits + '"';
}

} // namespace

bool writeSolutionJson(const Request& request, const Solution& solution, const Sink& sink, const Monitor& monitor)
{
    return finish(fieldsOf(request, solution), request.board, solution.tour.get(), sink, monitor);
}

bool writeDocumentJson(const Document& document, const Solution& state, const Sink& sink, const Monitor& monitor)
{
    Fields fields = fieldsOf(document.request, state);
    fields.text("showing", QLatin1String(showingKeys[static_cast<int>(document.showing)]));
    fields.number("step", document.position.step);
    fields.number("tours_allowed", document.position.toursAllowed);

    // A path too large to be read back is left out: the request and the seed make it again.
    const bool hasPath =
        state.tour && state.tour->length() > 0 && document.request.board.size().area() <= mostSquaresToRead;
    if (const CheckedTour* checked = document.checked(); checked && checked->judgement.fault) {
        fields.number("first_number", checked->reading.tour.firstNumber);
        fields.raw("written", arrayOf(checked->reading.tour.entries, [](const WrittenTour::Entry& entry) {
                       return std::to_string(entry.number) + ',' + std::to_string(entry.square.row + 1) + ',' +
                              std::to_string(entry.square.column + 1);
                   }));
    } else if (hasPath && state.outcome == Outcome::Tour) {
        return finish(fields, document.request.board, state.tour.get(), sink, monitor);
    } else if (hasPath) {
        fields.raw("moves", movesOf(*state.tour));
    }
    return finish(fields, document.request.board, nullptr, sink, monitor);
}

} // namespace kt
