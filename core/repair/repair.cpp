#include "core/repair/repair.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/file_writer.h"
#include "core/formats/licence.h"
#include "core/formats/manifest_edits.h"
#include "core/formats/project/project_format.h"
#include "core/formats/sidecar.h"
#include "core/formats/skin_format.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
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
    draft.files.insert(encoded(files, output.path()));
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
    const Draft draft{
        .files = {{atlasDraftFile, encodeFor(output, after.skin.sheet->pixels)}},
        .omissions =
            animationsLeftBehind(filesOf(before.skin)) +
            (isBare ? QList<Omission>() : filesLeftBehind(before.skin, {}) + reviewLeftBehind(before.skin))};
    if (const std::optional<Error> obstacle =
            force ? std::nullopt : whyInTheWay(before.skin, draft, {&formatOfFile(output), output})) {
        return Outcome::inTheWay(*obstacle);
    }
    Status written = checkAnimationIsKept(before.skin, output);
    written = written ? writeTogether(QFileInfo(output).path(),
                                      {{QFileInfo(output).fileName(), draft.files.first()}})
                      : written;
    written = written && isBare ? copySidecar(after.skin.entryPath, output) : written;
    return written ? Outcome{.details = describe(draft)} : Outcome::notWritten(written.error());
}

Outcome withAccountOf(const Repair& repair, const Findings& findings, Outcome outcome,
                      const QString& output) {
    if (outcome.didWork()) {
        outcome.findings = findings;
        outcome.kind = passes(findings) ? outcome.kind : Outcome::Kind::ErrorsFound;
        outcome.summary = formatText(Tr::tr("Wrote %1, with %2 under %3."), output, tallyText(findings),
                                     repair.after.contract.label());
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
        return force ? saveChanges(skin, filesOf(before.skin), Overwrite::OnlyWhatWasRead)
                     : Outcome::inTheWay(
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

Inspection withFiles(const Inspection& inspection, const SkinFiles& files) {
    return inspect(rereadSkin(inspection.skin, filesOf(inspection.skin).overlaidWith(files)),
                   inspection.contract);
}

Inspection withFrames(const Inspection& inspection, const FrameChanges& frames) {
    SkinFiles files = filesOf(inspection.skin);
    for (const auto& [frame, pixels] : frames.asKeyValueRange()) {
        const FramePlace& place = inspection.skin.places[frame];
        copyPixels(files.images[place.file].pixels, place.corner, pixels);
    }
    return frames.isEmpty() ? inspection : withFiles(inspection, files);
}

Inspection withProject(const Inspection& inspection, const Project& project) {
    return inspect(withProject(inspection.skin, project), inspection.contract);
}

Inspection withContractKept(const Inspection& inspection) {
    if (projectOf(inspection.skin) == nullptr ||
        projectOf(inspection.skin)->contract == inspection.contract.reference()) {
        return inspection;
    }
    Project project = *projectOf(inspection.skin);
    project.contract = inspection.contract.reference();
    return withProject(inspection, project);
}

Inspection withManifest(const Inspection& inspection, const std::function<void(DataNode&)>& change) {
    DataNode manifest = manifestDataOf(inspection.skin);
    change(manifest);
    SkinFiles files = filesOf(inspection.skin);
    putManifest(files, inspection.skin, manifest);
    return withFiles(inspection, files);
}

Inspection withSheet(const Inspection& inspection, const QImage& sheet,
                     const std::function<void(DataNode&)>& change) {
    const Skin& skin = inspection.skin;
    SkinFiles files = filesOf(skin);
    files.setImage(skin.sheet->file, sheet);
    if (formatOf(skin).has(Capability::NamedSheet)) {
        DataNode manifest = manifestDataOf(skin);
        change(manifest);
        putManifest(files, skin, manifest);
    }
    return withFiles(inspection, files);
}

bool changesAnything(const Inspection& before, const Repair& repair) {
    return !filesOf(repair.after.skin).differingFrom(filesOf(before.skin)).isEmpty();
}

Outcome writeRepair(const Inspection& before, const Repair& repair, const QString& output, bool force) {
    if (projectOf(before.skin) != nullptr || formatOfFile(output).has(Capability::Layers)) {
        return withAccountOf(repair, repair.after.findings,
                             convertSkin(repair.after, {.target = &formatFor(repair.after.contract, output),
                                                        .output = output,
                                                        .force = force}),
                             output);
    }
    const std::optional<ImageFormat> format = formatByExtension(output);
    if (format && format != ImageFormat::Png && format != ImageFormat::WebP) {
        return Outcome::notWritten(errorIn(output, Tr::tr("Not written: end the name in .png or .webp.")));
    }
    if (const Status folder = format ? Done{} : checkFolderName(output); !folder) {
        return Outcome::notWritten(folder.error());
    }
    const bool isCopy = !format && !isOwnPlace(before.skin, output);
    const Result<SkinFiles> files = withLosslessNames(
        repair.after.skin, isCopy
                               ? filesOf(repair.after.skin).differingFrom(filesOf(before.skin)).images.keys()
                               : QStringList());
    if (!files) {
        return Outcome::notWritten(files.error());
    }
    const Inspection after =
        files->texts == filesOf(repair.after.skin).texts ? repair.after : withFiles(repair.after, *files);
    Findings findings = after.findings;
    // A bare image has left its manifest behind, and that manifest's faults.
    findings.removeIf(
        [&](const Finding& finding) { return format && !finding.clip && !formatByExtension(finding.file); });
    return withAccountOf(repair, findings,
                         format ? writeAsImage(before, after, output, force)
                                : writeAsFolder(before, after, output, force),
                         output);
}

} // namespace skinsmith
