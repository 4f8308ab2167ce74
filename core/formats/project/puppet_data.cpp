#include "core/formats/project/puppet_data.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"

namespace skinsmith {

DataNode pointData(QPointF point) {
    return dataOf(QList{point.x(), point.y()});
}

QPointF pointIn(const Field& field) {
    const QList<Field> both = field.items();
    if (both.size() != 2) {
        field.refuse(Tr::tr("must be two numbers"));
    }
    return {both[0].number(-limits::imageSide, limits::imageSide),
            both[1].number(-limits::imageSide, limits::imageSide)};
}

QPolygonF lassoIn(const Field& field) {
    constexpr int mostPoints = 20'000;
    const QList<Field> points = field ? field.items() : QList<Field>();
    if (points.size() > mostPoints) {
        field.refuse(formatText(Tr::tr("must have from %1 to %2 entries"), 0, mostPoints));
    }
    QPolygonF lasso;
    std::ranges::transform(points, std::back_inserter(lasso), pointIn);
    return lasso;
}

DataNode puppetData(const Puppet& puppet) {
    DataNode data = dataMap(
        {{"plan", dataOf(nameOf(puppet.plan, bodyPlanNames))}, {"facesLeft", dataOf(puppet.facesLeft)}});
    for (const Bone& bone : puppet.bones) {
        DataNode lasso{.kind = DataNode::Kind::List};
        std::ranges::transform(bone.lasso, std::back_inserter(lasso.children), pointData);
        data.append("bones", dataMap({{"name", dataOf(bone.name)},
                                      {"role", dataOf(nameOf(bone.role, boneRoleNames))},
                                      {"parent",
                                       bone.parent < 0 ? DataNode() : dataOf(puppet.bones[bone.parent].name)},
                                      {"joint", pointData(bone.joint)},
                                      {"tip", pointData(bone.tip)},
                                      {"width", dataOf(bone.width)},
                                      {"lasso", lasso}}));
    }
    return data;
}

Puppet puppetIn(const Field& field) {
    Puppet puppet{.plan = field["plan"].choice(bodyPlanNames),
                  .facesLeft = field["facesLeft"].booleanOr(false)};
    const QList<Field> bones = field["bones"].items();
    if (bones.size() < 2 || bones.size() > mostBones) {
        field["bones"].refuse(formatText(Tr::tr("must have from %1 to %2 entries"), 2, mostBones));
    }
    for (const Field& each : bones) {
        const qsizetype index = puppet.bones.size();
        const Bone bone{each["name"].text(),
                        each["role"].choice(boneRoleNames),
                        pointIn(each["joint"]),
                        pointIn(each["tip"]),
                        index == 0 ? -1 : puppet.indexOf(each["parent"].text()),
                        each["width"].number(1, limits::imageSide),
                        lassoIn(each["lasso"])};
        if (bone.name.isEmpty() || puppet.indexOf(bone.name) >= 0 || (index > 0 && bone.parent < 0)) {
            each.refuse(Tr::tr("is used twice, or names something that is not there"));
        }
        if ((bone.role == BoneRole::Root) != (index == 0) || (bone.role == BoneRole::Body) != (index == 1)) {
            each["role"].refuse(
                Tr::tr("must be root for the first bone, body for the second, and neither for the rest"));
        }
        puppet.bones.append(bone);
    }
    return puppet;
}

DataNode poseData(const Pose& pose) {
    DataNode bones = dataMap({});
    for (const auto& [name, bone] : pose.bones.asKeyValueRange()) {
        bones.set(name, dataMap({{"move", pointData(bone.move)},
                                 {"turn", dataOf(bone.turn)},
                                 {"bend", dataOf(bone.bend)},
                                 {"stretch", dataOf(bone.stretch)},
                                 {"order", dataOf(bone.order)}}));
    }
    return dataMap({{"key", pose.easing ? dataOf(nameOf(*pose.easing, easingNames)) : DataNode()},
                    {"look", pointData(pose.look)},
                    {"bones", bones}});
}

Pose poseIn(const Field& field) {
    constexpr double mostDegrees = 3600;
    Pose pose{.look = pointIn(field["look"]),
              .easing = field["key"] ? std::optional(field["key"].choice(easingNames)) : std::nullopt};
    for (const Field& bone : field["bones"].members()) {
        pose.bones.insert(bone.key(),
                          {pointIn(bone["move"]), bone["turn"].number(-mostDegrees, mostDegrees),
                           bone["bend"].number(-mostDegrees, mostDegrees), bone["stretch"].number(0.2, 5),
                           bone["order"].integer(-limits::projectLayers, limits::projectLayers)});
    }
    return pose;
}

} // namespace skinsmith
