#include "solver/formats/tokens.h"

#include "solver/board/notation.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kt {
namespace {

/// This many tokens are enough for the largest readable tour, written as pairs in brackets.
constexpr std::size_t maxTokens = std::size_t{4} * maxSquaresToRead + 1000;
constexpr int maxNumber = 999'999'999;
constexpr std::string_view drawingSeparators = " \t,;\"'|[]{}()";

constexpr bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

constexpr bool isLetter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           character == foreignLetter;
}

constexpr bool isOneOf(char character, std::string_view set)
{
    return set.find(character) != std::string_view::npos;
}

bool standsBesideDigits(std::string_view text, std::string_view sign)
{
    for (std::size_t at = 0; (at = text.find(sign, at)) != std::string_view::npos;) {
        const std::size_t start = text.rfind('\n', at) + 1;
        at = text.find('\n', at);
        if (std::ranges::any_of(text.substr(start, at - start), isDigit))
            return true;
    }
    return false;
}

/// Returns the substrings that show that a line is a table's border, and not a board row drawn with marks like _ or #.
std::vector<std::string_view> borderSignsIn(std::string_view text, Vocabulary vocabulary)
{
    if (vocabulary != Vocabulary::Numbers)
        return {"``", "--|--"};
    std::vector<std::string_view> signs{"___", "|-|", "|--"};
    std::erase_if(signs, [text](std::string_view sign) { return standsBesideDigits(text, sign); });
    signs.insert(signs.end(), {"+", "---", "=", ":-", "-:", "***", "####", "``"});
    return signs;
}

bool isTableBorder(std::string_view line, const std::vector<std::string_view>& signs)
{
    return line.find_first_not_of(" \t-=+|:_*#~`/\\") == std::string_view::npos &&
           std::ranges::any_of(signs,
                               [line](std::string_view sign) { return line.find(sign) != std::string_view::npos; });
}

Token::Kind kindOfWord(std::string word)
{
    std::ranges::transform(word, word.begin(), [](char letter) { return static_cast<char>(letter | ' '); });
    const auto isAny = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, word) > 0;
    };
    if (word.find_first_not_of('x') == std::string::npos)
        return Token::Kind::SolidMark;
    if (isAny({"null", "none", "nil", "nan", "na", "n/a"}))
        return Token::Kind::FaintMark;
    return word.size() == 1 || isAny({"start", "end", "last", "finish", "kn"}) ? Token::Kind::Placeholder
                                                                               : Token::Kind::Word;
}

class LineScanner {
public:
    LineScanner(std::string_view line, std::vector<Token>& tokens) : m_line(line), m_tokens(tokens) {}

    /// Appends the line's tokens to the list. `lineStart` is the line's position in the text.
    void scan(Vocabulary vocabulary, std::size_t lineStart)
    {
        while (m_at < m_line.size() && m_tokens.size() <= maxTokens) {
            m_start = m_at;
            const char character = peek();
            if (vocabulary != Vocabulary::Numbers && !isOneOf(character, drawingSeparators))
                scanGlyph(vocabulary, lineStart);
            else if (isDigit(character))
                scanNumber();
            else if (isLetter(character))
                scanLetters();
            else if (isOneOf(character, ".-_#*?@$%~^!+"))
                scanMark();
            else
                scanPunctuation();
        }
    }

    bool endsWithSeparator() const { return m_fieldIsEmpty && m_separator != 0 && m_separator != '|'; }

private:
    char peek(std::size_t ahead = 0) const { return m_at + ahead < m_line.size() ? m_line[m_at + ahead] : ' '; }
    char before() const { return m_start > 0 ? m_line[m_start - 1] : ' '; }

    Token& add(Token::Kind kind, int value = 0)
    {
        const auto width = static_cast<std::uint8_t>(std::min<std::size_t>(m_at - m_start, UINT8_MAX));
        m_tokens.push_back({.kind = kind, .width = width, .value = value, .column = static_cast<int>(m_start)});
        m_fieldIsEmpty = m_fieldIsEmpty && !m_tokens.back().isCell() && !m_tokens.back().isProse();
        return m_tokens.back();
    }

    int takeDigits()
    {
        std::int64_t value = 0;
        for (; isDigit(peek()); ++m_at)
            value = std::min<std::int64_t>(value * 10 + (peek() - '0'), maxNumber);
        return static_cast<int>(value);
    }

