#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/findings_report.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/data/json_writer.h"

namespace skinsmith::cli {
namespace {

DataNode ruleData(Rule rule, const QList<Contract>& contracts) {
    DataNode severities = dataMap({});
    for (const Contract& contract : contracts) {
        severities.set(contract.id, dataOf(nameOf(contract.rules[rule].severity, severityNames)));
    }
    return dataMap({{"id", dataOf(idOf(rule))},
                    {"title", dataOf(titleOf(rule))},
                    {"summary", dataOf(summaryOf(rule))},
                    {"severity", severities}});
}

void printRuleTable(const QList<Rule>& rules, const QList<Contract>& contracts) {
    constexpr int idColumn = 22;
    const auto cell = [](const QString& text, const Contract& contract) {
        return text.leftJustified(std::max<qsizetype>(contract.id.size(), 8) + 2);
    };
    QString heading = Tr::tr("Rule").leftJustified(idColumn);
    for (const Contract& contract : contracts) {
        heading += cell(contract.id, contract);
    }
    printLine(inked(heading + Tr::tr("Fires when"), Ink::Quiet));
    for (const Rule rule : rules) {
        QString line = inked(idOf(rule).leftJustified(idColumn), Ink::Strong);
        for (const Contract& contract : contracts) {
            const Severity severity = contract.rules[rule].severity;
            line += inked(cell(displayName(severity), contract), inkOf(severity));
        }
        printLine(line + summaryOf(rule));
    }
}

void printRuleMarkdown(const QList<Rule>& rules, const QList<Contract>& contracts) {
    const auto printRow = [](const QStringList& cells) { printLine("| " + cells.join(" | ") + " |"); };
    const auto safe = [](const QString& text) {
        return printable(text).replace('|', "\\|").replace('<', "&lt;");
    };
    QStringList heading{Tr::tr("Rule"), Tr::tr("Title")};
    std::ranges::transform(contracts, std::back_inserter(heading), safe, &Contract::id);
    printRow(heading);
    printRow(QStringList(heading.size(), "---"));
    for (const Rule rule : rules) {
        QStringList cells{'`' + idOf(rule) + '`', safe(titleOf(rule))};
        for (const Contract& contract : contracts) {
            const auto [severity, lesser] = contract.rules[rule];
            const bool hasTwo = lesser != Severity::Off && lesser != severity;
            cells.append((severity == Severity::Off ? QString() : displayName(severity)) +
                         (hasTwo ? ", " + displayName(lesser) : QString()));
        }
        printRow(cells);
    }
}

Exit runRules(const QCommandLineParser& arguments) {
    const Result<std::optional<Contract>> chosen = chosenContract(arguments);
    if (!chosen) {
        return fail(chosen.error());
    }
    QList<Contract> contracts;
    QList<Rule> rules = allRules();
    if (const std::optional<Contract>& contract = *chosen) {
        contracts.append(*contract);
        rules.removeIf([&](Rule rule) { return !contracts.first().enforces(rule); });
    } else {
        for (const Named<BuiltInContract>& entry : builtInContractNames) {
            contracts.append(builtInContract(entry.value));
        }
    }
    if (!arguments.isSet(jsonOption())) {
        contracts = contracts.mid(0, mainContractCount);
        arguments.isSet("markdown") ? printRuleMarkdown(rules, contracts) : printRuleTable(rules, contracts);
        return Exit::Done;
    }
    QList<DataNode> list;
    for (const Rule rule : rules) {
        list.append(ruleData(rule, contracts));
    }
    printBytes(toJson(dataMap({{"version", dataOf(jsonVersion)}, {"rules", dataList(list)}})));
    return Exit::Done;
}

} // namespace

Command rulesCommand() {
    return {.name = "rules",
            .summary = Tr::tr("List the rules, or those that one contract turns on."),
            .paths = Command::Paths::None,
            .options = {contractOption(),
                        jsonOption(),
                        {"markdown", Tr::tr("Print a Markdown table instead of text.")}},
            .run = runRules};
}

} // namespace skinsmith::cli
