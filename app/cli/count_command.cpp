#include "app/cli/count_command.h"

#include "app/cli/terminal.h"
#include "app/core/io/failure.h"
#include "app/core/wording/count_text.h"
#include "app/core/wording/words.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace kt {

ExitCode CountCommand::execute(const Arguments& arguments)
{
    const bool estimates = arguments.has("estimate");
    const bool asJson = arguments.wantsJson();
    const Request request = arguments.request({.limits = {.time = Seconds(estimates ? 5 : 0)}});
    const CountRequest question{request.puzzle.board, request.puzzle.ending,
                                arguments.has("start") ? request.puzzle.start : std::nullopt,
                                request.puzzle.conditions.end};
    return estimates ? estimate(question, request.limits.time, request.strategy.seed, asJson)
                     : count(question, request.limits, asJson);
}

ExitCode CountCommand::count(const CountRequest& request, const Limits& limits, bool asJson)
{
    const CountOutcome counted = countTours(request, Budget(limits, ProgressLine().monitor()).asMonitor());
    if (std::holds_alternative<TooLargeToCount>(counted)) {
        throw Failure(
            Words::sentences(CountText::tooLarge(),
                             tr("--estimate gives an estimate, on up to %1 squares.").arg(TourEstimator::maxSquares)));
    }
    if (std::holds_alternative<CountStopped>(counted)) {
        printMessage(tr("The count gave up at the limit of %1.").arg(Words::duration(limits.time)));
        return ExitCode::GaveUp;
    }
    const QByteArray digits = QByteArray::fromStdString(std::get<TourCount>(counted).get_str());
    print((asJson ? R"({"count":)" + digits + '}' : digits) + '\n');
    return ExitCode::Done;
}

ExitCode CountCommand::estimate(const CountRequest& request, Seconds time, Seed seed, bool asJson)
{
    if (request.board.freeCount() > TourEstimator::maxSquares)
        throw Failure(CountText::tooLargeToEstimate(request.board));
    if (time == Seconds::zero())
        throw Failure(tr("An estimate never ends by itself, so its --time-limit cannot be 0."));
    TourEstimator estimator(request, seed);
    {
        const ProgressLine progress;
        const Budget budget({.time = time}, progress.monitor());
        while (!estimator.isExact() && !budget.stopCause()) {
            estimator.refine(budget.asMonitor());
            budget.report(budget.elapsed() / time);
        }
    }
    const auto result = estimator.estimate();
    if (!result) {
        printMessage(CountText::tooRare());
        return ExitCode::GaveUp;
    }
    if (asJson) {
        const QJsonObject object{{QStringLiteral("estimate"), result->value},
                                 {QStringLiteral("low"), result->low},
                                 {QStringLiteral("high"), result->high}};
        print(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    } else if (estimator.isExact()) {
        print(QByteArray::number(result->value) + '\n');
    } else {
        print((CountText::about(*result) + u'\n' + CountText::interval(*result) + u'\n').toUtf8());
    }
    return ExitCode::Done;
}

} // namespace kt
