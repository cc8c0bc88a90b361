#include "cli/Commands.h"
#include "cli/Target.h"
#include "kits/AllKits.h"

namespace mw::cli {
namespace {

struct RulesRequest {
    QString id;
    QStringList bases;
    Console console;
};

Exit printRules(const RulesRequest& request)
{
    std::vector<const Rule*> rules = rulesOf(allKits());
    if (!request.id.isEmpty()) {
        const auto rule = findRule(allKits(), request.id);
        if (!rule)
            return request.console.fail(Exit::Refused, rule.error());
        rules = {*rule};
    }

    Value::List rows;
    QStringList lines;
    for (const Rule* rule : rules) {
        const std::optional<FixKind> fix = rule->traits.fix;
        rows.emplace_back(
            Value::Map{{"id", rule->id},
                       {"severity", severityId(rule->severity)},
                       {"summary", rule->summary.toString()},
                       {"explanation", rule->explanation.toString()},
                       {"fix", fix ? Value(fix == FixKind::Safe ? "safe" : "suggested") : Value()}});
        lines += QString(rule->id).leftJustified(26) + ' ' + severityId(rule->severity).leftJustified(8) +
                 rule->summary.toString();
        if (!request.id.isEmpty())
            lines << "" << rule->explanation.toString();
    }
    request.console.print({{"rules", rows}}, lines);
    return Exit::Done;
}

} // namespace

void addRules(const Command& program)
{
    const auto request = std::make_shared<RulesRequest>();
    const Command command = program.add("rules", Text::tr("List the rules, or explain one"));
    command.value("ID", "", request->id, Text::tr("A rule, such as bike.socket-missing"));
    declareBases(command, request->bases);
    request->console.declare(command);
    command.onRun([request] { return printRules(*request); });
}

} // namespace mw::cli
