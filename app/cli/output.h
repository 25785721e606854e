#pragma once

#include "app/cli/arguments.h"
#include "app/core/document/saved_file.h"

namespace kt {

/// What `solve --format` names, and -o's extension picks.
enum class OutputFormat : std::uint8_t { Grid, Moves, Csv, Json, Npy, Trace, None };

/// Where a tour goes and in what form: standard output, a text file or a picture. Settled before any work is done, so
/// that a bad name or size is refused at once.
class TourOutput {
    Q_DECLARE_TR_FUNCTIONS(TourOutput)

public:
    /// `asked` is what --format asks for, if it does.
    TourOutput(const Arguments& arguments, std::optional<OutputFormat> asked, OutputFormat defaults);
    static TourOutput ofSolve(const Arguments& arguments);

    /// Refuses a picture that this request could never have.
    void checkLimits(const Request& request) const;
    /// Writes what the outcome allows.
    void write(const Request& request, const SolveResult& result) const;
    /// Writes a tour that was read, which may be unfinished or invalid.
    void write(const DocumentState& state) const;

    /// Writes one tour of many, and returns false if it could not.
    using Write = std::function<bool(const Tour&)>;
    /// Streams all the tours that `produce` writes. Only the plain text formats can hold several.
    void writeEach(const Board& board, const std::function<void(const Write&, const Monitor&)>& produce) const;

private:
    void writePicture(const Request& request, const BoardSnapshot& snapshot, StepCount steps) const;
    void writeText(const BoardSnapshot& snapshot, const DocumentJson& json) const;
    void stream(const std::function<bool(const Sink&, const Monitor&)>& write) const;

    std::optional<ExportJob> m_picture;
    /// Empty for standard output.
    QString m_textPath;
    OutputFormat m_format;
};

/// Atomically, and leaving nothing behind on Ctrl+C.
void writeOutputFile(const QString& path, const std::function<bool(const Sink&, const Monitor&)>& write);

} // namespace kt
