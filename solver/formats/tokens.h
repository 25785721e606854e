#pragma once

#include "solver/formats/plain_text.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace kt {

/// One item of a text that may hold a tour or a board: a number, a mark, a word or a piece of punctuation.
struct Token {
    enum class Kind : std::uint8_t {
        Number,
        /// A single letter or a word like "end", which may stand in a grid for its first or last number.
        Placeholder,
        // The next six kinds are marks, which people put on a square that has no number.
        SolidMark,      // # x *
        FaintMark,      // . - ? -1 null
        UnderscoreMark, // _
        Symbol,         // any other mark
        Glyph,          // a symbol of a drawing
        Blank,          // nothing between two separators
        /// A chess name: letters and then digits, as in e4. `value` is the rank.
        Name,
        Word,
        Open,
        Close,
        Colon,
        /// A semicolon or a slash, which may end a row.
        Break,
    };

    Kind kind = Kind::Blank;
    /// The number of characters in the token, which starts at `column` of its line.
    std::uint8_t width = 0;
    /// The board column of a square's name like e4, or -1. `fileAfterPiece` skips the N of "Ne4", and `file` does not.
    std::int16_t file = -1;
    std::int16_t fileAfterPiece = -1;
    /// The meaning depends on the kind of token: a number's value, a word's hash, the character of a mark such as #
    /// (but the value of a negative number), or the position in the text of a drawing's symbol.
    int value = 0;
    int column = 0;

    bool isCell() const { return kind <= Kind::Blank; }
    bool isMark() const { return isCell() && kind >= Kind::SolidMark; }
    bool isNumber() const { return kind == Kind::Number; }
    bool isBlank() const { return kind == Kind::Blank; }
    bool isGlyph() const { return kind == Kind::Glyph; }
    bool isProse() const { return kind == Kind::Word || kind == Kind::Name; }
    bool isLettered() const { return isProse() || kind == Kind::Placeholder; }
    /// Returns the token's characters if it is a glyph (a symbol in a drawing of a board), or else an empty string.
    std::u32string_view symbolIn(std::u32string_view text) const { return isGlyph() ? text.substr(value, width) : U""; }
};

/// A run of consecutive tokens.
using TokenSpan = std::span<const Token>;

/// Says whether the tokens are only blanks and separators.
bool isEmpty(TokenSpan tokens);

struct TokenLine {
    /// The line number, counted from 1.
    int number = 0;
    bool afterEmptyLine = false;
    TokenSpan tokens;
    /// True if the line ends with a separator, which may mean that its last cell is empty.
    bool endsWithSeparator = false;
};

struct TokenText {
    std::vector<Token> tokens;
    /// The lines of the text, except those with no token and the horizontal borders of tables and boxes.
    std::vector<TokenLine> lines;

    TokenText() = default;
    // Copying is forbidden, because `lines` points into `tokens`.
    TokenText(const TokenText&) = delete;
    TokenText(TokenText&&) = default;
};

/// What a text is split into: numbers, marks and words, or the symbols (glyphs) of a drawing. A glyph is either one
/// character or one word.
enum class Vocabulary : std::uint8_t { Numbers, CharacterGlyphs, WordGlyphs };

/// Splits a text into tokens. Returns nothing if there are more than the largest readable tour could need.
std::optional<TokenText> tokenise(const PlainText& text, Vocabulary vocabulary = Vocabulary::Numbers);

} // namespace kt
