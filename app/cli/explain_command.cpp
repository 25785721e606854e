#include "app/cli/explain_command.h"

#include "app/cli/terminal.h"
#include "app/core/io/failure.h"
#include "app/core/wording/cost_text.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/words.h"
#include "app/features/tree/tree_diagram.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace kt {
namespace {

QJsonObject jsonOf(const Cost& cost)
{
    QJsonObject object{
        {cost.isLowerBound ? QStringLiteral("at_least") : QStringLiteral("backtracks"), std::round(cost.backtracks)},
        {QStringLiteral("exact"), cost.isExact}};
    if (!cost.isExact && !cost.isLowerBound) {
        object.insert(u"low", std::floor(cost.low));
        object.insert(u"high", std::ceil(cost.high));
    }
    return object;
}

QByteArray jsonOf(const Explanation& explanation)
{
    QJsonArray branches;
    for (const Branch& branch : explanation.branches) {
        QJsonObject object = jsonOf(branch.cost);
        object.insert(u"move", branch.move);
        object.insert(u"square", QJsonArray{branch.square.row + 1, branch.square.column + 1});
        branches << object;
    }
    QJsonObject object = jsonOf(explanation.total);
    object.insert(u"first_mistake", branches.isEmpty() ? QJsonValue() : QJsonValue(explanation.branches.front().move));
    object.insert(u"branches", branches);
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

ExitCode ExplainCommand::execute(const Arguments& arguments)
{
    Request request = arguments.request({.limits = Arguments::defaultLimits});
    if (!request.searchRules())
        throw Failure(tr("auto builds its tour without a search to explain: choose another --heuristic."));
    const bool asJson = arguments.wantsJson();
    const PictureOptions picture = arguments.pictureOptions(PictureOptions().longerSide);
    const QString path = arguments.path("output");
    const PictureFormat format = arguments.has("output") ? Exporter::stillFormatOf(path) : PictureFormat::Png;

    ExplainResult explained = explain(request, ProgressLine().monitor());
    if (const auto* first = std::get_if<Explanation>(&explained);
        first && !first->tour && arguments.moveDefaultStart(request))
        explained = explain(request, ProgressLine().monitor());
    const auto* explanation = std::get_if<Explanation>(&explained);
    if (!explanation) {
        const auto* gaveUp = std::get_if<GaveUp>(&explained);
        printMessage(gaveUp ? Outcomes::gaveUp(request.limits, gaveUp->cause) : CostText::tooLargeToTell());
        return ExitCode::GaveUp;
    }
    if (arguments.has("output")) {
        const TreeDiagram tree(treeOf(*explanation), explanation->puzzle.board, CostText::summary(*explanation),
                               picture.look.scheme);
        const InterruptGuard guard(path);
        const Drawing drawing{TreeDiagram::title(), tree.size(), [&](QPainter& painter) { tree.draw(painter); }};
        Exporter::writeDrawing(drawing, format, {picture.longerSide}, path, ProgressLine().monitor());
    }
    print(asJson ? jsonOf(*explanation)
                 : (CostText::summary(*explanation) + u'\n' + CostText::table(*explanation)).toUtf8());
    printMessage(tr("(%1, seed %2)")
                     .arg(Words::key(request.strategy.method))
                     .arg(static_cast<std::uint64_t>(request.strategy.seed)));
    return explanation->tour ? ExitCode::Done : ExitCode::Failed;
}

} // namespace kt
