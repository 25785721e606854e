#include "app/core/document/commands.h"

#include "app/core/wording/notation.h"
#include "solver/problem/conflict.h"

namespace kt {
namespace {

/// The position at which a new search is shown, with the knight on its start square.
constexpr RunPosition firstStep{1};

/// Finds the square with the same name after a resize. Chess names count rows from the bottom, others from the top.
std::optional<Square> squareOfSameName(Square square, BoardSize before, BoardSize after)
{
    const bool isChess = notation().usesChessNames(before);
    const Square same{square.row + (isChess ? after.rows - before.rows : 0), square.column};
    return isChess == notation().usesChessNames(after) && after.contains(same) ? std::optional(same) : std::nullopt;
}

} // namespace

DocumentCommand::DocumentCommand(TourDocument& document, const char* name)
    : QUndoCommand(QString::fromUtf8(name)), m_document(document)
{
}

bool DocumentCommand::discardsWork() const
{
    const DocumentChange& wanted = m_changes.front();
    const bool cutsPath = before().holds<HandMadePath>() &&
                          (wanted.content || (wanted.pathEdit && wanted.pathEdit->kept < before().path()->length()));
    return wanted.id || cutsPath;
}

void DocumentCommand::show(Content content, RunPosition position)
{
    change().content = std::move(content);
    m_position = position;
}

void DocumentCommand::restartIfSolving()
{
    if (before().holds<Solving>())
        show(Solving(), firstStep);
}

void DocumentCommand::editPath(PathEdit edit, StepCount step)
{
    if (before().holds<HandMadePath>()) {
        change().pathEdit = std::move(edit);
        m_position = RunPosition{step};
        return;
    }
    const std::shared_ptr<Trail> path = before().path()->clone();
    path->apply(edit);
    show(HandMadePath{path}, {step});
}

void DocumentCommand::adopt(const Puzzle& puzzle)
{
    change().start = puzzle.start;
    change().ending = puzzle.ending;
    change().conditions = puzzle.conditions;
}

void DocumentCommand::becomeNewDocument()
{
    change().id = DocumentId{++m_document.m_serial};
    change().revision = Revision::Untouched;
}

Revision DocumentCommand::nextRevision()
{
    return Revision{++m_document.m_serial};
}

void DocumentCommand::markAsEdited()
{
    change().revision = nextRevision();
}

Choices& DocumentCommand::choices()
{
    return change().choices.emplace(before().choices);
}

void DocumentCommand::absorb(const DocumentCommand& next)
{
    m_changes.insert(m_changes.begin(), next.m_changes.begin(), next.m_changes.end());
}

StartSearch::StartSearch(TourDocument& document, const Request& request, Proofs proofs)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Start Search"))
{
    // A search picked from a comparison of strategies may be for another puzzle. It then starts a new document.
    if (request.puzzle.board != before().board() || request.puzzle.fixedMoves() != document.puzzle().fixedMoves()) {
        change().board = request.puzzle.board;
        becomeNewDocument();
        markAsEdited();
    }
    adopt(request.puzzle);
    change().strategy = request.strategy;
    change().rival = request.rival;
    change().tool = Tool::Search;
    show(Solving{proofs}, firstStep);
}

TryWhatIf::TryWhatIf(TourDocument& document, const WhatIf& whatIf)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "What If"))
{
    WhatIfs whatIfs = before().whatIfs();
    std::erase_if(whatIfs, [&](const WhatIf& other) { return other.step >= whatIf.step; });
    whatIfs.push_back(whatIf);
    markAsEdited();
    show(Solving{std::get<Solving>(before().content).proofs, {}, whatIfs},
         {whatIf.step + 1, document.position().toursAllowed});
}

ClearWhatIfs::ClearWhatIfs(TourDocument& document)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Clear the What-Ifs"))
{
    markAsEdited();
    show(Solving{std::get<Solving>(before().content).proofs},
         {before().whatIfs().front().step, document.position().toursAllowed});
}

