#pragma once

#include "core/formats/package/package.h"

namespace skinsmith {

struct NamedStrips {
    /// With only their action, variant and file filled in.
    QList<Strip> strips;
    QStringList unmatched;

    /// Whether the names say that the folder is one skin's strips, and not a pile of other pictures.
    bool looksLikeOneSkin() const;
};

/// Matches the images in `folder` and in its `strips` to actions: `walk-right.v02.png`, `Running_Right.webp`,
/// or `moss-idle.png` when all share the prefix. With `deep`, every subfolder counts.
NamedStrips matchStripNames(const QString& folder, bool deep = false);

} // namespace skinsmith
