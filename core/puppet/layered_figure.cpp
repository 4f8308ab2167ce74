#include "core/puppet/layered_figure.h"

#include "core/bake/bake.h"
#include "core/formats/project/puppet_data.h"
#include "core/image/pixels.h"
#include "core/layers/composite.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/limbs.h"
#include "core/puppet/part_cutter.h"
#include "core/puppet/part_layers.h"
#include "core/puppet/rigging.h"

#include <QRegularExpression>

namespace skinsmith {
namespace {

/// The words by which artists name a part's layer, in the languages that the studio speaks.
std::optional<BoneRole> roleNamedBy(const QString& name) {
    static const QList<std::pair<BoneRole, QRegularExpression>> roles = [] {
        QList<std::pair<BoneRole, QRegularExpression>> list;
        for (const auto& [role, words, signs] : {std::tuple(BoneRole::Arm, "arm|wing|brazo|ala", "臂|翅"),
                                                 {BoneRole::Leg, "leg|pierna|pata", "腿"},
                                                 {BoneRole::Tail, "tail|cola", "尾"},
                                                 {BoneRole::Ear, "ear|antenna|oreja", "耳"},
                                                 {BoneRole::Head, "head|cabeza", "头(?!发)"},
                                                 {BoneRole::Body, "body|torso|cuerpo", "身"}}) {
            list.append(
                {role, QRegularExpression(QString("(?<![a-z])(%1)s?(?![a-z])|%2").arg(words, signs))});
        }
        return list;
    }();
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])");
    const QString plain = QString(name).replace(hump, " ").toLower();
    const auto found =
        std::ranges::find_if(roles, [&](const auto& each) { return plain.contains(each.second); });
    return found == roles.end() ? std::nullopt : std::optional(found->first);
}

/// What each of the frame's layers shows, in the cut-out's pixels, from the bottom up.
QList<std::pair<Layer, Cel>> layersOf(const LayeredFigure& figure) {
    const Placement toFigure = figure.frame.placement.then(figure.fromCell).snapped();
    QList<std::pair<Layer, Cel>> layers;
    for (const int id : shownLayersOf(figure.project, figure.frame, exportedLayer)) {
        const CelUse use = figure.frame.cels.value(id);
        const Cel source = figure.project.cels.value(use.cel);
        const Cel cel = Cel::cropped(placed(
            source.image.pixels(), Placement::movedBy(source.corner).then(use.placement).then(toFigure),
            figure.cutOut.pixels.size(), figure.project.texture));
        if (!cel.rect().isEmpty()) {
            layers.append({*figure.project.layer(id), cel});
        }
    }
    return layers;
}

/// A bone for each piece of a layer, so that one named “legs” gives two.
QList<Bone> bonesFor(const Cel& cel, BoneRole role, const FigureMap& map, QPointF middle) {
    const PixelMask cells = cellsOf(cel, map);
    QList<Bone> bones;
    for (const Parts::Part& piece : piecesOf(cells)) {
        const QRectF box = piece.pixels.bounds;
        if (role == BoneRole::Head) {
            return {{.role = role,
                     .joint = map.toDrawing({box.center().x(), box.bottom()}),
                     .tip = map.toDrawing({box.center().x(), box.top()})}};
        }
        if (5 * piece.pixels.count > areaOf(cells)) {
            // An arm or a leg hangs from its top. Anything else starts where it is nearest the body.
            const QPointF toward = role == BoneRole::Arm || role == BoneRole::Leg
                                       ? QPointF(role == BoneRole::Arm ? middle.x() : box.center().x(),
                                                 std::min(box.top(), middle.y()))
                                       : middle;
            bones.append(limbOfLayer(maskOf(cells.size(), piece.points()), toward, role, map));
        }
    }
    return bones;
}

} // namespace

Puppet proposePuppet(const LayeredFigure& figure) {
    Puppet puppet = proposePuppet(figure.cutOut.pixels);
    const FigureMap map(figure.cutOut.pixels);
    QList<Bone> named;
    for (const auto& [layer, cel] : layersOf(figure)) {
        const std::optional<BoneRole> role = roleNamedBy(layer.name);
        const bool isSecondHead =
            role == BoneRole::Head && std::ranges::count(named, BoneRole::Head, &Bone::role) > 0;
        if (role && role != BoneRole::Body && !layer.isClipped && !isSecondHead &&
            named.size() < mostBones / 2) {
            named += bonesFor(cel, *role, map, QRectF(map.bounds).center());
        }
    }
    // What the artist has named is surer than what was found.
    puppet.bones.removeIf([&](const Bone& bone) {
        const QPointF middle = bone.middle;
        return bone.role == BoneRole::Root || std::ranges::any_of(named, [&](const Bone& each) {
                   return each.role == bone.role || (bone.isLimb() && each.region.contains(middle));
               });
    });
    puppet.bones += named;
    for (Bone& bone : puppet.bones) {
        bone.parent = -1;
        bone.name.clear();
    }
    if (puppet.has(BoneRole::Leg) && (puppet.plan == BodyPlan::Blob || puppet.plan == BodyPlan::Sitting)) {
        puppet.plan = puppet.bonesOf(BoneRole::Leg).size() > 2 ? BodyPlan::Quadruped : BodyPlan::Biped;
    }
    return assembled(puppet, map);
}

Result<LayeredFigure> figureInFrame(const Project& project, int frame) {
    const ProjectFrame own = project.frames.value(frame);
    const double fineness = std::clamp(1 / own.placement.scale, 1.0, 4.0);
    const Result<CutOut> figure =
        cutOutFigure(renderFrame(project, own, {fineness}, project.cell * fineness), {KeyChoice::Kind::None});
    if (!figure) {
        return figure.error();
    }
    return LayeredFigure{project, own, *figure, Placement{fineness}.then(figure->fromPicture)};
}

void installLayersAsParts(Project& project, const Puppet& puppet, const LayeredFigure& figure) {
    installPuppet(project, puppet);
    const int group = project.layers.last().id;
    const QList<Cel> parts = cutParts(puppet, project.texture);
    project.layers.removeIf([&](const Layer& layer) {
        return !layer.bone.isEmpty() && !puppet.bones[puppet.indexOf(layer.bone)].isMark();
    });
    project.puppet->drawing = {};

    // They go above the blank layer, and below the eyes and the mouth.
    qsizetype place = 1;
    QString boneBelow;
    for (auto [layer, cel] : layersOf(figure)) {
        if (!layer.isClipped || boneBelow.isEmpty()) {
            boneBelow =
                puppet.bones[roleNamedBy(layer.name) == BoneRole::Body ? 1 : boneUnder(cel, parts)].name;
        }
        layer.bone = boneBelow;
        layer.drawings = {{usualDrawing, project.addCel(cel)}};
        layer.carry.reset();
        project.writableLayer(project.addLayer(layer))->parent = group;
        project.layers.move(project.layers.size() - 1, place++);
    }
    project.removeUnused();
}

} // namespace skinsmith
