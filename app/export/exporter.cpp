#include "app/export/exporter.h"

#include "app/export/gif_writer.h"
#include "app/support/failure.h"
#include "app/support/file_io.h"
#include "app/wording/words.h"

#include <QBuffer>
#include <QDir>
#include <QImageWriter>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QTemporaryDir>

#include <filesystem>

namespace kt {
namespace {

/// Qt's PNG writer cannot be interrupted, but it stops when its device fails.
class StoppableDevice final : public QIODevice {
public:
    StoppableDevice(QIODevice& target, const Monitor& monitor) : m_target(target), m_monitor(monitor)
    {
        QIODevice::open(WriteOnly | Unbuffered);
    }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        return m_monitor.shouldStop() ? -1 : m_target.write(data, size);
    }

private:
    QIODevice& m_target;
    const Monitor& m_monitor;
};

/// The colours of any frame: the middle and the end, and a backtrack in case neither has one.
std::vector<QImage> paletteSamples(Animation& animation, const Picture& picture, const Monitor& monitor)
{
    std::vector<QImage> samples;
    for (const int frame : {0, animation.frameCount() / 2, animation.frameCount() - 1})
        samples.push_back(picture.render(animation.frame(frame, monitor)));
    BoardSnapshot backtracks{animation.frame(0, monitor).board};
    for (int step = 0; step < 4; ++step)
        backtracks.abandoned.push_back({Square{step, 0}, Square{step + 1, 2}, true, 1 - step / 4.0});
    samples.push_back(picture.render(backtracks));
    return samples;
}

} // namespace

QString Exporter::extensionOf(PictureFormat format)
{
    switch (format) {
    case PictureFormat::Svg: return QStringLiteral("svg");
    case PictureFormat::Pdf: return QStringLiteral("pdf");
    case PictureFormat::Gif: return QStringLiteral("gif");
    case PictureFormat::Png:
    case PictureFormat::PngFrames: break;
    }
    return QStringLiteral("png");
}

std::optional<PictureFormat> Exporter::formatOf(const QString& path)
{
    for (const PictureFormat format :
         {PictureFormat::Png, PictureFormat::Svg, PictureFormat::Pdf, PictureFormat::Gif}) {
        if (QFileInfo(path).suffix().toLower() == extensionOf(format))
            return format;
    }
    return std::nullopt;
}

QString Exporter::framePath(const QString& path, int index)
{
    const QFileInfo info(path);
    return info.dir().filePath(info.completeBaseName() + QStringLiteral("-%1.png").arg(index + 1, 4, 10, QChar(u'0')));
}

void Exporter::checkLimits(const ExportJob& job)
{
    Picture::checkSize(job.picture.longerSide);
    if (isAnimated(job.format))
        Animation::checkLimits(job.animation, job.picture.longerSide);
    if (job.format == PictureFormat::Gif && job.picture.transparent)
        throw Failure(tr("A GIF cannot have a transparent background. Choose numbered PNG frames for that."));
    const int area = job.snapshot.board.size().area();
    if ((job.format == PictureFormat::Svg || job.format == PictureFormat::Pdf) && area > mostSquaresAsVectors) {
        throw Failure(tr("SVG and PDF are limited to %1 squares, and this board has %2. Choose PNG instead.")
                          .arg(Words::number(mostSquaresAsVectors), Words::number(area)));
    }
}

void Exporter::write(const ExportJob& job, const Monitor& monitor)
{
    checkLimits(job);
    checkWritable(job.path);
    switch (job.format) {
    case PictureFormat::Png: {
        // Compressing is the longer half of the work, and cannot say how far it is.
        const Monitor firstHalf{monitor.shouldStop, [&](double fraction) { monitor.report(fraction / 2); }};
        writePng(Picture(job.snapshot.board.size(), job.picture).render(job.snapshot, firstHalf), job.path, monitor);
        break;
    }
    case PictureFormat::Svg:
    case PictureFormat::Pdf: writeVectors(job, monitor); break;
    case PictureFormat::Gif: writeGif(job, monitor); break;
    case PictureFormat::PngFrames: writeFrames(job, monitor); break;
    }
}

