#include "app/core/document/board_editor.h"

#include "app/core/document/condition_commands.h"
#include "app/core/document/seeds.h"
#include "app/core/wording/condition_text.h"
#include "app/core/wording/words.h"
#include "solver/starts.h"

namespace kt {

BoardEditor::BoardEditor(TourDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    // Any command cancels the choice of a random start, so that a late result cannot override what the user did.
    connect(&document.history(), &QUndoStack::indexChanged, &m_randomStartJob, &LatestJob::cancel);
    connect(&m_randomStartJob, &Job::failed, this, &BoardEditor::rejected);
}

void BoardEditor::confirmDiscard(bool wouldLoseWork, const std::function<void()>& proceed)
{
    if (wouldLoseWork && m_document.hasUnsavedWork() && m_discardGuard)
        m_discardGuard(proceed);
    else
        proceed();
}

template <class Command, class... Arguments>
void BoardEditor::execute(const Arguments&... arguments)
{
    // A temporary command tells whether work would be lost. The real one is made only after the user has agreed,
    // because the document may change while the user is being asked.
    confirmDiscard(Command(m_document, arguments...).discardsWork(), [=, this] {
        m_document.execute<Command>(arguments...);
        if (m_document.state().holds<Solving>())
            emit started();
    });
}

void BoardEditor::activate(Square square)
{
    if (m_document.tool() == Tool::Block)
        toggle(square);
    else if (m_document.tool() == Tool::Search)
        startAt(square);
    else
        moveKnight(square);
}

void BoardEditor::toggle(Square square)
{
    m_stroke = Stroke{static_cast<std::uint64_t>(m_stroke) + 1};
    m_strokeBlocks = m_document.board().isFree(square);
    strokeOver(square);
}

void BoardEditor::dragOver(Square square)
{
    if (m_document.tool() == Tool::Block && m_document.board().isFree(square) == m_strokeBlocks)
        strokeOver(square);
}

void BoardEditor::strokeOver(Square square)
{
    const std::vector<Clue> fixed = m_document.puzzle().fixedMoves();
    if (const auto clue = std::ranges::find(fixed, square, &Clue::square); m_strokeBlocks && clue != fixed.end())
        emit rejected(ConditionText::rule(*clue, m_document.board().size()));
    else if (m_strokeBlocks && m_document.board().freeCount() == 1)
        emit rejected(tr("At least one square must stay free."));
    else
        execute<ToggleSquare>(square, m_stroke);
}

HandGame& BoardEditor::latestGame()
{
    if (m_latestGame.id != m_document.state().game.id)
        m_latestGame = m_document.state().game;
    return m_latestGame;
}

template <class Command, class Argument>
void BoardEditor::continueGame(const Argument& argument)
{
    HandGame game = latestGame();
    // `finishedFrom` is the move after which the program finished the tour. Undo changes it, so use the document's.
    game.finishedFrom = m_document.state().game.finishedFrom;
    m_document.execute<Command>(argument, game);
    m_latestGame = m_document.state().game;
}

void BoardEditor::moveBy(Move move)
{
    const MoveNumber shown = m_document.shownLength();
    if (shown == 0) {
        emit rejected(tr("Place the knight first: click a square."));
        return;
    }
    const BoardSize size = m_document.board().size();
    const Square from = m_document.state().path()->squareAt(shown);
    if (size.contains(from + offsetOf(move)))
        moveKnight(from + offsetOf(move));
    else
        emit rejected(tr("From %1, move %2 would leave the board.")
                          .arg(Words::square(from, size))
                          .arg(static_cast<int>(move) + 1));
}

void BoardEditor::moveKnight(Square square)
{
    const BoardSize size = m_document.board().size();
    const auto path = m_document.state().path();
    const MoveNumber shown = m_document.shownLength();
    if (!m_document.board().isFree(square)) {
        emit rejected(tr("%1 is blocked.").arg(Words::square(square, size)));
    } else if (size.area() > maxSquaresByHand) {
        emit rejected(tr("Tours by hand are limited to %1 squares.").arg(Words::number(maxSquaresByHand)));
    } else if (shown > 0 && path->numberAt(square) != 0 && path->numberAt(square) <= shown) {
        emit rejected(tr("%1 has already been visited. Use Undo to go back.").arg(Words::square(square, size)));
    } else if (shown > 0 && !isKnightMove(path->squareAt(shown), square)) {
        emit rejected(tr("%1 is not a knight's move from %2.")
                          .arg(Words::square(square, size), Words::square(path->squareAt(shown), size)));
    } else if (const auto clue = m_document.puzzle().forbids(shown + 1, square)) {
        emit rejected(ConditionText::rule(*clue, size));
    } else {
        continueGame<MoveKnight>(square);
    }
}

void BoardEditor::freeAll()
{
    if (m_document.board().hasBlocked())
        m_document.execute<FreeAllSquares>();
}

void BoardEditor::clearPath()
{
    if (!m_document.state().holds<EmptyBoard>())
        m_document.execute<ClearPath>();
}

void BoardEditor::setTool(Tool tool)
{
    if (tool != m_document.tool())
        m_document.execute<SwitchTool>(tool);
}

void BoardEditor::selectReading(std::size_t index)
{
    const auto* written = std::get_if<WrittenPath>(&m_document.state().content);
    const auto* empty = std::get_if<EmptyBoard>(&m_document.state().content);
    if ((written && (index != written->taken || written->alternative()) && index < written->readings.size()) ||
        (m_document.state().mask() && index != empty->taken && index < empty->masks.size()))
        execute<SelectReading>(index);
}

void BoardEditor::finishWith(const Tour& tour)
{
    continueGame<FinishPath>(tour);
}

void BoardEditor::resize(BoardSize size)
{
    if (size != m_document.board().size())
        execute<ResizeBoard>(size);
}

void BoardEditor::setEnding(Ending ending)
{
    if (ending != m_document.puzzle().ending)
        execute<SetEnding>(ending);
}

void BoardEditor::chooseStrategy(const Strategy& strategy)
{
    if (strategy != m_document.request().strategy)
        execute<ChooseStrategy>(strategy);
}

void BoardEditor::resetOptions()
{
    execute<ResetOptions>();
}

void BoardEditor::useAuto()
{
    execute<SetStrategy>(m_document.request().strategy.with(Constructing()));
}

void BoardEditor::setRival(const Strategy& rival)
{
    if (!m_document.state().isRace() || rival != m_document.request().rival)
        execute<SetRival>(rival);
}

void BoardEditor::setRacing(bool racing)
{
    if (racing == m_document.state().isRace())
        return;
    if (!racing) {
        execute<SetRival>(std::nullopt);
    } else if (m_document.board().size().area() > DocumentState::maxSquaresToRace) {
        emit rejected(tr("A race is limited to %1 squares.").arg(Words::number(DocumentState::maxSquaresToRace)));
    } else {
        // By default the second search uses Warnsdorff's rule, or a variant of it if the first search uses that rule.
        Strategy rival = m_document.request().strategy;
        const Method warnsdorff = Searching{Heuristic::Warnsdorff};
        rival.method = rival.method == warnsdorff ? Searching{Heuristic::WarnsdorffEdge} : warnsdorff;
        setRival(m_document.request().rival.value_or(rival));
    }
}

QString BoardEditor::conflictWith(std::optional<Square> start, const Conditions& conditions) const
{
    const Puzzle puzzle{m_document.board(), start, m_document.puzzle().ending, conditions};
    const auto conflict = conflictIn(puzzle);
    return conflict ? ConditionText::conflict(*conflict, puzzle) : QString();
}

void BoardEditor::setEnd(std::optional<Square> end)
{
    const QString problem = end ? conflictWith(std::nullopt, {end, m_document.puzzle().conditions.clues}) : QString();
    if (problem.isEmpty())
        execute<SetEnd>(end);
    else
        emit rejected(problem);
}

QString BoardEditor::setClue(Square square, std::optional<MoveNumber> number)
{
    const Conditions& present = m_document.puzzle().conditions;
    // A clue (a required move number) on the user's start square must be 1, so the start is included in the check.
    const auto start =
        m_document.state().startsOn(square) && !present.clueOn(square) ? std::optional(square) : std::nullopt;
    QString problem =
        number ? conflictWith(start, SetClue::appliedTo({present.end, present.clues}, square, number)) : QString();
    if (problem.isEmpty() && number != present.clueOn(square))
        execute<SetClue>(square, number);
    return problem;
}

void BoardEditor::setSymmetry(Symmetry symmetry)
{
    if (symmetry != m_document.puzzle().conditions.symmetry)
        execute<SetSymmetry>(symmetry);
}

void BoardEditor::clearConditions()
{
    if (m_document.puzzle().conditions.any())
        execute<ClearConditions>();
}

void BoardEditor::showAnswer()
{
    const auto checked = m_document.state().checked();
    if (checked ? checked->asPuzzle().has_value() : !m_document.puzzle().conditions.clues.empty())
        execute<ShowAnswer>();
}

void BoardEditor::start(const Request& request, Proofs proofs)
{
    if (const auto conflict = conflictIn(request.puzzle))
        emit rejected(ConditionText::conflict(*conflict, request.puzzle));
    else
        execute<StartSearch>(request, proofs);
}

void BoardEditor::startAt(Square square)
{
    Request request = m_document.request();
    request.puzzle = request.puzzle.startingAt(square);
    start(request);
}

void BoardEditor::startAgain()
{
    Request request = m_document.request();
    if (const auto* solving = std::get_if<Solving>(&m_document.state().content)) {
        start(request, solving->proofs);
    } else if (request.puzzle.board.freeCount() == 0) {
        emit rejected(tr("At least one square must stay free."));
    } else {
        // The user clicked no square. If there are clues but none fixes move 1, the solver chooses the start.
        if (request.puzzle.conditions.leaveStartOpen())
            request.puzzle.start.reset();
        request.puzzle = request.puzzle.startingWhereAllowed();
        start(request);
    }
}

void BoardEditor::startAtRandom()
{
    Request request = m_document.request();
    request.strategy.seed = freshSeed();
    const auto draw = [request](const Monitor& monitor) {
        Request drawn = request;
        const Puzzle& puzzle = request.puzzle;
        const auto start = randomStart(puzzle, request.strategy.seed, Budget({.time = Seconds(5)}, monitor));
        // If no suitable start was found, any allowed square is used, so that the run can show why it fails.
        const bool applies = start && appliesTo(request.strategy.method, puzzle.board.size(), *start);
        drawn.puzzle = applies ? puzzle.startingAt(*start) : puzzle.startingAt({}).startingWhereAllowed();
        return drawn;
    };
    // With blocked squares or conditions, choosing a start can be slow, so it is done in the background. Otherwise it
    // is done at once, so that the search has started before the next key press.
    if (request.puzzle.board.hasBlocked() || request.puzzle.conditions.any())
        m_randomStartJob.start(draw, this, [this](const Request& drawn) { start(drawn); });
    else
        start(draw({}));
}

void BoardEditor::searchAnyway()
{
    Request request = m_document.request();
    if (!request.searchRules())
        request.strategy.method = Searching();
    request.puzzle.start = request.puzzle.startOrDefault();
    start(request, Proofs::Ignore);
}

void BoardEditor::allowBacktracking()
{
    execute<AllowBacktracking>();
}

void BoardEditor::replace(ReplaceDocument::Source source, const OpenedDocument& opened,
                          const std::function<void()>& then)
{
    confirmDiscard(true, [=, this] {
        m_document.execute<ReplaceDocument>(source, opened.state, opened.position);
        then();
    });
}

void BoardEditor::recover(const OpenedDocument& copy, const QString& path, const std::function<void()>& then)
{
    // The last moves are replayed so that they can be undone. Each copies the whole path, so their number is limited.
    constexpr MoveNumber maxMovesToRepeat = 200;
    const auto moves = copy.state.holds<HandMadePath>() ? copy.state.path() : nullptr;
    const MoveNumber length = moves ? moves->length() : 0;
    const MoveNumber kept = std::max(1, length - maxMovesToRepeat);
    OpenedDocument base = copy;
    if (moves) {
        base.state.content = HandMadePath{std::make_shared<Trail>(moves->size(), moves->firstSquares(kept))};
        base.position = {kept};
    }
    replace(ReplaceDocument::Source::File, base, [=, this] {
        m_document.markRecovered(path);
        for (MoveNumber move = kept + 1; move <= length; ++move)
            continueGame<MoveKnight>(moves->squareAt(move));
        then();
    });
}

} // namespace kt
