#include "core/formats/atlas/sheet_reader.h"

#include "core/base/text.h"
#include "core/files/zip_folders.h"
#include "core/formats/atlas/atlas_format.h"
#include "core/formats/atlas/early_cells.h"
#include "core/formats/flatland/catalog.h"
#include "core/formats/skin_finder.h"

#include <QDir>

namespace skinsmith {
namespace {

/// Points at a file that was probably meant: one that differs only in extension or letter case.
QString nearMissHint(const QFileInfo& missing) {
    for (const QFileInfo& sibling : missing.dir().entryInfoList({"*.png", "*.webp"}, QDir::Files)) {
        if (sibling.completeBaseName().compare(missing.completeBaseName(), Qt::CaseInsensitive) == 0) {
            return ' ' +
                   formatText(Tr::tr("There is a “%1”: name that one in the manifest."), sibling.fileName());
        }
    }
    return {};
}

} // namespace

void readSheet(Skin& skin, const QString& file, const SkinFiles& held) {
    const QFileInfo info(QFileInfo(skin.entryPath).absolutePath() + '/' + file);
    EarlyCells early;
    if (const ReadResult<DecodedImage> image =
            held.readImage(info.filePath(), file, std::bind_front(&EarlyCells::takeRows, &early))) {
        skin.sheet = Sheet{*image, file};
        skin.sheet->measuredCells = early.stop();
    } else {
        Fault fault = faultOf(image.error(), file);
        if (!info.exists()) {
            fault.detail += nearMissHint(info);
        }
        skin.faults.append(fault);
    }
}

QString nameOnDisk(const QString& entryPath) {
    const QFileInfo info(entryPath);
    if (info.fileName() == Catalog::manifestName) {
        return Catalog{.root = QDir::cleanPath(info.absolutePath())}.name();
    }
    const QStringList genericStems{"pet", "avatar", "skin", "spritesheet", "atlas"};
    const QString folder =
        QDir(packageRootOf(info.absoluteFilePath()).value_or(info.absolutePath())).dirName();
    const bool isGeneric = genericStems.contains(info.completeBaseName(), Qt::CaseInsensitive);
    return isGeneric && !folder.isEmpty() ? folder : info.completeBaseName();
}

Skin readBareImage(const QString& path, const SkinFiles& held) {
    const QFileInfo info(path);
    const QString id = nameOnDisk(path);
    Skin skin{.format = &atlasFormat(), .identity = {id, id}, .entryPath = info.absoluteFilePath()};
    if (isZipName(path)) {
        const ReadResult<UnpackedZip> folder = openZip(path);
        skin.faults.append(faultOf(
            folder ? ReadFailure{.cause = Tr::tr("The zip holds no manifest, PNG or WebP.")} : folder.error(),
            info.fileName()));
        return skin;
    }
    readSheet(skin, info.fileName(), held);
    return skin;
}

} // namespace skinsmith
