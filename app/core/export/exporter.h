#pragma once

#include "app/core/export/animation.h"
#include "app/core/export/frame_files.h"
#include "app/core/export/picture.h"
#include "app/core/export/picture_format.h"

class QPdfWriter;

namespace kt {

struct ExportJob {
    BoardSnapshot snapshot;
    /// For an animation.
    Request request{};
    PictureFormat format = PictureFormat::Png;
    PictureOptions picture{};
    AnimationOptions animation{};
    QString path{};

    FrameFiles frameFiles() const { return {path, static_cast<int>(Animation::frameCount(animation))}; }
};

/// Anything that can be painted, in units of its own.
struct Drawing {
    QString title;
    QSize size;
    std::function<void(QPainter&)> draw;
    bool hasText = true;
};

struct OutputSize {
    /// In pixels, or for a PDF in points.
    int longerSide;
    /// A PDF is fitted to this paper instead, if it is set.
    std::optional<QPageSize::PageSizeId> paper{};
};

/// Writes pictures, on any thread. A file appears whole or not at all. All of it throws Failure or Cancelled.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    /// About 40 MB of SVG.
    static constexpr int maxSquaresAsVectors = 40'000;
    static constexpr int maxSquaresAsPlainLine = 250'000;

    static QString extensionFor(PictureFormat format);
    /// By the file's extension; never PngFrames.
    static std::optional<PictureFormat> formatOf(const QString& path);
    /// For a drawing, which cannot be animated.
    static PictureFormat stillFormatOf(const QString& path);

    /// Refuses at once what write() would refuse.
    static void checkLimits(const ExportJob& job);
    static void write(const ExportJob& job, const Monitor& monitor = {});
    static void writePng(const QImage& image, const QString& path, const Monitor& monitor = {});

    /// `draw` is given a writer to set up and paint on.
    static void writePdf(const QString& title, const std::function<void(QPdfWriter&)>& draw, const QString& path,
                         const Monitor& monitor = {});
    /// `format` must be a still one.
    static void writeDrawing(const Drawing& drawing, PictureFormat format, OutputSize output, const QString& path,
                             const Monitor& monitor = {});

    static void checkFont();

private:
    static void writeVectors(const ExportJob& job, const Monitor& monitor);
    static void writeGif(const ExportJob& job, const Monitor& monitor);
    static void writeFrames(const ExportJob& job, const Monitor& monitor);
};

} // namespace kt
