#include "app/rig/skeleton.h"

namespace skinsmith::rig {

QList<QTransform> placeBones(const Rig& rig, const Pose& pose) {
    struct Joint {
        QTransform transform;
        double turn = 0;
    };
    QList<Joint> joints;
    QList<QTransform> placements;
    for (BoneIndex index = 0; index < rig.bones.size(); ++index) {
        const Bone& bone = rig.bones[index];
        const BonePose& posed = pose.bones[index];

        QPointF position = bone.pivot + posed.move;
        double turn = posed.turn;
        if (bone.parent) {
            const Joint& parent = joints[*bone.parent];
            position = parent.transform.map(position - rig.bones[*bone.parent].pivot);
            turn += parent.turn;
        }
        QTransform transform = QTransform::fromTranslate(position.x(), position.y());
        transform.rotate(turn).scale(posed.squash.x(), posed.squash.y());
        joints.append({transform, turn});

        // Flipping a readable part here cancels the flip that the whole left-facing frame gets later.
        const double flip = bone.readable && pose.facing == Facing::Left ? -1 : 1;
        placements.append(transform.scale(flip * bone.scale.x(), bone.scale.y()));
    }
    return placements;
}

} // namespace skinsmith::rig
