#include "solver/formats/plain_text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>

namespace kt {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::size_t unitBytes = 1;
    bool bigEndian = false;
};

Encoding detect(std::string_view bytes)
{
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        return {4, bytes[0] == 0};
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return {2, bytes[0] == '\xFE'};
    // Without a mark, UTF-16 shows as zeros on every other byte.
    std::array<std::size_t, 2> zeros{};
    const std::string_view head = bytes.substr(0, 4096);
    for (std::size_t index = 0; index < head.size(); ++index)
        zeros[index % 2] += head[index] == 0 ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) > head.size() / 8 + 4 * std::min(zeros[0], zeros[1]))
        return {2, zeros[0] > zeros[1]};
    return {};
}

/// A byte that is not UTF-8 comes from some code page: most likely DOS box drawing, a no-break space or a letter.
char32_t fromCodePage(unsigned char byte)
{
    if (byte == 0xB3 || byte == 0xBA)
        return U'|';
    if (byte == 0xC4 || byte == 0xCD)
        return U'-';
    return byte;
}

char32_t takeCharacter(std::string_view& bytes, Encoding encoding)
{
    const auto byteAt = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
    char32_t character = 0;
    std::size_t length = encoding.unitBytes;
    if (length > 1) {
        for (std::size_t index = 0; index < length; ++index)
            character = character << 8U | byteAt(encoding.bigEndian ? index : length - 1 - index);
    } else if (const auto ones = static_cast<std::size_t>(std::countl_one(byteAt(0))); ones == 0) {
        character = byteAt(0);
    } else {
        character = byteAt(0) & (0x7FU >> ones);
        for (; length < ones && length < bytes.size() && (byteAt(length) & 0xC0U) == 0x80; ++length)
            character = character << 6U | (byteAt(length) & 0x3FU);
        if (length != ones || ones == 1 || ones > 4) {
            character = fromCodePage(byteAt(0));
            length = 1;
        }
    }
    if (const char32_t high = character - 0xD800;
        length == 2 && encoding.unitBytes == 2 && high < 0x400 && bytes.size() >= 4) {
        const unsigned low = byteAt(encoding.bigEndian ? 2 : 3) % 4U << 8U | byteAt(encoding.bigEndian ? 3 : 2);
        character = 0x10000 + (high << 10U | low);
        length = 4;
    }
    bytes.remove_prefix(length);
    return character;
}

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

char lookalike(char32_t character)
{
    if (character < 0x80)
        return static_cast<char>(character);
    static constexpr std::array families{
        Family{U"─━═┄┈╌‐‑‒–—―−", '-'},
        Family{U"·•∙⋅□◻⬜○░。", '.'},
        Family{U"■█▓▒◼⬛●✗✕✖", '#'},
        Family{U"♘♞", 'N'},
        Family{U"×", 'x'},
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

template <class Text, class Convert>
std::variant<Text, ReadError> decode(std::string_view bytes, std::size_t mostBytes, Convert convert)
{
    if (bytes.size() > mostBytes)
        return ReadError{ReadError::Kind::TooManyBytes};
    const Encoding encoding = detect(bytes);
    const std::size_t controlsAllowed = 2 + bytes.size() / 1000;
    std::size_t controls = 0;
    Text text;
    text.reserve(bytes.size() / encoding.unitBytes + 1);
    bool inEscape = false;
    for (char32_t previous = 0, character = 0; bytes.size() >= encoding.unitBytes; previous = character) {
        character = takeCharacter(bytes, encoding);
        if (character == U'\x1B' || (inEscape && character >= ' ')) {
            inEscape = character < U'@' || character == U'[';
        } else if (character == U'\r' || character == U'\f' || character == U'\v' || character == U'\n') {
            if (character != U'\n' || previous != U'\r')
                text += '\n';
        } else if (character < U' ' && character != U'\t') {
            if (character == 0 || ++controls > controlsAllowed)
                return ReadError{ReadError::Kind::Binary};
        } else if (const char32_t normal = character < 0x80 ? character : normalised(character)) {
            text += convert(normal);
        }
    }
    if (std::ranges::all_of(text,
                            [](auto character) { return character == ' ' || character == '\t' || character == '\n'; }))
        return ReadError{ReadError::Kind::Empty};
    text += '\n';
    return text;
}

} // namespace

std::variant<std::u32string, ReadError> toCharacters(std::string_view bytes)
{
    return decode<std::u32string>(bytes, mostBytesToRead, std::identity());
}

std::variant<std::string, ReadError> toPlainText(std::string_view bytes, std::size_t mostBytes)
{
    return decode<std::string>(bytes, mostBytes, lookalike);
}

} // namespace kt
