#pragma once

#include "core/model/puppet.h"

#include <optional>

namespace skinsmith {

/// Glasses are joined across the nose by a line. Unless there are rims round the eyes, it has to be thin, as
/// hair and a beak are not.
bool wearsGlasses(const Puppet& puppet, QRgb skin, bool hasRims);

/// An eye, told from the glasses round it or across it.
struct EyeBehindGlasses {
    /// Round the eye alone.
    Bone mark;
    /// The pixels of the glasses that are near it.
    QList<QPoint> frame;
};

/// Nothing where the two cannot be told apart, as with dark lenses.
std::optional<EyeBehindGlasses> eyeBehindGlasses(const QImage& drawing, const Bone& mark, QRgb skin);

} // namespace skinsmith
