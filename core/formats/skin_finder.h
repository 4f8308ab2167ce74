#pragma once

#include "core/support/result.h"

#include <QList>

namespace skinsmith {

struct SkinLocation {
    enum class Kind { Image, Pet };

    Kind kind = Kind::Image;
    /// What the user would call it: the path that they gave, or the folder or file found beneath it.
    QString path;
    /// The image or manifest to read.
    QString entry;
};

/// The skins that `path` means, in name order. A folder with a manifest is one skin; any other is
/// searched, and each image outside a skin's folder counts as one. Finding none is an error.
Result<QList<SkinLocation>> findSkins(const QString& path);

/// The same, for commands that take exactly one.
Result<SkinLocation> findOneSkin(const QString& path);

} // namespace skinsmith
