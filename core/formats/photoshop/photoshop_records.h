#pragma once

#include "core/files/byte_reader.h"

#include <QList>
#include <QMap>
#include <QRect>
#include <QString>

namespace skinsmith {

/// Further data in a Photoshop file, by its keys of four letters.
using PhotoshopBlocks = QMap<QByteArray, QByteArrayView>;

/// What a Photoshop file says of one layer. It points into the file's bytes.
struct PhotoshopRecord {
    /// A group's layers lie between a record that starts it and the one that describes it.
    enum class Kind { Pixels, GroupStart, Group };

    struct Mask {
        /// The id of the channel that holds it.
        int channel = 0;
        QRect area;
        int levelOutside = 0;
        /// It is a vector mask, drawn as pixels.
        bool isRendered = false;
    };

    QString name;
    Kind kind = Kind::Pixels;
    QRect area;
    /// Still packed. The ids are 0 to 2 for colour, -1 for alpha, and lower for masks.
    QMap<int, QByteArrayView> channels;
    /// Those that are switched on.
    QList<Mask> masks;
    QByteArray blendKey;
    int opacity = 255;
    bool isClipped = false;
    bool isVisible = true;
    PhotoshopBlocks blocks;

    bool hasAnyOf(const QByteArrayList& keys) const;
};

/// These two throw a BinaryRefusal if the data is damaged.
PhotoshopBlocks readPhotoshopBlocks(BigEndianReader data);

/// From the bottom up.
QList<PhotoshopRecord> readPhotoshopRecords(BigEndianReader data, int count);

} // namespace skinsmith
