#include "app/core/export/gif_writer.h"

#include <gif_lib.h>

#include <array>

namespace kt {
namespace {

constexpr int tableSize = 256;
/// The last index of the colour table is transparent, so a pixel with it keeps its colour from the previous frame.
constexpr int unchanged = tableSize - 1;

int writeToSink(GifFileType* file, const GifByteType* bytes, int count)
{
    const Sink& sink = *static_cast<const Sink*>(file->UserData);
    return sink({reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(count)}) ? count : 0;
}

std::span<const QRgb> lineOf(const QImage& image, int y)
{
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

} // namespace

void GifWriter::Close::operator()(GifFileType* file) const
{
    EGifCloseFile(file, nullptr);
}

GifWriter::GifWriter(Sink sink, std::span<const QImage> samples)
    : m_sink(std::move(sink)), m_palette(samples, unchanged), m_file(EGifOpen(&m_sink, writeToSink, nullptr)),
      m_good(m_file && writeHeader(samples.front().size()))
{
}

bool GifWriter::writeHeader(QSize size)
{
    std::array<GifColorType, tableSize> table{};
    std::ranges::transform(m_palette.colours(), table.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{tableSize, 8, false, table.data()};
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endlessly{1, 0, 0};
    GifFileType* file = m_file.get();
    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, size.width(), size.height(), 8, 0, &map) == GIF_OK &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(file, looping.size(), looping.data()) == GIF_OK &&
           EGifPutExtensionBlock(file, endlessly.size(), endlessly.data()) == GIF_OK &&
           EGifPutExtensionTrailer(file) == GIF_OK;
}

QRect GifWriter::changedArea(const QImage& frame) const
{
    if (m_previous.isNull())
        return frame.rect();
    QRect area;
    for (int y = 0; y < frame.height(); ++y) {
        const auto now = lineOf(frame, y);
        const auto before = lineOf(m_previous, y);
        const auto left = std::mismatch(now.begin(), now.end(), before.begin()).first - now.begin();
        const auto right = now.rend() - std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first;
        if (left < right)
            area |= QRect(static_cast<int>(left), y, static_cast<int>(right - left), 1);
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

bool GifWriter::add(const QImage& frame, Delay delay)
{
    const QRect area = changedArea(frame);
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay.count(),
                                       m_previous.isNull() ? NO_TRANSPARENT_COLOR : unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    m_good = m_good &&
             EGifPutExtension(m_file.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) == GIF_OK &&
             EGifPutImageDesc(m_file.get(), area.x(), area.y(), area.width(), area.height(), false, nullptr) == GIF_OK;

    std::vector<GifPixelType> indices(area.width());
    for (int y = area.top(); y <= area.bottom() && m_good; ++y) {
        const auto now = lineOf(frame, y).subspan(area.x());
        const auto before = m_previous.isNull() ? std::span<const QRgb>() : lineOf(m_previous, y).subspan(area.x());
        for (int x = 0; x < area.width(); ++x)
            indices[x] = !before.empty() && before[x] == now[x] ? unchanged : m_palette.indexOf(now[x]);
        m_good = EGifPutLine(m_file.get(), indices.data(), area.width()) == GIF_OK;
    }
    m_previous = frame;
    return m_good;
}

bool GifWriter::finish()
{
    return m_good && EGifCloseFile(m_file.release(), nullptr) == GIF_OK;
}

} // namespace kt
