#include "core/bake/bake.h"

#include "core/base/cores.h"
#include "core/image/defringe.h"
#include "core/image/pixels.h"

#include <QDataStream>
#include <QIODevice>

namespace skinsmith {

namespace {

QDataStream& operator<<(QDataStream& out, const Placement& placement) {
    return out << placement.scale << placement.offset << placement.isFlipped;
}

QByteArray recipeOf(const Project& project, const ProjectFrame& frame) {
    QByteArray recipe;
    QDataStream out(&recipe, QIODevice::WriteOnly);
    out << project.sizeOf(frame) << project.texture << (project.origin != nullptr) << frame.placement
        << frame.fringeKeys << frame.tuckedInto.value_or(QRect()) << frame.hardensEdges;
    if (frame.pose && project.puppet) {
        out << frame.pose->look << project.puppet->facesLeft;
        for (const Bone& bone : project.puppet->bones) {
            const BonePose pose = frame.pose->bones.value(bone.name);
            out << bone.name << bone.role << bone.joint << bone.tip << bone.parent << bone.width << pose.move
                << pose.turn << pose.bend << pose.stretch << pose.order << pose.twist << bone.flex
                << bone.middle << bone.end << bone.weights.area << quint64{qHash(bone.weights.values)};
        }
    }
    for (const int id : shownLayersOf(project, frame, exportedLayer)) {
        const CelUse use = frame.cels.value(id);
        const Cel& cel = *project.cels.constFind(use.cel);
        out << id << cel.image.pixels().cacheKey() << cel.corner << use.placement;
    }
    // A layer with no cel here still matters if it is a group, or if another is clipped to it.
    for (qsizetype index = 0; index < project.layers.size(); ++index) {
        const Layer& layer = project.layers[index];
        const bool mayBeBase = std::ranges::any_of(project.layers, [&](const Layer& other) {
            return other.isClipped && other.parent == layer.parent;
        });
        if (frame.cels.contains(layer.id) || layer.kind == Layer::Kind::Group || mayBeBase) {
            out << layer.id << layer.parent << layer.isClipped << layer.opacityPercent << layer.blend
                << layer.bone;
        }
    }
    return recipe;
}

/// A large puppet is bent straight into the picture, with several samples for each pixel, so that it is
/// resampled once.
QImage renderPosed(const Project& project, const ProjectFrame& frame, const Placement& toPicture, QSize size,
                   const LayerFilter& filter) {
    constexpr int samplesPerSide = 3;
    return composite(project, frame, toPicture.then({samplesPerSide}), size * samplesPerSide, filter)
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

} // namespace

QImage renderFrame(const Project& project, const ProjectFrame& frame, const Placement& view, QSize size,
                   const LayerFilter& filter) {
    // Resampling and taking off a fringe both look a little past the pixels that they make.
    constexpr int reach = 8;
    const Placement toPicture = frame.placement.then(view);
    // A smaller one is bent at its own size, which is less work.
    constexpr double largestPosedScale = 1.0 / 3;
    if (frame.pose && project.puppet && frame.fringeKeys.isEmpty() && project.texture == Texture::Painted &&
        toPicture.scale < largestPosedScale) {
        return renderPosed(project, frame, toPicture, size, filter);
    }
    const QRect seen = toPicture.inverted().mapRect({{}, size}).adjusted(-reach, -reach, reach, reach);
    const QRect content = contentOf(project, frame, filter);
    const QRect area = content.adjusted(-1, -1, 1, 1) & seen;
    if (content.isEmpty() || area.isEmpty()) {
        return blankImage(size);
    }
    QImage master = flattened(project, frame, area, filter);
    for (const QRgb key : frame.fringeKeys) {
        master = withoutFringe(master, key);
    }
    return placed(master, Placement::movedBy(area.topLeft()).then(toPicture), size, project.texture);
}

QImage bakeFrame(const Project& project, const ProjectFrame& frame) {
    QImage cell = renderFrame(project, frame, {}, project.sizeOf(frame));
    if (frame.tuckedInto) {
        cell = tuckedInto(cell, *frame.tuckedInto & cell.rect());
    }
    if (frame.hardensEdges) {
        return mapPixels(cell,
                         [](QRgb pixel) { return qAlpha(pixel) >= solidAlpha ? pixel | 0xff000000 : 0; });
    }
    return cell;
}

BakedFrames::BakedFrames(const Project& project, const BakedFrames& earlier) {
    QList<QByteArray> recipes;
    QHash<QByteArray, int> fresh;
    QList<const ProjectFrame*> unbaked;
    for (const ProjectFrame& frame : project.frames) {
        recipes.append(recipeOf(project, frame));
        if (!earlier.m_indices.contains(recipes.last()) && !fresh.contains(recipes.last())) {
            fresh.insert(recipes.last(), static_cast<int>(unbaked.size()));
            unbaked.append(&frame);
        }
    }
    const QList<Frame> baked =
        mapAcrossCores(unbaked, [&](const ProjectFrame* frame) { return Frame(bakeFrame(project, *frame)); });
    for (const QByteArray& recipe : std::as_const(recipes)) {
        m_indices.insert(recipe, static_cast<int>(m_frames.size()));
        m_frames.append(fresh.contains(recipe) ? baked[fresh[recipe]]
                                               : earlier.m_frames[earlier.m_indices[recipe]]);
    }
}

BakedFrames::BakedFrames(const Project& project, QList<Frame> frames) : m_frames(std::move(frames)) {
    for (int index = 0; const ProjectFrame& frame : project.frames) {
        m_indices.insert(recipeOf(project, frame), index++);
    }
}

DrawingArea::DrawingArea(const Project& project, const ProjectFrame& frame) {
    constexpr double roundingError = 1e-6;
    const Placement& placement = frame.placement;
    const auto roundedUp = [&](double cellPixels) {
        return qCeil((cellPixels / placement.scale) - roundingError);
    };
    size = {roundedUp(project.sizeOf(frame).width()), roundedUp(project.sizeOf(frame).height())};
    fromMaster = {1, QPoint(roundedUp(placement.offset.x()), roundedUp(placement.offset.y())),
                  placement.isFlipped};
    toCell = {placement.scale, placement.offset - (fromMaster.offset * placement.scale)};
}

} // namespace skinsmith
