#include "app/cli/console.h"
#include "app/cli/findings_report.h"
#include "app/cli/skin_arguments.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/compare/difference_picture.h"
#include "core/compare/gate.h"
#include "core/compare/versions.h"
#include "core/data/json_writer.h"
#include "core/formats/skin_format.h"
#include "core/model/finding_data.h"

#include <QDir>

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
        if (change.kind != FrameChange::Kind::HiddenColour) {
            printLine("  " + inked(change.place + ": " + change.detail()));
        }
    }
    for (const auto& [title, findings] : {std::pair(Tr::tr("New findings"), comparison.appeared),
                                          std::pair(Tr::tr("Findings that are gone"), comparison.gone)}) {
        if (!findings.isEmpty()) {
            printLine(inked(title, Ink::Strong));
            printFindings(findings);
        }
    }
}

/// What became of one skin of a folder.
struct SkinChange {
    enum class Kind { Same, Changed, Added, Removed, Unreadable };

    Kind kind = Kind::Same;
    QString path;
    Comparison comparison;
    DataNode data = dataMap({});
    Error error;
};

constexpr Names<SkinChange::Kind, 5> skinChangeNames{{{SkinChange::Kind::Same, "same"},
                                                      {SkinChange::Kind::Changed, "changed"},
                                                      {SkinChange::Kind::Added, "added"},
                                                      {SkinChange::Kind::Removed, "removed"},
                                                      {SkinChange::Kind::Unreadable, "unreadable"}}};

/// The folder as it was: another folder, or itself in a commit.
struct EarlierFolder {
    QDir present;
    QDir folder;
    std::optional<GitChanges> git;

    /// Its skins' manifests, and for another folder its bare atlases too, from its root.
    Result<QStringList> entries() const {
        if (git) {
            QStringList files = filesInGit(present.path());
            files.removeIf([](const QString& file) {
                return !QStringList{"pet.json", "avatar.json", "skin.json"}.contains(
                    QFileInfo(file).fileName());
            });
            return files;
        }
        const Result<QList<SkinLocation>> skins = findSkins(folder.path());
        QStringList files;
        if (skins) {
            for (const SkinLocation& skin : *skins) {
                if (!skin.zip) {
                    files.append(relative(folder, skin.entry));
                }
            }
        }
        return skins ? Result<QStringList>(files) : skins.error();
    }

    QStringList filesInGit(const QString& path) const {
        const std::optional<QString> fork = git->forkOf(path);
        const Result<GitSnapshot> snapshot = fork ? GitSnapshot::of(*fork, path) : Error{};
        return snapshot ? snapshot->sizes().keys() : QStringList();
    }

    static QString relative(const QDir& root, const QString& path) {
        return root.relativeFilePath(QFileInfo(shownPath(path)).absoluteFilePath());
    }

    SkinChange changeOf(const SkinLocation& skin, const std::optional<Contract>& contract) const {
        using enum SkinChange::Kind;
        const QString old = folder.filePath(relative(present, skin.path));
        if (git ? filesInGit(skin.entry).isEmpty() : !QFileInfo::exists(old)) {
            return {Added, skin.path};
        }
        const Result<Inspection> after = openSkin(skin.path, contract);
        if (!after) {
            return {.kind = Unreadable, .path = skin.path, .error = after.error()};
        }
        const Result<Inspection> before =
            git ? versionInGit(*git->forkOf(skin.entry), *after) : versionAt(old, *after);
        if (!before) {
            return {.kind = Unreadable, .path = skin.path, .error = before.error()};
        }
        const Comparison comparison = compare(*before, *after);
        return {comparison.differs() ? Changed : Same, skin.path, comparison,
                comparisonData(comparison, before->skin, after->skin)};
    }
};

void printSkinChange(const SkinChange& change) {
    if (change.kind == SkinChange::Kind::Changed) {
        printLine(inked(change.path));
        printComparison(change.comparison);
    } else if (change.kind == SkinChange::Kind::Added || change.kind == SkinChange::Kind::Removed) {
        printLine(inked(change.path + ": " +
                        (change.kind == SkinChange::Kind::Added ? Tr::tr("added") : Tr::tr("removed"))));
    }
}

Exit reportSkinChanges(const QList<SkinChange>& changes, bool asJson) {
    Exit status = Exit::Done;
    DataNode list = dataList({});
    for (SkinChange change : changes) {
        if (change.kind != SkinChange::Kind::Same) {
            status = std::max(status, change.kind == SkinChange::Kind::Unreadable ? fail(change.error)
                                                                                  : Exit::ErrorsFound);
            change.data.set("path", dataOf(change.path));
            change.data.set("change", dataOf(nameOf(change.kind, skinChangeNames)));
            list.children.append(change.data);
        }
    }
    if (asJson) {
        printBytes(toJson(dataMap(
            {{"version", dataOf(jsonVersion)}, {"changed", dataOf(status != Exit::Done)}, {"skins", list}})));
    } else {
        std::ranges::for_each(changes, printSkinChange);
        printLine(Tr::tr("%n skin(s) differ.", nullptr, static_cast<int>(list.children.size())));
    }
    return status;
}

Exit diffFolders(QList<SkinLocation> skins, const std::optional<Contract>& contract,
                 const QCommandLineParser& arguments) {
    const QStringList paths = arguments.positionalArguments();
    EarlierFolder earlier{paths.last(), paths.first()};
    if (arguments.isSet("git")) {
        const Result<GitChanges> changes = changesSince(arguments.value("git"), paths.last());
        const Result<Gate> gate = Gate::open({paths.last(), arguments.value("git")});
        if (!gate || !changes) {
            return fail(gate ? changes.error() : gate.error());
        }
        earlier.git = *changes;
        skins.removeIf([&](const SkinLocation& skin) { return !gate->admits(skin); });
    }
    const Result<QStringList> entries = earlier.entries();
    if (!entries) {
        return fail(entries.error());
    }
    QList<SkinChange> changes =
        mapAll(skins, [&](const SkinLocation& skin) { return earlier.changeOf(skin, contract); });
    for (const QString& entry : *entries) {
        if (!earlier.present.exists(entry)) {
            changes.append({SkinChange::Kind::Removed, earlier.present.filePath(entry)});
        }
    }
    return reportSkinChanges(changes, arguments.isSet(jsonOption()));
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
    if (const Result<QList<SkinLocation>> skins = findSkins(paths.last());
        skins && skins->size() > 1 && output.isEmpty() && QFileInfo(paths.last()).isDir() &&
        std::ranges::none_of(*skins, &SkinLocation::isCatalog)) {
        return diffFolders(*skins, *contract, arguments);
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
                        outputOption(Tr::tr("Also draw the changed frames into this picture."), "FILE.png"),
                        contractOption(),
                        jsonOption(),
                        forceOption()},
            .draws = true,
            .run = runDiff};
}

} // namespace skinsmith::cli
