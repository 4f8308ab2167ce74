#pragma once

#include "app/rig/part_sheet.h"
#include "core/data/field.h"

#include <QColor>
#include <QList>
#include <QPointF>
#include <QString>

#include <optional>

namespace skinsmith::rig {

using BoneIndex = qsizetype;

/// A part that rides on a limb and turns with its curve: a cuff, a stripe.
struct Trim {
    QString part;
    double along = 1; ///< 0 at the limb's root, 1 at its end.
};

/// A tapered, bendable tube from another bone to this one. Hands and feet are placed directly and the limb
/// follows, so feet stay planted whatever the body does.
struct Limb {
    BoneIndex from = 0;
    double rootWidth = 0;
    double endWidth = 0;
    QList<Trim> trims;
};

/// What a frame can change about a bone.
struct BonePose {
    QPointF move;
    double turn = 0; ///< Degrees, clockwise.
    QPointF squash{1, 1};
    double bend = 0; ///< How far the limb's middle bows to the right of its direction of travel.
    double order = 0;
    QString part;
};

struct Bone {
    QString name;
    std::optional<BoneIndex> parent;
    QPointF pivot;       ///< In cell coordinates, at rest.
    QPointF scale{1, 1}; ///< Of the part alone, so that one drawing serves the near and the far side.
    double shade = 0;
    bool readable = false;           ///< Stays unflipped in a mirrored clip.
    std::optional<BoneIndex> within; ///< Shows only on the light areas of that bone's part.
    std::optional<Limb> limb;
    BonePose rest;
};

struct Style {
    QColor ink;
    QColor skin;
    QColor skinShadow;
    QColor shade;
    double lineWidth = 0;
    double contourWidth = 0; ///< Extra ink around the whole silhouette.
};

struct Rig {
    PartSheet parts;
    Style style;
    QList<Bone> bones; ///< Parents come before their children.

    /// The bone called `name`; refuses `where` when there is none.
    BoneIndex resolve(const QString& name, const Field& where) const;
    BoneIndex resolve(const Field& name) const { return resolve(name.text(), name); }
};

/// Reads rig.yaml and parts.svg.
Result<Rig> readRig(const QString& folder);

} // namespace skinsmith::rig
