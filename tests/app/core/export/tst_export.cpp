#include "app/core/export/exporter.h"
#include "app/core/io/failure.h"
#include "app/core/playback/tour_file.h"
#include "app/core/render/snapshot_builder.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/solutions.h"
#include "tests/support/test_program.h"

#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>

using namespace kt;

namespace {

/// The mean difference of a channel, from 0 to 255, between small copies of the two.
double difference(const QImage& one, const QImage& other)
{
    constexpr int side = 100;
    const QImage left = one.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QImage right = other.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    double sum = 0;
    for (int index = 0; index < side * side; ++index) {
        for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
            sum += std::abs(channel(left.pixel(index % side, index / side)) -
                            channel(right.pixel(index % side, index / side)));
    }
    return sum / (3 * side * side);
}

std::vector<QImage> framesOf(const QString& path)
{
    QImageReader reader(path);
    std::vector<QImage> frames;
    for (QImage frame; reader.read(&frame);)
        frames.push_back(frame.copy());
    return frames;
}

} // namespace

/// Each format is read back by something other than its writer.
class TestExport : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    ExportJob jobFor(const Request& request, const QString& name, int side)
    {
        const SolveResult solution = solve(request);
        return {{request.puzzle.board, solution.tour(), solution.tour()->length()},
                request,
                Exporter::formatOf(name).value(),
                {side},
                {.lastStep = solution.tour()->length()},
                m_folder->filePath(name)};
    }

    static QImage rasterOf(const ExportJob& job)
    {
        return Picture(job.snapshot.board.size(), job.picture).render(job.snapshot);
    }
    QStringList files() const
    {
        return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void init() { m_folder.emplace(); }

    void pngShowsEachMoveInItsColour_data()
    {
        QTest::addColumn<int>("side");
        QTest::newRow("stamps, over two strips") << 1500;
        QTest::newRow("shapes, over three strips") << 2600;
    }

    void pngShowsEachMoveInItsColour()
    {
        QFETCH(int, side);
        ExportJob job = jobFor({{Board({6, 8})}}, "tour.png", side);
        job.picture.look.scheme = ColourScheme::Dark;
        job.picture.transparent = true;
        Exporter::write(job);
        const QImage image(job.path);
        const Picture picture({6, 8}, job.picture);
        QCOMPARE(image.width(), side);
        QCOMPARE(qAlpha(image.pixel(1, 1)), 0);
        for (MoveNumber number = 1; number < 48; ++number) {
            const QPointF onDisc = picture.camera().centreOf(job.snapshot.tour->squareAt(number)) -
                                   QPointF(0, 0.17 * picture.camera().side());
            QCOMPARE(image.pixel(onDisc.toPoint()), Theme::of(ColourScheme::Dark).path.at((number - 1) / 47.0));
        }
    }

    void aSymmetricTourIsColouredSymmetrically()
    {
        // The turn shifts the first two along themselves, and reverses the third.
        for (const auto& [size, symmetry] : {std::pair{BoardSize{10, 10}, Symmetry::QuarterTurn},
                                             {{8, 8}, Symmetry::HalfTurn},
                                             {{8, 9}, Symmetry::HalfTurn}}) {
            const Puzzle puzzle{Board(size), Square{}, Ending::Closed, {.symmetry = symmetry}};
            const BoardSnapshot snapshot = SnapshotBuilder::ofPath(puzzle, solve({puzzle, {Constructing()}}).tour());
            for (MoveNumber number = 1; number <= size.area(); ++number) {
                const MoveNumber image =
                    snapshot.tour->numberAt(turned(snapshot.tour->squareAt(number), size, symmetry));
                QCOMPARE_LT(std::abs(snapshot.progressAt(image) - snapshot.progressAt(number)), 1e-9);
            }
        }
    }

    void hugeAndThinBoardsAreColouredByMoveNumber()
    {
        for (const BoardSize size : {BoardSize{10'000, 10'000}, BoardSize{3, 10'000}}) {
            const ExportJob job = jobFor({{Board(size), Square{}, Ending::Closed}, {Constructing()}}, "tour.png", 900);
            const Picture picture(size, job.picture);
            const QImage image = rasterOf(job);
            QVERIFY(picture.camera().rectOf(size).height() > 20);
            for (int x = 200; x < 800; x += 50) {
                const QPoint pixel(x, qRound(picture.camera().rectOf(size).center().y()));
                const MoveNumber number =
                    job.snapshot.tour->numberAt(picture.camera().squareAt(pixel + QPointF(0.5, 0.5)));
                QVERIFY(std::abs(qGreen(image.pixel(pixel)) -
                                 qGreen(Theme::of(ColourScheme::Light).path.at(job.snapshot.progressAt(number)))) <= 1);
            }
        }
    }

    void svgIsTheSamePictureAsVectors()
    {
        const ExportJob job = jobFor({{Board({8, 8})}}, "tour.svg", 1000);
        Exporter::write(job);
        const QByteArray text = test::contentsOf(job.path);
        QVERIFY(!text.contains("<image") && text.contains(">64<"));
        QImage image(1000, 1000, QImage::Format_RGB32);
        QPainter painter(&image);
        QSvgRenderer(job.path).render(&painter);
        QVERIFY(difference(image, rasterOf(job)) < 3);
        QVERIFY(difference(image, rasterOf(jobFor({{Board({8, 8}), Square{4, 4}}}, "other.png", 1000))) > 6);
    }

    void pdfIsTheSamePictureAsVectors()
    {
        if (test::runTool("pdftoppm", {"-v"}).code != 0)
            QSKIP("pdftoppm, from Poppler, is needed to read a PDF back");
        const ExportJob job = jobFor({{Board({8, 8})}}, "tour.pdf", 1000);
        Exporter::write(job);
        QVERIFY(!test::contentsOf(job.path).contains("/Subtype /Image"));
        QCOMPARE(
            test::runTool("pdftoppm", {"-png", "-r", "72", "-singlefile", job.path, m_folder->filePath("page")}).code,
            0);
        const QImage page(m_folder->filePath("page.png"));
        QCOMPARE(page.size(), QSize(1000, 1000));
        QVERIFY(difference(page, rasterOf(job)) < 3);
    }

    void gifHasAFrameAMoveAndIsSmall()
    {
        ExportJob job = jobFor({{Board({8, 8})}}, "tour.gif", 600);
        Exporter::write(job);
        QVERIFY(QFileInfo(job.path).size() < 1'000'000);
        const std::vector<QImage> frames = framesOf(job.path);
        QCOMPARE(frames.size(), 64U);
        for (const MoveNumber length : {1, 20, 64}) {
            job.snapshot.length = length;
            QVERIFY(difference(frames[length - 1], rasterOf(job)) < 1);
        }
    }

    void framesShowTheSearchBacktracking()
    {
        ExportJob job = jobFor({{Board({8, 8}), Square{3, 0}}, {Searching{Heuristic::Warnsdorff}}}, "search.png", 400);
        job.format = PictureFormat::PngFrames;
        job.animation = {true, 60, 62};
        Exporter::write(job);
        QCOMPARE(files(), (QStringList{"search-0001.png", "search-0002.png", "search-0003.png"}));
        const QPoint deadEnd = Picture({8, 8}, job.picture).camera().centreOf({5, 3}).toPoint();
        QVERIFY(QImage(job.frameFiles().pathOf(0)).pixel(deadEnd) != Theme::of(ColourScheme::Light).warning);
        QCOMPARE(QImage(job.frameFiles().pathOf(1)).pixel(deadEnd), Theme::of(ColourScheme::Light).warning);
    }

    void framesNeverReplaceAReadOnlyFile()
    {
        ExportJob job = jobFor({{Board({5, 5})}}, "tour.png", 100);
        job.format = PictureFormat::PngFrames;
        test::written(m_folder->filePath("tour-0001.png"), "first");
        QFile::setPermissions(test::written(m_folder->filePath("tour-0007.png"), "precious"), QFile::ReadOwner);
        QVERIFY_THROWS_EXCEPTION(Failure, Exporter::write(job));
        QCOMPARE(files(), (QStringList{"tour-0001.png", "tour-0007.png"}));
        QCOMPARE(test::contentsOf(m_folder->filePath("tour-0001.png")), "first");
        QCOMPARE(test::contentsOf(m_folder->filePath("tour-0007.png")), "precious");
    }

    void aBoardNeverReplacesALesson()
    {
        const QByteArray lesson = R"({"format": "knights-tour-lesson", "version": 1, "parts": []})";
        ExportJob job = jobFor({{Board({5, 5})}}, "tour.png", 100);
        const QStringList paths{test::written(job.path, lesson), test::written(job.frameFiles().pathOf(3), lesson)};
        for (const PictureFormatEntry& format : pictureFormats) {
            job.format = format.value;
            QVERIFY_THROWS_EXCEPTION(Failure, Exporter::write(job));
        }
        TourDocument document;
        const RunPlayer player(document);
        QVERIFY_THROWS_EXCEPTION(Failure, TourFile(document, player).prepareSave(job.path).write({}));
        QCOMPARE(files().size(), 2);
        for (const QString& path : paths)
            QCOMPARE(test::contentsOf(path), lesson);
    }

    void aCancelLeavesTheOldFileAndNothingElse()
    {
        for (const PictureFormat format : {PictureFormat::Png, PictureFormat::Svg, PictureFormat::Pdf,
                                           PictureFormat::Gif, PictureFormat::PngFrames}) {
            ExportJob job = jobFor({{Board({5, 5})}}, "tour.png", 200);
            job.format = format;
            test::written(job.path, "precious");
            // The animations stop part of the way through.
            bool stop = !isAnimated(format);
            QVERIFY_THROWS_EXCEPTION(
                Cancelled,
                Exporter::write(job, {[&] { return stop; }, [&](double fraction) { stop = stop || fraction > 0.3; }}));
            job.picture.longerSide = PictureOptions::maxSide + 1;
            QVERIFY_THROWS_EXCEPTION(Failure, Exporter::write(job));
            QCOMPARE(files(), QStringList("tour.png"));
            QCOMPARE(test::contentsOf(job.path), "precious");
        }
    }
};

KT_TEST(TestExport)
#include "tst_export.moc"
