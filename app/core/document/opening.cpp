#include "app/core/document/opening.h"

#include "app/core/io/failure.h"
#include "app/core/io/file_names.h"
#include "app/core/wording/verdicts.h"
#include "solver/formats/board_file.h"
#include "solver/formats/finding.h"
#include "solver/formats/tour_reader.h"

namespace kt {
namespace {

[[noreturn]] void refuse(const QString& name, const QString& cause)
{
    //: A file's name, then a sentence about why it cannot be opened.
    throw Failure(QCoreApplication::translate("Files", "%1: %2").arg(readableName(name), cause));
}

std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

template <class Value, class Read>
Value openWith(Read read, const QString& path)
{
    auto result = read(viewOf(InputFile(path).readAll(mostBytesToRead)));
    if (const auto* error = std::get_if<ReadError>(&result))
        refuse(path, Verdicts::unreadable(*error));
    return std::get<Value>(std::move(result));
}

/// The tour reader goes by knight's moves, which scattered numbers do not make, and takes an empty row for a gap
/// between boards. So a grid that is mostly gaps is also read cell by cell, as clues are.
std::optional<CheckedTour> sparseGridIn(const QByteArray& bytes)
{
    constexpr qsizetype mostBytes = 1 << 16;
    const auto result =
        bytes.size() <= mostBytes ? readClues(viewOf(bytes)) : ReadError{ReadError::Kind::TooManyClueSquares};
    const auto* grid = std::get_if<ClueGrid>(&result);
    if (!grid || std::min(grid->board.size().rows, grid->board.size().columns) < 3)
        return std::nullopt;
    Reading reading{{grid->board}, Reading::Layout::Grid, Reading::Gaps::Unvisited};
    for (const Clue& clue : grid->clues)
        reading.tour.entries.push_back({clue.number, clue.square});
    return CheckedTour(reading);
}

/// It is a puzzle that the tour reader missed, or the same unfinished path with its empty rows.
bool isBetter(const CheckedTour& sparse, const std::vector<Reading>* readings)
{
    if (!readings)
        return sparse.asPuzzle().has_value();
    const WrittenTour& usual = readings->front().tour;
    const WrittenTour& tour = sparse.reading.tour;
    if (sparse.asPuzzle())
        return usual.board != tour.board && judge(usual).fault;
    return sparse.judgement.verdict == Verdict::Partial && usual.board.size().rows < tour.board.size().rows &&
           usual.entries.size() == tour.entries.size() && !CheckedTour(readings->front()).isValid();
}

/// A board drawn in digits is also a grid, but one that makes no move, and that repeats its numbers or marks a start.
std::vector<BoardMask> masksIn(const QByteArray& bytes, const std::vector<Reading>* readings)
{
    const Evidence asTour = readings ? weigh(readings->front().tour) : Evidence();
    auto result = asTour.knightMoves == 0 ? readBoard(viewOf(bytes)) : ReadError{ReadError::Kind::NoTour};
    auto* masks = std::get_if<std::vector<BoardMask>>(&result);
    if (!masks)
        return {};
    const BoardMask& mask = masks->front();
    // One or two clues are lone symbols too, but among zeros a digit is more likely a hole or the start.
    if (readings && mask.freeSymbol != U"0" && CheckedTour(readings->front()).asPuzzle())
        return {};
    // A word or two has few symbols too.
    const bool isDrawing = mask.freeSymbol == U"." || std::min(mask.board.size().rows, mask.board.size().columns) >= 3;
    return isDrawing && (!readings || asTour.faults > 0 || mask.start) ? std::move(*masks) : std::vector<BoardMask>();
}

} // namespace

QByteArray readForOpening(InputFile file, const Monitor& monitor)
{
    QByteArray bytes;
    if (file.readInto(bytes, mostBytesToRead, monitor))
        return bytes;
    if (!isSavedFile(bytes))
        file.refuseAsLargerThan(mostBytesToRead);
    if (auto shortened = withoutVastGrid(bytes))
        return std::move(*shortened);
    if (!file.readInto(bytes, mostSavedBytes, monitor))
        file.refuseAsLargerThan(mostSavedBytes);
    return bytes;
}

OpenedDocument openText(const QByteArray& bytes, const QString& name, const Request& settings,
                        std::optional<BoardSize> size, std::span<const Square> blocked)
{
    if (isSavedFile(bytes)) {
        try {
            return readSavedFile(bytes);
        } catch (const Failure& failure) {
            refuse(name, failure.message());
        }
    }
    auto result = readTours(viewOf(bytes), size);
    if (const auto sparse = size ? std::nullopt : sparseGridIn(bytes);
        sparse && isBetter(*sparse, std::get_if<std::vector<Reading>>(&result)))
        result = std::vector{sparse->reading};
    if (auto masks = masksIn(bytes, std::get_if<std::vector<Reading>>(&result)); !masks.empty())
        return {DocumentState::ofMask(settings, std::move(masks))};
    if (const auto* error = std::get_if<ReadError>(&result))
        refuse(name, Verdicts::unreadable(*error));

    CheckedTours readings;
    for (Reading& reading : std::get<std::vector<Reading>>(result)) {
        reading.tour.board = reading.tour.board.withBlocked(blocked);
        readings.push_back(std::make_shared<CheckedTour>(std::move(reading)));
    }
    return {DocumentState::ofReading({{.board = {}, .ending = settings.puzzle.ending}, settings.strategy}, readings),
            {readings.front()->path->length()},
            readings};
}

std::vector<BoardMask> openBoard(const QString& path)
{
    return openWith<std::vector<BoardMask>>(readBoard, path);
}

ClueGrid openClues(const QString& path, MoveNumber firstNumber)
{
    return openWith<ClueGrid>([firstNumber](std::string_view bytes) { return readClues(bytes, firstNumber); }, path);
}

} // namespace kt