    /// Reads a whole number, also in a floating-point form such as 12. or 12.0 or 1.2e+01. A fraction gives nothing.
    std::optional<int> takeNumber()
    {
        double value = takeDigits();
        if (peek() == '.' && peek(1) != '.') {
            ++m_at;
            for (double unit = 1; isDigit(peek()); ++m_at)
                value += (peek() - '0') * (unit /= 10);
        }
        if (isOneOf(peek(), "eE") && peek(1) == '+' && isDigit(peek(2))) {
            m_at += 2;
            value *= std::pow(10.0, std::min(takeDigits(), 9));
        }
        const bool isWhole = std::abs(value - std::round(value)) < 1e-6;
        return isWhole ? std::optional(static_cast<int>(std::min<double>(std::round(value), maxNumber))) : std::nullopt;
    }

    void scanGlyph(Vocabulary vocabulary, std::size_t lineStart)
    {
        const bool isWord = vocabulary == Vocabulary::WordGlyphs;
        m_at = isWord ? std::min(m_line.find_first_of(drawingSeparators, m_at), m_line.size()) : m_at + 1;
        add(Token::Kind::Glyph, static_cast<int>(lineStart + m_start));
    }

    void scanNumber()
    {
        const auto value = takeNumber();
        add(value ? Token::Kind::Number : Token::Kind::Word, value.value_or(0));
    }

    void scanLetters()
    {
        while (isLetter(peek()))
            ++m_at;
        if (const std::string_view abbreviation = m_line.substr(m_start, 3);
            abbreviation == "N/A" || abbreviation == "n/a")
            m_at = m_start + abbreviation.size();
        const std::string_view letters = m_line.substr(m_start, m_at - m_start);
        // Skip a letter at the end of a number (a typing mistake or a unit), and a LaTeX command after a backslash.
        if ((letters.size() == 1 && isDigit(before()) && !isDigit(peek())) || before() == '\\')
            return;
        if (!isDigit(peek())) {
            add(letters.size() > 8 ? Token::Kind::Word : kindOfWord(std::string(letters)),
                static_cast<int>(std::hash<std::string_view>()(letters) % maxNumber));
            return;
        }
        const int rank = takeDigits();
        const auto file = parseColumn(letters);
        const auto afterPiece = parseColumn(letters.substr(letters.size() > 2 && letters[1] == 'x' ? 2 : 1));
        Token& token = add(file || afterPiece ? Token::Kind::Name : Token::Kind::Word, file || afterPiece ? rank : 0);
        token.file = static_cast<std::int16_t>(file.value_or(-1));
        token.fileAfterPiece = static_cast<std::int16_t>(afterPiece.value_or(file.value_or(-1)));
    }

    void scanMark()
    {
        const char mark = peek();
        while (peek() == mark)
            ++m_at;
        const bool touchesBefore = isDigit(before()) || isLetter(before());
        if (mark == '-' && m_at == m_start + 1 && isDigit(peek()) && !touchesBefore) {
            const int value = takeNumber().value_or(0);
            if (peek() == '-') // "-1-" is the number 1, highlighted with dashes.
                add(Token::Kind::Number, value);
            else
                add(Token::Kind::FaintMark, -value);
            return;
        }
        // Skip a symbol that touches a number or a word, as in *12*, and one that is part of an arrow, as in ->.
        if (touchesBefore || isDigit(peek()) || isLetter(peek()) || peek() == '>')
            return;
        if (mark == '_')
            add(Token::Kind::UnderscoreMark);
        else if (isOneOf(mark, "#*"))
            add(Token::Kind::SolidMark, mark);
        else
            add(isOneOf(mark, ".-?") ? Token::Kind::FaintMark : Token::Kind::Symbol, mark);
    }

