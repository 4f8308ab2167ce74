#include "core/import/new_from_art.h"

#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/draft.h"
#include "core/formats/file_writer.h"
#include "core/formats/flatland/new_sheet.h"
#include "core/formats/package/package_reader.h"
#include "core/formats/pet/pet_reader.h"
#include "core/formats/templates.h"
#include "core/image/pixels.h"
#include "core/import/source_link.h"

#include <QDir>
#include <QTemporaryDir>

namespace skinsmith {

namespace {

QString manifestPathIn(const QDir& folder, SkinFormat format) {
    return folder.filePath(format == SkinFormat::Package ? "source/skin.json" : manifestNameOf(format));
}

Skin blankPackage(const QDir& folder, DataNode manifest, const Contract& contract) {
    const ClipSpec& resting = contract.atlas.clips.first();
    const QString strip = formatText("strips/%1.v01.png", safeFileName(resting.action));
    manifest.children.prepend(dataMap({{"schema", dataOf(QString(Package::schema))}}).children.first());
    manifest.set("version", dataOf(QString("1.0.0")));
    manifest.set("profiles", dataOf(contract.profiles.isEmpty() ? QStringList()
                                                                : QStringList{contract.profiles.first().id}));
    manifest.set("frame", frameBlockOf(contract));
    manifest.set("actions",
                 dataMap({{resting.action, dataList({dataMap({{"variant", dataOf(QString("v01"))},
                                                              {"strip", dataOf(strip)},
                                                              {"durationsMs", dataOf(QList{100})}})})}}));
    SkinFiles files{.texts = {{"skin.json", toJson(manifest)}}};
    files.setImage(strip, blankImage(contract.atlas.cell));
    return readPackage(manifestPathIn(folder, SkinFormat::Package), files);
}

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
        for (const PoseSet::Pose& pose : each.found.poses) {
            mode.cells.append(pose.frame.pixels());
            totalMs += clip.pictures.value(mode.cells.size() - 1).durationMs;
        }
        mode.fps =
            totalMs > 0 ? std::optional(qRound(1e5 * mode.cells.size() / totalMs) / 100.0) : std::nullopt;
        modes += mode.cells.isEmpty() ? QList<ModeArt>() : QList{mode};
    }
    Outcome outcome = addModesToSheet(modes, {.output = request.output, .force = request.force});
    if (outcome.didWork()) {
        const QString sheet = sheetPathFor({request.output});
        outcome.findings =
            inspect({SkinLocation::Kind::SpriteSheet, sheet, sheet}, request.contract).findings;
    }
    return outcome;
}

} // namespace

SkinFormat formatFor(const Contract& contract, const QString& output) {
    if (formatByExtension(output)) {
        return SkinFormat::Atlas;
    }
    if (contract.sprites) {
        return SkinFormat::Flatland;
    }
    if (contract.atlas.takesHalfBlock) {
        return SkinFormat::Avatar;
    }
    return contract.atlas.followsManifest ? SkinFormat::Pet : SkinFormat::Package;
}

Inspection blankSkinAt(const QString& output, SkinFormat format, const Contract& contract) {
    const QFileInfo place(QDir::cleanPath(QFileInfo(output).absoluteFilePath()));
    const SkinIdentity identity{safeFileName(place.fileName()).toLower(), place.fileName()};
    DataNode manifest =
        dataMap({{"id", dataOf(identity.id)},
                 {format == SkinFormat::Package ? "name" : "displayName", dataOf(identity.name)}});
    SkinFiles files;
    switch (format) {
    case SkinFormat::Package: return inspect(blankPackage(place.filePath(), manifest, contract), contract);
    case SkinFormat::Pet:
        manifest.set("spritesheetPath", dataOf(QString("spritesheet.webp")));
        files.texts.insert(manifestNameOf(format), toJson(manifest));
        files.setImage("spritesheet.webp", blankImage(contract.atlas.size()));
        break;
    case SkinFormat::Avatar:
        files.texts.insert(manifestNameOf(format), blankAvatarManifest(identity));
        files.setImage("sheet.png", blankImage(QSize(halfBlockGrid.width, halfBlockGrid.height)));
        break;
    default:
        files.setImage(place.fileName(), blankImage(contract.atlas.size()));
        return inspect(readBareImage(place.filePath(), files), contract);
    }
    return inspect(readPet(manifestPathIn(place.filePath(), format), files), contract);
}

Outcome writeNewFromArt(const NewFromArt& request) {
    if (request.format == SkinFormat::Flatland) {
        return writeAsSprites(request);
    }
    if (const Status named = checkOutputName(request.output, request.format); !named) {
        return Outcome::notWritten(named.error());
    }
    if (!request.force && isTaken(request.output)) {
        return Outcome::inTheWay(errorIn(request.output, Tr::tr("There is something here already.")));
    }
    // Where the old package lies, its strips' names would count as taken.
    const bool replacesPackage = request.format == SkinFormat::Package && isTaken(request.output);
    const QTemporaryDir elsewhere;
    const QString place =
        replacesPackage ? elsewhere.filePath(QDir(QFileInfo(request.output).absoluteFilePath()).dirName())
                        : request.output;
    const Result<Repair> imported =
        importInto(blankSkinAt(place, request.format, request.contract), request.art, request.options);
    if (!imported) {
        return {Outcome::Kind::Refused, imported.error().message};
    }
    const Inspection after =
        replacesPackage
            ? inspect(readPackage(manifestPathIn(QDir(request.output).absolutePath(), request.format),
                                  filesOf(imported->after.skin)),
                      request.contract)
            : imported->after;
    Status written = writeTogether(after.skin.folder(), encoded(filesOf(after.skin)));
    written =
        written && !request.linkedSource.isEmpty()
            ? rememberLink(after.skin.entryPath, linkTo(request.linkedSource, request.art, request.options))
            : written;
    if (!written) {
        return Outcome::notWritten(written.error());
    }
    return {passes(after.findings) ? Outcome::Kind::Done : Outcome::Kind::ErrorsFound,
            formatText(Tr::tr("Wrote %1, with %2 under %3."), request.output, tallyText(after.findings),
                       after.contract.label()),
            imported->done + imported->undone, after.findings};
}

} // namespace skinsmith
