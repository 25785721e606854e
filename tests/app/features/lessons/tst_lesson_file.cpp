#include "app/core/document/saved_file.h"
#include "app/core/io/failure.h"
#include "app/core/wording/explanations.h"
#include "app/core/wording/language.h"
#include "app/core/wording/words.h"
#include "app/features/lessons/lesson_export.h"
#include "app/features/lessons/lesson_file.h"
#include "app/features/lessons/part_run.h"
#include "app/features/lessons/slide_painter.h"
#include "app/features/lessons/svg_recorder.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/test_program.h"

#include <QDirIterator>
#include <QPainter>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace kt;

namespace {

const QByteArray smallLesson = R"({"format": "knights-tour-lesson", "version": 1, "title": "Backtracking",
 "parts": [{"title": "Five by five",
            "run": {"rows": 5, "columns": 5, "start": [1, 1], "heuristic": "backtracking"},
            "stops": [{"step": 1, "text": "It begins."},
                      {"step": 12, "text": "A dead end. What can the search do?",
                       "answer": "Take the last move back.", "show": ["tree"]}]}]})";

QByteArray smallLessonWith(const QByteArray& old, const QByteArray& replacement)
{
    return QByteArray(smallLesson).replace(old, replacement);
}

QString lessonRefusalOf(const QByteArray& bytes)
{
    try {
        LessonFile::open(bytes, "lesson.json");
    } catch (const Failure& failure) {
        return failure.message();
    }
    return {};
}

double luminanceOf(const QColor& colour)
{
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

} // namespace

/// Lessons as files: reading them, the built-in one, and the forms in which they are handed out.
class TestLessonFile : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString exported(const Lesson& lesson, LessonExport::Form form)
    {
        QString path = m_folder.filePath("out." + LessonExport::extensionOf(form));
        LessonExport{lesson, form, path}.write();
        return path;
    }

    static QStringList pagesOf(const QString& pdf)
    {
        return QString::fromUtf8(test::runTool("pdftotext", {"-enc", "UTF-8", "-raw", pdf, "-"}).out)
            .split(u'\f', Qt::SkipEmptyParts);
    }

