#include "core/repair/repair_writer.h"

#include "core/base/text.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/file_writer.h"
#include "core/formats/project/project_format.h"
#include "core/formats/saving.h"
#include "core/formats/sidecar.h"
#include "core/formats/skin_format.h"
#include "core/image/image_writer.h"
#include "core/image/resaving.h"
#include "core/model/look.h"
#include "core/packaging/destination.h"
#include "core/rules/inspect.h"

#include <QDir>

namespace skinsmith {
namespace {

/// What was not changed keeps its bytes.
Draft draftOfRepair(const Skin& before, const Skin& after, const QDir& output) {
    const CopyLayout layout = *formatOf(after).layOutCopy(after, output.path());
    const QString& prefix = layout.usualSubfolder;
    const QDir source(after.folder());
    Draft draft{.files = layout.companions};
    // A sheet that has been stored under a new name is no companion.
    for (const QString& file : filesOf(before).names()) {
        draft.files.remove(file);
    }
    draft.files.insert(
        sidecarForCopy(after.entryPath, output.filePath(prefix + QFileInfo(after.entryPath).fileName())));
    SkinFiles files = filesOf(after);
    const SkinFiles changed = files.differingFrom(filesOf(before));
    for (const QString& file : files.images.keys()) {
        draft.files.remove(file);
        if (!changed.images.contains(file)) {
            addIfInside(draft.files, source.path(), file);
        }
        if (draft.files.contains(file)) {
            files.images.remove(file);
        }
    }
    draft.files.insert(encoded(files, source));
    draft.omissions =
        animationsLeftBehind(files) + filesLeftBehind(after, draft.files.keys() + filesOf(before).names());
    const FileSet unprefixed = std::exchange(draft.files, {});
    for (const auto& [file, bytes] : unprefixed.asKeyValueRange()) {
        draft.files.insert(prefix + file, bytes);
    }
    draft.files.insert(layout.outerFiles);
    return draft;
}

Outcome writeAsImage(const Inspection& before, const Inspection& after, const QString& output, bool force) {
    if (!after.skin.sheet) {
        return convertSkin(after, {.target = &formatOfFile(output), .output = output, .force = force});
    }
    if (after.skin.sheet->fit == SheetFit::Declared) {
        return Outcome::notWritten(
            errorIn(output, Tr::tr("Not written: this sheet cannot be used without its manifest. Name a "
                                   "folder, so that both are written.")));
    }
    const bool isBare = formatOf(after.skin).has(Capability::OneImage);
    const QString source =
        isBare ? before.skin.entryPath : QDir(before.skin.folder()).filePath(after.skin.sheet->file);
    const Draft draft{
        .files = {{atlasDraftFile, encodeInPlaceOf(source, output, after.skin.sheet->pixels)}},
        .omissions =
            animationsLeftBehind(filesOf(before.skin)) +
            (isBare ? QList<Omission>() : filesLeftBehind(before.skin, {}) + reviewLeftBehind(before.skin))};
    if (const std::optional<Error> obstacle =
            force ? std::nullopt : whyInTheWay(before.skin, draft, {&formatOfFile(output), output})) {
        return Outcome::inTheWay(*obstacle);
    }
    Status written = checkAnimationIsKept(before.skin, output);
    if (written) {
        written =
            writeTogether(QFileInfo(output).path(), {{QFileInfo(output).fileName(), draft.files.first()}});
    }
    if (written && isBare) {
        written = copySidecar(after.skin.entryPath, output);
    }
    return written ? Outcome{.details = describe(draft)} : Outcome::notWritten(written.error());
}

Outcome withAccountOf(const Repair& repair, const Findings& findings, Outcome outcome,
                      const QString& output) {
    if (outcome.didWork()) {
        outcome.findings = findings;
        if (!passes(findings)) {
            outcome.kind = Outcome::Kind::ErrorsFound;
        }
        outcome.summary = formatText(Tr::tr("Wrote %1, with %2 under %3."), output, tallyText(findings),
                                     repair.after.contract.title());
        outcome.details = repair.done + repair.undone + outcome.details;
    }
    return outcome;
}

bool isOwnPlace(const Skin& skin, const QString& output) {
    return isSameFile(output, skin.folder()) || isSameFile(output, skin.entryPath) ||
           isSameFile(output, packageRootOf(skin.entryPath).value_or(QString()));
}

Outcome writeAsFolder(const Inspection& before, const Inspection& after, const QString& output, bool force) {
    const Skin& skin = after.skin;
    if (isOwnPlace(skin, output)) {
        if (force) {
            return saveChanges(skin, filesOf(before.skin), Overwrite::OnlyWhatWasRead);
        }
        return Outcome::inTheWay(
            errorIn(output, Tr::tr("This would write over the skin that is being read.")));
    }
    if (formatOf(skin).has(Capability::OneImage)) {
        // A package has no place for look poses.
        const Contract usual = skin.findClip(lookClipId) ? after.contract : formatOf(skin).contract();
        return convertSkin(after, {.target = &formatFor(usual, output), .output = output, .force = force});
    }
    if (formatOf(skin).has(Capability::Catalog)) {
        const Result<QString> copy = saveCopy(skin, output);
        return copy ? Outcome{.details = describe(Draft{.omissions = animationsLeftBehind(filesOf(skin))})}
                    : Outcome::notWritten(copy.error());
    }
    const Draft draft = draftOfRepair(before.skin, skin, output);
    if (const std::optional<Error> obstacle =
            force ? std::nullopt : whyInTheWay(before.skin, draft, {skin.format, output})) {
        return Outcome::inTheWay(*obstacle);
    }
    const Status written = writeTogether(output, draft.files);
    QStringList others = draft.files.keys();
    others.removeIf([known = filesOf(skin).images.keys(),
                     manifest = filesOf(skin).texts.values().join()](const QString& file) {
        return !formatByExtension(file) || known.contains(file) || !manifest.contains(file.toUtf8());
    });
    QStringList details = describe(draft);
    if (skin.sheet && !others.isEmpty()) {
        details.append(
            formatText(Tr::tr("Only the main sheet was worked on. These were copied as they are: %1."),
                       others.join(", ")));
    }
    return written ? Outcome{.details = details} : Outcome::notWritten(written.error());
}

} // namespace

Outcome writeRepair(const BakedProject& before, const Repair& repair, const QString& output, bool force) {
    if (before.hasOwnFile() || formatOfFile(output).has(Capability::Layers)) {
        const ConversionRequest request{
            .target = &formatFor(repair.after.contract, output), .output = output, .force = force};
        // It is judged as the project that it becomes.
        const BakedProject own = before.hasOwnFile()
                                     ? repair.after
                                     : withOwnFile(repair.after, projectFormat().read(output, {}, {}));
        return withAccountOf(repair, own.findings, convertProject(repair.after, request), output);
    }
    const std::optional<ImageFormat> format = formatByExtension(output);
    if (format && format != ImageFormat::Png && format != ImageFormat::WebP) {
        return Outcome::notWritten(errorIn(output, Tr::tr("Not written: end the name in .png or .webp.")));
    }
    if (const Status folder = format ? Done{} : checkFolderName(output); !folder) {
        return Outcome::notWritten(folder.error());
    }
    Inspection after = flattened(repair.after);
    if (!format && !isOwnPlace(before.skin, output)) {
        const Result<SkinFiles> files =
            withLosslessNames(after.skin, filesOf(after.skin).differingFrom(before.files).images.keys());
        if (!files) {
            return Outcome::notWritten(files.error());
        }
        if (files->texts != filesOf(after.skin).texts) {
            after = inspect(rereadSkin(after.skin, *files), after.contract);
        }
    }
    Findings findings = after.findings;
    // A bare image has left its manifest behind, and that manifest's faults.
    findings.removeIf(
        [&](const Finding& finding) { return format && !finding.clip && !formatByExtension(finding.file); });
    Outcome outcome =
        format ? writeAsImage(before, after, output, force) : writeAsFolder(before, after, output, force);
    if (outcome.didWork()) {
        outcome.details += describe({.omissions = repair.after.losses});
    }
    return withAccountOf(repair, findings, outcome, output);
}

} // namespace skinsmith
