#pragma once

#include "core/formats/skin_format.h"
#include "core/model/inspection.h"

namespace skinsmith {

struct BriefRequest {
    const SkinFormat* format = nullptr;
    Contract contract;
    /// One row or state; all when empty.
    QString clip;
    /// One Flatland3 kind; all when it is not set.
    std::optional<SpriteKind> kind;
    /// An earlier try, whose findings are to be mended.
    std::optional<Inspection> earlier;

    bool isVersion2 = false;
    /// It asks for one still pose for each clip, all in one picture, which a puppet brings to life.
    bool isModelSheet = false;

    /// Those of the contract's that it is about.
    QList<ClipSpec> clips() const;
    /// Those that are drawn for a new sprite of that kind.
    QStringList modesOf(SpriteKind spriteKind) const;
    /// How the frames are drawn, by the format's own contract.
    Medium medium() const;
    QString nameOf(const ClipSpec& clipSpec) const {
        return format->has(Capability::Actions) ? clipSpec.action : clipSpec.id;
    }
};

/// Markdown, for an artist or an image model.
Result<QString> briefOf(const BriefRequest& request);

/// Where each frame goes, for a request that briefOf() takes. It needs a QGuiApplication.
QImage renderLayoutGuide(const BriefRequest& request);

/// The sample acting each of the request's rows, frame by frame. It is null where the sample has none of
/// them. It needs a QGuiApplication.
QImage renderActionBoard(const BriefRequest& request);

} // namespace skinsmith
