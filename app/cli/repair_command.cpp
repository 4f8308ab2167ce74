#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/outcome_report.h"
#include "app/cli/skin_arguments.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/formats/skin_format.h"
#include "core/model/finding_data.h"
#include "core/repair/fixes.h"
#include "core/repair/full_repair.h"
#include "core/repair/many_skins.h"

namespace skinsmith::cli {
namespace {

QString repairedIds() {
    QStringList ids;
    std::ranges::transform(repairedRules(), std::back_inserter(ids), idOf);
    return ids.join(", ");
}

DataNode repairData(const QString& path, const QString& output, const Repair& repair,
                    const Outcome& outcome) {
    const auto lines = [](const QStringList& texts) {
        DataNode list = dataList({});
        for (const QString& text : texts) {
            list.children.append(dataOf(text));
        }
        return list;
    };
    return dataMap({{"path", dataOf(path)},
                    {"output", outcome.didWork() ? dataOf(output) : DataNode()},
                    {"contract", dataOf(repair.after.contract.id)},
                    {"ok", dataOf(outcome.kind == Outcome::Kind::Done)},
                    {"message", dataOf(outcome.summary)},
                    {"done", lines(repair.done)},
                    {"left", lines(repair.undone)},
                    {"findings", findingsData(repair.after.findings)}});
}

RefusedLookPoses refusedLookPosesIn(const QString& output) {
    return formatOfFile(output).has(Capability::Layers) ? RefusedLookPoses::KeptInProject
                                                        : RefusedLookPoses::Dropped;
}

Exit runRepair(const QCommandLineParser& arguments) {
    if (arguments.value("output").isEmpty()) {
        return fail({Tr::tr("Name the result with -o PATH.")});
    }
    QList<Rule> skipped;
    for (const QString& id : arguments.values("skip")) {
        if (!ruleWithId(id) || !repairedRules().contains(*ruleWithId(id))) {
            return fail(
                {formatText(Tr::tr("A repair does not mend “%1”, so that cannot be skipped. It mends: %2."),
                            id, repairedIds())});
        }
        skipped.append(*ruleWithId(id));
    }
    QList<Rule> added;
    for (const QString& id : arguments.values("also")) {
        if (!ruleWithId(id) || !fixableRules().contains(*ruleWithId(id))) {
            return fail(
                {formatText(Tr::tr("“%1” has no fix. The command fix lists those that have one."), id)});
        }
        if (!repairedRules().contains(*ruleWithId(id))) {
            added.append(*ruleWithId(id));
        }
    }
    const Result<std::optional<Contract>> contract = chosenContract(arguments);
    if (!contract) {
        return fail(contract.error());
    }
    const SizeTrade trade = arguments.isSet("even-size") ? SizeTrade::EvenSize : SizeTrade::KeepHeight;
    const FoundSkins found = findSkinArguments(arguments);
    const bool isMany = found.skins.size() > 1 || arguments.positionalArguments().size() > 1;
    Exit status = found.status;
    UniqueNames names;
    DataNode results = dataList({});
    for (const SkinLocation& location : found.skins) {
        const QString output =
            isMany ? placeAmongMany(location, arguments.value("output"), names) : arguments.value("output");
        const RefusedLookPoses look = refusedLookPosesIn(output);
        auto [repair, outcome] = repairAt(
            location, *contract,
            [&](const BakedProject& before) { return repairSkin(before, {skipped, added, look, trade}); },
            output, arguments.isSet(forceOption()));
        if (arguments.isSet(jsonOption())) {
            results.children.append(repairData(location.path, output, repair, outcome));
            status = std::max(status, exitFor(outcome));
        } else {
            if (isMany) {
                outcome.findings.clear();
            }
            status = std::max(status, report(outcome));
        }
    }
    if (arguments.isSet(jsonOption())) {
        printBytes(toJson(dataMap({{"version", dataOf(1)}, {"results", results}})));
    }
    return status;
}

} // namespace

Command repairCommand() {
    return {.name = "repair",
            .summary = Tr::tr("Mend edges, size, footing and the jump in one pass, and fit the contract."),
            .paths = Command::Paths::Many,
            .options = {outputOption(Tr::tr("A folder, a .png or .webp for a bare atlas, or a .skinsmith "
                                            "project. For several skins, a folder to hold them."),
                                     "PATH"),
                        {"skip",
                         formatText(Tr::tr("Leave this rule’s findings alone. One of %1."), repairedIds()),
                         "RULE"},
                        {"also", Tr::tr("Apply this rule’s fix too, such as clean.shadow."), "RULE"},
                        {"even-size",
                         Tr::tr("Shrink the character as far as it takes to give every pose one size.")},
                        contractOption(),
                        jsonOption(),
                        forceOption()},
            .run = runRepair};
}

} // namespace skinsmith::cli
