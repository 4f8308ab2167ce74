#include "core/formats/skin_files.h"

#include "core/base/limits.h"
#include "core/files/files.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/flatland/sheet_yaml.h"
#include "core/formats/flatland/sprite_reader.h"
#include "core/formats/package/package_reader.h"
#include "core/formats/pet/pet_reader.h"

#include <QDir>

namespace skinsmith {

namespace {

Skin rereadSprite(const Skin& skin, const SkinFiles& files) {
    CatalogEntry entry = *skin.catalog->entryInFile(skin.sprite->file);
    entry.faults.removeIf([&](const Fault& fault) {
        return fault.file == entry.sheet.file && fault.rule != Rule::CatalogUnlisted;
    });
    entry.sheet = readSheetYaml(skin.catalog->root, entry.sheet.file, entry.faults, files);
    return readSprite(skin.catalog, entry, files);
}

} // namespace

ReadResult<QByteArray> SkinFiles::readText(const QString& path, const QString& file) const {
    return texts.contains(file) ? texts[file] : readFile(path, limits::manifestBytes);
}

ReadResult<DecodedImage> SkinFiles::readImage(const QString& path, const QString& file) const {
    const QString key = QDir::cleanPath(file);
    return images.contains(key) ? images[key] : readImageFile(path);
}

void SkinFiles::setImage(const QString& file, const QImage& pixels) {
    const QString key = QDir::cleanPath(file);
    ImageHeader header = images.contains(key)
                             ? images[key].header
                             : ImageHeader{.format = formatByExtension(file).value_or(ImageFormat::Png)};
    header.width = pixels.width();
    header.height = pixels.height();
    images.insert(key, {header, pixels});
}

SkinFiles SkinFiles::overlaidWith(const SkinFiles& changes) const {
    SkinFiles files = *this;
    files.texts.insert(changes.texts);
    // A bare image is the same one under whatever name it has been saved as since.
    if (files.texts.isEmpty() && images.size() == 1 && changes.images.size() == 1) {
        files.images.first() = changes.images.first();
    } else {
        files.images.insert(changes.images);
    }
    return files;
}

SkinFiles SkinFiles::differingFrom(const SkinFiles& other) const {
    SkinFiles differing;
    for (const auto& [file, text] : texts.asKeyValueRange()) {
        if (other.texts.value(file) != text) {
            differing.texts.insert(file, text);
        }
    }
    for (const auto& [file, image] : images.asKeyValueRange()) {
        if (const DecodedImage theirs = other.images.value(file);
            theirs.pixels != image.pixels || theirs.header.format != image.header.format) {
            differing.images.insert(file, image);
        }
    }
    return differing;
}

SkinFiles filesOf(const Skin& skin) {
    SkinFiles files;
    const auto addText = [&](const QString& file, const QByteArray& source) {
        if (!source.isEmpty()) {
            files.texts.insert(file, source);
        }
    };
    if (skin.sheet) {
        files.images.insert(QDir::cleanPath(skin.sheet->file), *skin.sheet);
    }
    if (skin.manifest) {
        addText(skin.manifest->file, skin.manifest->source);
    } else if (skin.package) {
        addText(skin.package->file, skin.package->source);
        for (const Strip& strip : skin.package->strips) {
            if (strip.image) {
                files.images.insert(strip.file, *strip.image);
            }
        }
    } else if (skin.isSpriteSheet()) {
        addText(skin.sprite->file, skin.sprite->source);
        for (int frame = 0; frame < skin.frames.size(); ++frame) {
            if (skin.wasRead(frame)) {
                files.images.insert(skin.places[frame].file,
                                    {*skin.sprite->cellFiles[frame].header, skin.frames[frame].pixels()});
            }
        }
    }
    return files;
}

SkinFiles mergedWithDisk(const Skin& disk, const SkinFiles& mine, const QStringList& unsaved) {
    const SkinFiles onDisk = filesOf(disk);
    const auto over = [&](const QStringList& names) {
        SkinFiles files = mine.overlaidWith(onDisk);
        for (const QString& name : names) {
            if (mine.texts.contains(name)) {
                files.texts.insert(name, mine.texts[name]);
            } else {
                files.setImage(name, mine.images[name].pixels);
            }
        }
        return files;
    };
    const SkinFiles merged = over(unsaved);
    const QStringList used = filesOf(rereadSkin(disk, merged)).names();
    const bool keepsAll =
        std::ranges::all_of(unsaved, [&](const QString& name) { return used.contains(name); });
    return keepsAll ? merged : over(mine.names());
}

Skin rereadSkin(const Skin& skin, const SkinFiles& files) {
    if (files.isEmpty()) {
        return skin;
    }
    Skin fresh;
    if (skin.manifest) {
        fresh = readPet(skin.entryPath, files);
    } else if (skin.package) {
        fresh = readPackage(skin.entryPath, files);
    } else if (skin.isSpriteSheet()) {
        fresh = rereadSprite(skin, files);
    } else {
        fresh = readBareImage(skin.entryPath, files);
        fresh.sprite = skin.sprite;
        fresh.catalog = skin.catalog;
    }
    fresh.mouth = skin.mouth;
    fresh.badgeMark = skin.badgeMark;
    fresh.isWithoutEmblem = skin.isWithoutEmblem;
    fresh.review = skin.review;
    fresh.zip = skin.zip;
    return fresh;
}

} // namespace skinsmith
