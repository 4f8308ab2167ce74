#include "core/layers/composite.h"

#include "core/image/bands.h"
#include "core/image/blend.h"
#include "core/image/mesh_warp.h"
#include "core/image/pixels.h"
#include "core/layers/skeleton.h"

namespace skinsmith {

namespace {

/// In the order of BlendMode.
constexpr std::array<QPainter::CompositionMode, blendModeNames.size()> compositionModes{
    QPainter::CompositionMode_SourceOver,    QPainter::CompositionMode_Multiply,
    QPainter::CompositionMode_Screen,        QPainter::CompositionMode_Overlay,
    QPainter::CompositionMode_Darken,        QPainter::CompositionMode_Lighten,
    QPainter::CompositionMode_ColorDodge,    QPainter::CompositionMode_ColorBurn,
    QPainter::CompositionMode_HardLight,     QPainter::CompositionMode_SoftLight,
    QPainter::CompositionMode_Difference,    QPainter::CompositionMode_Plus,
    QPainter::CompositionMode_DestinationOut};

QPainter::CompositionMode compositionOf(const Layer& layer) {
    return compositionModes.at(static_cast<size_t>(layer.blend));
}

/// How the frame's pose bends the layer's cel, and `view` then places it. Nothing for a layer that hangs on
/// no bone.
std::optional<WarpMesh> meshOf(const Project& project, const ProjectFrame& frame, const Layer& layer,
                               const Placement& view) {
    const int bone = frame.pose && project.puppet ? project.puppet->indexOf(layer.bone) : -1;
    if (bone < 0) {
        return std::nullopt;
    }
    const CelUse use = frame.cels.value(layer.id);
    const Cel cel = project.cels.value(use.cel);
    return WarpMesh(cel.rect().size(), view.scale,
                    [skeleton = PosedSkeleton(*project.puppet, *frame.pose), bone,
                     toMaster = Placement::movedBy(cel.corner).then(use.placement).transform(),
                     toView = view.transform()](QPointF point) {
                        return toView.map(skeleton.map(bone, toMaster.map(point)));
                    });
}

/// A layer's cel, ready to be drawn in any band of the picture.
struct PlacedCel {
    QImage pixels;
    /// It never flips.
    Placement placement;
    std::optional<BentPicture> bent;
};

PlacedCel placedCelOf(const Project& project, const ProjectFrame& frame, const Layer& layer,
                      const Placement& view) {
    const CelUse use = frame.cels.value(layer.id);
    const Cel cel = project.cels.value(use.cel);
    const QImage& pixels = cel.image.pixels();
    if (std::optional<WarpMesh> mesh = meshOf(project, frame, layer, view)) {
        const Sampling sampling = project.texture == Texture::PixelArt ? Sampling::Nearest : Sampling::Linear;
        return {.bent = BentPicture(pixels, *std::move(mesh), sampling)};
    }
    const auto [plain, placement] =
        unflipped(pixels, Placement::movedBy(cel.corner).then(use.placement).then(view));
    return {plain, placement};
}

/// Blends one band of the picture.
struct LayerBlender {
    const Project& project;
    const ProjectFrame& frame;
    const LayerFilter& filter;
    /// By layer.
    const QHash<int, PlacedCel>& cels;
    QRect band;

    bool shows(const Layer& layer) const {
        return layer.isVisible && filter(layer) &&
               (layer.kind == Layer::Kind::Group || frame.cels.contains(layer.id));
    }

