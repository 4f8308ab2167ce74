#include "core/puppet/part_painting.h"

#include "core/base/text.h"
#include "core/carry/carrying.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/layers/skeleton.h"
#include "core/puppet/pose_edits.h"

#include <QtMath>

namespace skinsmith {
namespace {

constexpr int noBone = -1;

LayerFilter onlyLayer(int id) {
    return [id](const Layer& layer) { return layer.id == id || layer.kind == Layer::Kind::Group; };
}

/// An eye or a mouth counts as the part that it is on.
int partOfLayer(const Puppet& puppet, const Layer& layer) {
    int bone = puppet.indexOf(layer.bone);
    while (bone > 0 && puppet.bones[bone].isMark()) {
        bone = puppet.bones[bone].parent;
    }
    return bone;
}

/// The part that shows at each pixel of `area`.
PixelMap<int> partsShownIn(const Project& project, const ProjectFrame& frame, const QRect& area) {
    PixelMap<int> parts(area.size(), noBone);
    for (const int id : shownLayersOf(project, frame, exportedLayer)) {
        if (const int part = partOfLayer(*project.puppet, *project.layer(id)); part != noBone) {
            const PixelMask shape = solidMaskOf(flattened(project, frame, area, onlyLayer(id)));
            shape.forEach([&](QPoint point) { parts[point] = shape[point] ? part : parts[point]; });
        }
    }
    return parts;
}

/// The largest share first. Paint that is over no part, or barely reaches one, goes with that first part.
QList<int> shareOut(const QImage& paint, PixelMap<int>& parts, int otherwise) {
    constexpr double leastShare = 0.1;
    QMap<int, int> counts;
    parts.forEach([&](QPoint point) {
        if (parts[point] != noBone && qAlpha(pixelOf(paint, point)) > 0) {
            ++counts[parts[point]];
        }
    });
    QList<int> bones = counts.isEmpty() ? QList{otherwise} : counts.keys();
    std::ranges::stable_sort(bones, std::greater(), [&](int bone) { return counts.value(bone); });
    bones.removeIf(
        [&, most = counts.value(bones.first())](int bone) { return counts.value(bone) < leastShare * most; });
    parts.forEach([&](QPoint point) {
        if (!bones.contains(parts[point])) {
            parts[point] = bones.first();
        }
    });
    return bones;
}

/// What would give `posed`, which lies in `area`, once the bone has bent it.
Cel unbent(const QImage& posed, const QRect& area, const PosedSkeleton& skeleton, int bone,
           const QRect& reach) {
    // Most of the reach is far from the paint, so it is first tried block by block.
    constexpr int block = 16;
    const QRectF near = area.adjusted(-2 * block, -2 * block, 2 * block, 2 * block);
    QImage rest = blankImage(reach.size());
    for (int top = 0; top < reach.height(); top += block) {
        for (int left = 0; left < reach.width(); left += block) {
            const QRect cell = QRect(left, top, block, block) & rest.rect();
            if (!near.contains(skeleton.map(bone, cell.center() + reach.topLeft()))) {
                continue;
            }
            for (int index = 0; index < cell.width() * cell.height(); ++index) {
                const QPoint point = cell.topLeft() + QPoint(index % cell.width(), index / cell.width());
                const QPointF there =
                    skeleton.map(bone, point + reach.topLeft() + QPointF(0.5, 0.5)) - area.topLeft();
                const QPoint from(qFloor(there.x()), qFloor(there.y()));
                rest.setPixel(point, posed.valid(from) ? pixelOf(posed, from) : 0);
            }
        }
    }
    return Cel::cropped(rest, reach.topLeft());
}

/// The layer is not among the project's yet.
void putOverPart(Project& project, Layer layer, int bone) {
    qsizetype place = project.layers.size();
    for (qsizetype index = 0; index < project.layers.size(); ++index) {
        if (partOfLayer(*project.puppet, project.layers[index]) == bone) {
            place = index + 1;
            layer.parent = project.layers[index].parent;
        }
    }
    project.layers.insert(place, layer);
}

} // namespace

bool canStickToPuppet(const Project& project, CelRef drawing) {
    const Layer& layer = *project.layer(drawing.layer);
    return project.puppet && !layer.carry && layer.blend == BlendMode::Normal && !layer.isClipped &&
           layer.isVisible && isOnlyDrawing(project, drawing) &&
           std::ranges::all_of(project.frames,
                               [](const ProjectFrame& frame) { return frame.pose.has_value(); });
}

void stickToPuppet(Project& project, CelRef drawing) {
    const Puppet puppet = *project.puppet;
    const ProjectFrame frame = project.frames.value(drawing.frame);
    const Layer own = *project.layer(drawing.layer);
    const CelUse use = frame.cels.value(own.id);
    const Cel cel = project.cels.value(use.cel);
    const QRect area = use.placement.mapRect(cel.rect());
    const QImage paint =
        placed(cel.image.pixels(),
               Placement::movedBy(cel.corner).then(use.placement).then(Placement::movedBy(-area.topLeft())),
               area.size(), project.texture);
    PixelMap<int> parts = partsShownIn(project, frame, area);
    const QList<int> bones = shareOut(paint, parts, puppet.bonesOf(BoneRole::Head).value(0, 1));
    const PosedSkeleton skeleton(puppet, *frame.pose);
    const int margin = qCeil(puppet.height());
    for (const int bone : bones) {
        QImage piece = paint;
        parts.forEach([&](QPoint point) {
            if (parts[point] != bone) {
                piece.setPixel(point, 0);
            }
        });
        Layer layer = own;
        if (bone != bones.first()) {
            layer.name = formatText("%1 (%2)", own.name, puppet.bones[bone].name);
            layer.id = project.addLayer(layer);
        }
        project.layers.removeIf([&](const Layer& each) { return each.id == layer.id; });
        putOverPart(project, layer, bone);
        project.frames[drawing.frame].cels.insert(
            layer.id, {project.addCel(unbent(piece, area, skeleton, bone,
                                             area.adjusted(-margin, -margin, margin, margin)))});
        hangOnBone(project, layer.id, drawing.frame, puppet.bones[bone].name);
    }
}

} // namespace skinsmith
