#pragma once

#include "app/core/document/saved_file.h"
#include "app/core/io/failure.h"
#include "app/core/io/input_file.h"
#include "solver/formats/clue_file.h"

namespace kt {

// These functions open files and pasted text as documents. They throw Failure with a message that names the file.

[[noreturn]] void refuseFile(const QString& name, const QString& cause);

/// The Failure for a text in which there is no tour, no board and no puzzle.
class NoTourInText final : public Failure {
public:
    using Failure::Failure;
};

/// Reads a file up to a size limit. The limit is higher for this program's own JSON files than for any other text.
QByteArray readForOpening(InputFile file, const Monitor& monitor = {});
/// Reads the rest of a file whose first `bytes` have been read, up to a size limit, and returns all its bytes.
QByteArray readRestForOpening(InputFile& file, QByteArray bytes, const Monitor& monitor = {});
bool isCallLog(const QByteArray& bytes);

/// Opens a saved file, or finds the tours in any other text and gives them the ending and strategy of `settings`.
/// `size` gives the board for a list of moves. The `blocked` squares are added to every board of that size.
OpenedDocument openText(const QByteArray& bytes, const QString& name, const Request& settings,
                        std::optional<BoardSize> size = {}, std::span<const Square> blocked = {});

std::vector<BoardMask> openBoard(const QString& path);
/// Reads a partly numbered grid whose board size is uncertain, and returns a puzzle for each size that it may have.
std::vector<Puzzle> puzzlesOfEachSize(const QByteArray& bytes);
ClueGrid openClues(const QString& path, MoveNumber firstNumber, std::optional<BoardSize> size);

} // namespace kt
