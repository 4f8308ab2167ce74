#include "core/formats/templates.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/draft.h"
#include "core/formats/file_writer.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"

#include <QDir>

namespace skinsmith {

namespace {

FileSet bundledFiles(const QString& sample) {
    const QString folder = ":/samples/" + sample;
    FileSet files;
    for (const QString& file : filesUnder(folder)) {
        addIfInside(files, folder, file);
    }
    return files;
}

FileSet avatarFiles(Start start, const SkinIdentity& identity) {
    if (start == Start::Blank) {
        return {{"sheet.png", encodePng(blankImage(QSize(halfBlockGrid.width, halfBlockGrid.height)))},
                {"avatar.json", blankAvatarManifest(identity)}};
    }
    FileSet files = bundledFiles("ember");
    DataNode manifest = parseJson(files["avatar.json"]).root;
    manifest.set("id", dataOf(identity.id));
    manifest.set("displayName", dataOf(identity.name));
    files.insert("avatar.json", toJson(manifest));
    return files;
}

/// Everything that is made of the contract's atlas.
FileSet atlasFiles(const NewSkinRequest& request, const SkinIdentity& identity) {
    const Contract& contract = builtInContract(BuiltInContract::SmolForge);
    const QString sample = ":/samples/thunder-smith/spritesheet.webp";
    SkinFiles blank;
    if (request.start == Start::Blank) {
        blank.setImage(QFileInfo(sample).fileName(), blankImage(contract.atlas.size()));
    }
    const Inspection source = inspect(readBareImage(sample, blank), contract);
    if (request.format == SkinFormat::Atlas) {
        return {{QFileInfo(request.output).fileName(), encodeFor(request.output, source.skin.sheet->pixels)}};
    }
    FileSet files = (request.format == SkinFormat::Pet ? draftPet(source, identity, request.format)
                                                       : draftPackage(source, identity))
                        .files;
    files.remove(exportReportFile);
    return files;
}

} // namespace

QByteArray blankAvatarManifest(const SkinIdentity& identity) {
    return toJson(dataMap({{"id", dataOf(identity.id)},
                           {"displayName", dataOf(identity.name)},
                           {"renderMode", dataOf(nameOf(RenderMode::HalfBlock, renderModeNames))},
                           {"spritesheetPath", dataOf(QString("sheet.png"))},
                           {"frame", dataMap({{"width", dataOf(halfBlockGrid.width)},
                                              {"height", dataOf(halfBlockGrid.height)},
                                              {"columns", dataOf(1)},
                                              {"rows", dataOf(1)}})},
                           {"animations", dataMap({{"idle", dataMap({{"frames", dataOf(QList{0})},
                                                                     {"fps", dataOf(4)},
                                                                     {"loop", dataOf(true)}})}})}}));
}

Status checkOutputName(const QString& output, SkinFormat format) {
    const std::optional<ImageFormat> named = formatByExtension(output);
    if ((format == SkinFormat::Atlas) != (named == ImageFormat::Png || named == ImageFormat::WebP)) {
        return errorIn(output, Tr::tr("An atlas’s name ends in .png or .webp; anything else is a folder."));
    }
    return format == SkinFormat::Atlas ? Done{} : checkFolderName(output);
}

bool isTaken(const QString& output) {
    return QFileInfo(output).isDir() ? !QDir(output).isEmpty() : isPresent(output);
}

Outcome createSkin(const NewSkinRequest& request) {
    const QFileInfo output(QDir::cleanPath(QFileInfo(request.output).absoluteFilePath()));
    const bool isAtlas = request.format == SkinFormat::Atlas;
    if (const Status named = checkOutputName(request.output, request.format); !named) {
        return Outcome::notWritten(named.error());
    }
    if (isTaken(output.filePath()) && !request.force) {
        return Outcome::inTheWay(errorIn(request.output, Tr::tr("There is something here already.")));
    }
    const QString name = request.name.trimmed().isEmpty() ? output.fileName() : request.name.trimmed();
    const SkinIdentity identity{safeFileName(output.fileName()).toLower(), name};
    FileSet files;
    if (request.format == SkinFormat::Flatland) {
        files = bundledFiles("meadow");
    } else {
        files = request.format == SkinFormat::Avatar ? avatarFiles(request.start, identity)
                                                     : atlasFiles(request, identity);
    }
    if (const Status written = writeTogether(isAtlas ? output.path() : output.filePath(), files); !written) {
        return Outcome::notWritten(written.error());
    }
    return {Outcome::Kind::Done, formatText(Tr::tr("Wrote %1."), request.output)};
}

} // namespace skinsmith