ResizeBoard::ResizeBoard(TourDocument& document, BoardSize size)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Resize Board"))
{
    becomeNewDocument();
    choices().size = size;
    change().board = Board(size);
    change().conditions = Conditions{.symmetry = document.puzzle().conditions.symmetry};

    constexpr int maxToStep = DocumentState::maxSquaresToStep;
    Strategy strategy = before().request.strategy;
    const bool becomesHuge = size.area() > maxToStep && before().board().size().area() <= maxToStep;
    if (becomesHuge && strategy.method == Method()) {
        strategy.method = Constructing();
        change().isAutoForcedBySize = true;
    } else if (size.area() <= maxToStep && before().isAutoForcedBySize) {
        if (std::holds_alternative<Constructing>(strategy.method))
            strategy.method = Method();
        change().isAutoForcedBySize = false;
    }
    change().strategy = strategy;

    const auto start = squareOfSameName(document.puzzle().startOrDefault(), before().board().size(), size);
    const Request request{{*change().board, start, document.puzzle().ending, *change().conditions}, strategy};
    const bool restartsSearch = before().holds<Solving>() && start && request.methodApplies() &&
                                !conflictIn(request.puzzle) &&
                                !Existence(request.puzzle.board, {}).against(request.puzzle);
    change().start = restartsSearch ? *start : Square{};
    if (restartsSearch)
        restartIfSolving();
    else
        show(EmptyBoard());
}

SetEnding::SetEnding(TourDocument& document, Ending ending)
    : DocumentCommand(document, ending == Ending::Closed ? QT_TRANSLATE_NOOP("DocumentCommand", "Ask for a Closed Tour")
                                                         : QT_TRANSLATE_NOOP("DocumentCommand", "Ask for Any Tour"))
{
    choices().ending = ending;
    change().ending = ending;
    change().conditions = document.puzzle().conditions;
    if (ending == Ending::Open)
        change().conditions->symmetry = Symmetry::None;
    restartIfSolving();
}

SetStrategy::SetStrategy(TourDocument& document, const Strategy& strategy)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Change Strategy"))
{
    change().strategy = strategy;
    restartIfSolving();
}

ChooseStrategy::ChooseStrategy(TourDocument& document, const Strategy& strategy) : SetStrategy(document, strategy)
{
    choices().adoptChange(before().request.strategy, strategy);
}

ResetOptions::ResetOptions(TourDocument& document) : SetStrategy(document, {document.request().strategy.method})
{
    choices().strategy = {before().choices.strategy.method};
}

AllowBacktracking::AllowBacktracking(TourDocument& document)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Backtrack from Here"))
{
    change().strategy = before().request.strategy;
    change().strategy->isWalk = false;
    show(Solving{.whatIfs = before().whatIfs()}, document.position());
}

SetRival::SetRival(TourDocument& document, const std::optional<Strategy>& rival)
    : DocumentCommand(document, rival ? QT_TRANSLATE_NOOP("DocumentCommand", "Race")
                                      : QT_TRANSLATE_NOOP("DocumentCommand", "End the Race"))
{
    change().rival = rival;
    restartIfSolving();
    if (!rival || before().canRace())
        return;
    // The current settings do not allow a race (two searches side by side), so they are changed to ones that do.
    change().tool = Tool::Search;
    change().conditions = document.puzzle().conditions;
    change().conditions->symmetry = Symmetry::None;
    change().strategy = before().request.strategy;
    if (!change().strategy->searchRules())
        change().strategy->method = Searching();
    if (before().path() || before().log())
        show(EmptyBoard());
}

SwitchTool::SwitchTool(TourDocument& document, Tool tool)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Switch Tool"))
{
    change().tool = tool;
    if (tool != Tool::Search && (before().holds<Solving>() || before().log()))
        show(EmptyBoard());
    // If the board shows a pasted grid with missing numbers, the first move by hand would erase the grid. So its
    // numbers become clues (move numbers that the tour must match).
    const auto checked = before().checked();
    if (const auto puzzle = checked && tool == Tool::Hand ? checked->asPuzzle() : std::nullopt) {
        adopt(*puzzle);
        show(EmptyBoard());
    }
}

ShowTour::ShowTour(TourDocument& document, const std::shared_ptr<const Tour>& tour)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Next Tour"))
{
    show(Solving{.tour = tour}, {tour->length()});
}

ClearPath::ClearPath(TourDocument& document)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Clear the Path"))
{
    if (before().holds<HandMadePath>())
        markAsEdited();
    show(EmptyBoard());
}

