#pragma once

#include "core/model/skin.h"

#include <QMap>

namespace skinsmith {

/// A runtime's files in memory, by their paths from the skin's folder. A reader looks here before the disk.
struct SkinFiles {
    QMap<QString, QByteArray> texts;
    QMap<QString, DecodedImage> images;

    bool isEmpty() const { return texts.isEmpty() && images.isEmpty(); }

    QStringList names() const { return texts.keys() + images.keys(); }

    ReadResult<QByteArray> readText(const QString& path, const QString& file) const;
    ReadResult<DecodedImage> readImage(const QString& path, const QString& file,
                                       const RowListener& listener = {}) const;

    /// Keeps the header of the image that was there, if any.
    void setImage(const QString& file, const QImage& pixels);

    /// These, with `changes` in place of or beside them.
    SkinFiles overlaidWith(const SkinFiles& changes) const;

    /// Those that `other` lacks, or has with other contents.
    SkinFiles differingFrom(const SkinFiles& other) const;
};

} // namespace skinsmith
