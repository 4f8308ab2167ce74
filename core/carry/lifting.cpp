#include "core/carry/lifting.h"

#include "core/base/text.h"
#include "core/edit/ink.h"
#include "core/edit/layer_edits.h"
#include "core/image/mask.h"

namespace skinsmith {

namespace {

/// A program that premultiplies, or saves with a loss, changes every pixel by about this much.
constexpr int noiseGap = 3;

/// Just above the layer and all that is clipped to it.
int topOfStack(const Project& project, int layer) {
    auto top = std::ranges::find(project.layers, layer, &Layer::id);
    while (top + 1 != project.layers.end() && (top + 1)->isClipped && (top + 1)->parent == top->parent) {
        ++top;
    }
    return top->id;
}

} // namespace

QList<int> addLayersOfEdit(Project& project, CelRef below, const QImage& before, const QImage& after) {
    QImage erased = blankImage(before.size());
    QImage paint = blankImage(before.size());
    bool keepsShape = true;
    bool touchesSoftEdge = false;
    PixelMask(before.size()).forEach([&](QPoint point) {
        const QRgb old = pixelOf(before, point);
        const QRgb now = pixelOf(after, point);
        const int gain = qAlpha(now) - qAlpha(old);
        if (gain < -noiseGap || (gain < 0 && qAlpha(now) == 0)) {
            writableRowOf(erased, point.y())[point.x()] = withAlphaOf(0, -255 * gain / qAlpha(old));
        } else if (gain > noiseGap) {
            writableRowOf(paint, point.y())[point.x()] = withAlphaOf(now, 255 * gain / (255 - qAlpha(old)));
            keepsShape = false;
        } else if (colourGap(qPremultiply(old), qPremultiply(now)) > noiseGap) {
            writableRowOf(paint, point.y())[point.x()] = now;
            touchesSoftEdge = touchesSoftEdge || qAlpha(now) < 255;
        }
    });
    // Paint over a soft edge would harden it, unless it is clipped.
    const bool isClipped = keepsShape && touchesSoftEdge;
    if (isClipped) {
        paint = mapPixels(paint, [](QRgb pixel) { return pixel == 0 ? 0 : withAlphaOf(pixel, 255); });
    }
    QList<int> added;
    const auto add = [&](Layer layer, const QString& pattern, const QImage& pixels, int above) {
        if (Frame(pixels).metrics().visible.count > 0) {
            layer.name = unusedLayerName(project, pattern);
            added.append(project.addLayer(layer, above));
            setLayerPixels(project, below.frame, added.last(), pixels);
        }
    };
    int top = topOfStack(project, below.layer);
    add({.isClipped = isClipped}, Tr::tr("Edit %1"), paint, top);
    top = added.value(0, top);
    // Above what erases already, so that it is carried as the rest that the artist saw.
    for (const Layer& layer : QList(project.layers)) {
        if (project.layer(layer.id) == project.layer(top) + 1 && layer.blend == BlendMode::Erase &&
            layer.parent == project.layer(top)->parent) {
            top = layer.id;
        }
    }
    add({.blend = BlendMode::Erase}, Tr::tr("Erased %1"), erased, top);
    return added;
}

QList<int> liftEdit(Project& project, CelRef edited, const Project& earlier) {
    const QImage before = layerPixels(earlier, edited.frame, edited.layer);
    const QImage after = layerPixels(project, edited.frame, edited.layer);
    const CelUse use = earlier.frames.value(edited.frame).cels.value(edited.layer);
    project.cels.insert(use.cel, earlier.cels[use.cel]);
    project.frames[edited.frame].cels.insert(edited.layer, use);
    return addLayersOfEdit(project, edited, before, after);
}

} // namespace skinsmith
