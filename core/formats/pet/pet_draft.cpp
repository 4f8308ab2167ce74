#include "core/formats/pet/pet_draft.h"

#include "core/base/text.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/formats/atlas/atlas_draft.h"
#include "core/formats/avatar/avatar_format.h"
#include "core/formats/licence.h"
#include "core/formats/pet/pet_format.h"
#include "core/formats/pet/pet_packer.h"
#include "core/formats/pet/runtime_demands.h"
#include "core/formats/saving.h"
#include "core/image/image_writer.h"
#include "core/image/metadata.h"
#include "core/image/pixels.h"
#include "core/model/look.h"

#include <QDir>
#include <QFileInfo>

namespace skinsmith {

namespace {

void addNamedFiles(FileSet& files, const QString& folder, const DataNode& node) {
    if (node.kind == DataNode::Kind::Text) {
        addIfInside(files, folder, node.text);
    }
    for (const DataNode& child : node.children) {
        addNamedFiles(files, folder, child);
    }
}

/// A half-block skin that has no sheet yet, packed into a strip.
SkinFiles packedAsAvatar(const Skin& skin, const SkinIdentity& identity, Draft& draft) {
    const Contract& contract = avatarFormat().contract();
    const Inspection blank{avatarFormat().cut(avatarFormat().blank({}, identity, contract), contract),
                           contract};
    // The blank avatar's one frame comes first in the pool, and nothing plays it.
    Skin art = skin;
    art.identity = blank.skin.identity;
    art.frames = blank.skin.frames + skin.frames;
    for (Clip& clip : art.clips) {
        for (Step& step : clip.steps) {
            step.frame += static_cast<int>(blank.skin.frames.size());
        }
        const EvenSteps even = atOneRate(clip.steps);
        if (even.wasRounded || clip.playback == Playback::Hold) {
            draft.omissions.append(
                {Omission::Kind::Timing, clip.name(),
                 formatText(Tr::tr("%1: its exact timing, since an avatar’s animation has one rate"),
                            clip.name())});
        }
    }
    const Result<SkinFiles> files = packGrid(blank, art);
    if (!files) {
        draft.gaps.append(files.error().message);
        return filesOf(blank.skin);
    }
    return *files;
}

FileSet presentFilesOfPet(const Skin& skin, const SkinFormat& format) {
    FileSet files = filesOfPet(skin, format);
    // A sheet that has gained or lost its look rows is no longer the one on the disk.
    const std::optional<ImageHeader> header = readImageHeader(files.value(QDir::cleanPath(skin.sheet->file)));
    if (header && header->height != skin.sheet->pixels.height()) {
        files.insert(encoded({.images = filesOf(skin).images}));
    }
    return files;
}

/// A pet that is one already keeps its id, unless its runtime would refuse that.
SkinIdentity loadableIdentityOf(SkinIdentity identity, const Inspection& source) {
    if (!petManifestOf(source.skin) || source.contract.manifest.idIsFolderName) {
        identity.id = plainPetIdOf(identity.id);
    }
    if (identity.description.trimmed().isEmpty()) {
        identity.description = usualDescriptionOf(identity.name);
    }
    return identity;
}

QImage withNeutralCellFilled(QImage sheet, const Skin& skin) {
    if (!skin.sheet || !lookClipOf(skin) || neutralPoseOf(skin) != FrameRef()) {
        return sheet;
    }
    for (const SpareCell& cell : skin.clips.first().spareCells) {
        if (cell.purpose == QLatin1String(neutralPoseId)) {
            copyPixels(sheet, {cell.column * skin.frameSize.width(), 0}, skin.frameAt({}).pixels());
        }
    }
    return sheet;
}

/// Gives the sheet's name. A pet's own file is kept, unless the contract would refuse it.
QString putSheetAsAsked(const Inspection& source, Draft& draft) {
    const Sheet& sheet = *source.skin.sheet;
    const QString name =
        source.contract.manifest.sheet.isEmpty() ? sheet.file : source.contract.manifest.sheet;
    const QImage pixels = source.contract.runtimeRefuses.contains(rule::atlasNeutral)
                              ? withNeutralCellFilled(sheet.pixels, source.skin)
                              : sheet.pixels;
    if (name != sheet.file || pixels != sheet.pixels) {
        draft.files.remove(QDir::cleanPath(sheet.file));
        draft.files.insert(name, formatByExtension(name) == ImageFormat::Png ? encodePng(pixels)
                                                                             : encodeWebp(pixels));
    }
    return name;
}

} // namespace

FileSet filesOfPet(const Skin& skin, const SkinFormat& format) {
    const QString folder = QFileInfo(skin.entryPath).path();
    FileSet files = licenceFilesOf(skin);
    addIfInside(files, folder, skin.sheet->file);
    addNamedFiles(files, folder, manifestDataOf(skin));
    for (QByteArray& bytes : files) {
        bytes = withoutMetadata(bytes);
    }
    files.insert(format.manifests().first(), petManifestOf(skin)->source);
    return files;
}

void completeHalfBlockKeys(DataNode& manifest, QSize sheet, Draft& draft) {
    if (sheet.height() != halfBlockGrid.height || sheet.width() % halfBlockGrid.width != 0) {
        return;
    }
    const std::initializer_list<std::pair<QString, DataNode>> needed{
        {"renderMode", dataOf(nameOf(RenderMode::HalfBlock, renderModeNames))},
        {"frame", dataMap({{"width", dataOf(halfBlockGrid.width)},
                           {"height", dataOf(halfBlockGrid.height)},
                           {"columns", dataOf(sheet.width() / halfBlockGrid.width)},
                           {"rows", dataOf(1)}})}};
    for (const auto& [key, value] : needed) {
        if (manifest.member(key) == nullptr) {
            manifest.set(key, value);
            draft.remarks.append(formatText(Tr::tr("Added “%1”, for a strip of 24×24 frames."), key));
        }
    }
}

Draft draftPet(const Inspection& source, SkinIdentity identity, const SkinFormat& format) {
    const Skin& skin = source.skin;
    if (&format == &petFormat()) {
        identity = loadableIdentityOf(identity, source);
    }
    Draft draft{.files = petManifestOf(skin) ? presentFilesOfPet(skin, format) : FileSet()};
    draft.files.insert(licenceFor(skin, identity, draft));
    const SkinFiles strip =
        skin.isHalfBlock() && !skin.sheet ? packedAsAvatar(skin, identity, draft) : SkinFiles();
    DataNode manifest = petManifestOf(skin) ? manifestDataOf(skin) : dataMap({});
    if (!strip.isEmpty()) {
        manifest = parseJson(strip.texts.first()).root;
        draft.files.insert(encoded({.images = strip.images}));
    }
    const std::initializer_list<std::pair<const char*, QString>> texts{
        {"id", identity.id},
        {"displayName", identity.name},
        {"description", identity.description},
        {"version", identity.version},
        {"author", identity.author},
        {"license", identity.licence},
        {"sourceRevision", identity.sourceRevision}};
    QStringList carried = packageStructureKeys(skin) << "name";
    for (const auto& [key, text] : texts) {
        if (!text.isEmpty()) {
            manifest.set(key, dataOf(text));
            carried.append(key);
        }
    }
    bool isExtended = skin.sheet && skin.sheet->fit == SheetFit::Extended;
    if (petManifestOf(skin)) {
        manifest.set("spritesheetPath", dataOf(putSheetAsAsked(source, draft)));
    } else if (strip.isEmpty()) {
        const QImage sheet = withNeutralCellFilled(sheetOf(source, draft), skin);
        isExtended = isExtended || (!skin.sheet && sheet.size() != source.contract.atlas.size());
        draft.files.insert("spritesheet.webp", encodeWebp(sheet));
        draft.omissions += keysLeftBehind(skin, carried);
        manifest.set("spritesheetPath", dataOf(QString("spritesheet.webp")));
    }
    if (skin.sheet && &format == &avatarFormat()) {
        completeHalfBlockKeys(manifest, skin.sheet->pixels.size(), draft);
    } else if (skin.isHalfBlock() && &format != &avatarFormat()) {
        draft.remarks.append(
            Tr::tr("It is still a 24×24 avatar, which Clanker Code loads and Codex does not."));
    }
    if (isExtended) {
        manifest.set("spriteVersionNumber", dataOf(2));
    } else if (&format == &petFormat() && petManifestOf(skin) && petManifestOf(skin)->spriteVersion == 1) {
        // It means the same without the key, which OpenPets refuses.
        manifest.children.removeIf([](const DataNode& child) { return child.key == "spriteVersionNumber"; });
    }
    draft.files.insert(format.manifests().first(), toJson(manifest));
    draft.omissions +=
        filesLeftBehind(skin, draft.files.keys() << (petManifestOf(skin) ? skin.sheet->file : QString())) +
        reviewLeftBehind(skin);
    return draft;
}

} // namespace skinsmith
