#pragma once

#include <array>

namespace kt {

/// A line of code that users add to their program to log each call. It flushes, since a crash loses buffered output.
struct PrintLine {
    const char* language;
    const char* code;
};

inline constexpr auto printLines = std::to_array<PrintLine>({
    {"C", R"(printf("KT %d %d %d\n", move, row, col); fflush(stdout);)"},
    {"C++", R"(std::cout << "KT " << move << ' ' << row << ' ' << col << std::endl;)"},
    {"Java", R"(System.out.println("KT " + move + " " + row + " " + col); System.out.flush();)"},
    {"Python", R"(print("KT", move, row, col, flush=True))"},
    {"C#", R"(System.Console.WriteLine($"KT {move} {row} {col}");)"},
    {"JavaScript", R"(console.log(`KT ${move} ${row} ${col}`);)"},
    {"Pascal", R"(WriteLn('KT ', move, ' ', row, ' ', col); Flush(Output);)"},
});

} // namespace kt
