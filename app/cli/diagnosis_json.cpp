#include "app/cli/diagnosis_json.h"

#include <QJsonArray>

namespace kt {
namespace {

QJsonValue keyOf(Bug bug)
{
    switch (bug) {
    case Bug::NeverBacktracks: return "never-backtracks";
    case Bug::NeverUnmarks: return "never-unmarks";
    case Bug::SkipsAnEdge: return "skips-an-edge";
    case Bug::MissesAMove: return "misses-a-move";
    case Bug::None: break;
    }
    return {};
}

QJsonValue keyOf(BoardEdge edge)
{
    switch (edge) {
    case BoardEdge::Top: return "top";
    case BoardEdge::Left: return "left";
    case BoardEdge::Bottom: return "bottom";
    case BoardEdge::Right: break;
    }
    return "right";
}

QJsonValue keyOf(LogRule rule)
{
    switch (rule) {
    case LogRule::NotAKnightsMove: return "not-a-knights-move";
    case LogRule::OffTheBoard: return "off-the-board";
    case LogRule::SquareInUse: return "square-in-use";
    case LogRule::SkipsAFreeSquare: return "skips-a-free-square";
    case LogRule::TriesASquareTwice: return "tries-a-square-twice";
    case LogRule::NumberJumps: return "number-jumps";
    case LogRule::GoesOnAfterATour: break;
    }
    return "goes-on-after-a-tour";
}

QJsonValue keyOf(LogCause::Kind cause)
{
    switch (cause) {
    case LogCause::Kind::NeverUnmarks: return "never-unmarks";
    case LogCause::Kind::NoVisitedTest: return "no-visited-test";
    case LogCause::Kind::StartNotMarked: return "start-not-marked";
    case LogCause::Kind::WrongMove: return "wrong-move";
    case LogCause::Kind::MissesAMove: return "misses-a-move";
    case LogCause::Kind::SkipsAnEdge: return "skips-an-edge";
    case LogCause::Kind::NegativeIndex: return "negative-index";
    case LogCause::Kind::GoalNeverMet: return "goal-never-met";
    case LogCause::Kind::NeverBacktracks: return "never-backtracks";
    case LogCause::Kind::None: break;
    }
    return {};
}

QJsonObject jsonOf(const ProgramModel& program)
{
    QJsonObject object{{"rule", QString::fromStdString(std::string(program.rule))},
                       {"move_order", program.moveOrder
                                          ? QJsonValue(QString::fromStdString(program.moveOrder->toString()))
                                          : QJsonValue()},
                       {"bug", keyOf(program.bug)}};
    if (program.isClosed)
        object.insert(u"closed", true);
    if (program.hasCounter)
        object.insert(u"counter", true);
    if (program.missedMove)
        object.insert(u"move", static_cast<int>(*program.missedMove) + 1);
    QJsonArray edges;
    for (const BoardEdge edge : program.skippedEdges)
        edges << keyOf(edge);
    if (!edges.isEmpty())
        object.insert(u"edges", edges);
    return object;
}

} // namespace

void addLog(QJsonObject& object, const LogReport& report)
{
    QJsonArray causes;
    for (const LogCause& cause : report.causes)
        causes << keyOf(cause.kind);
    QJsonValue broken;
    if (report.broken)
        broken = QJsonObject{{"call", static_cast<qint64>(report.broken->call)}, {"rule", keyOf(report.broken->rule)}};
    QJsonObject log{{"calls", static_cast<qint64>(report.calls)},
                    {"origin", report.origin},
                    {"broken", broken},
                    {"causes", causes}};
    if (report.damagedLine)
        log.insert(u"damaged_line", static_cast<qint64>(*report.damagedLine));
    object.insert(u"log", log);
}

void addDiagnosis(QJsonObject& object, const Diagnosis& diagnosis, const WrittenTour& tour)
{
    const auto& start = diagnosis.start;
    object.insert(u"start", start ? QJsonValue(QJsonArray{start->row + 1, start->column + 1}) : QJsonValue());
    QJsonArray fits;
    for (const Fit& fit : diagnosis.fits)
        fits << jsonOf(fit.program);
    object.insert(u"fits", fits);
    const bool isComplete = diagnosis.completeness == Diagnosis::Completeness::Complete;
    object.insert(u"complete", isComplete);
    // If the diagnosis did not finish, leave out the fields below, because null would mean that nothing is wrong.
    if (!isComplete)
        return;
    object.insert(u"first_mistake", diagnosis.firstMistake ? QJsonValue(*diagnosis.firstMistake) : QJsonValue());
    QJsonValue differs;
    if (const auto& closest = diagnosis.closest) {
        object.insert(u"closest", jsonOf(closest->program));
        if (closest->difference->written)
            differs = static_cast<qint64>(closest->difference->step);
    }
    if (!tour.trace.empty() || diagnosis.closest)
        object.insert(tour.trace.empty() ? u"differs_at" : u"departs_at_step", differs);
}

} // namespace kt
