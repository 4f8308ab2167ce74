#pragma once

#include "core/base/result.h"
#include "core/model/puppet.h"

namespace skinsmith {

/// What a motion asks of one kind of bone at one key. It is for a character that faces right, and distances
/// are in hundredths of its height.
struct MotionCue {
    BonePose pose;
    /// For an arm: where it points, in degrees outward from hanging straight down.
    std::optional<double> aim;
};

struct MotionKey {
    /// By slot: root, body, head, arm, other-arm, leg, other-leg, paw, tail and ear. The paw is the front leg
    /// alone.
    QMap<QString, MotionCue> cues;
    QPointF look;
    /// The names of drawings.
    QString eyes;
    QString mouth;
};

/// A loop of evenly spaced keys, which any puppet that has the bones can act; see docs/puppets.md.
struct Motion {
    QString name;
    /// For any plan when empty.
    QList<BodyPlan> plans;
    QList<BoneRole> needs;
    QList<MotionKey> keys;
};

Result<QList<Motion>> readMotions(const QString& path);
/// Where the user's own are kept. They come before the built-in ones.
QString motionsFolder();
/// The files of that folder that cannot be read are named in `troubles`.
QList<Motion> motionLibrary(QStringList& troubles);
/// The first of that name that suits the puppet; null if none does.
const Motion* motionFor(const QList<Motion>& library, const QString& name, const Puppet& puppet);
/// Of those in the library that the puppet can act.
QStringList motionNamesFor(const Puppet& puppet);
/// The bones that a better version of the motion would use, and the puppet lacks.
QList<BoneRole> bonesWantedFor(const QList<Motion>& library, const QString& name, const Puppet& puppet);

QByteArray motionFileOf(const Motion& motion);

} // namespace skinsmith
