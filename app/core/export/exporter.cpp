#include "app/core/export/exporter.h"

#include "app/core/document/lesson_guard.h"
#include "app/core/export/gif_writer.h"
#include "app/core/io/failure.h"
#include "app/core/io/input_file.h"
#include "app/core/io/output_file.h"
#include "app/core/render/canvas.h"
#include "app/core/wording/words.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QFontDatabase>
#include <QImageWriter>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QTemporaryDir>

namespace kt {
namespace {

/// Adapts a Sink to the QIODevice that Qt's PNG writer needs. A failed write is the only way to stop that writer.
class SinkDevice final : public QIODevice {
public:
    explicit SinkDevice(const Sink& sink) : m_sink(sink) { QIODevice::open(WriteOnly | Unbuffered); }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        return m_sink({data, static_cast<std::size_t>(size)}) ? size : -1;
    }

private:
    const Sink& m_sink;
};

/// Writes a PNG. Only a large image goes straight to the sink, where a failed write can cancel the encoding. A small
/// one is encoded in memory first, because a failed write makes Qt leak memory and libpng print an error.
bool encodePng(const QImage& image, const Sink& sink)
{
    constexpr qsizetype maxBytesInMemory = qsizetype{16} << 20U;
    if (image.sizeInBytes() > maxBytesInMemory) {
        SinkDevice device(sink);
        return QImageWriter(&device, "png").write(image);
    }
    QBuffer buffer;
    return QImageWriter(&buffer, "png").write(image) && sink(buffer.data().toStdString());
}

/// Replaces this machine's font names in the SVG with "sans-serif". Qt cannot write `text-anchor`, so centred text has
/// a placeholder font name, and gets that attribute here.
QByteArray withPortableText(const QByteArray& svg)
{
    QString text = QString::fromUtf8(svg);
    text.replace(QRegularExpression(QStringLiteral(R"(font-family="(?!%1")[^"]*")").arg(centredSvgFamily)),
                 QStringLiteral(R"(font-family="sans-serif")"));
    text.replace(QStringLiteral(R"(font-family="%1")").arg(centredSvgFamily),
                 QStringLiteral(R"(font-family="sans-serif" text-anchor="middle")"));
    return text.toUtf8();
}

/// Draws as large as fits within a 10 mm margin, on portrait or landscape paper to suit the drawing's shape.
void drawOnPaper(QPdfWriter& pdf, const Drawing& drawing, QPageSize::PageSizeId paper)
{
    const bool isWide = drawing.size.width() > drawing.size.height();
    pdf.setResolution(72);
    pdf.setPageLayout({QPageSize(paper), isWide ? QPageLayout::Landscape : QPageLayout::Portrait,
                       QMarginsF(10, 10, 10, 10), QPageLayout::Millimeter});
    const QSizeF page(pdf.width(), pdf.height());
    const QSizeF size = QSizeF(drawing.size).scaled(page, Qt::KeepAspectRatio);
    QPainter painter(&pdf);
    painter.translate((page.width() - size.width()) / 2, (page.height() - size.height()) / 2);
    painter.scale(size.width() / drawing.size.width(), size.width() / drawing.size.width());
    drawing.draw(painter);
}

/// Returns images from which to choose a GIF's palette: the first, middle and last frames, and fading backtracks.
std::vector<QImage> paletteSamples(Animation& animation, const Picture& picture, const Monitor& monitor)
{
    std::vector<QImage> samples;
    for (const int frame : {0, animation.frameCount() / 2, animation.frameCount() - 1})
        samples.push_back(picture.render(animation.frame(frame, monitor)));
    BoardSnapshot backtracks{animation.frame(0, monitor).board};
    for (int step = 0; step < 4; ++step)
        backtracks.abandoned.push_back({{Step::Cause::NoFreeSquare, {step + 1, 2}, Square{step, 0}}, 1 - step / 4.0});
    samples.push_back(picture.render(backtracks));
    return samples;
}

} // namespace

QString Exporter::extensionFor(PictureFormat format)
{
    return QLatin1String(entryOf(format).extension);
}

