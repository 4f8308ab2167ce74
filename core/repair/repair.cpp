#include "core/repair/repair.h"

#include "core/edit/packers.h"
#include "core/formats/file_writer.h"
#include "core/formats/sidecar.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "core/packaging/destination.h"
#include "core/packaging/licence.h"
#include "core/support/background.h"
#include "core/support/files.h"
#include "core/support/text.h"

#include <QDir>

namespace skinsmith {

namespace {

/// What was not changed keeps its bytes.
Draft draftOfRepair(const Skin& before, const Skin& after) {
    const QDir source(after.folder());
    Draft draft{.files =
                    after.manifest && after.sheet ? filesOfPet(after, after.format) : licenceFilesOf(after)};
    if (after.manifest) {
        draft.files.remove(manifestNameOf(after.format));
    }
    addIfInside(draft.files, source.path(), source.relativeFilePath(sidecarPathOf(after.entryPath)));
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
    draft.files.insert(encoded(files));
    draft.omissions = filesLeftBehind(after, draft.files.keys());
    if (after.package && after.package->dialect == Package::Dialect::Own) {
        for (const QString& file : draft.files.keys()) {
            draft.files.insert("source/" + file, draft.files.take(file));
        }
    }
    return draft;
}

Outcome writeAsImage(const Inspection& before, const Inspection& after, const QString& output, bool force) {
    if (!after.skin.sheet) {
        return convertSkin(after, {.target = SkinFormat::Atlas, .output = output, .force = force});
    }
    if (after.skin.sheet->fit == SheetFit::Declared) {
        return Outcome::notWritten(errorIn(
            output, Tr::tr("Not written: this sheet is nothing without its manifest. Name a folder.")));
    }
    const Draft draft{.files = {{atlasDraftFile, encodeFor(output, after.skin.sheet->pixels)}}};
    if (const std::optional<Error> obstacle =
            force ? std::nullopt : whyInTheWay(before.skin, draft, {SkinFormat::Atlas, output})) {
        return Outcome::inTheWay(*obstacle);
    }
    const Status written =
        writeTogether(QFileInfo(output).path(), {{QFileInfo(output).fileName(), draft.files.first()}});
    return written ? Outcome() : Outcome::notWritten(written.error());
}

Outcome writeAsFolder(const Inspection& before, const Inspection& after, const QString& output, bool force) {
    const Skin& skin = after.skin;
    if (isSameFile(output, skin.folder()) || isSameFile(output, skin.entryPath) ||
        isSameFile(output, packageRootOf(skin.entryPath).value_or(QString()))) {
        return force ? saveChanges(skin, filesOf(before.skin), Overwrite::OnlyWhatWasRead)
                     : Outcome::inTheWay(errorIn(output, Tr::tr("This is where the skin itself is.")));
    }
    if (savesAsOneImage(skin)) {
        return convertSkin(after, {.target = SkinFormat::Package, .output = output, .force = force});
    }
    if (skin.isSpriteSheet()) {
        const Result<QString> copy = saveCopy(skin, output);
        return copy ? Outcome() : Outcome::notWritten(copy.error());
    }
    const Draft draft = draftOfRepair(before.skin, skin);
    if (const std::optional<Error> obstacle =
            force ? std::nullopt : whyInTheWay(before.skin, draft, {skin.format, output})) {
        return Outcome::inTheWay(*obstacle);
    }
    const Status written = writeTogether(output, draft.files);
    QStringList others = draft.files.keys();
    others.removeIf([known = filesOf(skin).images.keys()](const QString& file) {
        return !formatByExtension(file) || known.contains(file);
    });
    QStringList details = describe(draft);
    if (skin.sheet && !others.isEmpty()) {
        details.append(fill(Tr::tr("Only the main sheet was worked on. These were copied as they are: %1."),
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

Inspection withManifest(const Inspection& inspection, const std::function<void(DataNode&)>& change) {
    DataNode manifest = manifestDataOf(inspection.skin);
    change(manifest);
    SkinFiles files = filesOf(inspection.skin);
    putManifest(files, inspection.skin, manifest);
    return withFiles(inspection, files);
}

bool changesAnything(const Inspection& before, const Repair& repair) {
    return !filesOf(repair.after.skin).differingFrom(filesOf(before.skin)).isEmpty();
}

Outcome writeRepair(const Inspection& before, const Repair& repair, const QString& output, bool force) {
    const std::optional<ImageFormat> format = formatByExtension(output);
    if (format && format != ImageFormat::Png && format != ImageFormat::WebP) {
        return Outcome::notWritten(errorIn(output, Tr::tr("Not written: end the name in .png or .webp.")));
    }
    Outcome outcome = format ? writeAsImage(before, repair.after, output, force)
                             : writeAsFolder(before, repair.after, output, force);
    if (!outcome.didWork()) {
        return outcome;
    }
    outcome.findings = repair.after.findings;
    // A bare image has left its manifest behind, and that manifest's faults.
    outcome.findings.removeIf(
        [&](const Finding& finding) { return format && !finding.clip && !formatByExtension(finding.file); });
    outcome.kind = passes(outcome.findings) ? outcome.kind : Outcome::Kind::ErrorsFound;
    outcome.summary = fill(Tr::tr("Wrote %1, with %2 under %3."), output, tallyText(outcome.findings),
                           repair.after.contract.label());
    outcome.details = repair.done + repair.undone + outcome.details;
    return outcome;
}

} // namespace skinsmith
