#include "core/puppet/retargeting.h"

#include "core/layers/strain.h"
#include "core/model/weighting.h"
#include "core/puppet/casting.h"
#include "core/puppet/expressions.h"

#include <QtMath>

#include <numbers>

namespace skinsmith {
namespace {

/// Where each frame starts in the motion, counted in keys.
QList<double> keyTimesOf(const Motion& motion, const QList<double>& durationsMs) {
    const auto keys = static_cast<double>(motion.keys.size());
    const double whole = std::accumulate(motion.durationsMs.begin(), motion.durationsMs.end(), 0.0);
    const double pace = whole / std::max(1.0, std::accumulate(durationsMs.begin(), durationsMs.end(), 0.0));
    QList<double> times;
    for (double start = 0; const double duration : durationsMs) {
        if (motion.durationsMs.isEmpty()) {
            times.append(keys * static_cast<double>(times.size()) / static_cast<double>(durationsMs.size()));
            continue;
        }
        int key = 0;
        double into = start * pace;
        for (; key + 1 < motion.keys.size() && into >= motion.durationsMs[key]; ++key) {
            into -= motion.durationsMs[key];
        }
        times.append(key + (into / motion.durationsMs[key]));
        start += duration;
    }
    return times;
}

/// On the Catmull–Rom curve through a loop of poses.
Pose poseOnCurve(const QList<Pose>& poses, double time) {
    const double share = time - std::floor(time);
    const auto at = [&](int offset) { return poses[(qFloor(time) + offset + poses.size()) % poses.size()]; };
    const Pose straight = poseBetween(at(0), at(1), share);
    Pose curved = poseBetween(poseBetween(poseBetween(at(-1), at(0), share + 1), straight, (share + 1) / 2),
                              poseBetween(straight, poseBetween(at(1), at(2), share - 1), share / 2), share);
    for (const auto& [name, bone] : curved.bones.asKeyValueRange()) {
        bone.order = straight.bones.value(name).order;
    }
    return curved;
}

/// How far behind each of a loop of places a weight on a spring is, once its swing has settled.
QList<QPointF> springLagsOf(const QList<QPointF>& places, const QList<ActedFrame>& frames) {
    constexpr double rate = 2 * std::numbers::pi * 2.6;
    constexpr double damping = 0.45;
    constexpr double tickSeconds = 0.01;
    constexpr int loops = 4;
    constexpr int mostTicks = 100;
    QList<QPointF> lags(places.size());
    QPointF weight = places.first();
    QPointF speed;
    for (qsizetype step = 0; step < loops * places.size(); ++step) {
        const qsizetype index = step % places.size();
        lags[index] = weight - places[index];
        const int ticks = std::clamp(qRound(frames[index].durationMs / 1000 / tickSeconds), 1, mostTicks);
        for (int tick = 1; tick <= ticks; ++tick) {
            const QPointF held =
                places[index] + ((places[(index + 1) % places.size()] - places[index]) * tick / ticks);
            speed += tickSeconds * ((rate * rate * (held - weight)) - (2 * damping * rate * speed));
            weight += tickSeconds * speed;
        }
    }
    return lags;
}

void addFollowThrough(QList<ActedFrame>& frames, const Puppet& puppet) {
    const double mostDegrees = puppet.bones[1].flex == Flex::Rigid ? 6 : 16;
    for (const int index : puppet.bonesOf(BoneRole::Ear) + puppet.bonesOf(BoneRole::Tail)) {
        const Bone& bone = puppet.bones[index];
        QList<QPointF> tips;
        for (const ActedFrame& frame : std::as_const(frames)) {
            tips.append(PosedSkeleton(puppet, frame.pose).carrierOf(index).map(bone.tip));
        }
        const QPointF across =
            QPointF(bone.joint.y() - bone.tip.y(), bone.tip.x() - bone.joint.x()) / bone.length();
        for (qsizetype step = 0; const QPointF lag : springLagsOf(tips, frames)) {
            const double degrees = qRadiansToDegrees(QPointF::dotProduct(lag, across) / bone.length());
            frames[step++].pose.bones[bone.name].turn += mostDegrees * std::tanh(degrees / mostDegrees);
        }
    }
}

} // namespace

QList<ActedFrame> actMotion(const Motion& motion, const Puppet& puppet, const QList<double>& durationsMs,
                            double energy) {
    QList<Pose> poses;
    for (const MotionKey& key : motion.keys) {
        poses.append(poseOfKey(key, puppet));
    }
    QList<ActedFrame> frames;
    for (const double time : keyTimesOf(motion, durationsMs)) {
        const MotionKey& nearest = motion.keys[qCeil(time - 0.5) % motion.keys.size()];
        const QPointF way = glances().value(nearest.eyes);
        frames.append({poseBetween({}, poseOnCurve(poses, time), energy),
                       puppet.facesLeft && way.x() != 0 ? glances().key({-way.x(), way.y()}) : nearest.eyes,
                       nearest.mouth, durationsMs[frames.size()]});
    }
    addFollowThrough(frames, puppet);
    return frames;
}

Motion motionOfFrames(const QString& name, const QList<ActedFrame>& frames, const Puppet& puppet) {
    Motion motion{name};
    for (const ActedFrame& frame : frames) {
        MotionKey key = keyOfPose(frame.pose, puppet);
        key.eyes = frame.eyes;
        key.mouth = frame.mouth;
        motion.keys.append(key);
        motion.durationsMs.append(frame.durationMs);
    }
    return motion;
}

Pose withoutStrain(Pose pose, const Puppet& puppet) {
    constexpr int mostTries = 30;
    constexpr double easing = 0.88;
    for (int tries = 0; tries < mostTries; ++tries) {
        const QList<Strain> strains = strainsOf(puppet, pose);
        if (strains.isEmpty()) {
            break;
        }
        const Pose eased = poseBetween({}, pose, easing);
        for (const Strain& strain : strains) {
            const Bone& bone = puppet.bones[strain.bone];
            const double turn = pose.bones.value(bone.name).turn;
            pose.bones[bone.name] = eased.bones.value(bone.name);
            // A shoulder takes any turn, so the upper arm makes up for what the elbow gives up.
            if (turnsOnShoulder(bone)) {
                pose.bones[bone.name].turn = turn + ((1 - easing) * 0.4 * pose.bones[bone.name].bend);
            }
            // A part that is still strained near its rest is strained by what it hangs on.
            if (!bone.isLimb() || tries > mostTries / 4) {
                pose.look = eased.look;
                for (const int trunk :
                     tries > mostTries / 4 ? puppet.bonesOf(BoneRole::Head) + QList{1} : QList<int>()) {
                    pose.bones[puppet.bones[trunk].name] = eased.bones.value(puppet.bones[trunk].name);
                }
            }
        }
    }
    return pose;
}

Pose mirroredPose(const Pose& pose, const Puppet& puppet) {
    Pose mirrored{.look = {-pose.look.x(), pose.look.y()}, .easing = pose.easing};
    for (const auto& [role, name] : boneRoleNames) {
        const QList<int> bones = puppet.bonesOf(role);
        for (qsizetype index = 0; index < bones.size(); ++index) {
            if (const BonePose other = pose.bones.value(puppet.bones[bones[bones.size() - 1 - index]].name);
                other != BonePose()) {
                mirrored.bones.insert(puppet.bones[bones[index]].name, {{-other.move.x(), other.move.y()},
                                                                        -other.turn,
                                                                        -other.bend,
                                                                        other.stretch,
                                                                        other.order,
                                                                        -other.twist});
            }
        }
    }
    return mirrored;
}

} // namespace skinsmith
