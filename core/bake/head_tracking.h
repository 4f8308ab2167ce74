#pragma once

#include "core/model/project.h"

namespace skinsmith {

/// How the head has moved in the cell from one frame to another: by an offset, and flipped if it faces the
/// other way. The body is the exported layers that do not follow the head. Nothing if either frame has no
/// body.
std::optional<Placement> headMotion(const Project& fromProject, const ProjectFrame& from,
                                    const Project& toProject, const ProjectFrame& to);

inline bool bodyLayer(const Layer& layer) {
    return layer.kind != Layer::Kind::Reference && !layer.followsHead;
}

} // namespace skinsmith
