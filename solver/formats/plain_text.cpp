#include "solver/formats/plain_text.h"

#include <algorithm>
#include <array>
#include <set>

namespace kt {
namespace {

struct Family {
    std::u32string_view members;
    char plain;
};

/// What is only another way to write an ASCII character. Zero for one that takes no room.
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

/// Whether U+FFFD divides all rows alike, by position or from cell to cell. A mark on some squares would not. If
/// the rows are all the same, it was what told their symbols apart.
bool hasInvalidBars(std::u32string_view text)
{
    std::set<std::u32string> byPosition;
    std::set<std::u32string> byCell;
    std::set<std::u32string> texts;
    int rows = 0;
    bool hasEnded = false;
    const auto isWord = [](char32_t one, char32_t next) {
        return std::min(one, next) >= 'a' && std::max(one, next) <= 'z';
    };
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = std::min(text.find('\n', at), text.size());
        std::u32string line(text.substr(at, end - at));
        const bool hasRun = line.find(U"\uFFFD\uFFFD") != PlainText::npos;
        // Titles and the rules of a box are no rows.
        const bool isBoxRule = std::ranges::all_of(line, [hasRun](char32_t each) {
            return each == ' ' || (hasRun ? each >= 0x80 : each == '+' || each == '-');
        });
        if (isBoxRule || std::ranges::adjacent_find(line, isWord) != line.end())
            continue;
        if (std::ranges::count(line, U'\uFFFD') < 2) {
            hasEnded = rows > 0;
            continue;
        }
        if (hasRun || hasEnded)
            return false;
        ++rows;
        texts.insert(line);
        std::u32string cells;
        for (const char32_t character : line) {
            if (character == U'\uFFFD' || (character != ' ' && !cells.ends_with('x')))
                cells += character == U'\uFFFD' ? '|' : 'x';
        }
        byCell.insert(cells);
        std::ranges::replace_if(
            line, [](char32_t each) { return each != U'\uFFFD'; }, ' ');
        byPosition.insert(line.substr(0, line.rfind(U'\uFFFD')));
    }
    return rows >= 3 && texts.size() > 1 && std::min(byPosition.size(), byCell.size()) == 1 &&
           byCell.begin()->find('x') != PlainText::npos;
}

/// A run of U+FFFD in such a table is a rule or a word, and any other is a bar.
void restoreBars(PlainText& text)
{
    for (std::size_t at = 0; (at = text.find(U'\uFFFD', at)) != PlainText::npos;) {
        const std::size_t length = std::min(text.find_first_not_of(U'\uFFFD', at), text.size()) - at;
        text.replace(at, length, length, length == 1 ? '|' : ' ');
    }
}

} // namespace

std::variant<PlainText, ReadError> toPlainText(std::u32string text)
{
    if (text.size() > maxBytesToRead)
        return ReadError{ReadError::Kind::TooManyBytes};
    const std::size_t controlsAllowed = 2 + text.size() / 1000;
    std::size_t controls = 0;
    // It only gets shorter, so it is rewritten in place.
    auto end = text.begin();
    bool inEscape = false;
    char32_t previous = 0;
    for (const char32_t character : text) {
        // UTF-16 without a byte order mark arrives with a NUL beside each ASCII character.
        if (character == 0)
            continue;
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
    if (text.find(U'\uFFFD') != PlainText::npos && hasInvalidBars(text))
        restoreBars(text);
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
