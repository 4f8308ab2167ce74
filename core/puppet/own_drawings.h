#pragma once

#include "core/contracts/contract.h"
#include "core/model/project.h"
#include "core/puppet/figure.h"

/// Clips that are acted by a drawing of their own, such as a side view for a run.
namespace skinsmith {

/// The one character of a picture, or each pose of a model sheet in reading order.
Result<QList<CutOut>> cutOutPoses(const QImage& picture);

/// Its id. It is added if the project has none.
int layerForOwnDrawings(Project& project);
/// A frame of plain pixels on that layer, that shows what one of `source`'s does, with as much of its detail
/// as is of use.
ProjectFrame plainFrameOf(const Project& source, int id, Project& project, int layer);

/// By the indices of their clips. Each has one drawing, or two.
using OwnDrawings = QMap<int, QList<CutOut>>;

/// A model sheet has a pose for each clip, in the project's order. It may leave out the left run. The first
/// is the puppet's own, and is not among them.
Result<OwnDrawings> ownDrawingsOfSheet(const Project& project, const Contract& contract,
                                       const QList<CutOut>& poses);

/// Each is matched in size to the project's puppet, rigged, acted, and kept as plain frames in place of its
/// clip's. A run's drawing serves the other run too, unless that has one.
Status giveOwnDrawings(Project& project, const Contract& contract, OwnDrawings drawings);

} // namespace skinsmith
