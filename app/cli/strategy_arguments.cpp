// This file holds the members of Arguments that read the search strategy.

#include "app/cli/arguments.h"

#include "app/cli/terminal.h"
#include "app/core/document/seeds.h"
#include "app/core/io/failure.h"
#include "app/core/wording/move_text.h"
#include "app/core/wording/rule_text.h"
#include "app/core/wording/words.h"
#include "solver/formats/move_order_text.h"

namespace kt {

Method Arguments::heuristic(const QString& name) const
{
    QStringList known;
    for (const Method& method : allMethods()) {
        if (Words::key(method) == name.toLower())
            return method;
        known << Words::key(method);
    }
    reject("heuristic", tr("one of %1").arg(known.join(u", ")), name);
}

Rule Arguments::rule(const QString& formula)
{
    const std::string text = formula.simplified().toStdString();
    if (const auto error = errorIn(text))
        throw Failure(tr("--rule cannot be \"%1\". %2")
                          .arg(Words::plain(formula).left(Rule::maxFormulaLength), RuleText::error(*error)));
    return {text};
}

MoveOrder Arguments::moveOrder(const char* option, const QString& value) const
{
    const auto read = readMoveOrder(value.toStdString());
    if (const auto* error = std::get_if<MoveOrderError>(&read)) {
        if (error->count() > 0)
            throw Failure(
                Words::sentences(tr("--%1 needs the knight's eight moves, each once.").arg(QLatin1String(option)),
                                 MoveText::error(*error)));
        reject(
            option,
            tr("the digits 1 to 8, each once, like 81726354; or the eight knight's moves, as pairs or as two arrays"),
            Words::plain(value).left(200));
    }
    const auto& reading = std::get<MoveOrderReading>(read);
    if (reading.form != MoveOrderReading::Form::Digits && !m_reportedArrays.contains(value)) {
        m_reportedArrays << value;
        printMessage(Words::sentences(MoveText::howRead(reading),
                                      tr("That is the order %1. To swap rows and columns, give %2.")
                                          .arg(QString::fromStdString(reading.order.toString()),
                                               QString::fromStdString(reading.order.transposed().toString()))));
    }
    return reading.order;
}

Strategy Arguments::parsedStrategy(const QString& value, Strategy strategy) const
{
    QStringList parts = value.simplified().split(u';');
    const QString method = parts.takeFirst().trimmed();
    strategy.method = method.startsWith(u"rule:") ? rule(method.section(u':', 1)) : heuristic(method);
    for (const QString& part : parts) {
        if (part.trimmed() == u"prune")
            strategy.prune = true;
        else if (part.trimmed() == u"no-backtrack")
            strategy.isWalk = true;
        else if (part.trimmed().startsWith(u"order "))
            strategy.moveOrder = moveOrder("strategy", part.trimmed().section(u' ', 1));
        else
            reject("strategy", tr("something like \"%1\"").arg(QStringLiteral("warnsdorff; prune; order 12345678")),
                   value);
    }
    return strategy;
}

std::vector<Strategy> Arguments::strategies(const Strategy& base) const
{
    std::vector<Strategy> strategies;
    const auto add = [&](const Strategy& strategy) {
        if (!strategy.searchRules() && (strategy.isWalk || wantsSearch()))
            throw Failure(tr(
                "auto does not search, so it cannot stop at a dead end or search anyway: choose another --heuristic."));
        std::erase(strategies, strategy);
        strategies.push_back(strategy);
    };
    const auto addMethod = [&](const Method& method) { add(base.with(method)); };

    // QCommandLineParser lists the option names in order, and each option's values in a separate list. Counting the
    // uses of each name pairs it with its value.
    QHash<QString, int> seen;
    for (const QString& option : m_parser.optionNames()) {
        if (option != u"heuristic" && option != u"rule" && option != u"strategy")
            continue;
        const QString value = m_parser.values(option).value(seen[option]++);
        if (option == u"rule") {
            addMethod(rule(value));
        } else if (option == u"strategy") {
            add(parsedStrategy(value, base));
        } else {
            for (const QString& name : m_command == Command::Compare ? value.split(u',') : QStringList(value))
                addMethod(heuristic(name));
        }
    }
    return strategies;
}

Strategy Arguments::strategy(Strategy defaults) const
{
    if (m_command != Command::Compare && has("heuristic") && has("rule"))
        throw Failure(tr("Give either --heuristic or --rule, not both."));
    if (has("symmetry"))
        defaults.method = Constructing();
    if (wantsSearch() && !defaults.searchRules())
        defaults.method = Searching();
    defaults.isWalk = has("no-backtrack");
    if (has("move-order"))
        defaults.moveOrder = moveOrder("move-order", text("move-order"));
    defaults.prune = defaults.prune || has("prune");
    if (const auto named = strategies(defaults); !named.empty())
        defaults.method = named.back().method;

    // Without --seed, a random start or a single randomised search gets a fresh seed. All other runs are repeatable.
    const auto rules = defaults.searchRules();
    const bool needsRandomSeed =
        text("start").toLower() == u"random" || (isAboutOneRun() && rules && rules->usesSeed());
    defaults.seed = static_cast<Seed>(
        number("seed", 0, maxSeed, static_cast<std::int64_t>(needsRandomSeed ? freshSeed() : defaults.seed)));
    return defaults;
}

} // namespace kt
