#pragma once

#include "core/base/read_failure.h"
#include "core/formats/layered/tagged_frames.h"

#include <QColorSpace>

namespace skinsmith {

/// What a `.aseprite` file holds, with its tiles laid out as pixels.
struct AsepriteSprite {
    struct Layer {
        enum class Kind { Image, Group, Tilemap };

        QString name;
        Kind kind = Kind::Image;
        /// The index of its group, or -1.
        int parent = -1;
        bool isVisible = false;
        /// It and all its groups are visible, and it is no reference.
        bool isShown = false;
        bool isReference = false;
        bool isBackground = false;
        int blendMode = 0;
        int opacity = 255;
        qint64 tileset = 0;
    };

    struct Cel {
        int layer = 0;
        /// How many layers higher than its own it is drawn.
        int zIndex = 0;
        QRect area;
        int opacity = 255;
        /// Straight Format_ARGB32, or indexed. Linked cels share them.
        QImage pixels;
    };

    struct Frame {
        QList<Cel> cels;
        double durationMs = 0;
    };

    QSize size;
    /// Whether each group is blended as one picture.
    bool isolatesGroups = false;
    QColorSpace colourSpace;
    /// From the bottom up. A group comes before what it holds.
    QList<Layer> layers;
    QList<Frame> frames;
    /// As the file has them, so they may run past its frames.
    QList<TaggedFrames::Tag> tags;
};

enum class AsepriteCels { Shown, All };

ReadResult<AsepriteSprite> parseAseprite(const QByteArray& bytes, AsepriteCels wanted);

/// What decoding it would take, without decoding it; 0 if it would be refused.
qint64 pixelsInAseprite(const QByteArray& bytes);

} // namespace skinsmith
