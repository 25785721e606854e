#include "solver/formats/tour_writer.h"

#include "solver/board/notation.h"
#include "solver/support/parallel.h"

#include <bit>
#include <charconv>
#include <condition_variable>
#include <cstring>
#include <mutex>

namespace kt {
namespace {

static_assert(std::endian::native == std::endian::little, "npy output copies numbers as they lie in memory");

/// A chunk of this size stays in the processor's cache from when it is formatted until it is written.
constexpr int squaresPerChunk = 1 << 16;

std::string npyHeader(BoardSize size)
{
    constexpr std::size_t alignedLength = 128;
    std::string header("\x93NUMPY\x01\x00\x76\x00", 10);
    header += "{'descr': '<u4', 'fortran_order': False, 'shape': (" + std::to_string(size.rows) + ", " +
              std::to_string(size.columns) + "), }";
    header.resize(alignedLength - 1, ' ');
    return header + '\n';
}

class ChunkMaker {
public:
    ChunkMaker(const Board& board, const Tour& tour, MoveNumber length, TextFormat format, MoveNumber firstNumber)
        : m_board(board), m_tour(tour), m_length(length), m_format(format),
          m_shift(format == TextFormat::JsonGrid ? 0 : firstNumber - 1),
          m_rowsPerChunk(std::max(1, squaresPerChunk / board.size().columns)),
          m_width(format == TextFormat::Grid ? static_cast<int>(std::to_string(std::max(0, length + m_shift)).size())
                                             : 0)
    {
    }

    int chunkCount() const
    {
        return m_format == TextFormat::Moves ? (m_length + squaresPerChunk - 1) / squaresPerChunk
                                             : (m_board.size().rows + m_rowsPerChunk - 1) / m_rowsPerChunk;
    }

    void make(int chunk, std::string& text) const
    {
        text.clear();
        if (m_format == TextFormat::Moves) {
            appendMoves(chunk * squaresPerChunk + 1, text);
            return;
        }
        std::vector<MoveNumber> numbers(m_board.size().columns);
        for (int row = chunk * m_rowsPerChunk; row < std::min((chunk + 1) * m_rowsPerChunk, m_board.size().rows);
             ++row) {
            m_tour.readRow(row, numbers);
            if (m_length < m_tour.length())
                std::replace_if(
                    numbers.begin(), numbers.end(), [this](MoveNumber number) { return number > m_length; }, 0);
            if (m_format == TextFormat::Npy)
                text.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(MoveNumber));
            else
                appendRow(row, numbers, text);
        }
    }

private:
    void appendMoves(MoveNumber first, std::string& text) const
    {
        std::vector<Square> squares(std::min(squaresPerChunk, m_length - first + 1));
        m_tour.readPath(first, squares);
        for (const Square square : squares) {
            appendSquareName(text, square, m_board.size());
            text += first++ == m_length ? '\n' : ' ';
        }
    }

    void appendRow(int row, const std::vector<MoveNumber>& numbers, std::string& text) const
    {
        constexpr std::size_t maxCellWidth = 11;
        const bool isJson = m_format == TextFormat::JsonGrid;
        if (isJson)
            text += row == 0 ? "[\n    [" : ",\n    [";
        const std::size_t start = text.size();
        text.resize(start + numbers.size() * maxCellWidth, ' ');
        char* out = text.data() + start;
        for (int column = 0; column < std::ssize(numbers); ++column) {
            if (column > 0 && m_format != TextFormat::Grid)
                *out++ = ',';
            if (column > 0 && m_format != TextFormat::Csv)
                ++out;
            std::array<char, maxCellWidth> digits{};
            char* end = digits.data() + 1;
            if (numbers[column] != 0 || isJson)
                end = std::to_chars(digits.data(), digits.data() + digits.size(), numbers[column] + m_shift).ptr;
            else
                digits[0] = m_board.isFree({row, column}) ? '_' : '#';
            out = std::copy(digits.data(), end, out + std::max<std::ptrdiff_t>(0, m_width - (end - digits.data())));
        }
        text.resize(out - text.data());
        if (isJson)
            text += row + 1 == m_board.size().rows ? "]\n  ]" : "]";
        else
            text += '\n';
    }

    const Board& m_board;
    const Tour& m_tour;
    MoveNumber m_length;
    TextFormat m_format;
    MoveNumber m_shift;
    int m_rowsPerChunk;
    int m_width;
};

} // namespace

bool writeTour(const Board& board, const Tour& tour, MoveNumber length, TextFormat format, const Sink& sink,
               const Monitor& monitor, MoveNumber firstNumber)
{
    if (format == TextFormat::Npy && !sink(npyHeader(board.size())))
        return false;
    const ChunkMaker maker(board, tour, length, format, firstNumber);
    std::mutex mutex;
    std::condition_variable turnChanged;
    int turn = 0;
    std::atomic<bool> good = true;
    // Each thread formats a chunk and then waits for its turn to write it, so formatting overlaps with writing.
    const auto makeAndWrite = [&](int chunk) {
        thread_local std::string text;
        if (good)
            maker.make(chunk, text);
        std::unique_lock lock(mutex);
        turnChanged.wait(lock, [&] { return turn == chunk || !good; });
        good = good && !monitor.shouldStop() && sink(text);
        monitor.report(++turn / static_cast<double>(maker.chunkCount()));
        turnChanged.notify_all();
    };
    forEachInParallel(maker.chunkCount(), [&](std::size_t chunk) {
        try {
            makeAndWrite(static_cast<int>(chunk));
        } catch (...) {
            // This chunk will never be written, so wake the threads that are waiting for their turn after it.
            const std::lock_guard lock(mutex);
            good = false;
            turnChanged.notify_all();
            throw;
        }
    });
    return good;
}

} // namespace kt