    QImage clearPicture() const {
        QImage picture = allocateImage(band.size(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(0);
        return picture;
    }

    void draw(QImage& target, const Layer& layer, QPainter::CompositionMode mode, int opacityPercent) const {
        const auto blend = [&](QPoint corner, const QImage& pixels) {
            blendOnto(target, corner - band.topLeft(), pixels, mode, opacityPercent);
        };
        if (layer.kind == Layer::Kind::Group) {
            blend(band.topLeft(), pictureOfGroup(layer.id));
            return;
        }
        const auto& [pixels, placement, bent] = *cels.constFind(layer.id);
        const QRect area = band & (bent ? bent->bounds() : placement.mapRect(pixels.rect()));
        if (area.isEmpty()) {
            return;
        }
        if (bent) {
            blend(area.topLeft(), bent->partIn(area));
        } else if (placement.isExact()) {
            blend(placement.offset.toPoint(), pixels);
        } else {
            blend(area.topLeft(), placed(pixels, placement.then(Placement::movedBy(-area.topLeft())),
                                         area.size(), project.texture));
        }
    }

    /// The base's colours with the clipped layers over them, in the base's shape.
    QImage pictureOfClipped(const Layer& base, const QList<const Layer*>& clipped) const {
        QImage picture = clearPicture();
        draw(picture, base, QPainter::CompositionMode_SourceOver, 100);
        for (const Layer* layer : clipped) {
            if (layer->blend == BlendMode::Normal) {
                draw(picture, *layer, QPainter::CompositionMode_SourceAtop, layer->opacityPercent);
                continue;
            }
            QImage opaque = picture.convertToFormat(QImage::Format_ARGB32)
                                .convertToFormat(QImage::Format_RGB32)
                                .convertToFormat(picture.format());
            draw(opaque, *layer, compositionOf(*layer), layer->opacityPercent);
            blendOnto(picture, {}, opaque, QPainter::CompositionMode_SourceIn, 100);
        }
        return picture;
    }

    QImage pictureOfGroup(int group) const {
        // Each unclipped layer, with those that are clipped to it.
        QList<std::pair<const Layer*, QList<const Layer*>>> stacks;
        for (const Layer& layer : project.layers) {
            if (layer.parent == group && (!layer.isClipped || stacks.isEmpty())) {
                stacks.emplaceBack(&layer, QList<const Layer*>());
            } else if (layer.parent == group && shows(layer)) {
                stacks.last().second.append(&layer);
            }
        }
        if (frame.pose) {
            QHash<const Layer*, int> places;
            for (const auto& [base, clipped] : std::as_const(stacks)) {
                // It passes the layer whose place it takes.
                const int order = frame.pose->bones.value(base->bone).order;
                places.insert(base,
                              (2 * (static_cast<int>(places.size()) + order)) + std::clamp(order, -1, 1));
            }
            std::ranges::stable_sort(stacks, {}, [&](const auto& stack) { return places[stack.first]; });
        }
        QImage picture = clearPicture();
        for (const auto& [base, clipped] : std::as_const(stacks)) {
            if (shows(*base) && clipped.isEmpty()) {
                draw(picture, *base, compositionOf(*base), base->opacityPercent);
            } else if (shows(*base)) {
                blendOnto(picture, {}, pictureOfClipped(*base, clipped), compositionOf(*base),
                          base->opacityPercent);
            }
        }
        return picture;
    }
};

QImage blendedLayers(const Project& project, const ProjectFrame& frame, const Placement& view, QSize size,
                     const LayerFilter& filter, QImage::Format format) {
    const QList<int> layers = shownLayersOf(project, frame, filter);
    const auto place = [&](int id) { return placedCelOf(project, frame, *project.layer(id), view); };
    // Only bending is work enough to share among the cores.
    const QList<PlacedCel> bent = frame.pose ? mapAcrossCores(layers, place) : QList<PlacedCel>();
    QHash<int, PlacedCel> cels;
    for (qsizetype index = 0; index < layers.size(); ++index) {
        cels.insert(layers[index], frame.pose ? bent[index] : place(layers[index]));
    }
    QImage picture = allocateImage(size, format);
    const std::span<QRgb> pixels = writablePixelsOf(picture);
    forEachBand(picture.rect(), [&](const QRect& band) {
        QImage blended =
            LayerBlender{project, frame, filter, cels, band}.pictureOfGroup(0).convertToFormat(format);
        std::ranges::copy(writablePixelsOf(blended), &pixels[static_cast<size_t>(band.top()) * size.width()]);
    });
    return picture;
}

void copyWhereVisible(QImage& target, const QImage& source, const QImage& mask) {
    for (int y = 0; y < target.height(); ++y) {
        const std::span<QRgb> row = writableRowOf(target, y);
        for (size_t x = 0; x < row.size(); ++x) {
            if (qAlpha(rowOf(mask, y)[x]) > 0) {
                row[x] = rowOf(source, y)[x];
            }
        }
    }
}

} // namespace

QList<int> shownLayersOf(const Project& project, const ProjectFrame& frame, const LayerFilter& filter) {
    QList<int> ids;
    for (const Layer& layer : project.layers) {
        if (frame.cels.contains(layer.id) && !project.holdsForOrAround(layer.id, [&](const Layer& each) {
                return !each.isVisible || !filter(each);
            })) {
            ids.append(layer.id);
        }
    }
    return ids;
}

QRect contentOf(const Project& project, const ProjectFrame& frame, const LayerFilter& filter) {
    QRect bounds;
    for (const int layer : shownLayersOf(project, frame, filter)) {
        const CelUse use = frame.cels.value(layer);
        const std::optional<WarpMesh> mesh = meshOf(project, frame, *project.layer(layer), {});
        bounds |= mesh ? mesh->bounds() : use.placement.mapRect(project.cels.value(use.cel).rect());
    }
    return bounds;
}

QImage composite(const Project& project, const ProjectFrame& frame, const Placement& view, QSize size,
                 const LayerFilter& filter) {
    return blendedLayers(project, frame, view, size, filter, QImage::Format_ARGB32_Premultiplied);
}

QImage flattened(const Project& project, const ProjectFrame& frame, const QRect& area,
                 const LayerFilter& filter) {
    const Placement view = Placement::movedBy(-area.topLeft());
    const QList<int> shown = shownLayersOf(project, frame, filter);
    const auto changesPixels = [](const Layer& layer) {
        return layer.opacityPercent < 100 || layer.blend == BlendMode::Erase || layer.isClipped;
    };
    const auto pictureOf = [&](int layer) {
        const CelUse use = frame.cels.value(layer);
        const Cel cel = project.cels.value(use.cel);
        return placed(cel.image.pixels(), Placement::movedBy(cel.corner).then(use.placement).then(view),
                      area.size(), project.texture);
    };
    const bool hasPlainBase =
        !shown.isEmpty() && !frame.pose && !project.holdsForOrAround(shown.first(), changesPixels);
    if (hasPlainBase && shown.size() == 1) {
        return pictureOf(shown.first());
    }
    QImage blended = blendedLayers(project, frame, view, area.size(), filter, QImage::Format_ARGB32);
    // Blending rounds translucent values, and a runtime's own pixels must not change where nothing covers
    // them.
    if (hasPlainBase && project.origin) {
        QImage exact = pictureOf(shown.first());
        for (const int layer : shown.mid(1)) {
            copyWhereVisible(exact, blended, pictureOf(layer));
        }
        return exact;
    }
    return blended;
}

} // namespace skinsmith