    void scanPunctuation()
    {
        const char character = peek();
        ++m_at;
        if (character == ' ')
            return;
        if (isOneOf(character, ",;|\t&")) {
            // A | at the start of a line is the table's border, and a tab after another separator is only spacing.
            if (character == '\t' && m_separator != 0 && m_separator != '\t')
                return;
            if (m_fieldIsEmpty && (character == m_separator || (m_separator == 0 && character != '|')))
                add(Token::Kind::Blank, character);
            if (character == ';')
                add(Token::Kind::Break);
            m_separator = character;
            m_fieldIsEmpty = true;
        } else if (isOneOf(character, "([{")) {
            add(Token::Kind::Open);
            m_fieldIsEmpty = true;
        } else if (isOneOf(character, ")]}")) {
            add(Token::Kind::Close);
        } else if (isOneOf(character, ":=")) {
            add(Token::Kind::Colon);
        } else if (character == '/') {
            add(Token::Kind::Break);
        }
    }

    std::string_view m_line;
    std::vector<Token>& m_tokens;
    std::size_t m_at = 0;
    std::size_t m_start = 0;
    char m_separator = 0;
    bool m_fieldIsEmpty = true;
};

/// Replaces HTML table tags by brackets and commas, and other tags by spaces. All character positions stay the same.
std::string withoutMarkup(std::string plain)
{
    constexpr std::size_t maxTagLength = 200;
    for (std::size_t open = plain.find('<'); open != std::string::npos; open = plain.find('<', open + 1)) {
        const std::string_view rest = std::string_view(plain).substr(open + 1, maxTagLength);
        const std::string tag(rest.substr(0, rest.find_first_of("<>\n")));
        if (tag.size() == rest.size() || rest[tag.size()] != '>' || tag.empty() || !(isLetter(tag[0]) || tag[0] == '/'))
            continue;
        plain.replace(open, tag.size() + 2, tag.size() + 2, ' ');
        // Tabs before a tag are indentation, and must not count as separators of cells.
        for (std::size_t at = open; at > 0 && plain[at - 1] == '\t'; --at)
            plain[at - 1] = ' ';
        if (tag == "/td" || tag == "/th")
            plain[open] = ',';
        else if (tag == "tr" || tag.starts_with("tr "))
            plain[open] = '[';
        else if (tag == "/tr")
            plain[open] = ']';
    }
    constexpr std::string_view space = "&nbsp;";
    for (std::size_t at = 0; (at = plain.find(space, at)) != std::string::npos;)
        plain.replace(at, space.size(), space.size(), ' ');
    return plain;
}

} // namespace

std::optional<TokenText> tokenise(const PlainText& text, Vocabulary vocabulary)
{
    std::string ascii(text.size() + 1, '\n');
    std::ranges::transform(text, ascii.begin(), toAscii);
    const std::string plain = withoutMarkup(std::move(ascii));
    TokenText result;
    std::vector<Token>& tokens = result.tokens;
    std::vector<std::size_t> starts;
    const auto borderSigns = borderSignsIn(plain, vocabulary);
    std::vector<int> bordersWithBars;
    bool afterEmptyLine = false;
    int number = 1;
    for (std::size_t at = 0, end = 0; (end = plain.find('\n', at)) != std::string::npos; at = end + 1, ++number) {
        const std::string_view line = std::string_view(plain).substr(at, end - at);
        if (isTableBorder(line, borderSigns)) {
            if (isOneOf('|', line))
                bordersWithBars.push_back(number);
            continue;
        }
        const std::size_t start = tokens.size();
        LineScanner scanner(line, tokens);
        scanner.scan(vocabulary, at);
        if (tokens.size() > maxTokens || std::ssize(starts) > maxSquaresToRead + 1000)
            return std::nullopt;
        if (tokens.size() > start) {
            starts.push_back(start);
            result.lines.push_back({number, afterEmptyLine, {}, scanner.endsWithSeparator()});
        }
        afterEmptyLine = isEmpty(std::span(tokens).subspan(start));
    }
    starts.push_back(tokens.size());
    for (std::size_t line = 0; line < result.lines.size(); ++line)
        result.lines[line].tokens = std::span(tokens).subspan(starts[line], starts[line + 1] - starts[line]);
    // A Markdown table has one border line, under its heading. If that heading is empty, it is not a row of the board.
    std::erase_if(result.lines, [&](const TokenLine& line) {
        return bordersWithBars.size() == 1 && line.number + 1 == bordersWithBars.front() && isEmpty(line.tokens);
    });
    return result;
}

bool isEmpty(TokenSpan tokens)
{
    return std::ranges::all_of(tokens,
                               [](const Token& token) { return token.isBlank() || token.kind == Token::Kind::Break; });
}

} // namespace kt
