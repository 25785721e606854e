#pragma once

#include "app/core/export/animation.h"
#include "app/core/export/frame_files.h"
#include "app/core/export/picture.h"
#include "app/core/export/picture_format.h"

class QPdfWriter;

namespace kt {

struct ExportJob {
    BoardSnapshot snapshot;
    /// The puzzle and the strategy. Only an animation uses them, to run the search again.
    Request request{};
    PictureFormat format = PictureFormat::Png;
    PictureOptions picture{};
    AnimationOptions animation{};
    QString path{};

    FrameFiles frameFiles() const { return {path, static_cast<int>(Animation::frameCount(animation))}; }
};

/// A picture that is given as a function which paints it. `size` is in the function's own coordinates.
struct Drawing {
    QString title;
    QSize size;
    std::function<void(QPainter&)> draw;
    bool hasText = true;
};

struct OutputSize {
    /// The length of the longer side, in pixels, or in points for a PDF.
    int longerSide;
    /// If this is set, a PDF is fitted to this paper size and `longerSide` is ignored.
    std::optional<QPageSize::PageSizeId> paper{};
};

/// Writes pictures and animations to files, atomically and on any thread. Its functions throw Failure or Cancelled.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    /// The largest board for SVG and PDF. A board of this size makes about 40 MB of SVG.
    static constexpr int maxSquaresAsVectors = 40'000;
    static constexpr int maxSquaresAsPlainLine = 250'000;

    static QString extensionFor(PictureFormat format);
    /// Returns the format that the file's extension names. ".png" means one picture, never a series of frames.
    static std::optional<PictureFormat> formatOf(const QString& path);
    /// Returns the format that the file's extension names. Throws Failure unless it is PNG, SVG or PDF.
    static PictureFormat stillFormatOf(const QString& path);

    /// Throws Failure if the job exceeds a limit, so that a caller can report it before write() is started.
    static void checkLimits(const ExportJob& job);
    static void write(const ExportJob& job, const Monitor& monitor = {});
    static void writePng(const QImage& image, const QString& path, const Monitor& monitor = {});

    /// Writes a PDF file. `draw` receives the QPdfWriter, and must set its page size and paint on it.
    static void writePdf(const QString& title, const std::function<void(QPdfWriter&)>& draw, const QString& path,
                         const Monitor& monitor = {});
    /// Writes the drawing to a file. `format` must be PNG, SVG or PDF.
    static void writeDrawing(const Drawing& drawing, PictureFormat format, OutputSize output, const QString& path,
                             const Monitor& monitor = {});

    static void checkFont();

private:
    static void writeVectors(const ExportJob& job, const Monitor& monitor);
    static void writeGif(const ExportJob& job, const Monitor& monitor);
    static void writeFrames(const ExportJob& job, const Monitor& monitor);
};

} // namespace kt
