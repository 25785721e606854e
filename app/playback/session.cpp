#include "app/playback/session.h"

#include "solver/construct/solve.h"

namespace kt {

using Showing = Document::Showing;

class Session::Edit final : public QUndoCommand {
public:
    Edit(Session& session, Document after, int stroke)
        : m_session(session), m_before(session.snapshot()), m_after(std::move(after)), m_stroke(stroke)
    {
    }

    void undo() override { restore(m_before); }
    void redo() override { restore(m_after); }
    int id() const override { return m_stroke > 0 ? m_stroke : -1; }

    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = dynamic_cast<const Edit&>(*next).m_after;
        return true;
    }

private:
    /// Settings changed since are no part of the edit, and stay.
    void restore(Document document)
    {
        document.request.ending = m_session.request().ending;
        document.request.strategy = m_session.request().strategy;
        m_session.show(document);
    }

    Session& m_session;
    Document m_before;
    Document m_after;
    int m_stroke;
};

Session::Session(QObject* parent) : QObject(parent)
{
    surveyBoard();
}

Document Session::snapshot() const
{
    Document document = m_document;
    document.position = m_playback.position();
    return document;
}

bool Session::isMisapplied() const
{
    return m_document.isSearch() && !appliesTo(request().strategy.heuristic, board().size(), request().start);
}

bool Session::hasUnsavedWork() const
{
    return !m_undoStack.isClean() && (board().hasBlocked() || m_document.showing == Showing::Hand);
}

void Session::markSaved(const Document& saved, const QString& path)
{
    if (saved.request.board == board() && saved.path == m_document.path)
        m_undoStack.setClean();
    m_filePath = path;
    emit changed();
}

bool Session::open(const Document& document, const QString& filePath)
{
    if (!replace(document))
        return false;
    m_undoStack.clear();
    m_filePath = filePath;
    m_tool = document.showing == Showing::Hand ? Tool::Hand : Tool::Search;
    emit changed();
    return true;
}

bool Session::openAndPlay(const Request& request)
{
    if (!open({.request = request, .showing = Showing::Search, .position = {1}}))
        return false;
    playUnlessStartingPaused();
    return true;
}

void Session::takeReading(std::size_t index)
{
    Document next = m_document;
    next.takeReading(index);
    replace(next);
}

void Session::clearPath()
{
    if (m_document.showing == Showing::Hand)
        edit({request()});
    else
        replace({request()});
}

void Session::setSize(BoardSize size)
{
    if (size == board().size())
        return;
    Request next = request();
    next.board = Board(size);
    // Stepping through a vast board takes seconds at best. Auto stands in for the usual heuristic while the board is
    // that large, unless the user says otherwise.
    constexpr int largestToStep = 1'000'000;
    const Heuristic usual = Strategy().heuristic;
    if (size.area() > largestToStep && board().size().area() <= largestToStep && next.strategy.heuristic == usual) {
        next.strategy.heuristic = Heuristic::Auto;
        m_autoStandsIn = true;
    } else if (size.area() <= largestToStep && std::exchange(m_autoStandsIn, false) &&
               next.strategy.heuristic == Heuristic::Auto) {
        next.strategy.heuristic = usual;
    }
    const bool keepsStart = size.contains(next.start);
    if (!keepsStart)
        next.start = {};
    if (keepsStart && m_document.isSearch())
        start(next, Showing::Search);
    else
        replace({next});
}

void Session::setEnding(Ending ending)
{
    Request next = request();
    next.ending = ending;
    changeRequest(next);
}

void Session::setStrategy(const Strategy& strategy)
{
    Request next = request();
    next.strategy = strategy;
    changeRequest(next);
}

void Session::changeRequest(const Request& request)
{
    if (request == m_document.request)
        return;
    if (m_document.isSearch()) {
        start(request, Showing::Search);
    } else {
        m_document.request = request;
        emit changed();
    }
}

void Session::setTool(Tool tool)
{
    m_tool = tool;
    if (tool != Tool::Search && m_document.isSearch())
        replace({request()});
    else
        emit changed();
}

void Session::startAt(Square start)
{
    if (!board().isFree(start))
        return;
    Request next = request();
    next.start = start;
    this->start(next, Showing::Search);
}

void Session::startAtRandom()
{
    Request next = request();
    next.strategy.seed = freshSeed();
    const auto drawn = m_existence ? randomStart(*m_existence, next.ending, next.strategy.seed) : std::nullopt;
    // Where no square has a tour, any will do to show why.
    const bool applies = drawn && appliesTo(next.strategy.heuristic, board().size(), *drawn);
    next.start = applies ? *drawn : board().firstFree().value_or(Square{});
    if (board().isFree(next.start))
        start(next, Showing::Search);
}

void Session::restart()
{
    if (m_document.isSearch()) {
        start(request(), m_document.showing);
        return;
    }
    m_playback.seek(Goal::step(1));
    playUnlessStartingPaused();
}

void Session::searchAnyway()
{
    Request next = request();
    if (next.strategy.heuristic == Heuristic::Auto)
        next.strategy.heuristic = Strategy().heuristic;
    start(next, Showing::HopelessSearch);
}

void Session::start(const Request& request, Showing showing)
{
    if (!replace({.request = request, .showing = showing, .position = {1}}))
        return;
    setTool(Tool::Search);
    playUnlessStartingPaused();
}

void Session::playUnlessStartingPaused()
{
    if (!m_startsPaused)
        m_playback.play();
}

void Session::edit(const Document& next, int stroke)
{
    m_undoStack.push(new Edit(*this, next, stroke));
}

// By value: the guard runs an event loop, during which whatever a reference pointed to may change.
bool Session::replace(Document next) // NOLINT(performance-unnecessary-value-param)
{
    const bool isNewBoard = next.request.board != board();
    const bool losesHoles = isNewBoard && board().hasBlocked();
    const bool losesWork = hasUnsavedWork() && (losesHoles || m_document.showing == Showing::Hand);
    if (losesWork && m_mayDiscard && !m_mayDiscard()) {
        emit changed();
        return false;
    }
    if (isNewBoard || (losesWork && !board().hasBlocked()))
        m_undoStack.clear();
    if (isNewBoard)
        m_filePath.clear();
    show(next);
    return true;
}

void Session::show(const Document& document)
{
    const bool isNewBoard = document.request.board != board();
    m_document = document;
    m_document.request.limits = {};
    // A saved search carries its path for other readers; here it is searched again.
    if (m_document.isSearch() || m_document.showing == Showing::Hand)
        m_document.readings.clear();
    if (isNewBoard)
        surveyBoard();

    RunSetup order{request(), document.showing == Showing::HopelessSearch};
    order.request.limits.time = patience;
    if (m_document.isSearch())
        m_document.path.reset();
    order.path = m_document.path;
    if (document.showing == Showing::Board || isMisapplied())
        m_playback.clear();
    else
        m_playback.load(order, document.position);
    emit changed();
}

void Session::surveyBoard()
{
    m_survey.cancel();
    m_existence.reset();
    // Small boards take microseconds, and their marks should not blink while squares are being blocked.
    constexpr int largestAtOnce = 10'000;
    if (!board().hasBlocked() || board().size().area() <= largestAtOnce) {
        m_existence = std::make_shared<Existence>(board());
        return;
    }
    m_survey.start(
        [board = board()](const Monitor& monitor) { return std::make_shared<const Existence>(board, monitor); },
        [this](std::shared_ptr<const Existence> existence) {
            m_existence = std::move(existence);
            emit changed();
        });
}

} // namespace kt
