#include "core/puppet/rigging.h"

#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/model/weighting.h"
#include "core/puppet/relief.h"

namespace skinsmith {

namespace {

/// In English whatever the language, since motions and joints files name bones.
QString boneNameFor(const Bone& bone, const QList<Bone>& all) {
    const QString role = nameOf(bone.role, boneRoleNames);
    const bool isAlone = std::ranges::count(all, bone.role, &Bone::role) == 1;
    QString name = role;
    for (int number = std::ranges::count(all, role, &Bone::name) > 0 ? 2 : 1;
         (name == role && !isAlone) || std::ranges::count(all, name, &Bone::name) > 0; ++number) {
        name = formatText("%1-%2", role, number);
    }
    return name;
}

int parentOf(const Bone& bone, const Puppet& puppet) {
    // A prop that starts at a hand is held in it.
    for (const int arm : puppet.bonesOf(BoneRole::Arm)) {
        if (bone.role == BoneRole::Prop &&
            distanceBetween(puppet.bones[arm].tip, bone.joint) < 1.5 * puppet.bones[arm].width) {
            return arm;
        }
    }
    const QList<int> heads = puppet.bonesOf(BoneRole::Head);
    if (heads.isEmpty() || bone.role == BoneRole::Arm || bone.role == BoneRole::Leg ||
        bone.role == BoneRole::Tail) {
        return 1;
    }
    const Bone& head = puppet.bones[heads.first()];
    return QPointF::dotProduct(bone.joint - head.joint, head.tip - head.joint) > 0 ? heads.first() : 1;
}

Bone bodyOf(const QList<Bone>& bones, Flex flex, const Bone& root, double width) {
    QList<QPointF> hips;
    for (const Bone& bone : bones) {
        if (bone.role == BoneRole::Leg) {
            hips.append(bone.joint);
        }
    }
    const QPointF joint = hips.isEmpty() ? root.joint
                                         : std::accumulate(hips.begin(), hips.end(), QPointF()) /
                                               static_cast<double>(hips.size());
    const QPointF tip(joint.x(), root.tip.y());
    const auto head = std::ranges::find(bones, BoneRole::Head, &Bone::role);
    const QPointF neck = head != bones.end() ? head->joint : (joint + tip) / 2;
    const QPointF waist =
        flex == Flex::Soft ? joint : QPointF(joint.x(), std::min(joint.y() - 1, (joint.y() + neck.y()) / 2));
    return {"body", BoneRole::Body, joint, tip, 0, width, flex, waist, (waist + tip) / 2};
}

/// A limb that is not cut free takes none of its turn wherever it meets the body, so that no gap can open.
Relief seamOf(const Bone& bone, const Puppet& puppet, const FigureMap& figure) {
    if (bone.region.cells.size() != figure.shape.size() || bone.role == BoneRole::Prop ||
        bone.flex == Flex::Soft || turnsOnShoulder(bone) || !puppet.canBeCutAgain()) {
        return {};
    }
    PixelMask trunk = figure.shape;
    for (const Bone& other : puppet.bones) {
        other.region.cells.forEach([&](QPoint cell) {
            if (other.region.cells[cell] && trunk.contains(cell)) {
                trunk[cell] = false;
            }
        });
    }
    const PixelMask near = grownBy(
        {trunk.size(), [&](QPoint cell) { return bone.region.cells[cell] && figure.shape[cell]; }}, 1);
    const PixelMask seam(trunk.size(), [&](QPoint cell) { return trunk[cell] && near[cell]; });
    if (areaOf(seam) == 0) {
        return {};
    }
    const PixelMap<float> distance = distanceTo(seam);
    return [=, &figure, own = bone.region.cells, hinge = hingeLengthOf(bone)](QPointF point,
                                                                              JointWeights& weights) {
        const QPoint cell = figure.cellAt(point);
        const QPoint within(std::clamp(cell.x(), 0, trunk.size().width() - 1),
                            std::clamp(cell.y(), 0, trunk.size().height() - 1));
        const double free = easedShare(0, hinge, figure.pitch * (distance[within] - 1));
        weights = {own[within] ? free : std::min(weights.first, free), std::min(weights.middle, free),
                   std::min(weights.end, free)};
    };
}

/// Whether much of the rim of an arm's part was cut out of the drawing, and is not its outline.
bool wasCutFromWithin(const Bone& arm, const FigureMap& figure) {
    if (arm.region.cells.size() != figure.shape.size()) {
        return arm.liesWithin;
    }
    const QList<QPoint> rim = rimOf(
        {figure.shape.size(), [&](QPoint cell) { return arm.region.cells[cell] && figure.shape[cell]; }});
    const auto cut = std::ranges::count_if(rim, [&](QPoint cell) { return figure.depth[cell] > 2.5F; });
    // A stub is cut across its whole root.
    const double most = arm.length() > 1.55 * arm.width ? 0.42 : 0.55;
    return static_cast<double>(cut) > most * static_cast<double>(rim.size());
}

/// Long hair runs past the neck, far from it, and would fold if it took up the head's turn as soon.
Relief withLongHair(const Relief& relief, const Bone& head, const Puppet& puppet, const FigureMap& figure) {
    const double reach = 0.17 * puppet.height();
    const auto runsPast = [&](int side) {
        return std::ranges::all_of(std::array{-0.03, 0.0, 0.03}, [&](double level) {
            return figure.shape.at(
                figure.cellAt(head.joint + QPointF(side * reach, level * puppet.height())));
        });
    };
    if (head.flex == Flex::Soft || head.joint.x() != head.tip.x() || !puppet.canBeCutAgain() ||
        !(runsPast(-1) || runsPast(1))) {
        return relief;
    }
    return [=, neck = head.joint, length = neckLengthOf(puppet)](QPointF point, JointWeights& weights) {
        relief(point, weights);
        const double longer = std::max(0.0, std::abs(point.x() - neck.x()) - (0.4 * reach));
        weights.first = easedShare(-length - longer, 0, neck.y() - point.y());
    };
}

bool hangsOnTrunk(const Bone& bone, const QList<Bone>& bones) {
    return bone.parent < 0 || bones[bone.parent].role <= BoneRole::Head;
}

/// Without the root and the body, each after its parent, and with the name of any parent that it keeps.
QList<std::pair<Bone, QString>> partsInOrder(QList<Bone> bones) {
    for (Bone& bone : bones) {
        if (bone.name.isEmpty()) {
            bone.name = boneNameFor(bone, bones);
        }
    }
    const auto rankOf = [&](const Bone& bone) {
        int generation = 0;
        for (const Bone* each = &bone; !hangsOnTrunk(*each, bones); each = &bones[each->parent]) {
            ++generation;
        }
        return std::tuple(generation, bone.role, bone.joint.x());
    };
    QList<std::pair<Bone, QString>> parts;
    for (const Bone& bone : std::as_const(bones)) {
        if (bone.role > BoneRole::Body) {
            parts.append({bone, hangsOnTrunk(bone, bones) ? QString() : bones[bone.parent].name});
        }
    }
    std::ranges::stable_sort(parts, {}, [&](const auto& part) { return rankOf(part.first); });
    return parts;
}

} // namespace

Puppet assembled(Puppet puppet, const FigureMap& figure) {
    QList<Bone> given = puppet.bones;
    std::ranges::stable_sort(given, {}, &Bone::role);
    const bool hasRoot = puppet.has(BoneRole::Root);
    if (!hasRoot) {
        // New bones are numbered from left to right.
        std::ranges::stable_sort(puppet.bones, {}, [](const Bone& bone) { return bone.joint.x(); });
    }
    const QList<std::pair<Bone, QString>> parts = partsInOrder(puppet.bones);

    const Frame frame(puppet.drawing.pixels());
    const QRectF bounds = frame.metrics().solid.bounds;
    const QPointF ground = frame.metrics().contactPoint().value_or(bounds.center());
    const double width = std::max(1.0, bounds.width());
    const Bone root = hasRoot ? given[0] : Bone{"root", BoneRole::Root, ground, {ground.x(), bounds.top()}};
    const Bone body = puppet.has(BoneRole::Body) ? given[hasRoot ? 1 : 0] : Bone{.flex = Flex::Jointed};
    puppet.bones = {root, bodyOf(given, body.flex, root, width)};
    if (!body.name.isEmpty()) {
        puppet.bones[1].name = body.name;
    }
    for (auto [bone, parent] : parts) {
        if (!bone.isLimb()) {
            bone.middle = (bone.joint + bone.tip) / 2;
            bone.end = (bone.middle + bone.tip) / 2;
        }
        if (bone.role == BoneRole::Head) {
            const bool leans = puppet.plan == BodyPlan::Quadruped ||
                               std::abs(bone.tip.x() - bone.joint.x()) > 0.25 * bone.length();
            // An upright figure's head is all that is above its neck, however wide its hat is.
            bone.width = leans ? 0.8 * bone.length() : 2 * width;
        }
        bone.liesWithin =
            bone.role == BoneRole::Arm && puppet.canBeCutAgain() && wasCutFromWithin(bone, figure);
        bone.parent = parent.isEmpty() ? parentOf(bone, puppet) : puppet.indexOf(parent);
        puppet.bones.append(bone);
    }
    const Relief relief = reliefOf(puppet, figure);
    for (Bone& bone : puppet.bones) {
        if (bone.role == BoneRole::Head) {
            bone.weights = weightsFor(bone, puppet, withLongHair(relief, bone, puppet, figure));
        } else {
            bone.weights =
                weightsFor(bone, puppet, bone.role == BoneRole::Body ? relief : seamOf(bone, puppet, figure));
        }
    }
    return puppet;
}

void giveCells(QList<Bone>& bones, int bone, const PartRegion& cells) {
    for (int index = 0; index < bones.size(); ++index) {
        PartRegion& region = bones[index].region;
        region.cells.forEach([&](QPoint cell) {
            if (cells.contains((cell + QPointF(0.5, 0.5)) * region.pitch)) {
                region.cells[cell] = index == bone;
            }
        });
    }
}

Bone grownArmFor(const Puppet& puppet) {
    const QImage& figure = puppet.drawing.pixels();
    const double height = puppet.height();
    const QList<int> heads = puppet.bonesOf(BoneRole::Head);
    const double level = heads.isEmpty() ? puppet.ground().y() - (0.4 * height)
                                         : puppet.bones[heads.first()].joint.y() + (0.1 * height);
    const QList<int> arms = puppet.bonesOf(BoneRole::Arm);
    const int outward =
        !arms.isEmpty() && puppet.bones[arms.last()].joint.x() > puppet.bones[1].joint.x() ? -1 : 1;
    QPoint edge = QPointF(puppet.bones[1].joint.x(), level).toPoint();
    while (figure.valid(edge) && qAlpha(pixelOf(figure, edge)) >= solidAlpha) {
        edge.rx() += outward;
    }
    const double width = 0.1 * height;
    const QPointF joint = edge - QPointF(outward * 0.55 * width, 0);
    const QPointF tip = joint + (height * QPointF(outward * 0.13, 0.13));
    return {.role = BoneRole::Arm,
            .joint = joint,
            .tip = tip,
            .width = width,
            .middle = (joint + tip) / 2,
            .end = (joint + (3 * tip)) / 4,
            .isGrown = true};
}

} // namespace skinsmith