void Exporter::writePng(const QImage& image, const QString& path, const Monitor& monitor)
{
    writeAtomically(
        path,
        [&](QIODevice& file) {
            StoppableDevice device(file, monitor);
            return QImageWriter(&device, "png").write(image);
        },
        monitor);
}

void Exporter::writeVectors(const ExportJob& job, const Monitor& monitor)
{
    const Picture picture = Picture::inFullDetail(job.snapshot.board.size(), job.picture);
    const double scale =
        static_cast<double>(job.picture.longerSide) / std::max(picture.size().width(), picture.size().height());
    const QSize size = (picture.size() * scale).expandedTo({1, 1});
    const QString title = tr("Knight's tour, %1").arg(Words::size(job.snapshot.board.size()));
    // Neither writer reports a full disk, so they write to memory.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (job.format == PictureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setTitle(title);
        svg.setDescription(title);
        svg.setResolution(96);
        svg.setSize(size);
        svg.setViewBox(QRect({}, picture.size()));
        QPainter painter(&svg);
        picture.draw(painter, job.snapshot);
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(title);
        pdf.setCreator(QCoreApplication::applicationName());
        pdf.setResolution(72);
        pdf.setPageSize(QPageSize(size, QString(), QPageSize::ExactMatch));
        pdf.setPageMargins({});
        QPainter painter(&pdf);
        painter.scale(scale, scale);
        picture.draw(painter, job.snapshot);
    }
    writeAtomically(
        job.path, [&](QIODevice& file) { return file.write(buffer.data()) == buffer.size(); }, monitor);
}

void Exporter::writeGif(const ExportJob& job, const Monitor& monitor)
{
    constexpr GifWriter::Delay finalPause = std::chrono::seconds(3);
    const GifWriter::Delay delay(qRound(100.0 / job.animation.framesPerSecond));
    const Picture picture(job.snapshot.board.size(), job.picture);
    Animation animation(job.snapshot, job.request, job.animation);
    writeAtomically(
        job.path,
        [&](QIODevice& file) {
            GifWriter gif(file, paletteSamples(animation, picture, monitor));
            for (int frame = 0; frame < animation.frameCount(); ++frame) {
                const bool isLast = frame + 1 == animation.frameCount();
                if (monitor.shouldStop() ||
                    !gif.add(picture.render(animation.frame(frame, monitor)), isLast ? finalPause : delay))
                    return false;
                monitor.report((frame + 1.0) / animation.frameCount());
            }
            return gif.finish();
        },
        monitor);
}

void Exporter::writeFrames(const ExportJob& job, const Monitor& monitor)
{
    const Picture picture(job.snapshot.board.size(), job.picture);
    Animation animation(job.snapshot, job.request, job.animation);
    const auto cannotWrite = [&](const QString& cause) {
        return Failure(tr("Cannot write the frames of %1: %2.").arg(QDir::toNativeSeparators(job.path), cause));
    };
    // The frames are made in a folder beside their places, and moved in only when all are there.
    const QTemporaryDir staging(QFileInfo(job.path).dir().filePath(QStringLiteral(".frames-XXXXXX")));
    if (!staging.isValid())
        throw cannotWrite(staging.errorString());
    for (int frame = 0; frame < animation.frameCount(); ++frame) {
        checkWritable(framePath(job.path, frame));
        writePng(picture.render(animation.frame(frame, monitor)), staging.filePath(QString::number(frame)), monitor);
        monitor.report((frame + 1.0) / animation.frameCount());
    }
    for (int frame = 0; frame < animation.frameCount(); ++frame) {
        // QFile::rename will not replace a file.
        std::error_code error;
        std::filesystem::rename(QFileInfo(staging.filePath(QString::number(frame))).filesystemFilePath(),
                                QFileInfo(framePath(job.path, frame)).filesystemFilePath(), error);
        if (error)
            throw cannotWrite(QString::fromLocal8Bit(error.message().c_str()));
    }
}

} // namespace kt