private slots:
    void init() { setLanguage(Language::English); }

    void keepsEverythingWhenSaved()
    {
        Lesson lesson = LessonFile::read(smallLesson);
        QCOMPARE(lesson.stopAt({0, 1}).display.items, std::set{StopDisplay::Item::Tree});
        lesson.title = "<b>“Mã” 马</b> %1 \\ \" \t";
        lesson.parts.push_back(
            {"שלום",
             {{Board({6, 6}, {{2, 2}, {2, 3}}), Square{1, 0}, Ending::Closed},
              {Rule{"onward, random", "Roth’s"}, MoveOrder::parse("12345678").value(), true, Seed{77}, true}},
             {{5,
               "one\ntwo",
               "@@title@@",
               {{StopDisplay::Item::Heat}, CodeForm::Loop, CodeLanguage::Cpp, 3, {2, 4}}}}});
        lesson.parts.front().request.whatIfs = {{1, {}, {moveBetween({0, 0}, {2, 1}).value()}}};
        QVERIFY(LessonFile::read(LessonFile::bytesOf(lesson)) == lesson);
    }

    void opensAsEditorsSaveIt()
    {
        const QString text =
            QString::fromUtf8(smallLessonWith("It begins.", "Bắt đầu 开始 \uFFFD")).replace("\n", "\r\n");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            QCOMPARE(LessonFile::open(bytes, {}).stopAt({0, 0}).text, "Bắt đầu 开始 \uFFFD");
        }
    }

    void refusesTextThatItCannotDecode()
    {
        const QString text = QString::fromUtf8(smallLessonWith("It begins.", "Bắt đầu"));
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            QVERIFY(lessonRefusalOf(QStringEncoder(encoding)(text)).contains("UTF-16 without a byte order mark"));
        QVERIFY(lessonRefusalOf(smallLessonWith("begins", "\uFFFD \xE9")).contains("not in UTF-8"));
        QVERIFY(lessonRefusalOf(smallLesson + '\xC3').contains("not in UTF-8"));
    }

    void ignoresFieldsThatBeginWithAnUnderscore()
    {
        const QByteArray lesson =
            smallLessonWith("[1, 1]", R"([1, 1], "what_ifs": [{"step": 1, "path": "", "first": "4"}])");
        QVERIFY(LessonFile::read(QByteArray(lesson).replace("{", R"({"_note": {"any": 1}, )")) ==
                LessonFile::read(lesson));
    }

    void aRunMayBeAWholeSavedFile()
    {
        const auto runOf = [](const QByteArray& saved) {
            return requestIn({QLatin1String("run"), jsonObjectIn(QString::fromUtf8(saved))});
        };
        QList<QByteArray> files{
            test::runProgram(PROJECT_FOLDER "/tests/data/texts", "solve --format json --clues clues-title-row.csv").out,
            test::runProgram(m_folder.path(), "solve --format json --heuristic backtracking --no-backtrack").out};
        for (QDirIterator file(PROJECT_FOLDER "/tests/data/released", {"*.json"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            if (const QByteArray bytes = test::contentsOf(file.next()); isSavedFile(bytes))
                files << bytes;
        }
        QCOMPARE_GT(files.size(), 15);
        for (const QByteArray& file : files) {
            const DocumentState state = readSavedFile(file).state;
            const Request run = runOf(file);
            QVERIFY2(run.puzzle.board == state.board() && run.strategy == state.request.strategy &&
                         run.whatIfs == state.whatIfs(),
                     file.constData());
        }
    }

    void namesWhatIsWrongAndWhere_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& old, const QByteArray& replacement, const QString& message) {
            QTest::newRow(replacement.left(40).toPercentEncoding()) << smallLessonWith(old, replacement) << message;
        };
        const QString stop = "Part 1 (Five by five), stop 2: ";
        const QString part = "Part 1 (Five by five): ";
        add("12", "9996", stop + "Step 9,996 is past the end of the search, which has 9,995 steps.");
        add("12", "-1", stop + "Its \"step\" field");
        add("12", "\"12\"", stop + "Its \"step\" field");
        add("12", "100000001", stop + "A stop is limited to step 100,000,000.");
        add("\"tree\"", "\"graph\"", stop + R"(Its "show" field cannot have "graph")");
        add(R"("text": "A)", R"("_text": "A)", stop + "Its \"text\" field");
        add(R"("text": "A)", R"("words": "A)", stop + R"(It has an unknown field, "words".)");
        add("answer", "anwser", stop + R"(It has an unknown field, "anwser".)");
        add(R"("title": "B)", R"("titel": "B)", R"(It has an unknown field, "titel".)");
        add("version", "verison", R"(It has an unknown field, "verison".)");
        add("stops", "slides", part + R"(It has an unknown field, "slides".)");
        const QString run = part + R"(Its "run" has an unknown field, )";
        add("start", "strat", run + R"("strat".)");
        add("columns", "cols", run + R"("cols".)");
        add("[1, 1]", R"([1, 1], "End": [5, 5])", run + R"("End".)");
        add("[1, 1]", R"([1, 1], "closed": true)", run + R"("closed".)");
        add("[1, 1]", R"([1, 1], "purne": true, "format": "knights-tour", "version": 1)", run + R"("purne".)");
        add("[1, 1]", R"([1, 1], "what_ifs": [{"step": 1, "path": "", "frist": "4"}])",
            part + R"(Its "what_ifs" has an unknown field, "frist".)");
        add("[1, 1]", R"([1, 1], "rival": {"purne": true})", part + R"(Its "rival" has an unknown field, "purne".)");
        add("\"backtracking\"", "\"warnsdorf\"", part + "Its \"heuristic\" field must be one of backtracking, ");
        add("begins",
            "d\xE9"
            "bute",
            "It is not in UTF-8");
        add("Take the", QByteArray(1000, 'x'), stop + "A text or an answer is limited to 1,000 characters.");
        add("\"rows\": 5", "\"rows\": 10000", part + "A lesson's board is limited to 2,500 squares.");
        add("[1, 1]", "[6, 1]", part + "Its \"start\" field");
        add("[1, 1]", "[1, 1], \"blocked\": [[1, 1]]", part);
        add("[1, 1]", R"([1, 1], "rival": {"heuristic": "pohl"})", part + "A lesson cannot show a race.");
        add("\"backtracking\"", R"("rule", "rule": "0/0")", "Part 1 (Five by five), stop ");
        add("\"version\": 1", "\"version\": 2", "It was saved by a newer version");
        add("It begins.\"}", "It begins.\"", "Its JSON is damaged at line 5.");
        add("{\"step\": 1,", QByteArray(R"({"step": 1, "text": ""}, )").repeated(199) + "{\"step\": 1,",
            "A lesson is limited to 200 stops.");
        add("\"parts\": [",
            "\"parts\": [" +
                QByteArray(R"({"run": {"rows": 5, "columns": 5}, "stops": [{"step": 1, "text": ""}]},)").repeated(50),
            "A lesson is limited to 50 parts.");
    }

    void namesWhatIsWrongAndWhere()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        QVERIFY2(lessonRefusalOf(bytes).startsWith("lesson.json: " + message), qPrintable(lessonRefusalOf(bytes)));
    }

    /// Each figure that a stop names must be the solver's.
    void theBuiltInLessonStopsWhereItSays()
    {
        const std::map<QString, QString> knightOrBacktracks{
            {"Every square that", "e4"},     {"This is the first backtrack", "1"},
            {"Only now", "2,752"},           {"A tour, after 4,985", "4,985"},
            {"Eight calls", "d2"},           {"The call for d2", "b3"},
            {"After move 34", "c3"},         {"17,739,704", "17,739,704"},
            {"Where does the knight", "g3"}, {"A tour from the same corner", "0"},
            {"No tour can follow b4", "b4"}, {"That one choice", "67,707"},
            {"Move 7 again", "c3"},          {"So c3", "1"},
            {"The same tour", "23"},         {"100,000 backtracks", "100,000"},
            {"After 1,829,421", "1,829,421"}};
        const Lesson lesson = LessonFile::builtIn();
        std::size_t checked = 0;
        playThrough(lesson, {}, [&](LessonPlace place, PartRun& run) {
            const LessonStop& stop = lesson.stopAt(place);
            const Scene scene = run.sceneAt(stop.step, {});
            const BoardSize size = scene.request.puzzle.board.size();
            QCOMPARE(scene.frame.isAtEnd, stop.step == lesson.parts[place.part].stops.back().step);
            for (const auto& fact : knightOrBacktracks) {
                if (stop.text.startsWith(fact.first)) {
                    QCOMPARE(fact.second.front().isLetter()
                                 ? Words::square(scene.path->squareAt(scene.frame.tally.depth()), size)
                                 : Words::number(scene.frame.tally.backtracks),
                             fact.second);
                    ++checked;
                }
            }
            if (stop.text.startsWith("Move 7 again"))
                QVERIFY(Explanations::of(scene.frame.nextStep, size)
                            .contains("each of e4, b2, and e1 would have to be next or last"));
        });
        QCOMPARE(checked, knightOrBacktracks.size());
    }

    void theBuiltInLessonIsTheSameInEveryLanguage()
    {
        const Lesson english = LessonFile::builtIn();
        for (const Language language : {Language::Vietnamese, Language::Chinese}) {
            setLanguage(language);
            const Lesson translated = LessonFile::builtIn();
            QVERIFY(translated.stops() == english.stops());
            for (const LessonPlace place : english.stops()) {
                const LessonStop& stop = translated.stopAt(place);
                const LessonStop& original = english.stopAt(place);
                QCOMPARE(translated.parts[place.part].request, english.parts[place.part].request);
                QVERIFY(stop.step == original.step && stop.display == original.display);
                QVERIFY(stop.text != original.text && stop.isQuestion() == original.isQuestion());
            }
        }
    }

    void theTwoColoursCanBeToldApart()
    {
        for (const ColourScheme scheme : {ColourScheme::Light, ColourScheme::Dark, ColourScheme::Print}) {
            const auto& colours = Theme::of(scheme).squareColours;
            QCOMPARE_GE((luminanceOf(colours[0]) + 0.05) / (luminanceOf(colours[1]) + 0.05), 3);
        }
    }

    void anOpenQuestionLooksTheSameWhicheverMoveIsNext()
    {
        const auto slideWith = [](const QByteArray& order, bool showsAnswer) {
            const Lesson lesson = LessonFile::read(R"({"format": "knights-tour-lesson", "version": 1, "parts": [{"run":
                {"rows": 5, "columns": 5, "start": [3, 3], "heuristic": "warnsdorff", "move_order": ")" +
                                                   order + R"("}, "stops":
                [{"step": 1, "text": "?", "answer": "!", "show": ["code", "stack", "tree", "why", "scores", "mistake"]}]}]})");
            PartRun run(lesson.parts[0], {});
            Scene scene = run.sceneOf(lesson.stopAt({0, 0}));
            scene.hidesAnswer = !showsAnswer;
            QImage image(1280, 720, QImage::Format_RGB32);
            QPainter painter(&image);
            SlidePainter(lesson, {{0, 0}, showsAnswer}, scene, ColourScheme::Light, image.size()).draw(painter);
            return image.copy();
        };
        QCOMPARE(slideWith("12345678", false), slideWith("87654321", false));
        QVERIFY(slideWith("12345678", true) != slideWith("87654321", true));
    }

    void aSlideKeepsItsLayoutAndClipsNoText()
    {
        Lesson lesson = LessonFile::read(smallLesson);
        LessonStop& stop = lesson.parts[0].stops[1];
        PartRun run(lesson.parts[0], {});
        for (const QSize page : {QSize(1024, 768), QSize(1920, 1080)}) {
            const SlidePainter first(lesson, {{0, 0}}, run.sceneOf(lesson.stopAt({0, 0})), ColourScheme::Light, page);
            QCOMPARE_GT(first.boardArea().width() * first.boardArea().height(), 0.32 * page.width() * page.height());
            for (const QString& text :
                 {QString("Why?"), QString(1000, u'W'), QString("马").repeated(1000), QString("a\n").repeated(500)}) {
                stop.text = stop.answer = text;
                const SlidePainter question(lesson, {{0, 1}}, run.sceneOf(stop), ColourScheme::Light, page);
                const SlidePainter answer(lesson, {{0, 1}, true}, run.sceneOf(stop), ColourScheme::Light, page);
                QCOMPARE(question.boardArea(), answer.boardArea());
                QCOMPARE(question.panels().size(), 1);
                QCOMPARE(question.panels()[0].area, answer.panels()[0].area);
                const QSizeF room = answer.textArea().size();
                if (!text.contains(u'\n'))
                    QCOMPARE_LE(TextBlock({{text, {}}, {text, {}}}, 40, room).height(), room.height());
            }
        }
    }

    void slidesHaveAPageForEachStopAndEachAnswer()
    {
#ifdef UNDER_WINE
        QSKIP("It reads the PDF with a POSIX program, pdftotext.");
#endif
        const QByteArray bytes = smallLessonWith("It begins.", "<b>Mã</b> &amp; 马");
        const QStringList pages = pagesOf(exported(LessonFile::read(bytes), LessonExport::Form::Slides));
        QCOMPARE(pages.size(), 4);
        QVERIFY(pages[0].startsWith("Backtracking"));
        QVERIFY2(pages[1].contains("<b>Mã</b> &amp;") && pages[1].contains("马") && !pages[1].contains("Tree"),
                 qPrintable(pages[1]));
        QVERIFY(pages[2].contains("A dead end.") && pages[2].contains("Tree") && !pages[2].contains("Take the last") &&
                !pages[2].contains("Step 12"));
        QVERIFY(pages[3].contains("Take the last move back.") && pages[3].contains("Step 12"));
        QVERIFY(test::runTool("pdfinfo", {m_folder.filePath("out.pdf")}).out.contains("960 x 540 pts"));
    }

    void aHandoutIsGreyAndHasItsAnswersAtTheEnd()
    {
#ifdef UNDER_WINE
        QSKIP("It reads the PDF with a POSIX program, pdftotext.");
#endif
        const QString pdf =
            exported(LessonFile::read(smallLessonWith("\"tree\"", R"("tree", "stack", "heat", "colours")")),
                     LessonExport::Form::Handout);
        const QStringList pages = pagesOf(pdf);
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains("A dead end.") && pages[0].contains("move order") &&
                !pages[0].contains("Take the last"));
        QVERIFY(pages[1].contains("Take the last move back."));
        QVERIFY(test::runTool("pdfinfo", {pdf}).out.contains("(A4)"));
        QCOMPARE(test::runTool("pdftoppm", {"-r", "40", "-singlefile", "-png", pdf, m_folder.filePath("page")}).code,
                 0);
        QVERIFY(QImage(m_folder.filePath("page.png")).allGray());
    }

    void aHandoutsTreeHasRoomForItsFigures()
    {
#ifdef UNDER_WINE
        QSKIP("It reads the PDF with a POSIX program, pdftotext.");
#endif
        // The cost of the largest branch at stop 3.4 appears nowhere but in its tree.
        QVERIFY(
            pagesOf(exported(LessonFile::builtIn(), LessonExport::Form::Handout)).join(u' ').contains("16,302,365"));
    }

    void aWebPageHoldsTextAsTextAndEveryStepOfAShortGap()
    {
        Lesson lesson = LessonFile::read(smallLesson);
        lesson.title = "</title><script>alert(1)</script> @@end@@ <!-- pages -->";
        lesson.parts[0].stops.push_back({312, "%1 \"><img src=x>\n\n    indented"});
        lesson.parts[0].stops.push_back({613, "Too far for single steps."});
        const QByteArray html = test::contentsOf(exported(lesson, LessonExport::Form::WebPage));
        QVERIFY(html.contains("&lt;script&gt;alert(1)&lt;/script&gt; @@end@@") && !html.contains("<script>alert") &&
                !html.contains("<img"));
        QVERIFY(html.contains("%1 &quot;&gt;&lt;img src=x&gt;\n\n    indented"));
        QCOMPARE(html.count("step-"), 10 + 299);
        QCOMPARE(html.count("300 steps since the last stop are left out."), 1);
    }

    void noTextIsTooSmallForTheBackRow()
    {
        static const QRegularExpression sizes(R"(matrix.(\S+)|(</g>)|font-size=.(\d+)[^>]*>[^<]*)");
        const Lesson lesson = LessonFile::builtIn();
        int texts = 0;
        playThrough(lesson, {}, [&](LessonPlace place, PartRun& run) {
            const Scene scene = run.sceneAt(lesson.stopAt(place).step, lesson.stopAt(place).display);
            for (const QSize page : {QSize(1024, 768), QSize(1366, 768), QSize(1920, 1080)}) {
                const QStringList shapes = recordSvg([&](QPainter& painter) {
                    SlidePainter(lesson, {place, true}, scene, ColourScheme::Light, page).draw(painter);
                });
                // A tree that does not fit would be drawn without the names of its squares.
                if (scene.display.shows(StopDisplay::Item::Tree)) {
                    const QString start =
                        Words::square(scene.request.puzzle.startOrDefault(), scene.request.puzzle.board.size());
                    QVERIFY2(shapes.join(QString()).contains(u'>' + start + u'<'), qPrintable(Lesson::numberOf(place)));
                }
                double scale = 1;
                for (const QRegularExpressionMatch& match : sizes.globalMatch(shapes.join(QString()))) {
                    if (!match.hasCaptured(3))
                        scale = match.hasCaptured(1) ? match.captured(1).toDouble() : 1;
                    else if (++texts; scale * match.captured(3).toInt() < page.height() / 45.0 - 0.01)
                        QFAIL(qPrintable(Lesson::numberOf(place) + ": " + match.captured(0)));
                }
            }
        });
        QCOMPARE_GT(texts, 1000);
    }

    void aTextKeepsItsIndentationAndEmptyLines()
    {
        QCOMPARE(Words::plainLines("\n  a\r\n\n\tb\a \n"), "  a\n\n    b");
        const auto heightOf = [](const char* text) { return TextBlock({{text, {}}}, 20, {500, 500}).height(); };
        QCOMPARE(heightOf("a\n\nb"), heightOf("a\nx\nb"));
    }

    void aCancelledExportLeavesNoFile()
    {
        for (const auto form : {LessonExport::Form::Slides, LessonExport::Form::Handout, LessonExport::Form::WebPage}) {
            bool isHalfDone = false;
            const LessonExport job{LessonFile::read(smallLesson), form, m_folder.filePath("cancelled")};
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     job.write({[&] { return isHalfDone; }, [&](double) { isHalfDone = true; }}));
            QVERIFY(!QFile::exists(job.path));
        }
    }

    void theCommandConvertsOrSaysWhyNot()
    {
        const auto run = [this](const QString& arguments) { return test::runProgram(m_folder.path(), arguments); };
        QCOMPARE(run("lesson -o built-in.json").code, 0);
        QVERIFY(LessonFile::read(test::contentsOf(m_folder.filePath("built-in.json"))) == LessonFile::builtIn());
        test::written(m_folder.filePath("good.json"), smallLesson);
        for (const QString rest : {"a.pdf", "b.PDF --handout", "c.html --theme dark"}) {
            QCOMPARE(run("lesson good.json -o " + rest).code, 0);
            QCOMPARE_GT(QFileInfo(m_folder.filePath(rest.section(u' ', 0, 0))).size(), 5000);
        }
        test::written(m_folder.filePath("late.json"), smallLessonWith("12", "20000"));
        const test::Exit late = run("lesson late.json -o late.pdf");
        QCOMPARE(late.code, 2);
        QVERIFY(late.error.contains("Part 1 (Five by five), stop 2") && !QFile::exists(m_folder.filePath("late.pdf")));
        for (const char* wrong : {"lesson", "lesson -o a.png", "lesson -o a.html --handout", "check good.json"})
            QCOMPARE(run(wrong).code, 2);
    }
};

KT_TEST(TestLessonFile)
#include "tst_lesson_file.moc"
