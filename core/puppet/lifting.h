#pragma once

#include "core/image/resample.h"
#include "core/model/puppet.h"
#include "core/puppet/ink.h"

namespace skinsmith {

/// Some of a drawing, round an arm or a prop that lies in front of the body.
struct Overlap {
    QImage pixels;
    /// The bone, in the same pixels.
    Bone bone;
    PixelMask limb;
    /// The solid pixels of what it lies on or beside.
    PixelMask trunk;
    /// −1 if it is on the left of the body, and else 1.
    int outward = 1;
    Ink ink;
    /// Of the whole figure.
    double height = 1;
    Texture texture = Texture::Painted;
};

/// Each is whole by itself, with a closed outline. One over the other, they are the drawing.
struct Lifted {
    QImage limb;
    /// What the trunk shows in place of the pixels of `changed`.
    QImage behind;
    PixelMask changed;
};

Lifted liftLimb(const Overlap& overlap);

} // namespace skinsmith
