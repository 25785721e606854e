#include "app/core/playback/what_if_editor.h"

#include "app/core/document/commands.h"
#include "app/core/wording/cost_text.h"
#include "app/core/wording/words.h"

namespace kt {

WhatIfEditor::WhatIfEditor(TourDocument& document, RunPlayer& player, QObject* parent)
    : QObject(parent), m_document(document), m_player(player)
{
    connect(&player, &RunPlayer::runReplaced, this, &WhatIfEditor::reset);
    connect(&player, &RunPlayer::searchStarted, this, &WhatIfEditor::compareOutcomes);
    // The connection is queued, because the slot may restart the search, which is unsafe while the player is emitting.
    connect(&player, &RunPlayer::caughtUp, this, &WhatIfEditor::tryReplacement, Qt::QueuedConnection);
}

bool WhatIfEditor::canTry(Square square) const
{
    const auto untried = m_player.frame().nextStep.untried();
    return m_document.state().holds<Solving>() && m_player.isSingleSearch() && !m_player.isMoving() &&
           m_player.board().size().area() <= maxSquares && std::ranges::count(untried, square, &Candidate::square) > 0;
}

void WhatIfEditor::tryNext(Square square)
{
    const Frame& frame = m_player.frame();
    if (frame.nextStep.advancesTo(square)) {
        m_player.seek(Goal::step(frame.tally.steps() + 1));
        return;
    }
    const auto isEarlier = [&](const WhatIf& other) { return other.step < frame.tally.steps(); };
    if (std::ranges::count_if(m_player.request().whatIfs, isEarlier) == WhatIf::maxInOneSearch) {
        emit rejected(tr("A search is limited to %1 what-ifs.").arg(WhatIf::maxInOneSearch));
        return;
    }
    const Square knight = m_player.knight().value();
    WhatIf whatIf{frame.tally.steps(), pathAfter(*m_player.path(), 1).added};
    for (const Candidate& candidate : frame.nextStep.candidates) {
        if (candidate.tried || candidate.square == square)
            whatIf.first.push_back(moveBetween(knight, candidate.square).value());
    }
    m_document.execute<TryWhatIf>(whatIf);
}

void WhatIfEditor::replaceMove(MoveNumber move, Square square)
{
    m_replacement = {move, square};
    m_player.seek({Goal::Kind::BeforeLevel, move});
}

void WhatIfEditor::tryReplacement()
{
    if (!m_replacement || m_player.isMoving())
        return;
    const Clue wanted = std::exchange(m_replacement, std::nullopt).value();
    if (m_player.length() + 1 == wanted.number && canTry(wanted.square))
        tryNext(wanted.square);
}

void WhatIfEditor::clear()
{
    if (!m_document.state().whatIfs().empty())
        m_document.execute<ClearWhatIfs>();
}

void WhatIfEditor::reset()
{
    m_replacement.reset();
    m_outcomes.reset();
    m_comparing.cancel();
}

void WhatIfEditor::compareOutcomes()
{
    if (m_player.isRace() || m_player.request().whatIfs.empty() || m_player.isWalk())
        return;

    const auto compare = [request = m_player.request()](const Monitor& monitor) {
        const auto costWith = [&](const WhatIfs& whatIfs) {
            const ExplainResult result =
                explain({request.puzzle, request.strategy, {.time = Seconds(10)}, whatIfs}, monitor);
            const auto* explanation = std::get_if<Explanation>(&result);
            return explanation ? std::optional(explanation->total) : std::nullopt;
        };
        return Outcomes{costWith(request.whatIfs), costWith({})};
    };
    m_comparing.start(compare, this, [this](const Outcomes& outcomes) {
        m_outcomes = outcomes;
        emit changed();
    });
}

QString WhatIfEditor::comparison() const
{
    const Request request = m_player.request();
    if (request.whatIfs.empty() || !m_player.isSingleSearch())
        return {};
    const WhatIf& last = request.whatIfs.back();
    QString question = tr("What if move %1 goes to %2?")
                           .arg(Words::number(last.move()),
                                Words::square(last.square(request.puzzle.start.value()), request.puzzle.board.size()));
    if (!m_outcomes)
        return question;
    const auto worded = [](const std::optional<Cost>& cost) {
        return cost ? CostText::backtracks(*cost) : tr("too many backtracks to estimate");
    };
    return Words::sentences(question, tr("Then the search takes %1; without the what-if, it takes %2.")
                                          .arg(worded(m_outcomes->with), worded(m_outcomes->without)));
}

} // namespace kt
