#pragma once

#include "core/rules/inspect.h"

namespace skinsmith {

struct BriefRequest {
    /// Any but a standalone image.
    SkinFormat format = SkinFormat::Atlas;
    Contract contract;
    /// One row or state; all when empty.
    QString clip;
    /// One Flatland3 kind; all when it is not set.
    std::optional<SpriteKind> kind;
    /// An earlier try, whose findings are to be mended.
    std::optional<Inspection> earlier;
};

/// The contract that a format is usually held against.
const Contract& contractOfFormat(SkinFormat format);

/// Markdown, for an artist or an image model.
Result<QString> briefOf(const BriefRequest& request);

/// Where each frame goes, for a request that briefOf() takes. It needs a QGuiApplication.
QImage renderLayoutGuide(const BriefRequest& request);

} // namespace skinsmith
