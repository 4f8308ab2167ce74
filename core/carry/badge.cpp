#include "core/carry/badge.h"

#include "core/base/text.h"
#include "core/carry/body.h"
#include "core/edit/ink.h"
#include "core/image/inpainting.h"
#include "core/image/mesh_warp.h"
#include "core/match/hidden.h"
#include "core/match/region.h"
#include "core/rules/badge_search.h"
#include <QtMath>

namespace skinsmith {

namespace {

/// The pixels of the marked area that its surroundings do not run into. So a corner of a sleeve is no part of
/// it.
PixelMask badgeIn(const QImage& pixels, const QRect& area) {
    constexpr int sameClothGap = 24;
    const PixelMask outside(pixels.size(), [&](QPoint point) { return !area.contains(point); });
    const PixelMask ground = grownBy(outside, area.width() + area.height(), [&](QPoint from, QPoint to) {
        return visibleGap(pixelOf(pixels, from), pixelOf(pixels, to)) < sameClothGap;
    });
    const QList<Parts::Part> pieces = piecesOf(inverted(ground));
    PixelMask badge(pixels.size());
    for (const Parts::Part& piece : pieces) {
        // What is left of an outline that crosses the area is slight beside the badge.
        constexpr int slightIn = 8;
        for (const QPoint point : piece.points()) {
            badge[point] = slightIn * piece.pixels.count >= pieces.first().pixels.count;
        }
    }
    return withHolesFilled(badge);
}

/// From the source's badge to the frame's. The flow leads to its cloth, and it may be drawn a little aside,
/// or not at all. A hand may hide some of it, but not most.
std::optional<QTransform> motionOfBadge(const QImage& frame, const QImage& source,
                                        const QList<QPointF>& samples, const Flow& flow) {
    constexpr int reach = 4;
    constexpr int otherGap = 64;
    const auto pixelAt = [](QPointF point) { return QPoint(qFloor(point.x()), qFloor(point.y())); };
    const QTransform ofCloth = flow.motionAt(samples);
    std::optional<QTransform> best;
    qsizetype least = samples.size() * otherGap * 2 / 3;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const QTransform motion = ofCloth * QTransform::fromTranslate(x / 2.0, y / 2.0);
            qsizetype sum = std::abs(x) + std::abs(y);
            for (const QPointF sample : samples) {
                const QPoint there = pixelAt(motion.map(sample));
                sum += frame.valid(there) ? std::min(otherGap, visibleGap(pixelOf(frame, there),
                                                                          pixelOf(source, pixelAt(sample))))
                                          : otherGap;
            }
            if (sum < least) {
                least = sum;
                best = motion;
            }
        }
    }
    return best;
}

/// What has to be drawn over `target`, in its drawing area, for its badge to read backwards.
QImage reversingPatch(const Body& target, const Frame& source, const PixelMask& badge,
                      const QTransform& motion, Texture texture) {
    const QRectF box = boundsOf(badge);
    const QTransform back = motion.inverted();
    const PixelMask hidden = hiddenIn(target.cell().pixels(), motion.mapRect(box).toAlignedRect(),
                                      source.pixels(), [&](QPointF point) { return back.map(point); });
    const PixelMask roomy = grownBy(badge, 1);
    const auto shownBy = [&](const QTransform& toSource) {
        return inArea({badge.size(),
                       [&](QPoint point) {
                           const QPointF there = toSource.map(point + QPointF(0.5, 0.5));
                           return roomy.at({qFloor(there.x()), qFloor(there.y())}) && !hidden[point] &&
                                  qAlpha(pixelOf(target.cell().pixels(), point)) == 255;
                       }},
                      target.area());
    };
    // About the badge's own upright, so that it keeps its tilt; and on whole pixels if it has none.
    QTransform flip = back * Placement::flippedAbout(box.center().x()).transform() * motion;
    if (constexpr double leastTilt = 0.1; std::abs(flip.m12()) < leastTilt) {
        const double left = std::round(motion.map(box.center()).x() - (box.width() / 2));
        flip = Placement::flippedAbout(left + (box.width() / 2)).transform();
    }
    const PixelMask was = shownBy(back);
    const PixelMask will = shownBy(flip * back);
    const QImage body = target.inArea();
    const QImage cloth = inpainted(body, was, inverted(was));
    QImage lone = blankImage(body.size());
    was.forEach([&](QPoint point) {
        writableRowOf(lone, point.y())[point.x()] = was[point] ? pixelOf(body, point) : 0;
    });
    const QTransform toCell = target.area().toCell.transform();
    QImage patch = bent(
        lone, [inArea = toCell * flip * toCell.inverted()](QPointF point) { return inArea.map(point); },
        body.size(), texture);
    was.forEach([&](QPoint point) {
        QRgb& pixel = writableRowOf(patch, point.y())[point.x()];
        pixel = blended(will[point] ? pixel : 0, was[point] ? pixelOf(cloth, point) : 0);
    });
    return patch;
}

