#pragma once

#include "core/model/project.h"

namespace skinsmith {

/// Which layers a picture shows, of those that are visible. It is asked of groups too.
using LayerFilter = std::function<bool(const Layer&)>;

inline bool everyLayer(const Layer& /*layer*/) {
    return true;
}
inline bool exportedLayer(const Layer& layer) {
    return layer.kind != Layer::Kind::Reference;
}

/// The layers whose cels the frame shows, from the bottom up.
QList<int> shownLayersOf(const Project& project, const ProjectFrame& frame, const LayerFilter& filter);
/// Around those cels, in the master's pixels.
QRect contentOf(const Project& project, const ProjectFrame& frame, const LayerFilter& filter);

/// The frame's layers blended together, premultiplied. `view` leads from the master to the picture.
QImage composite(const Project& project, const ProjectFrame& frame, const Placement& view, QSize size,
                 const LayerFilter& filter);
/// `area` of the master, with straight alpha. A lone plain cel comes through value for value.
QImage flattened(const Project& project, const ProjectFrame& frame, const QRect& area,
                 const LayerFilter& filter);

} // namespace skinsmith
