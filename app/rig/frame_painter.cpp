#include "app/rig/frame_painter.h"

#include "app/rig/limb_painter.h"
#include "app/rig/sheet_layout.h"
#include "app/rig/skeleton.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace skinsmith::rig {
namespace {

constexpr int supersampling = 4;
constexpr int contourDirections = 16;

struct Figure {
    const Rig& rig;
    const Pose& pose;
    QList<QTransform> placements;
};

QImage blankLayer() {
    QImage layer(sheetLayout().cell * supersampling, QImage::Format_ARGB32_Premultiplied);
    layer.fill(Qt::transparent);
    return layer;
}

void blend(QImage& target, const QImage& layer, QPainter::CompositionMode mode) {
    QPainter painter(&target);
    painter.setCompositionMode(mode);
    painter.drawImage(0, 0, layer);
}

void tint(QImage& layer, const QColor& colour, double strength) {
    QPainter painter(&layer);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.setOpacity(strength);
    painter.fillRect(layer.rect(), colour);
}

void paintBone(QImage& target, const Figure& figure, BoneIndex index) {
    const BonePose& posed = figure.pose.bones[index];
    QPainter painter(&target);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(supersampling, supersampling);
    if (const auto& limb = figure.rig.bones[index].limb) {
        const QLineF span(figure.placements[limb->from].map(QPointF()),
                          figure.placements[index].map(QPointF()));
        paintLimb(painter, figure.rig, *limb, span, posed.bend);
    }
    if (!posed.part.isEmpty()) {
        painter.setTransform(figure.placements[index], true);
        figure.rig.parts.paint(painter, posed.part);
    }
}

/// Shading and masking need a layer of their own; plain bones skip that cost.
void composeBone(QImage& canvas, const Figure& figure, BoneIndex index) {
    const Bone& bone = figure.rig.bones[index];
    if (bone.shade <= 0 && !bone.within) {
        paintBone(canvas, figure, index);
        return;
    }
    QImage layer = blankLayer();
    paintBone(layer, figure, index);
    tint(layer, figure.rig.style.shade, bone.shade);
    if (bone.within) {
        // SVG Tiny has no clipping. Darken also keeps an eyelid's ink on top of the iris.
        QImage mask = blankLayer();
        paintBone(mask, figure, *bone.within);
        blend(layer, mask, QPainter::CompositionMode_DestinationIn);
        blend(canvas, layer, QPainter::CompositionMode_Darken);
    } else {
        blend(canvas, layer, QPainter::CompositionMode_SourceOver);
    }
}

/// A line heavier outside than inside keeps the silhouette clear at small sizes.
QImage withContour(const QImage& canvas, const Style& style) {
    QImage silhouette = canvas;
    tint(silhouette, style.ink, 1);
    QImage result = blankLayer();
    QPainter painter(&result);
    for (int direction = 0; direction < contourDirections; ++direction) {
        const double degrees = 360.0 * direction / contourDirections;
        painter.drawImage(QLineF::fromPolar(style.contourWidth * supersampling, degrees).p2().toPoint(),
                          silhouette);
    }
    painter.drawImage(0, 0, canvas);
    painter.end();
    return result;
}

} // namespace

QImage paintFrame(const Rig& rig, const Pose& pose) {
    const Figure figure{rig, pose, placeBones(rig, pose)};
    QList<BoneIndex> backToFront(rig.bones.size());
    std::iota(backToFront.begin(), backToFront.end(), BoneIndex{0});
    std::ranges::stable_sort(backToFront, {}, [&](BoneIndex index) { return pose.bones[index].order; });

    QImage canvas = blankLayer();
    for (const BoneIndex index : backToFront) {
        composeBone(canvas, figure, index);
    }
    // Averaging premultiplied pixels leaves no halo, and no colour where alpha is 0.
    return withContour(canvas, rig.style)
        .scaled(sheetLayout().cell, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .transformed(QTransform::fromScale(pose.facing == Facing::Left ? -1 : 1, 1))
        .convertToFormat(QImage::Format_ARGB32);
}

} // namespace skinsmith::rig
