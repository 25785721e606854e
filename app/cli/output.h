#pragma once

#include "app/cli/arguments.h"
#include "app/core/document/saved_file.h"

namespace kt {

/// The formats in which a tour can be written. `solve --format` or the extension of the -o file chooses one.
enum class OutputFormat : std::uint8_t { Grid, Moves, Csv, Json, Npy, Trace, None };

/// Writes a tour to standard output, a text file or a picture, as the options ask. Create it before any work is done,
/// so that a bad file name or picture size is refused at once.
class TourOutput {
    Q_DECLARE_TR_FUNCTIONS(TourOutput)

public:
    /// `asked` is the value of --format, if that option was given.
    TourOutput(const Arguments& arguments, std::optional<OutputFormat> asked, OutputFormat defaultFormat);
    static TourOutput ofSolve(const Arguments& arguments);

    /// Throws Failure if the picture or animation could not be made for this request, whatever the solver finds.
    void checkLimits(const Request& request) const;
    /// Writes the solver's result. If it has no path, only JSON, a list of steps or an animated search is written.
    void write(const Request& request, const SolveResult& result) const;
    /// Writes a tour that was read from the user's file. It may be unfinished or invalid.
    void write(const DocumentState& state) const;

    /// A callback that writes one tour of a list, and returns false if it could not.
    using Write = std::function<bool(const Tour&)>;
    /// Calls `produce`, and writes each tour that it passes to the callback. Only plain text formats can hold several.
    void writeEach(const Board& board, const std::function<void(const Write&, const Monitor&)>& produce) const;

private:
    void writePicture(const Request& request, const BoardSnapshot& snapshot, StepCount steps) const;
    void writeText(const BoardSnapshot& snapshot, const DocumentJson& json) const;
    void stream(const std::function<bool(const Sink&, const Monitor&)>& write) const;

    std::optional<ExportJob> m_picture;
    /// The file that receives the text. It is empty for standard output.
    QString m_textPath;
    OutputFormat m_format;
};

/// Writes a file atomically, and leaves nothing behind on Ctrl+C. It refuses to overwrite a saved lesson file.
void writeOutputFile(const QString& path, const std::function<bool(const Sink&, const Monitor&)>& write);

} // namespace kt
