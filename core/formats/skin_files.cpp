#include "core/formats/skin_files.h"

#include "core/base/limits.h"
#include "core/files/files.h"

#include <QDir>

namespace skinsmith {

ReadResult<QByteArray> SkinFiles::readText(const QString& path, const QString& file) const {
    return texts.contains(file) ? texts[file] : readFile(path, limits::manifestBytes);
}

ReadResult<DecodedImage> SkinFiles::readImage(const QString& path, const QString& file,
                                              const RowListener& listener) const {
    const QString key = QDir::cleanPath(file);
    return images.contains(key) ? images[key] : readImageFile(path, listener);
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

} // namespace skinsmith
