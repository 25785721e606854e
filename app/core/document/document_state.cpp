#include "app/core/document/document_state.h"

namespace kt {

HandGame HandGame::continuedFrom(MoveNumber kept) const
{
    HandGame game = *this;
    game.undos += std::max(0, length - kept);
    game.length = kept;
    game.movesTakenBack = 0;
    if (finishedFrom >= kept)
        game.finishedFrom.reset();
    return game;
}

Request Choices::request() const
{
    const bool needsAuto = size.area() > DocumentState::maxSquaresToStep && strategy.method == Method();
    return {{Board(size), Square{}, ending}, needsAuto ? strategy.with(Constructing()) : strategy};
}

void Choices::adoptChange(const Strategy& before, const Strategy& after)
{
    const auto adopt = [&](auto setting) {
        if (before.*setting != after.*setting)
            strategy.*setting = after.*setting;
    };
    adopt(&Strategy::method);
    adopt(&Strategy::moveOrder);
    adopt(&Strategy::prune);
    adopt(&Strategy::seed);
    adopt(&Strategy::isWalk);
}

DocumentState DocumentState::ofReading(const Request& settings, CheckedTours readings, std::size_t taken)
{
    DocumentState state{settings};
    const CheckedTour& checked = *readings[taken];
    state.request.puzzle.board = checked.reading.tour.board;
    state.request.puzzle.start = checked.path->length() > 0 ? checked.path->squareAt(1) : Square{};
    state.request.rival.reset();
    state.content = WrittenPath{std::move(readings), taken};
    return state;
}

DocumentState DocumentState::ofMask(const Request& settings, std::vector<BoardMask> masks, std::size_t taken)
{
    const BoardMask& mask = masks[taken];
    const Puzzle puzzle{mask.board, mask.start.value_or(mask.board.firstFree().value()), settings.puzzle.ending};
    return {{puzzle, settings.strategy}, EmptyBoard{std::move(masks), taken}};
}

DocumentState DocumentState::ofPuzzle(const Request& settings, const Puzzle& puzzle)
{
    return {{puzzle, settings.strategy}, EmptyBoard(), Tool::Hand};
}

const BoardMask* DocumentState::mask() const
{
    const auto* empty = std::get_if<EmptyBoard>(&content);
    return empty && !empty->masks.empty() && empty->masks[empty->taken].board == board() ? &empty->masks[empty->taken]
                                                                                         : nullptr;
}

bool DocumentState::canRace() const
{
    return tool == Tool::Search && !path() && !log() && request.searchRules() &&
           board().size().area() <= maxSquaresToRace && request.puzzle.conditions.symmetry == Symmetry::None;
}

Request DocumentState::runRequest() const
{
    Request run = request;
    run.whatIfs = whatIfs();
    if (isRace())
        run.rival->seed = run.strategy.seed;
    else
        run.rival.reset();
    return run;
}

std::shared_ptr<const CheckedTour> DocumentState::checked() const
{
    const auto* written = std::get_if<WrittenPath>(&content);
    return written ? written->readings[written->taken] : nullptr;
}

std::shared_ptr<const LogReport> DocumentState::log() const
{
    const auto* logged = std::get_if<LoggedSearch>(&content);
    return logged ? logged->report : nullptr;
}

std::shared_ptr<const Trail> DocumentState::path() const
{
    if (const auto* handMade = std::get_if<HandMadePath>(&content))
        return handMade->path;
    return checked() ? checked()->path : nullptr;
}

} // namespace kt
