#include "core/model/weighting.h"

#include <QPolygonF>

namespace skinsmith {

namespace {

double alongAxis(const Bone& bone, QPointF point) {
    return QPointF::dotProduct(point - bone.joint, bone.tip - bone.joint) / bone.length();
}

/// All that the weights change in.
QRectF weightedAreaOf(const Bone& bone, const Puppet& puppet) {
    if (!bone.isLimb() || bone.role == BoneRole::Prop) {
        const double across = std::max(0.8 * puppet.bones[1].width, 0.6 * puppet.height());
        return {puppet.ground() - QPointF(across, puppet.height()), QSizeF(2 * across, puppet.height())};
    }
    const double margin = (1.5 * bone.width) + (0.3 * bone.length());
    return QPolygonF({bone.joint, bone.middle, bone.tip})
        .boundingRect()
        .adjusted(-margin, -margin, margin, margin);
}

/// An animal's back lies beside its head, and stays with the body.
double besideHeadShare(const Bone& head, QPointF point) {
    const QPointF onAxis = head.joint + (alongAxis(head, point) / head.length() * (head.tip - head.joint));
    return easedShare(0.7 * head.width, 1.1 * head.width, distanceBetween(onAxis, point));
}

JointWeights softWeightsAt(const Bone& bone, const Puppet& puppet, QPointF point) {
    const double along = alongAxis(bone, point);
    const double length = bone.length();
    // A part that curls back still gets further from its joint.
    const double reach = std::max(along, distanceBetween(bone.joint, point) - (1.2 * bone.width));
    switch (bone.role) {
    case BoneRole::Body: {
        const double height = std::clamp((bone.joint.y() - point.y()) / length, 0.0, 1.2);
        // With no legs, its base stays on the ground.
        return {puppet.bonesOf(BoneRole::Leg).isEmpty() ? easedShare(0, 0.6, height) : 1, 0.6 * height};
    }
    case BoneRole::Head: return {easedShare(0, 0.16 * length, along) * (1 - besideHeadShare(bone, point))};
    case BoneRole::Leg:
        return {(easedShare(0, 0.7 * length, along) + std::clamp(along / (0.7 * length), 0.0, 1.0)) / 2};
    case BoneRole::Arm: {
        const double give = std::min(0.7 * bone.width, 0.3 * length);
        return {easedShare(-0.25 * bone.width, std::min(0.7 * bone.width, 0.5 * length), reach),
                easedShare(-give, give, along - (length / 2))};
    }
    default: return {easedShare(0, 0.7 * length, reach), easedShare(0, length, along)};
    }
}

JointWeights firmWeightsAt(const Bone& bone, const Puppet& puppet, QPointF point) {
    const double along = placeOnChain(bone, point).x();
    if (bone.role == BoneRole::Head) {
        return {easedShare(-neckLengthOf(puppet), 0, alongAxis(bone, point)) *
                (1 - besideHeadShare(bone, point))};
    }
    if (bone.role == BoneRole::Body) {
        return {1, bone.flex == Flex::Jointed
                       ? easedShare(0, 2 * distanceBetween(bone.joint, bone.middle), alongAxis(bone, point))
                       : 0};
    }
    const double hinge = hingeLengthOf(bone);
    JointWeights weights{turnsOnShoulder(bone) ? 1 : easedShare(-0.1 * hinge, hinge, along)};
    if (bone.flex == Flex::Jointed) {
        const double toMiddle = distanceBetween(bone.joint, bone.middle);
        const double give = std::min(0.95 * bone.width, 0.8 * toMiddle) + 1;
        weights.middle = easedShare(-give, give, along - toMiddle);
        weights.end =
            easedShare(-0.7 * give, 0.7 * give, along - toMiddle - distanceBetween(bone.middle, bone.end));
    }
    return weights;
}

} // namespace

double easedShare(double from, double to, double value) {
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - (2 * share));
}

QPointF placeOnChain(const Bone& bone, QPointF point) {
    const std::array joints{bone.joint, bone.middle, bone.end, bone.tip};
    QPointF best(0, std::numeric_limits<double>::infinity());
    double before = 0;
    for (size_t link = 0; link + 1 < joints.size(); ++link) {
        const double length = std::max(0.01, distanceBetween(joints[link], joints[link + 1]));
        const QPointF axis = (joints[link + 1] - joints[link]) / length;
        const double along = QPointF::dotProduct(point - joints[link], axis);
        const double within = std::clamp(along, 0.0, length);
        if (const double distance = distanceBetween(joints[link] + (within * axis), point);
            distance < best.y()) {
            const bool isPastAnEnd = link == 0 ? along < 0 : link + 2 == joints.size() && along > length;
            best = {before + (isPastAnEnd ? along : within), distance};
        }
        before += length;
    }
    return best;
}

bool turnsOnShoulder(const Bone& bone) {
    constexpr double longestStub = 1.55;
    return bone.role == BoneRole::Arm && bone.flex != Flex::Soft &&
           (bone.isGrown || bone.liesWithin || bone.length() > longestStub * bone.width);
}

double hingeLengthOf(const Bone& bone) {
    return std::min(1.1 * bone.width, (bone.role == BoneRole::Arm ? 0.8 : 0.55) * bone.length());
}

double neckLengthOf(const Puppet& puppet) {
    return 0.06 * puppet.height();
}

WeightMap weightsFor(const Bone& bone, const Puppet& puppet, const Relief& relief) {
    const bool isOnePiece = bone.isMark() || bone.role == BoneRole::Root || bone.role == BoneRole::Prop ||
                            (bone.flex == Flex::Rigid && turnsOnShoulder(bone));
    if (isOnePiece && !relief) {
        return {};
    }
    return WeightMap::over(weightedAreaOf(bone, puppet), [&](QPointF point) {
        JointWeights weights;
        if (!isOnePiece) {
            weights = bone.flex == Flex::Soft ? softWeightsAt(bone, puppet, point)
                                              : firmWeightsAt(bone, puppet, point);
        }
        if (relief) {
            relief(point, weights);
        }
        return weights;
    });
}

void migrateBones(Puppet& puppet) {
    const int faceBone =
        puppet.bones[(puppet.bonesOf(BoneRole::Eye) + puppet.bonesOf(BoneRole::Mouth)).value(0)].parent;
    const QRectF face = puppet.faceBox();
    const double radius = std::max(face.width(), face.height()) / 2;
    // The eyes and the mouth moved as one piece, and what is round them gave.
    const Relief slidingFace = [&](QPointF point, JointWeights& weights) {
        weights.look = (faceBone == 1 ? 1 : weights.first) *
                       (1 - easedShare(radius, radius + std::max(radius, 0.16 * puppet.height()),
                                       distanceBetween(face.center(), point)));
    };
    for (int index = 0; index < puppet.bones.size(); ++index) {
        Bone& bone = puppet.bones[index];
        bone.flex = bone.isMark() || bone.role == BoneRole::Root || bone.role == BoneRole::Prop ? Flex::Rigid
                                                                                                : Flex::Soft;
        bone.middle = bone.role == BoneRole::Body ? bone.joint : (bone.joint + bone.tip) / 2;
        bone.end = (bone.joint + (4 * bone.tip)) / 5;
        bone.weights = weightsFor(bone, puppet, index == faceBone ? slidingFace : Relief());
    }
}

} // namespace skinsmith
