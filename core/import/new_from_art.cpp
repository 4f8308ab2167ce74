#include "core/import/new_from_art.h"

#include "core/base/text.h"
#include "core/edit/templates.h"
#include "core/files/file_names.h"
#include "core/formats/draft.h"
#include "core/formats/file_writer.h"
#include "core/formats/flatland/new_sheet.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/saving.h"
#include "core/import/layered_project.h"
#include "core/import/source_link.h"
#include "core/rules/inspect.h"

#include <QDir>
#include <QTemporaryDir>

namespace skinsmith {

namespace {

/// A sheet's cells have the size of the first clip's frames, and go into a catalog that may hold others.
Outcome writeAsSprites(const NewFromArt& request) {
    // Terrain fills its cell, and has no ground to clear.
    const bool isTerrain =
        kindByPrefix(QFileInfo(sheetPathFor({request.output})).fileName()) == SpriteKind::Terrain;
    const KeyChoice key = request.options.key.kind == KeyChoice::Kind::Found && isTerrain
                              ? KeyChoice{KeyChoice::Kind::None}
                              : request.options.key;
    QList<RawClip> chosen = request.art.clips;
    chosen.removeIf([](const RawClip& clip) { return clip.target.isEmpty(); });
    const Result<QList<Extracted>> extracted =
        extractAll(chosen, key, [](const RawClip& /*clip*/) { return std::nullopt; });
    if (!extracted) {
        return {Outcome::Kind::Refused, extracted.error().message};
    }
    QList<ModeArt> modes;
    for (const Extracted& each : *extracted) {
        const RawClip& clip = each.raw;
        ModeArt mode{clip.target};
        double totalMs = 0;
        for (const LooseFrame& pose : each.found.poses) {
            mode.cells.append(pose.frame.pixels());
            totalMs += clip.pictures.value(mode.cells.size() - 1).durationMs;
        }
        mode.fps =
            totalMs > 0 ? std::optional(qRound(1e5 * mode.cells.size() / totalMs) / 100.0) : std::nullopt;
        if (!mode.cells.isEmpty()) {
            modes.append(mode);
        }
    }
    Outcome outcome = addModesToSheet(modes, {.output = request.output, .force = request.force});
    if (outcome.didWork()) {
        const QString sheet = sheetPathFor({request.output});
        outcome.findings = inspect({sheet, sheet}, request.contract).findings;
    }
    return outcome;
}

/// Says what a runtime's files will not hold. It fails rather than drop a frame.
Status accountForLosses(Repair& imported) {
    for (const Omission& loss : std::as_const(imported.after.losses)) {
        if (loss.kind == Omission::Kind::Frames || loss.kind == Omission::Kind::Clip) {
            const QString refusal =
                formatText(Tr::tr("%1. Turn on Fit every clip to its row (--fit-frames), or import into a "
                                  ".skinsmith project, which keeps them all."),
                           loss.explanation);
            return Error{(QStringList{refusal} + imported.undone.filter(loss.name + ": ")).join(' ')};
        }
    }
    for (const Omission& loss : std::as_const(imported.after.losses)) {
        imported.undone.append(
            formatText(loss.kind == Omission::Kind::Cell
                           ? Tr::tr("%1, so the rest are left empty. To hold frames longer and fill the row, "
                                    "turn on Fit every clip to its row (--fit-frames).")
                           : Tr::tr("Left out: %1."),
                       loss.explanation));
    }
    return Done{};
}

} // namespace

BakedProject blankSkinAt(const QString& output, const SkinFormat& format, const Contract& contract) {
    const QFileInfo place(QDir::cleanPath(QFileInfo(output).absoluteFilePath()));
    const QString name = format.has(Capability::Layers) ? place.completeBaseName() : place.fileName();
    const SkinIdentity identity{safeFileName(name).toLower(), name};
    if (format.has(Capability::Layers)) {
        return bake(blankProject(contract, identity), format.read(place.filePath(), {}, {}), contract);
    }
    return bakedProjectOf(inspect(format.blank(place.filePath(), identity, contract), contract));
}

Result<Repair> importIntoNew(const BakedProject& blank, const RawArt& art, const ImportOptions& options) {
    Result<Repair> imported = importInto(blank, art, options);
    if (!imported) {
        return imported;
    }
    if (const Status held = accountForLosses(*imported); !held) {
        return held.error();
    }
    return imported;
}

Outcome writeNewFromArt(const NewFromArt& request) {
    if (request.format->has(Capability::Catalog)) {
        return writeAsSprites(request);
    }
    if (const Status named = checkOutputName(request.output, *request.format); !named) {
        return Outcome::notWritten(named.error());
    }
    if (!request.force && isTaken(request.output)) {
        return Outcome::inTheWay(errorIn(request.output, Tr::tr("There is something here already.")));
    }
    // Where the old package lies, its strips' names would count as taken.
    const bool replacesPackage = request.format->has(Capability::Actions) && isTaken(request.output);
    const QTemporaryDir elsewhere;
    const QString place =
        replacesPackage ? elsewhere.filePath(QDir(QFileInfo(request.output).absoluteFilePath()).dirName())
                        : request.output;
    Result<Repair> imported =
        importIntoNew(blankSkinAt(place, *request.format, request.contract), request.art, request.options);
    if (!imported) {
        return {Outcome::Kind::Refused, imported.error().message};
    }
    // A linked source is imported again as merged pictures, which would lie under its old layers.
    if (request.format->has(Capability::Layers) && request.linkedSource.isEmpty() &&
        request.art.files.size() == 1 && isLayeredName(request.art.files.first())) {
        restoreLayers(*imported, request.art.files.first());
    }

    Inspection after = imported->after;
    Status written = Done{};
    if (imported->after.hasOwnFile()) {
        const Result<QString> entry =
            saveProjectCopy(imported->after.stored, imported->after.project, after.skin.entryPath);
        if (!entry) {
            written = entry.error();
        }
    } else {
        const SkinFiles& files = imported->after.files;
        after = inspect(request.format->read(
                            request.format->entryIn(QFileInfo(request.output).absoluteFilePath()), files, {}),
                        request.contract);
        written = writeTogether(after.skin.folder(), encoded(files));
    }
    if (written && !request.linkedSource.isEmpty()) {
        written =
            rememberLink(after.skin.entryPath, linkTo(request.linkedSource, request.art, request.options));
    }
    if (!written) {
        return Outcome::notWritten(written.error());
    }
    return {passes(after.findings) && !imported->isLikelyWrong ? Outcome::Kind::Done
                                                               : Outcome::Kind::ErrorsFound,
            formatText(Tr::tr("Wrote %1, with %2 under %3."), request.output, tallyText(after.findings),
                       after.contract.title()),
            imported->done + imported->undone, after.findings};
}

} // namespace skinsmith
