#include "app/core/document/opening.h"

#include "app/core/io/decoding.h"
#include "app/core/io/failure.h"
#include "app/core/wording/verdicts.h"
#include "solver/formats/board_file.h"
#include "solver/formats/call_log_reader.h"
#include "solver/formats/finding.h"
#include "solver/formats/tour_reader.h"
#include "solver/formats/trace_reader.h"
#include "solver/problem/conflict.h"

#include <QDir>

namespace kt {
namespace {

QString refusalOf(const QString& name, const QString& cause)
{
    //: A file's name, then a sentence about why it cannot be opened.
    return QCoreApplication::translate("Files", "%1: %2").arg(QDir::toNativeSeparators(name), cause);
}

template <class Value>
Value valueOrThrow(std::variant<Value, ReadError> result, const QString& name)
{
    const auto* error = std::get_if<ReadError>(&result);
    if (error && (error->kind == ReadError::Kind::NoTour || error->kind == ReadError::Kind::Empty))
        throw NoTourInText(refusalOf(name, Verdicts::unreadable(*error)));
    if (error)
        refuseFile(name, Verdicts::unreadable(*error));
    return std::get<Value>(std::move(result));
}

PlainText plainTextOf(const QByteArray& bytes, const QString& name)
{
    return valueOrThrow(toPlainText(decodeText(bytes).text.toStdU32String()), name);
}

/// Returns the boards that the text may draw with symbols for free and blocked squares, or none if it is more likely a
/// tour. Digits count as such symbols only if they contain no knight's move, and repeat or mark a start.
std::vector<BoardMask> masksIn(const PlainText& text, const std::vector<Reading>* readings)
{
    if (readings && readings->front().tour.entries.empty())
        return {};
    const Evidence asTour = readings ? evidenceOf(readings->front().tour) : Evidence();
    auto result = asTour.knightMoves == 0 ? readBoard(text) : ReadError{ReadError::Kind::NoTour};
    auto* masks = std::get_if<std::vector<BoardMask>>(&result);
    if (!masks)
        return {};
    const BoardMask& mask = masks->front();
    // A grid with only a few move numbers also looks like a drawing of a board. It is read as a puzzle to fill in,
    // unless its empty squares are zeros.
    if (readings && mask.freeSymbol != U"0" && CheckedTour(readings->front()).asPuzzle())
        return {};
    // One or two short words also have few distinct symbols, so a drawing must use dots or be at least 3 by 3.
    const bool isDrawing = mask.freeSymbol == U"." || std::min(mask.board.size().rows, mask.board.size().columns) >= 3;
    return isDrawing && (!readings || asTour.faults > 0 || mask.start) ? std::move(*masks) : std::vector<BoardMask>();
}

} // namespace

void refuseFile(const QString& name, const QString& cause)
{
    throw Failure(refusalOf(name, cause));
}

bool isCallLog(const QByteArray& bytes)
{
    CallLogReader reader;
    reader.read((decodeText(bytes).text + u'\n').toStdString());
    return reader.hasCalls() && !isSavedFile(bytes) && !isLessonFile(bytes);
}

QByteArray readForOpening(InputFile file, const Monitor& monitor)
{
    return readRestForOpening(file, {}, monitor);
}

QByteArray readRestForOpening(InputFile& file, QByteArray bytes, const Monitor& monitor)
{
    // A call log (the calls that a user's program printed) may exceed the limit, as only its beginning is needed here.
    if (file.readInto(bytes, maxBytesToRead, monitor) || isCallLog(bytes.left(1 << 20)))
        return bytes;
    if (!isSavedFile(bytes))
        file.refuseAsLargerThan(maxBytesToRead);
    if (auto shortened = withoutHugeGrid(bytes))
        return std::move(*shortened);
    if (!file.readInto(bytes, maxSavedBytes, monitor))
        file.refuseAsLargerThan(maxSavedBytes);
    return bytes;
}

OpenedDocument openText(const QByteArray& bytes, const QString& name, const Request& settings,
                        std::optional<BoardSize> size, std::span<const Square> blocked)
{
    if (isLessonFile(bytes))
        refuseFile(name,
                   QCoreApplication::translate(
                       "Files", "It is a lesson. Open it in the window, or convert it with knights-tour lesson."));
    if (isSavedFile(bytes)) {
        try {
            return readSavedFile(bytes);
        } catch (const Failure& failure) {
            refuseFile(name, failure.message());
        }
    }
    const PlainText text = plainTextOf(bytes, name);
    std::vector<Reading> found = valueOrThrow(readTrace(text, size), name);
    if (found.empty()) {
        auto result = readTours(text, size);
        if (auto masks = masksIn(text, std::get_if<std::vector<Reading>>(&result)); !masks.empty())
            return {DocumentState::ofMask(settings, std::move(masks))};
        found = valueOrThrow(std::move(result), name);
    }

    CheckedTours readings;
    for (Reading& reading : found) {
        if (reading.tour.board.size() == size)
            reading.tour.board = reading.tour.board.withBlocked(blocked);
        readings.push_back(std::make_shared<CheckedTour>(std::move(reading)));
    }
    return {DocumentState::ofReading({{.board = {}, .ending = settings.puzzle.ending}, settings.strategy}, readings),
            {readings.front()->path->length()},
            readings};
}

std::vector<BoardMask> openBoard(const QString& path)
{
    return valueOrThrow(readBoard(plainTextOf(InputFile(path).readAll(maxBytesToRead), path)), path);
}

std::vector<Puzzle> puzzlesOfEachSize(const QByteArray& bytes)
{
    const PlainText text = plainTextOf(bytes, {});
    const auto unsized = readClues(text);
    std::vector<Puzzle> puzzles;
    const auto* error = std::get_if<ReadError>(&unsized);
    for (const BoardSize size : error ? error->sizes : std::vector<BoardSize>()) {
        const auto sized = readClues(text, 1, size);
        if (const auto* grid = std::get_if<ClueGrid>(&sized)) {
            const Puzzle puzzle{.board = grid->board, .start = std::nullopt, .conditions = {.clues = grid->clues}};
            if (!conflictIn(puzzle))
                puzzles.push_back(puzzle.startingWhereAllowed());
        }
    }
    return puzzles;
}

ClueGrid openClues(const QString& path, MoveNumber firstNumber, std::optional<BoardSize> size)
{
    const PlainText text = plainTextOf(InputFile(path).readAll(maxBytesToRead), path);
    return valueOrThrow(readClues(text, firstNumber, size), path);
}

} // namespace kt
