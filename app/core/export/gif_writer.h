#pragma once

#include "app/core/export/palette.h"
#include "solver/formats/tour_writer.h"

#include <chrono>
#include <memory>

struct GifFileType;

namespace kt {

/// Writes a looping GIF through giflib. Each frame holds only the pixels that differ from the frame before.
class GifWriter {
public:
    using Delay = std::chrono::duration<int, std::centi>;

    /// Chooses the palette from `samples`. The samples and all frames must be Format_RGB32 and have the same size.
    GifWriter(Sink sink, std::span<const QImage> samples);

    // These return false if anything so far could not be written.
    bool add(const QImage& frame, Delay delay);
    bool finish();

private:
    struct Close {
        void operator()(GifFileType* file) const;
    };

    bool writeHeader(QSize size);
    QRect changedArea(const QImage& frame) const;

    Sink m_sink;
    Palette m_palette;
    std::unique_ptr<GifFileType, Close> m_file;
    bool m_good;
    QImage m_previous;
};

} // namespace kt
