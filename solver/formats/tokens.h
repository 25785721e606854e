#pragma once

#include "solver/formats/plain_text.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace kt {

struct Token {
    enum class Kind : std::uint8_t {
        Number,
        /// A single letter or a word like "end", which may stand in a grid for its first or last number.
        Placeholder,
        // What people put on a square that has no number.
        SolidMark, // # x *
        FaintMark, // . - ? -1 null
        OpenMark,  // _
        Symbol,    // any other
        Glyph,     // a symbol of a drawing
        Blank,     // nothing between two separators
        /// Letters then digits, as in e4. `value` is the rank.
        Name,
        Word,
        Open,
        Close,
        Colon,
        /// A semicolon or a slash, which may end a row.
        Break,
    };

    Kind kind = Kind::Blank;
    /// How many characters it takes, from `column` of its line.
    std::uint8_t width = 0;
    /// For a name, its column if all the letters are the file, and if the first is the piece; or -1.
    std::int16_t file = -1;
    std::int16_t fileAfterPiece = -1;
    /// A number; for a word, a hash of it; for a mark written as a negative number, that; for another, its character;
    /// for a glyph, its position in the text.
    int value = 0;
    int column = 0;

    bool isCell() const { return kind <= Kind::Blank; }
    bool isMark() const { return isCell() && kind >= Kind::SolidMark; }
    bool isNumber() const { return kind == Kind::Number; }
    bool isBlank() const { return kind == Kind::Blank; }
    bool isGlyph() const { return kind == Kind::Glyph; }
    bool isProse() const { return kind == Kind::Word || kind == Kind::Name; }
    bool isLettered() const { return isProse() || kind == Kind::Placeholder; }
    /// Empty for any token but a glyph.
    std::u32string_view symbolIn(std::u32string_view text) const { return isGlyph() ? text.substr(value, width) : U""; }
};

/// A stretch of a text's tokens.
using Extent = std::span<const Token>;

/// Whether it has nothing but separators.
bool isEmpty(Extent tokens);

struct TokenLine {
    /// From 1.
    int number = 0;
    bool afterEmptyLine = false;
    Extent tokens;
    /// Whether a separator ends it, and so perhaps an empty cell.
    bool endsWithSeparator = false;
};

struct TokenText {
    std::vector<Token> tokens;
    /// Lines with no token and the rules of tables and boxes are left out.
    std::vector<TokenLine> lines;

    TokenText() = default;
    // The lines point into the tokens.
    TokenText(const TokenText&) = delete;
    TokenText(TokenText&&) = default;
};

/// What stands between the separators: numbers, marks and words, or the glyphs of a drawing, which are its characters
/// or its words.
enum class Vocabulary : std::uint8_t { Numbers, CharacterGlyphs, WordGlyphs };

/// Nothing if it holds more than the largest readable tour could need.
std::optional<TokenText> tokenise(const PlainText& text, Vocabulary vocabulary = Vocabulary::Numbers);

} // namespace kt