/// The layers are linked and flipped. A patch, in the source's drawing area, goes on a layer over them.
void mirrorFrame(Project& project, int source, int target, const QImage& patch) {
    ProjectFrame frame = project.frames.value(source);
    const Placement toMaster = DrawingArea(project, frame).fromMaster.inverted();
    frame.placement = frame.placement.then(Placement::flippedAbout(project.cell.width() / 2.0));
    frame.tuckedInto.reset();
    frame.importedPose.reset();
    // Carried lettering has to be drawn anew, the right way round.
    for (CarryNote& note : frame.carried) {
        note = {};
    }
    if (const Cel cel = patch.isNull() ? Cel() : Cel::cropped(patch); !cel.rect().isEmpty()) {
        const QString name = Tr::tr("Badge, turned back");
        const auto found = std::ranges::find(project.layers, name, &Layer::name);
        const int layer = found != project.layers.end() && found->kind == Layer::Kind::Paint
                              ? found->id
                              : project.addLayer({.name = name});
        frame.cels.insert(layer, {project.addCel(cel), toMaster});
    }
    project.frames.insert(target, frame);
    project.removeUnused();
}

} // namespace

Result<MirroredRun> mirrorRun(const BakedProject& now) {
    const Skin& skin = now.skin;
    const auto clips = runClipsOf(skin);
    if (!clips) {
        return Error{Tr::tr("The skin needs a clip that runs right and one that runs left.")};
    }
    const Clip& right = skin.clips[clips->first];
    const Clip& left = skin.clips[clips->second];
    if (right.stepCount() != left.stepCount()) {
        return Error{
            formatText(Tr::tr("“%1” has %2 frames and “%3” has %4. Give them the same number first."),
                       right.name(), right.stepCount(), left.name(), left.stepCount())};
    }

    const std::optional<FrameRef> marked = markedFrameOf(skin);
    const Frame source = skin.frameAt(marked.value_or(FrameRef()));
    const PixelMask badge = marked ? badgeIn(source.pixels(), skin.badgeMark->area) : PixelMask();
    QList<Frame> frames;
    for (const Step& step : right.steps) {
        frames.append(skin.frames[step.frame]);
    }
    const QList<QPointF> samples = samplesOf(badge);
    const QList<Followed> found = follow(source, samples, frames);
    MirroredRun run{now.project};
    for (int step = 0; step < right.stepCount(); ++step) {
        const int id = now.frameIds[right.steps[step].frame];
        QImage patch;
        const Flow& flow = found[step].match.forward;
        const std::optional<QTransform> motion =
            found[step].isSure() ? motionOfBadge(frames[step].pixels(), source.pixels(), samples, flow)
                                 : std::nullopt;
        // One that reads backwards in the right run reads rightly once that is mirrored.
        if (motion && !flow.isMirrored) {
            patch = reversingPatch(Body(now.project, id, 0), source, badge, *motion, now.project.texture);
        } else if (marked && !motion) {
            run.withoutBadge.append(step);
        }
        mirrorFrame(run.project, id, now.frameIds[left.steps[step].frame], patch);
    }
    return run;
}

} // namespace skinsmith
