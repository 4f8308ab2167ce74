#pragma once

#include "core/model/project.h"
#include "core/model/skin.h"

#include <QMap>

namespace skinsmith {

/// A skin's files in memory, by their paths from its folder. They say all that there is to save, so an
/// edit, an undo step and a recovery file are each a set of them. A reader looks here before the disk.
struct SkinFiles {
    QMap<QString, QByteArray> texts;
    QMap<QString, DecodedImage> images;
    /// A project is one file, which is held as its value. There is at most one.
    QMap<QString, Project> projects;

    bool isEmpty() const { return texts.isEmpty() && images.isEmpty() && projects.isEmpty(); }

    QStringList names() const { return texts.keys() + images.keys() + projects.keys(); }
    /// The memory that these take, beyond what they share with `other`.
    qsizetype bytesBeyond(const SkinFiles& other) const;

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
