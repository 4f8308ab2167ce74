#include "core/formats/flatland/new_sheet.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/files/folder_lock.h"
#include "core/formats/file_writer.h"
#include "core/formats/flatland/catalog_finder.h"
#include "core/formats/flatland/catalog_reader.h"
#include "core/formats/flatland/catalog_writer.h"
#include "core/formats/flatland/state_resolver.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"

#include <QDir>

namespace skinsmith {

namespace {

/// The sheet that a request means, which may not exist yet.
struct SheetTarget {
    QString root;
    SpriteSheet sheet;
    bool exists = false;
    /// That of the catalog's first sheet.
    std::optional<int> usualCellSize;
    /// How many cells of the whole catalog name each file.
    QHash<QString, int> cellUses;
};

QString catalogRootFor(const QString& output) {
    const QFileInfo path(QDir::cleanPath(QFileInfo(output).absoluteFilePath()));
    const QString folder = isYamlName(output) ? path.path() : path.filePath();
    for (const QString& candidate : {folder, folder + "/sprites"}) {
        if (isCatalogFolder(candidate)) {
            return candidate;
        }
    }
    return catalogInCheckout(folder).value_or(folder);
}

QString sheetIdFor(const SheetRequest& request) {
    const QFileInfo output(request.output);
    if (!request.id.isEmpty()) {
        return request.id;
    }
    if (isYamlName(request.output) && output.fileName() != Catalog::manifestName) {
        return output.completeBaseName();
    }
    return nameOf(request.kind.value_or(SpriteKind::Npc), spriteKindNames) + ".new";
}

Result<SheetTarget> findTarget(const SheetRequest& request, SheetPurpose purpose) {
    const QString id = sheetIdFor(request);
    if (!isSoundSheetId(id) || id.startsWith('.')) {
        return Error{formatText(
            Tr::tr("“%1” cannot be a sheet’s id. Use a-z, 0-9, “_”, “.” and “-”, as in npc.goblin."), id)};
    }
    if (const Status folder = checkFolderName(request.output); !folder) {
        return folder.error();
    }
    const QString named =
        isYamlName(request.output) ? QFileInfo(request.output).fileName() : Catalog::manifestName;
    if (id + ".yaml" == Catalog::manifestName ||
        (named != Catalog::manifestName && QFileInfo(named).completeBaseName() != id)) {
        return errorIn(
            named, formatText(Tr::tr("A sheet’s file is named after its id, so this cannot be “%1”."), id));
    }
    if (QStringList modes = request.modes;
        modes.removeDuplicates() > 0 || !std::ranges::all_of(modes, isSoundSheetId)) {
        return Error{Tr::tr("Each mode needs a name of its own, from a-z, 0-9, “_”, “.” and “-”.")};
    }
    SheetTarget target{
        catalogRootFor(request.output),
        {.file = id + ".yaml", .id = id, .kind = request.kind ? request.kind : kindByPrefix(id)}};
    const Catalog catalog = readCatalog(target.root);
    target.usualCellSize = catalog.entries.value(0).sheet.cellSize;
    for (const CatalogEntry& entry : catalog.entries) {
        for (const QString& cell : entry.sheet.cellPaths()) {
            ++target.cellUses[cell];
        }
    }
    if (const CatalogEntry* entry = catalog.entryWithId(id);
        entry != nullptr && !entry->sheet.source.isEmpty()) {
        target.sheet = entry->sheet;
        target.exists = true;
    } else if (entry != nullptr) {
        target.sheet.file = entry->sheet.file;
    }
    if (target.exists && purpose == SheetPurpose::New) {
        return errorIn(QDir(target.root).filePath(target.sheet.file),
                       Tr::tr("This sheet is there already. Choose another id."));
    }
    if (!target.exists && !target.sheet.kind) {
        return Error{
            formatText(Tr::tr("The id “%1” does not say what kind of sheet it is. Choose one of %2."), id,
                       listNames(spriteKindNames))};
    }
    return target;
}

/// The catalog is read under `lock`, so that what another command adds meanwhile is not written over.
Result<SheetTarget> lockTarget(const SheetRequest& request, SheetPurpose purpose,
                               std::optional<FolderLock>& lock) {
    Status ready = checkFolderName(request.output);
    if (ready) {
        ready = lock.emplace(catalogRootFor(request.output)).status();
    }
    return ready ? findTarget(request, purpose) : ready.error();
}

bool isBlankPicture(const QString& path) {
    const ReadResult<DecodedImage> image = readImageFile(path);
    return image && Frame(image->pixels).metrics().visible.count == 0;
}

/// Gives the sheet the art as a mode, in place of any of that id. What that would destroy is an error.
Status putMode(SheetTarget& target, const ModeArt& art, bool force, FileSet& files) {
    const QDir root(target.root);
    const auto holdsArt = [&](const QString& file) {
        return !whyPathEscapes(target.root, file) && isPresent(root.filePath(file)) &&
               !isBlankPicture(root.filePath(file));
    };
    QList<SpriteMode>& modes = target.sheet.modes;
    auto mode = std::ranges::find(modes, art.id, &SpriteMode::id);
    if (mode == modes.end()) {
        mode = modes.insert(modes.cend(), {art.id});
    }
    for (const SpriteCell& cell : std::as_const(mode->cells)) {
        if (!force && holdsArt(cell.path)) {
            return errorIn(root.filePath(target.sheet.file),
                           formatText(Tr::tr("The mode “%1” has art already."), art.id), mode->line);
        }
        --target.cellUses[QDir::cleanPath(cell.path)];
    }
    if (art.fps) {
        mode->fps = art.fps;
    }
    mode->cells.resize(art.cells.size());
    for (int frame = 0; frame < art.cells.size(); ++frame) {
        // A name that another mode or sheet uses is passed over, even when forced.
        int number = frame;
        while (target.cellUses.value(target.sheet.cellPathFor(art.id, number)) > 0) {
            ++number;
        }
        const QString file = target.sheet.cellPathFor(art.id, number);
        if (!force && holdsArt(file)) {
            return errorIn(root.filePath(file), Tr::tr("There is a picture here already."));
        }
        ++target.cellUses[file];
        mode->cells[frame].path = file;
        files.insert(file, encodePng(art.cells[frame]));
    }
    return Done{};
}

Outcome writeModes(SheetTarget target, const QList<ModeArt>& modes, bool force) {
    const QString path = QDir(target.root).filePath(target.sheet.file);
    if (!target.exists && !force && isPresent(path)) {
        return Outcome::inTheWay(errorIn(path, Tr::tr("There is another file here already.")));
    }
    const QStringList before = target.sheet.cellPaths();
    FileSet files;
    QStringList details;
    for (const ModeArt& art : modes) {
        if (const Status put = putMode(target, art, force, files); !put) {
            return Outcome::inTheWay(put.error());
        }
        details.append(formatText(
            Tr::tr("%1: %n cell(s) of %2, starting with %3", nullptr, static_cast<int>(art.cells.size())),
            art.id, art.cells.first().size(), target.sheet.modeWithId(art.id)->cells.first().path));
    }
    QStringList dropped = before;
    dropped.removeIf([&](const QString& file) { return target.cellUses.value(file) > 0; });
    if (!dropped.isEmpty()) {
        details.append(formatText(
            Tr::tr("The entries for these are gone, with any keys and comments in them. The files stay: %1"),
            dropped.join(", ")));
    }
    const Result<QByteArray> yaml = yamlOf(target.sheet);
    const Result<QByteArray> manifest = yaml ? manifestListing(target.root, target.sheet) : yaml;
    if (!manifest) {
        return Outcome::notWritten(manifest.error());
    }
    files.insert(target.sheet.file, *yaml);
    files.insert(Catalog::manifestName, *manifest);
    if (const Status written = writeTogether(target.root, files); !written) {
        return Outcome::notWritten(written.error());
    }
    return {Outcome::Kind::Done, formatText(Tr::tr("Wrote %1."), path), details};
}

} // namespace

QStringList modeList(const QString& typed) {
    return QString(typed).replace(',', ' ').split(' ', Qt::SkipEmptyParts);
}

QString sheetPathFor(const SheetRequest& request) {
    return QDir(catalogRootFor(request.output)).filePath(sheetIdFor(request) + ".yaml");
}

Status checkSheetRequest(const SheetRequest& request, SheetPurpose purpose) {
    const Result<SheetTarget> target = findTarget(request, purpose);
    return target ? Status(Done{}) : target.error();
}

Outcome addSheet(const SheetRequest& request) {
    std::optional<FolderLock> lock;
    Result<SheetTarget> target = lockTarget(request, SheetPurpose::New, lock);
    if (!target) {
        return Outcome::notWritten(target.error());
    }
    const int side = request.cellSize.value_or(SpriteSheet::defaultCellSize);
    if (const Status usable = checkCellSize(side); !usable) {
        return Outcome::notWritten(usable.error());
    }
    target->sheet.cellSize = side;
    QList<ModeArt> modes;
    for (const QString& id :
         request.modes.isEmpty() ? usualModesOf(*target->sheet.kind, target->sheet.id) : request.modes) {
        modes.append({id, {blankImage({side, side})}});
    }
    return writeModes(*target, modes, request.force);
}

Outcome splitIntoSheet(const QString& imagePath, const SheetRequest& request) {
    std::optional<FolderLock> lock;
    Result<SheetTarget> target = lockTarget(request, SheetPurpose::Split, lock);
    if (!target) {
        return Outcome::notWritten(target.error());
    }
    const ReadResult<DecodedImage> image = readImageFile(imagePath);
    if (!image) {
        return {Outcome::Kind::Refused, errorIn(imagePath, image.error().cause).message};
    }
    SpriteSheet& sheet = target->sheet;
    const QStringList ids = request.modes.isEmpty()
                                ? usualModesOf(sheet.kind.value_or(SpriteKind::Other), sheet.id).first(1)
                                : request.modes;
    const int side = request.cellSize.value_or(
        sheet.cellSize.value_or(likelyCellSize(image->pixels.size(), ids.size(), target->usualCellSize)));
    if (sheet.cellSize.value_or(side) != side) {
        return Outcome::notWritten(errorIn(
            sheet.file, formatText(Tr::tr("The sheet’s cells are %1 px, not %2."), *sheet.cellSize, side),
            sheet.cellSizeLine));
    }
    const Status usable = checkCellSize(side);
    const Result<QList<ModeArt>> modes = usable ? cutIntoModes(image->pixels, side, ids) : usable.error();
    if (!modes) {
        return Outcome::notWritten(errorIn(imagePath, modes.error().message));
    }
    sheet.cellSize = side;
    return writeModes(*target, *modes, request.force);
}

Outcome addModesToSheet(QList<ModeArt> modes, const SheetRequest& request) {
    std::optional<FolderLock> lock;
    Result<SheetTarget> target = lockTarget(request, SheetPurpose::Split, lock);
    if (!target || modes.isEmpty()) {
        return Outcome::notWritten(target ? errorIn(request.output, Tr::tr("There is no art to put in it."))
                                          : target.error());
    }
    int needed = 0;
    for (const ModeArt& mode : std::as_const(modes)) {
        for (const QImage& cell : mode.cells) {
            needed = std::max({needed, cell.width(), cell.height()});
        }
    }
    const QList<int>& sizes = builtInContract(BuiltInContract::Flatland).sprites->cellSizes;
    const int side = target->sheet.cellSize.value_or(
        sizes.value(std::ranges::lower_bound(sizes, needed) - sizes.begin(), sizes.last()));
    if (needed > side) {
        return {Outcome::Kind::Refused,
                errorIn(request.output,
                        formatText(Tr::tr("The art is %1 px across, and a cell is %2."), needed, side))
                    .message};
    }
    for (ModeArt& mode : modes) {
        std::ranges::transform(mode.cells, mode.cells.begin(),
                               [=](const QImage& cell) { return onBottomCentre(cell, {side, side}); });
    }
    target->sheet.cellSize = side;
    return writeModes(*target, modes, request.force);
}

} // namespace skinsmith
