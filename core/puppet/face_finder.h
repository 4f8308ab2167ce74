#pragma once

#include "core/model/puppet.h"
#include "core/puppet/eye_spots.h"

namespace skinsmith {

struct FoundFace {
    /// The eyes from left to right, and the mouth if there surely is one.
    QList<Bone> marks;
    /// The colour round the eyes.
    QRgb skin = 0;
    /// The eyes are lamps on something dark.
    bool glows = false;
    /// It has one eye, in the middle.
    bool hasLens = false;
};

/// It finds nothing where it is unsure, since a blink in the wrong place would spoil the art.
FoundFace findFace(const QImage& figure);
/// The same, much sooner, for a face whose eyes are known to be about that large and in that area.
FoundFace findFace(const QImage& figure, const EyeSearch& search);
/// The face that the artist has clicked between the eyes. If those are not found even then, one mark stands
/// for the face, which is enough to turn it by.
FoundFace faceAt(QPointF point, const QImage& figure);

/// The whole of the eye or the mouth that is at `point` of the puppet's drawing. A second eye is of about the
/// size of the first.
Bone markAt(QPointF point, BoneRole role, const Puppet& puppet);

} // namespace skinsmith