std::optional<PictureFormat> Exporter::formatOf(const QString& path)
{
    for (const PictureFormatEntry& entry : pictureFormats) {
        if (QFileInfo(path).suffix().toLower() == QLatin1String(entry.extension))
            return entry.value;
    }
    return std::nullopt;
}

PictureFormat Exporter::stillFormatOf(const QString& path)
{
    const auto format = formatOf(path);
    if (!format || isAnimated(*format))
        throw Failure(tr("This picture cannot be written to \"%1\": use the extension png, svg or pdf.")
                          .arg(QDir::toNativeSeparators(path)));
    return *format;
}

/// Throws Failure if no font is installed. Qt would otherwise draw boxes in place of text, and report no error.
void Exporter::checkFont()
{
    if (QFontDatabase::families().isEmpty() || !QFontMetrics(QFont()).inFont(u'0'))
        throw Failure(tr(
            "No font is installed, so the picture can have no text. Install one, such as fonts-dejavu-core, or leave out the numbers and the coordinates."));
}

void Exporter::checkLimits(const ExportJob& job)
{
    Picture::checkSize(job.picture.longerSide);
    if (job.picture.hasText())
        checkFont();
    if (isAnimated(job.format))
        Animation::checkLimits(job.animation, job.picture.longerSide);
    if (job.format == PictureFormat::Gif && job.picture.transparent)
        throw Failure(tr("A GIF cannot have a transparent background. Choose numbered PNG frames for that."));
    const int area = job.snapshot.board.size().area();
    if (job.picture.isPlain && area > maxSquaresAsPlainLine)
        throw Failure(tr("The plain line is limited to %1 squares, and this board has %2.")
                          .arg(Words::number(maxSquaresAsPlainLine), Words::number(area)));
    if (job.picture.caption.size() > PictureOptions::maxCaptionLength) {
        throw Failure(
            tr("The caption has %1 characters, and the limit is %2.")
                .arg(Words::number(job.picture.caption.size()), Words::number(PictureOptions::maxCaptionLength)));
    }
    if (entryOf(job.format).kind == PictureFormatEntry::Kind::Vectors && area > maxSquaresAsVectors) {
        throw Failure(tr("SVG and PDF are limited to %1 squares, and this board has %2. Choose PNG instead.")
                          .arg(Words::number(maxSquaresAsVectors), Words::number(area)));
    }
}

