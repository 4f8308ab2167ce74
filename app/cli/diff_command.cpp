#include "app/cli/console.h"
#include "app/cli/findings_report.h"
#include "app/cli/skin_arguments.h"
#include "core/base/text.h"
#include "core/compare/difference_picture.h"
#include "core/compare/versions.h"
#include "core/data/json_writer.h"
#include "core/formats/skin_format.h"
#include "core/model/finding_data.h"

namespace skinsmith::cli {

namespace {

DataNode changeData(const FrameChange& change, const Skin& before, const Skin& after) {
    const FrameRef frame = change.after ? *change.after : *change.before;
    const Clip& clip = (change.after ? after : before).clips[frame.clip];
    DataNode data =
        dataMap({{"change", dataOf(nameOf(change.kind, frameChangeNames))}, {"clip", dataOf(clip.id)}});
    if (clip.hasSiblings) {
        data.set("variant", dataOf(clip.variant));
    }
    data.set("frame", dataOf(frame.index));
    if (change.pixels.count > 0) {
        data.set("rect", dataOf(change.pixels.bounds));
        data.set("count", dataOf(change.pixels.count));
    }
    if (change.kind == FrameChange::Kind::Timing) {
        data.set("before", dataOf(change.msBefore));
        data.set("after", dataOf(change.msAfter));
    }
    return data;
}

DataNode comparisonData(const Comparison& comparison, const Skin& before, const Skin& after) {
    DataNode frames = dataList({});
    for (const FrameChange& change : comparison.frames) {
        frames.children.append(changeData(change, before, after));
    }
    DataNode settings = dataList({});
    for (const SettingChange& change : comparison.settings) {
        settings.children.append(dataMap({{"key", dataOf(change.key)},
                                          {"before", dataOf(change.before)},
                                          {"after", dataOf(change.after)}}));
        if (!change.clip.isEmpty()) {
            settings.children.last().set("clip", dataOf(change.clip));
        }
    }
    return dataMap({{"version", dataOf(jsonVersion)},
                    {"changed", dataOf(comparison.differs())},
                    {"frames", frames},
                    {"settings", settings},
                    {"newFindings", findingsData(comparison.appeared)},
                    {"goneFindings", findingsData(comparison.gone)}});
}

void printComparison(const Comparison& comparison) {
    printLine(inked(comparison.summary(), Ink::Strong));
    for (const SettingChange& change : comparison.settings) {
        printLine("  " + inked(change.place() + ": " + change.detail()));
    }
    for (const FrameChange& change : comparison.frames) {
        printLine("  " + inked(change.place + ": " + change.detail()));
    }
    for (const auto& [title, findings] : {std::pair(Tr::tr("New findings"), comparison.appeared),
                                          std::pair(Tr::tr("Findings that are gone"), comparison.gone)}) {
        if (!findings.isEmpty()) {
            printLine(inked(title, Ink::Strong));
            printFindings(findings);
        }
    }
}

Exit runDiff(const QCommandLineParser& arguments) {
    const QStringList paths = arguments.positionalArguments();
    const bool usesGit = arguments.isSet("git");
    if (paths.size() != (usesGit ? 1 : 2)) {
        return fail({Tr::tr("diff: It takes two paths, or one with --git REVISION.")});
    }
    const QString output = arguments.value("output");
    if (arguments.isSet("output") && formatByExtension(output) != ImageFormat::Png) {
        return fail({Tr::tr("diff: Name the picture with -o FILE.png.")});
    }
    const Result<std::optional<Contract>> contract = chosenContract(arguments);
    if (!contract) {
        return fail(contract.error());
    }
    // A catalog would stand for the player's atlas beside it, and a change to that would pass unseen.
    for (const QString& path : paths) {
        if (const Result<QList<SkinLocation>> skins = findSkins(path); skins && skins->size() > 1) {
            return fail(errorIn(path, formatText(Tr::tr("It holds %1 skins. Name one, such as %2."),
                                                 skins->size(), skins->first().path)));
        }
    }
    // Status 1 means that something changed, so a version that cannot be read is trouble.
    const Result<Inspection> after = openSkin(paths.last(), *contract);
    if (!after) {
        return fail(after.error());
    }
    const Result<Inspection> before =
        usesGit ? versionInGit(arguments.value("git"), *after) : versionAt(paths.first(), *after);
    if (!before) {
        return fail(before.error());
    }

    const Comparison comparison = compare(*before, *after);
    if (arguments.isSet(jsonOption())) {
        printBytes(toJson(comparisonData(comparison, before->skin, after->skin)));
    } else {
        printComparison(comparison);
    }
    if (!output.isEmpty()) {
        const QImage sheet =
            renderDifferenceSheet(before->skin, after->skin, comparison,
                                  usesGit ? arguments.value("git") : paths.first(), paths.last());
        if (const Status written = exportPicture(output, encodeMarkedPng(sheet), mayReplace(arguments),
                                                 sourceFilesOf(before->skin) + sourceFilesOf(after->skin));
            !written) {
            return fail(written.error());
        }
    }
    return comparison.differs() ? Exit::ErrorsFound : Exit::Done;
}

} // namespace

Command diffCommand() {
    return {.name = "diff",
            .summary = Tr::tr("List what changed from one version of a skin to another."),
            .paths = Command::Paths::Many,
            .options = {{"git", Tr::tr("Take the earlier version of the one path from git, such as HEAD."),
                         "REVISION"},
                        outputOption(Tr::tr("Also draw the changed frames."), "FILE.png"),
                        contractOption(),
                        jsonOption(),
                        forceOption()},
            .draws = true,
            .run = runDiff};
}

} // namespace skinsmith::cli
