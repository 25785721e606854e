#include "solver/formats/board_file.h"

#include "solver/formats/plain_text.h"

namespace kt {

std::variant<Board, ReadError> readBoard(std::string_view bytes)
{
    using Kind = ReadError::Kind;
    const auto text = toPlainText(bytes);
    if (const auto* error = std::get_if<ReadError>(&text))
        return *error;

    std::vector<Square> blocked;
    BoardSize size{0, 0};
    int line = 1;
    int column = 0;
    for (const char character : std::get<std::string>(text)) {
        if (character == '.' || character == '#') {
            if (column == BoardSize::maxSide || size.rows == BoardSize::maxSide ||
                size.area() + column == mostSquaresToRead)
                return ReadError{Kind::TooManySquares, line};
            if (character == '#')
                blocked.push_back({size.rows, column});
            ++column;
        } else if (character == '\n') {
            if (column > 0 && size.rows > 0 && column != size.columns)
                return ReadError{Kind::UnevenRow, line};
            if (column > 0)
                size = {size.rows + 1, column};
            column = 0;
            ++line;
        } else if (std::string_view(" \t,;\"").find(character) == std::string_view::npos) {
            return ReadError{Kind::UnknownCharacter, line};
        }
    }
    if (std::ssize(blocked) == size.area())
        return ReadError{Kind::NoFreeSquare};
    return Board(size, std::move(blocked));
}

} // namespace kt
