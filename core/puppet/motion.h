#pragma once

#include "core/base/result.h"
#include "core/model/puppet.h"

namespace skinsmith {

/// The part that a cue is for.
enum class Slot {
    Root,
    Body,
    Head,
    /// The arm that makes gestures, and the other one.
    Arm,
    OtherArm,
    /// The same two by their places: the one that is ahead, and the one that is behind.
    FrontArm,
    BackArm,
    Leg,
    OtherLeg,
    /// The front leg alone.
    Paw,
    Tail,
    Ear,
};

constexpr Names<Slot, 12> slotNames{{{Slot::Root, "root"},
                                     {Slot::Body, "body"},
                                     {Slot::Head, "head"},
                                     {Slot::Arm, "arm"},
                                     {Slot::OtherArm, "other-arm"},
                                     {Slot::FrontArm, "front-arm"},
                                     {Slot::BackArm, "back-arm"},
                                     {Slot::Leg, "leg"},
                                     {Slot::OtherLeg, "other-leg"},
                                     {Slot::Paw, "paw"},
                                     {Slot::Tail, "tail"},
                                     {Slot::Ear, "ear"}}};

/// A place on its own body that a hand can go to.
enum class Landmark { Eye, Chin, Chest, Belly };

constexpr Names<Landmark, 4> landmarkNames{{{Landmark::Eye, "eye"},
                                            {Landmark::Chin, "chin"},
                                            {Landmark::Chest, "chest"},
                                            {Landmark::Belly, "belly"}}};

/// What a motion asks of one kind of bone at one key. It is for a character that faces right, and distances
/// are in hundredths of its height.
struct MotionCue {
    BonePose pose;
    /// For an arm: where it points, in degrees outward from hanging straight down.
    std::optional<double> aim;
    /// Or where its hand goes. The pose's `move` is then from there, outward and down.
    std::optional<Landmark> hand;
};

struct MotionKey {
    QMap<Slot, MotionCue> cues;
    /// 6 is as far as a face can turn.
    QPointF look;
    /// The names of drawings.
    QString eyes;
    QString mouth;
    /// In a motion for a clip's own drawing: this key shows the puppet of the first drawing.
    bool showsFirstDrawing = false;
};

/// A loop that curves through its keys, which any puppet that has the bones can act; see docs/puppets.md.
struct Motion {
    /// Another take of a motion has its name, a slash and a word.
    QString name;
    /// For any plan when empty.
    QList<BodyPlan> plans;
    QList<BoneRole> needs;
    QList<MotionKey> keys;
    /// From each key to the next. Without them, the keys are spread evenly over a clip's frames.
    QList<double> durationsMs;
};

/// A drawing that is in its clip's pose already acts the motion that has this before its name.
constexpr const char* posedPrefix = "posed-";

/// The name of the motion that this is a take of.
inline QString withoutTake(const QString& name) {
    return name.section('/', 0, 0);
}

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
