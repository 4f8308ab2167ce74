#pragma once

#include <QByteArrayList>
#include <QImage>

namespace skinsmith::test {

/// Small files in other programs' formats, written by hand from their specifications.

QImage filledImage(QSize size, QRgb colour);

/// In any channel, wherever either can be seen.
int largestGap(const QImage& one, const QImage& other);

struct AsepriteLayerKind {
    /// 1 for a group and 2 for a tilemap.
    int kind = 0;
    int level = 0;
    int blendMode = 0;
    int opacity = 255;
    bool isVisible = true;
};

QByteArray asepriteLayer(const QByteArray& name, const AsepriteLayerKind& kind = {});
QByteArray asepriteCel(int layer, const QImage& pixels);
/// Square tiles, one below another.
QByteArray asepriteTileset(const QImage& tiles);
/// One row of them. The three highest bits flip a tile.
QByteArray asepriteTiles(int layer, const QList<quint32>& entries);
QByteArray asepriteTag(const QByteArray& name, int last, int repeats);
/// One 4×4 RGB frame of those chunks.
QByteArray asepriteFileOf(const QByteArrayList& chunks, bool isolatesGroups = false);

struct PhotoshopLayer {
    QByteArray name;
    QImage pixels;
    QPoint corner;
    QByteArray blend = "norm";
    bool isClipped = false;
    bool isVisible = true;
    /// 3 starts a group and 1 ends it.
    int section = 0;
    /// One row of levels at the canvas's corner. All else is shown.
    QByteArray mask;
    /// The key of an empty block of further data.
    QByteArray block;
};

/// The layers go from the bottom up. `compression` is for them: 0 raw, 1 runs, 3 zip with prediction.
QByteArray photoshopFile(const QList<PhotoshopLayer>& layers, const QImage& merged, int bits = 8,
                         int compression = 0);

struct ApngFrame {
    QImage pixels;
    QPoint corner;
    int durationMs = 100;
    int disposal = 0;
    bool blends = false;
};

QByteArray apngFile(const QList<ApngFrame>& frames);

/// A JPEG with that EXIF orientation.
QByteArray withOrientation(const QImage& pixels, int orientation);

} // namespace skinsmith::test
