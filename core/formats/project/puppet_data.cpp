#include "core/formats/project/puppet_data.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/model/weighting.h"

namespace skinsmith {

namespace {

/// Version 1 had no such key.
constexpr int puppetVersion = 2;

/// The lengths of its runs of cells, row after row, the first of which is outside it.
DataNode regionData(const PartRegion& region) {
    QList<double> runs{0};
    for (bool isInside = false; const bool cell : region.cells.values()) {
        if (std::exchange(isInside, cell) != cell) {
            runs.append(0);
        }
        ++runs.last();
    }
    const QSize size = region.cells.size();
    return dataMap({{"pitch", dataOf(region.pitch)},
                    {"size", pointData(QPointF(size.width(), size.height()))},
                    {"runs", dataOf(runs)}});
}

PartRegion regionIn(const Field& field) {
    constexpr int mostCells = 512;
    const QPoint size = pointIn(field["size"]).toPoint();
    if (!QRect(1, 1, mostCells, mostCells).contains(size)) {
        field["size"].refuse(formatText(Tr::tr("must have from %1 to %2 entries"), 1, mostCells));
    }
    PartRegion region{field["pitch"].number(0.01, limits::imageSide),
                      PixelMap<bool>(QSize(size.x(), size.y()))};
    int next = 0;
    for (bool isInside = false; const Field& run : field["runs"].items()) {
        for (const int end = next + run.integer(0, (size.x() * size.y()) - next); next < end; ++next) {
            region.cells[{next % size.x(), next / size.x()}] = isInside;
        }
        isInside = !isInside;
    }
    return region;
}

DataNode weightsData(const WeightMap& weights) {
    return dataMap({{"corner", pointData(weights.area.topLeft())},
                    {"size", pointData({weights.area.width(), weights.area.height()})},
                    {"values", dataOf(QString(weights.values.toBase64()))}});
}

WeightMap weightsIn(const Field& field) {
    const QPointF size = pointIn(field["size"]);
    const WeightMap weights{{pointIn(field["corner"]), QSizeF(size.x(), size.y())},
                            QByteArray::fromBase64(field["values"].text().toLatin1())};
    if (weights.area.isEmpty() || weights.values.size() != WeightMap::byteCount) {
        field["values"].refuse(formatText(Tr::tr("must have from %1 to %2 entries"), WeightMap::byteCount,
                                          WeightMap::byteCount));
    }
    return weights;
}

void readChain(const Field& field, Bone& bone) {
    bone.flex = field["flex"].choice(flexNames);
    bone.middle = pointIn(field["middle"]);
    bone.end = pointIn(field["end"]);
    bone.weights = field["weights"] ? weightsIn(field["weights"]) : WeightMap();
    bone.region = field["region"] ? regionIn(field["region"]) : PartRegion();
    bone.isGrown = field["grown"].booleanOr(false);
    bone.liesWithin = field["within"].booleanOr(false);
}

} // namespace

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
    DataNode data =
        dataMap({{"version", dataOf(puppetVersion)},
                 {"plan", dataOf(nameOf(puppet.plan, bodyPlanNames))},
                 {"facesLeft", dataOf(puppet.facesLeft)},
                 {"standsTurned", dataOf(puppet.standsTurned)},
                 {"heightInCell", puppet.heightInCell ? dataOf(*puppet.heightInCell) : DataNode()}});
    for (const BoneRole role : puppet.lacks) {
        data.append("lacks", dataOf(nameOf(role, boneRoleNames)));
    }
    for (const Bone& bone : puppet.bones) {
        data.append(
            "bones",
            dataMap({{"name", dataOf(bone.name)},
                     {"role", dataOf(nameOf(bone.role, boneRoleNames))},
                     {"parent", bone.parent < 0 ? DataNode() : dataOf(puppet.bones[bone.parent].name)},
                     {"joint", pointData(bone.joint)},
                     {"tip", pointData(bone.tip)},
                     {"width", dataOf(bone.width)},
                     {"flex", dataOf(nameOf(bone.flex, flexNames))},
                     {"middle", pointData(bone.middle)},
                     {"end", pointData(bone.end)},
                     {"weights", bone.weights.values.isEmpty() ? DataNode() : weightsData(bone.weights)},
                     {"region", bone.region.isEmpty() ? DataNode() : regionData(bone.region)},
                     {"grown", bone.isGrown ? dataOf(true) : DataNode()},
                     {"within", bone.liesWithin ? dataOf(true) : DataNode()}}));
    }
    return data;
}

Puppet puppetIn(const Field& field) {
    Puppet puppet{.plan = field["plan"].choice(bodyPlanNames),
                  .facesLeft = field["facesLeft"].booleanOr(false),
                  .standsTurned = field["standsTurned"].booleanOr(false)};
    if (field["heightInCell"]) {
        puppet.heightInCell = field["heightInCell"].integer(1, limits::imageSide);
    }
    for (const Field& role : field["lacks"].items()) {
        puppet.lacks.append(role.choice(boneRoleNames));
    }
    const bool hasChains = field["version"] && field["version"].integer(1, puppetVersion) == puppetVersion;
    const QList<Field> bones = field["bones"].items();
    if (bones.size() < 2 || bones.size() > mostBones) {
        field["bones"].refuse(formatText(Tr::tr("must have from %1 to %2 entries"), 2, mostBones));
    }
    for (const Field& each : bones) {
        const qsizetype index = puppet.bones.size();
        Bone bone{each["name"].text(),
                  each["role"].choice(boneRoleNames),
                  pointIn(each["joint"]),
                  pointIn(each["tip"]),
                  index == 0 ? -1 : puppet.indexOf(each["parent"].text()),
                  each["width"].number(1, limits::imageSide)};
        if (hasChains) {
            readChain(each, bone);
        }
        if (bone.name.isEmpty() || puppet.indexOf(bone.name) >= 0 || (index > 0 && bone.parent < 0)) {
            each.refuse(Tr::tr("is used twice, or names something that is not there"));
        }
        if ((bone.role == BoneRole::Root) != (index == 0) || (bone.role == BoneRole::Body) != (index == 1)) {
            each["role"].refuse(
                Tr::tr("must be root for the first bone, body for the second, and neither for the rest"));
        }
        puppet.bones.append(bone);
    }
    if (!hasChains) {
        migrateBones(puppet);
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
                                 {"order", dataOf(bone.order)},
                                 {"twist", bone.twist == 0 ? DataNode() : dataOf(bone.twist)}}));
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
                           bone["order"].integer(-limits::projectLayers, limits::projectLayers),
                           bone["twist"] ? bone["twist"].number(-mostDegrees, mostDegrees) : 0});
    }
    return pose;
}

} // namespace skinsmith