void Exporter::write(const ExportJob& job, const Monitor& monitor)
{
    checkLimits(job);
    if (job.format != PictureFormat::PngFrames)
        checkReplaceable(job.path);
    switch (job.format) {
    case PictureFormat::Png: {
        // Rendering reports the first half of the progress. Compressing takes longer, but cannot report any.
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
    writeUnlessLesson(
        path, [&](const Sink& sink) { return encodePng(image, sink); }, monitor);
}

void Exporter::writeVectors(const ExportJob& job, const Monitor& monitor)
{
    const Picture picture = Picture::inFullDetail(job.snapshot.board.size(), job.picture);
    const Drawing drawing{tr("Knight's tour, %1").arg(Words::size(job.snapshot.board.size())), picture.size(),
                          [&](QPainter& painter) { picture.draw(painter, job.snapshot); }, job.picture.hasText()};
    writeDrawing(drawing, job.format, {job.picture.longerSide, job.picture.paper}, job.path, monitor);
}

void Exporter::writeDrawing(const Drawing& drawing, PictureFormat format, OutputSize output, const QString& path,
                            const Monitor& monitor)
{
    if (drawing.hasText)
        checkFont();
    if (format == PictureFormat::Pdf && output.paper) {
        writePdf(
            drawing.title, [&](QPdfWriter& pdf) { drawOnPaper(pdf, drawing, *output.paper); }, path, monitor);
        return;
    }
    const double longer = std::max(drawing.size.width(), drawing.size.height());
    double scale = output.longerSide / longer;
    if (format == PictureFormat::Pdf) {
        // A long, thin page is scaled up, as far as PDF allows, so that its short side is large enough to see.
        constexpr double thinnestPage = 12;
        constexpr double maxPageLength = 14'400;
        scale = std::clamp(thinnestPage / std::min(drawing.size.width(), drawing.size.height()), scale,
                           maxPageLength / longer);
    }
    const QSize size = (drawing.size * scale).expandedTo({1, 1});
    const auto drawOn = [&](QPaintDevice& device, double factor) {
        QPainter painter(&device);
        painter.scale(factor, factor);
        drawing.draw(painter);
    };
    if (format == PictureFormat::Png) {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        if (image.isNull())
            throw std::bad_alloc();
        image.fill(Qt::transparent);
        drawOn(image, scale);
        writePng(image, path, monitor);
        return;
    }
    if (format == PictureFormat::Pdf) {
        const auto draw = [&](QPdfWriter& pdf) {
            pdf.setResolution(72);
            pdf.setPageSize(QPageSize(size, QString(), QPageSize::ExactMatch));
            drawOn(pdf, scale);
        };
        writePdf(drawing.title, draw, path, monitor);
        return;
    }
    // QSvgGenerator and QPdfWriter do not report a full disk, so both write to memory first.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setTitle(drawing.title);
    svg.setDescription(drawing.title);
    svg.setResolution(96);
    svg.setSize(size);
    svg.setViewBox(QRect({}, drawing.size));
    drawOn(svg, 1);
    writeUnlessLesson(
        path, [&](const Sink& sink) { return sink(withPortableText(buffer.data()).toStdString()); }, monitor);
}

void Exporter::writePdf(const QString& title, const std::function<void(QPdfWriter&)>& draw, const QString& path,
                        const Monitor& monitor)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setCreator(QCoreApplication::applicationName());
    pdf.setPageMargins({});
    draw(pdf);
    writeUnlessLesson(
        path, [&](const Sink& sink) { return sink(buffer.data().toStdString()); }, monitor);
}

void Exporter::writeGif(const ExportJob& job, const Monitor& monitor)
{
    constexpr GifWriter::Delay finalPause = std::chrono::seconds(3);
    // A GIF delay is in whole hundredths of a second. Rounding each frame's start time stops the error accumulating.
    const auto timeOf = [&](int frame) {
        return GifWriter::Delay(qRound(100.0 * frame / job.animation.framesPerSecond));
    };
    const Picture picture(job.snapshot.board.size(), job.picture);
    Animation animation(job.snapshot, job.request, job.animation);
    writeUnlessLesson(
        job.path,
        [&](const Sink& sink) {
            GifWriter gif(sink, paletteSamples(animation, picture, monitor));
            for (int frame = 0; frame < animation.frameCount(); ++frame) {
                const bool isLast = frame + 1 == animation.frameCount();
                if (monitor.shouldStop() || !gif.add(picture.render(animation.frame(frame, monitor)),
                                                     isLast ? finalPause : timeOf(frame + 1) - timeOf(frame)))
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
    const FrameFiles names = job.frameFiles();
    for (const QString& path : QStringList(names.pathOf(0)) + names.replaced())
        checkReplaceable(path);
    // The frames go to a temporary folder first, so that no file is replaced until all of them have been drawn.
    const QTemporaryDir drafts(QFileInfo(job.path).absoluteFilePath());
    if (!drafts.isValid())
        refuseToWrite(job.path, drafts.errorString());
    const auto draftOf = [&](int frame) { return drafts.filePath(QString::number(frame + 1)); };
    for (int frame = 0; frame < animation.frameCount(); ++frame) {
        writePng(picture.render(animation.frame(frame, monitor)), draftOf(frame), monitor);
        monitor.report((frame + 1.0) / animation.frameCount());
    }
    // QFile::rename() cannot replace a file, so each draft is copied, and removed at once to leave room for the next.
    for (int frame = 0; frame < animation.frameCount(); ++frame) {
        writeBytes(names.pathOf(frame), InputFile(draftOf(frame)).readAll(SIZE_MAX));
        QFile::remove(draftOf(frame));
    }
}

} // namespace kt