MoveKnight::MoveKnight(TourDocument& document, Square square, const HandGame& game)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Move the Knight"))
{
    markAsEdited();
    if (const MoveNumber shown = document.shownLength(); shown > 0) {
        editPath({shown, {moveBetween(before().path()->squareAt(shown), square).value()}}, shown + 1);
        ++change().game.emplace(game.continuedFrom(shown)).length;
        return;
    }
    change().game = {.id = *change().revision, .beganHere = true, .length = 1};
    change().start = square;
    show(HandMadePath{std::make_shared<Trail>(before().board().size(), std::span(&square, 1))}, firstStep);
}

FinishPath::FinishPath(TourDocument& document, const Tour& tour, const HandGame& game)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Finish the Tour"))
{
    markAsEdited();
    MoveNumber kept = 1;
    while (kept < document.shownLength() && tour.squareAt(kept + 1) == before().path()->squareAt(kept + 1))
        ++kept;
    editPath(pathAfter(tour, kept), kept);
    HandGame& finished = change().game.emplace(game.continuedFrom(kept));
    finished.finishedFrom = finished.finishedFrom.value_or(kept);
    finished.movesTakenBack = document.shownLength() - kept;
}

ToggleSquare::ToggleSquare(TourDocument& document, Square square, Stroke stroke)
    : DocumentCommand(document, document.board().isFree(square) ? QT_TRANSLATE_NOOP("DocumentCommand", "Block Squares")
                                                                : QT_TRANSLATE_NOOP("DocumentCommand", "Free Squares")),
      m_stroke(stroke)
{
    markAsEdited();
    change().toggled = {square};
    // A hand-made path is kept, up to the move before the square that is being blocked.
    const auto path = before().holds<HandMadePath>() ? before().path() : nullptr;
    if (!path || path->numberAt(square) == 1) {
        show(EmptyBoard());
        return;
    }
    const MoveNumber kept = path->numberAt(square) == 0 ? path->length() : path->numberAt(square) - 1;
    editPath({kept, {}}, std::min(kept, document.shownLength()));
}

bool ToggleSquare::mergeWith(const QUndoCommand* next)
{
    const auto& toggle = dynamic_cast<const ToggleSquare&>(*next);
    if (toggle.m_stroke == m_stroke)
        absorb(toggle);
    return toggle.m_stroke == m_stroke;
}

FreeAllSquares::FreeAllSquares(TourDocument& document)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Free All Squares"))
{
    markAsEdited();
    change().board = Board(before().board().size());
    if (before().holds<HandMadePath>())
        editPath({before().path()->length(), {}}, document.shownLength());
    else
        show(EmptyBoard());
}

SelectReading::SelectReading(TourDocument& document, std::size_t index)
    : DocumentCommand(document, QT_TRANSLATE_NOOP("DocumentCommand", "Change the Reading"))
{
    const auto* written = std::get_if<WrittenPath>(&before().content);
    DocumentState after =
        written ? DocumentState::ofReading(before().request, written->readings, index)
                : DocumentState::ofMask(before().request, std::get<EmptyBoard>(before().content).masks, index);
    if (written)
        std::get<WrittenPath>(after.content).isChosen = true;
    becomeNewDocument();
    change().board = after.board();
    adopt(after.request.puzzle);
    show(after.content, {written ? after.path()->length() : 0});
}

ReplaceDocument::ReplaceDocument(TourDocument& document, Source source, const DocumentState& state,
                                 RunPosition position)
    : DocumentCommand(document, nameOf(source))
{
    becomeNewDocument();
    change().board = state.board();
    adopt(state.request.puzzle);
    change().strategy = state.request.strategy;
    change().rival = state.request.rival;
    change().tool = state.holds<HandMadePath>() ? Tool::Hand : state.tool;
    change().isAutoForcedBySize = false;
    change().game = {.id = nextRevision()};
    show(state.content, position);
}

const char* ReplaceDocument::nameOf(Source source)
{
    switch (source) {
    case Source::File: return QT_TRANSLATE_NOOP("DocumentCommand", "Open a File");
    case Source::Clipboard: return QT_TRANSLATE_NOOP("DocumentCommand", "Paste");
    case Source::Diagnosis: return QT_TRANSLATE_NOOP("DocumentCommand", "Watch a Program");
    case Source::Log: return QT_TRANSLATE_NOOP("DocumentCommand", "Check a Call Log");
    case Source::Example: break;
    }
    return QT_TRANSLATE_NOOP("DocumentCommand", "Open an Example");
}

} // namespace kt
