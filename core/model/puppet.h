#pragma once

#include "core/base/names.h"
#include "core/image/stored_image.h"
#include "core/model/part_maps.h"

#include <QMap>
#include <QPointF>
#include <QPolygonF>

namespace skinsmith {

/// QLineF's length guards against overflow, which takes a tenth of the time of posing a puppet.
inline double distanceBetween(QPointF one, QPointF other) {
    return std::sqrt(QPointF::dotProduct(other - one, other - one));
}

enum class BodyPlan { Biped, Quadruped, Blob, Sitting, Bird, Fish };

constexpr Names<BodyPlan, 6> bodyPlanNames{{{BodyPlan::Biped, "biped"},
                                            {BodyPlan::Quadruped, "quadruped"},
                                            {BodyPlan::Blob, "blob"},
                                            {BodyPlan::Sitting, "sitting"},
                                            {BodyPlan::Bird, "bird"},
                                            {BodyPlan::Fish, "fish"}}};

/// How a part gives when it is posed.
enum class Flex {
    /// It turns in one piece.
    Rigid,
    /// It bends at an elbow and a wrist, at a knee and an ankle, or at the waist.
    Jointed,
    /// It curves all along.
    Soft,
};

constexpr Names<Flex, 3> flexNames{
    {{Flex::Rigid, "rigid"}, {Flex::Jointed, "jointed"}, {Flex::Soft, "soft"}}};

/// What a bone is, which says how its part bends and what motions do with it.
enum class BoneRole {
    Root,
    Body,
    Head,
    Arm,
    Leg,
    Tail,
    /// Also hair, a leaf or an antenna: whatever trails behind a movement.
    Ear,
    /// Something hard, such as a hat or a hammer. It goes with its parent, and never bends.
    Prop,
    /// These three are marks on their parent. They bend with it, and have drawings to swap.
    Eye,
    Mouth,
    Badge,
};

constexpr Names<BoneRole, 11> boneRoleNames{{{BoneRole::Root, "root"},
                                             {BoneRole::Body, "body"},
                                             {BoneRole::Head, "head"},
                                             {BoneRole::Arm, "arm"},
                                             {BoneRole::Leg, "leg"},
                                             {BoneRole::Tail, "tail"},
                                             {BoneRole::Ear, "ear"},
                                             {BoneRole::Prop, "prop"},
                                             {BoneRole::Eye, "eye"},
                                             {BoneRole::Mouth, "mouth"},
                                             {BoneRole::Badge, "badge"}}};

/// One part's chain of joints, in the pixels of the puppet's drawing.
struct Bone {
    QString name;
    BoneRole role = BoneRole::Body;
    /// For a mark, these are its middle and a corner of the box round it.
    QPointF joint;
    QPointF tip;
    /// An index into the puppet's bones, which is lower than its own. The root has none.
    int parent = -1;
    /// How thick its part is.
    double width = 1;
    Flex flex = Flex::Rigid;
    /// The elbow, the knee or the waist; and then the wrist or the ankle.
    QPointF middle;
    QPointF end;
    WeightMap weights;
    /// What of the drawing is its part. The body and the head have what no other bone has.
    PartRegion region;
    /// Its part is not in the drawing, and was drawn in the body's colours.
    bool isGrown = false;
    /// Its part lay within the outline, so its edges and what it hid are guesses. It moves only when it must.
    bool liesWithin = false;

    bool operator==(const Bone&) const = default;

    bool isMark() const {
        return role == BoneRole::Eye || role == BoneRole::Mouth || role == BoneRole::Badge;
    }
    bool isLimb() const { return role > BoneRole::Head && !isMark(); }
    double length() const { return std::max(1.0, distanceBetween(joint, tip)); }
    QRectF box() const { return QRectF(joint - (tip - joint), tip).normalized(); }
};

/// The bones of a project's character. Its parts are the layers that hang on them.
struct Puppet {
    BodyPlan plan = BodyPlan::Blob;
    bool facesLeft = false;
    /// The first is the root, from the middle of the feet to the top of the figure. The second is the body.
    QList<Bone> bones;
    /// As it was before it was cut, so that it can be cut again at other joints. It is null where the parts
    /// were drawn as layers.
    StoredImage drawing;
    /// The kinds of part of which the artist has said that it has no more.
    QList<BoneRole> lacks;
    /// How tall it stands in the cell. Without one, it has the contract's usual height.
    std::optional<int> heightInCell;
    /// A front view is acted three-quarter to the right.
    bool standsTurned = false;

    bool operator==(const Puppet&) const = default;

    bool canBeCutAgain() const { return drawing.bytes() > 0; }
    QPointF ground() const { return bones.first().joint; }
    double height() const { return bones.first().length(); }
    /// Their indices, from left to right.
    QList<int> bonesOf(BoneRole role) const;
    bool has(BoneRole role) const { return std::ranges::count(bones, role, &Bone::role) > 0; }
    /// Round the eyes and the mouth. It is empty if none is marked.
    QRectF faceBox() const;
    /// Whether it faces the viewer, and so can turn either way.
    bool isFrontView() const;
    /// −1 if there is none.
    int indexOf(const QString& name) const;
};

struct BonePose {
    QPointF move;
    /// These two are in degrees, clockwise. A bend is at the elbow or the knee, or along the body.
    double turn = 0;
    double bend = 0;
    /// How many times as long it is. It gets thinner by as much, and so keeps its area.
    double stretch = 1;
    /// How many places its layers come forward in their group.
    int order = 0;
    /// In degrees: at the wrist or the ankle; or for the body, how far it turns to the viewer's right.
    double twist = 0;

    bool operator==(const BonePose&) const = default;
};

enum class Easing { Smooth, Linear, Hold };

constexpr Names<Easing, 3> easingNames{
    {{Easing::Smooth, "smooth"}, {Easing::Linear, "linear"}, {Easing::Hold, "hold"}}};

struct Pose {
    /// By name. One that is not here is at rest.
    QMap<QString, BonePose> bones;
    /// How far the head's turn and nod move the face.
    QPointF look;
    /// How a key leads to the next. A frame that is no key has none, and lies between its neighbours.
    std::optional<Easing> easing = Easing::Smooth;

    bool operator==(const Pose&) const = default;
};

/// `share` is from 0 to 1, and may go beyond to exaggerate.
Pose poseBetween(const Pose& from, const Pose& to, double share);

} // namespace skinsmith
