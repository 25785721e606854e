// The libFuzzer target for everything that reads a user's file or text.

#include "app/core/document/opening.h"
#include "app/core/document/request_check.h"
#include "app/core/io/decoding.h"
#include "app/core/io/failure.h"
#include "app/core/wording/rule_text.h"
#include "app/core/wording/verdicts.h"
#include "app/features/code/line_steps.h"
#include "app/features/diagnosis/log_input.h"
#include "app/features/diagnosis/log_text.h"
#include "app/features/lessons/lesson_file.h"
#include "app/features/lessons/part_run.h"
#include "solver/board/notation.h"
#include "solver/diagnosis/diagnosis.h"
#include "solver/formats/move_order_text.h"
#include "solver/solve.h"
#include "solver/worker/worker.h"
#include "tests/tools/fuzz_target.h"

#include <cstdlib>

namespace {

using namespace kt;

/// Whatever is written must open, and mean the same.
bool survivesSaving(const DocumentState& state)
{
    std::string text;
    DocumentJson(state, {}, RunRecord{.path = state.path()}).write(appendingTo(text));
    try {
        const auto again = openText(QByteArray::fromStdString(text), {}, {}).state.checked();
        return state.checked()->judgement.visited == 0 ||
               (again && again->judgement.verdict == state.checked()->judgement.verdict);
    } catch (const Failure&) {
        return false;
    }
}

/// Takes the first steps of a saved search as the window would, with every view asking for its part of the frame.
void play(const OpenedDocument& opened)
{
    constexpr int maxSquares = 400;
    constexpr StepCount maxSteps = 2000;
    const auto* solving = std::get_if<Solving>(&opened.state.content);
    Request request = opened.state.runRequest();
    request.limits.steps = maxSteps;
    if (!solving || problemWith(request) || request.puzzle.board.size().area() > maxSquares)
        return;
    Worker worker;
    QObject::connect(&worker, &Worker::failed, [](RunId, const std::exception_ptr& error) {
        try {
            std::rethrow_exception(error);
        } catch (const BadScore&) {
            // A rule may divide 0 by 0. Any other exception ends the process.
        }
    });
    worker.begin({}, {request, solving->proofs == Proofs::Ignore ? Proofs::Ignore : Proofs::Quick});
    for (const StepCount step : {std::min(opened.position.step, maxSteps), StepCount{1}})
        worker.moveTowards({}, {Goal::step(step), opened.position.toursAllowed, {.stack = true, .tree = true}});
}

/// A lesson that is read must be saved without loss, and give a frame for each of its early stops.
bool isSoundAsLesson(const QByteArray& bytes)
{
    constexpr StepCount lastStepPlayed = 2000;
    const Lesson lesson = LessonFile::read(bytes);
    const Stopwatch stopwatch;
    try {
        playThrough(lesson, {[&] { return stopwatch.elapsed() > Seconds(0.2); }}, [&](LessonPlace place, PartRun& run) {
            const LessonStop& stop = lesson.stopAt(place);
            const Scene scene = run.sceneAt(std::min(stop.step, lastStepPlayed), stop.display);
            if (scene.frame.lastStep)
                LineSteps::at(stop.display.line, scene.frame, *scene.path, scene.request, stop.display.form);
        });
    } catch (const Cancelled&) {
        // It has had its time.
    }
    return LessonFile::read(LessonFile::bytesOf(lesson)) == lesson;
}

/// Whatever is concluded from a log must have its sentences, and must play to its end and back.
void playLog(LogReport report)
{
    const auto log = std::make_shared<const LogReport>(std::move(report));
    const LogText text(*log);
    const LogOutlook outlook = outlookOf(*log, Budget({.time = Seconds(0.05)}, {}));
    if ((QStringList{text.whatHappened()} + text.advice() + text.outlook(outlook)).contains(QString()))
        std::abort();
    const auto run = logRun(log);
    for (const Goal goal : {Goal::end(), Goal{Goal::Kind::PreviousDeadEnd}, Goal::step(1)}) {
        run->moveTowards({goal});
        run->takeFrame({.stack = true});
    }
}

} // namespace

/// A formula without an error must rank the squares or name one that it cannot, and an error must lie within it.
bool isSoundAsRule(const std::string& formula)
{
    if (const auto error = errorIn(formula))
        return error->position >= 0 && error->position <= std::ssize(formula) && !RuleText::error(*error).isEmpty();
    try {
        return solve({{Board({5, 5})}, {Rule{formula}}, {.steps = 60}}).tally.steps() >= 25;
    } catch (const BadScore& error) {
        return error.size.contains(error.square);
    }
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const auto moves = readMoveOrder({data, size});
    const auto* reading = std::get_if<MoveOrderReading>(&moves);
    const auto sizes = parseSizes({data, size});
    if (!isSoundAsRule({data, size}) || (reading && reading->order != MoveOrder::parse(reading->order.toString())) ||
        (sizes && sizes != parseSizes(textOfSizes(*sizes))))
        std::abort();
    try {
        if (const QByteArray bytes(data, static_cast<qsizetype>(size)); isLessonFile(bytes) && !isSoundAsLesson(bytes))
            std::abort();
        const auto decoded = toPlainText(decodeText({data, static_cast<qsizetype>(size)}).text.toStdU32String());
        const PlainText text = decoded.index() == 0 ? std::get<PlainText>(decoded) : PlainText();
        const auto clues = readClues(text);
        if (const auto* grid = std::get_if<ClueGrid>(&clues)) {
            if (!std::ranges::all_of(grid->clues, [&](const Clue& clue) { return grid->board.isFree(clue.square); }))
                std::abort();
        }
        if (const auto masks = readBoard(text); masks.index() == 0) {
            for (const BoardMask& mask : std::get<0>(masks)) {
                if (!mask.board.isFree(mask.start.value_or(mask.board.firstFree().value())))
                    std::abort();
            }
        }
        if (const QByteArray bytes(data, static_cast<qsizetype>(size)); isCallLog(bytes))
            playLog(LogInput::checkText(bytes, {Board({3 + static_cast<int>(size % 3), 4})}, {}));
        const auto given = size % 5 == 0 ? std::optional(BoardSize{3, 4}) : std::nullopt;
        const OpenedDocument opened = openText(QByteArray(data, static_cast<qsizetype>(size)), {}, {}, given);
        play(opened);
        for (const auto& checked : opened.readings) {
            const bool isFaulty = checked->path->length() < checked->judgement.visited;
            if (isFaulty != checked->judgement.fault.has_value() ||
                Verdicts::inFull(checked->judgement, checked->reading).isEmpty())
                std::abort();
            diagnose(checked->asOutput(Ending::Open), Budget({.time = Seconds(0.1)}, {}));
            if (!checked->reading.tour.trace.empty() && checked->path->size().area() <= LogChecker::maxSquares)
                playLog(checkTrace(checked->reading.tour, checked->reading.origin, Ending::Open));
        }
        if (!opened.readings.empty() &&
            !survivesSaving(DocumentState::ofReading(opened.state.request, opened.readings)))
            std::abort();
    } catch (const Failure&) {
        // A refusal is a right answer to most of what the fuzzer makes.
    }
    return 0;
}
