#include "solver/formats/plain_text.h"

#include <array>

namespace kt {
namespace {

struct Family {
    std::u32string_view members;
    char plain;
};

/// Replaces a variant of an ASCII character, such as a full-width digit, by that character. Zero-width ones give 0.
char32_t normalised(char32_t character)
{
    static constexpr std::array families{
        Family{U"\uFEFF\u200B\u200C\u200D\u200E\u200F\u2060\uFE0E\uFE0F", 0},
        Family{U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000", ' '},
        Family{U"\u0085\u2028\u2029", '\n'},
        Family{U"│┃║┆┊╎¦∣", '|'},
        Family{U"、،", ','},
        Family{U"“”„‘’«»", '"'},
        Family{U"【〔〖「『〈《⟨", '('},
        Family{U"】〕〗」』〉》⟩", ')'},
    };
    for (const Family& family : families) {
        if (family.members.find(character) != std::u32string_view::npos)
            return family.plain;
    }
    if (character >= 0xFF01 && character <= 0xFF5E)
        return character - 0xFF01 + '!';
    for (const char32_t zero : {U'\u0660', U'\u06F0', U'\u0966'}) {
        if (character >= zero && character <= zero + 9)
            return character - zero + '0';
    }
    return character;
}

} // namespace

std::variant<PlainText, ReadError> toPlainText(std::u32string text)
{
    if (text.size() > maxBytesToRead)
        return ReadError{ReadError::Kind::TooManyBytes};
    // Real text has no NUL. UTF-16 without a byte order mark has one beside each ASCII character, and is refused too.
    if (text.find(U'\0') != PlainText::npos)
        return ReadError{ReadError::Kind::Binary};
    const std::size_t controlsAllowed = 2 + text.size() / 1000;
    std::size_t controls = 0;
    // The text can only get shorter, so it is rewritten in place.
    auto end = text.begin();
    bool inEscape = false;
    char32_t previous = 0;
    for (const char32_t character : text) {
        if (character == U'\x1B' || (inEscape && character >= ' ')) {
            inEscape = character < U'@' || character == U'[';
        } else if (character == U'\r' || character == U'\f' || character == U'\v' || character == U'\n') {
            if (character != U'\n' || previous != U'\r')
                *end++ = '\n';
        } else if (character < U' ' && character != U'\t') {
            if (++controls > controlsAllowed)
                return ReadError{ReadError::Kind::Binary};
        } else if (const char32_t normal = character < 0x80 ? character : normalised(character)) {
            *end++ = normal;
        }
        previous = character;
    }
    text.erase(end, text.end());
    if (text.find_first_not_of(U" \t\n") == PlainText::npos)
        return ReadError{ReadError::Kind::Empty};
    return text;
}

char toAscii(char32_t character)
{
    if (character < 0x80)
        return static_cast<char>(character);
    static constexpr std::array families{
        Family{U"─━═┄┈╌‐‑‒–—―−", '-'},
        Family{U"·•∙⋅□◻⬜○░。", '.'},
        Family{U"■█▓▒◼⬛●✗✕✖", '#'},
        Family{U"♘♞", 'N'},
        Family{U"×", 'x'},
        Family{U"\uFFFD", '\\'},
    };
    for (const Family& family : families) {
        if (family.members.find(character) != std::u32string_view::npos)
            return family.plain;
    }
    const auto isIn = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
    if (isIn(0x2500, 0x257F))
        return '+';
    if (isIn(0x2190, 0x21FF) || isIn(0x2794, 0x27FF))
        return '>';
    return isIn(0xA1, 0xBF) || isIn(0x2000, 0x2BFF) || isIn(0x1F000, 0x1FFFF) ? '@' : foreignLetter;
}

} // namespace kt
