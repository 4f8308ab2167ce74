#pragma once

#include "app/rig/rig.h"

namespace skinsmith::rig {

enum class Facing { Right, Left };

struct Pose {
    Facing facing = Facing::Right;
    QList<BonePose> bones; ///< In the order of Rig::bones.
};

/// The frames of each clip, by atlas row.
using Clips = QList<QList<Pose>>;

/// Reads poses.yaml.
Result<Clips> readClips(const QString& folder, const Rig& rig);

/// Overwrites whatever a mapping of bone names to changes mentions, and keeps the rest of `pose`.
void applyChanges(Pose& pose, const Field& changes, const Rig& rig);

/// The atlas row of the clip called `id`; refuses `where` when there is none.
int resolveClip(const QString& id, const Field& where);
inline int resolveClip(const Field& id) {
    return resolveClip(id.text(), id);
}

} // namespace skinsmith::rig
