#pragma once

#include "core/base/names.h"
#include "core/image/placement.h"
#include "core/image/stored_image.h"
#include "core/model/carry.h"

#include <QMap>

namespace skinsmith {

enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    Dodge,
    Burn,
    HardLight,
    SoftLight,
    Difference,
    Add,
    Erase
};

constexpr Names<BlendMode, 13> blendModeNames{{{BlendMode::Normal, "normal"},
                                               {BlendMode::Multiply, "multiply"},
                                               {BlendMode::Screen, "screen"},
                                               {BlendMode::Overlay, "overlay"},
                                               {BlendMode::Darken, "darken"},
                                               {BlendMode::Lighten, "lighten"},
                                               {BlendMode::Dodge, "color-dodge"},
                                               {BlendMode::Burn, "color-burn"},
                                               {BlendMode::HardLight, "hard-light"},
                                               {BlendMode::SoftLight, "soft-light"},
                                               {BlendMode::Difference, "difference"},
                                               {BlendMode::Add, "add"},
                                               {BlendMode::Erase, "erase"}}};

/// A layer runs through every frame of a project. What it shows in one frame is a cel.
struct Layer {
    enum class Kind {
        Paint,
        Group,
        /// Shown while drawing, and never exported.
        Reference,
    };

    int id = 0;
    QString name;
    Kind kind = Kind::Paint;
    /// The id of its group, or 0.
    int parent = 0;
    bool isVisible = true;
    bool isLocked = false;
    /// Painting changes only the colour of what is there.
    bool locksAlpha = false;
    /// It shows only where the nearest unclipped layer below it has art.
    bool isClipped = false;
    std::optional<Carry> carry;
    int opacityPercent = 100;
    BlendMode blend = BlendMode::Normal;
    /// The name of the puppet's bone that it hangs on, if any.
    QString bone;
    /// The cels that a frame can swap in, by name.
    QMap<QString, int> drawings;
    /// The JSON of the keys that this version does not know.
    QByteArray otherKeys;

    bool operator==(const Layer&) const = default;
};

constexpr Names<Layer::Kind, 3> layerKindNames{
    {{Layer::Kind::Paint, "paint"}, {Layer::Kind::Group, "group"}, {Layer::Kind::Reference, "reference"}}};

/// A drawing, cropped to what it holds. Frames that use the same one are linked.
struct Cel {
    StoredImage image;
    QPoint corner;
    /// It is as an import made it, so importing again loses nothing.
    bool isImported = false;

    /// `pixels` lie at `corner`. Colour under alpha 0 counts as something that it holds.
    static Cel cropped(const QImage& pixels, QPoint corner = {});
    QRect rect() const { return {corner, image.pixels().size()}; }
    bool operator==(const Cel&) const = default;
};

/// A cel in one frame.
struct CelUse {
    int cel = 0;
    /// From the cel to the frame's master.
    Placement placement;

    bool operator==(const CelUse&) const = default;
};

} // namespace skinsmith
