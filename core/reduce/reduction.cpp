#include "core/reduce/reduction.h"

#include "core/animation/palette.h"
#include "core/base/cores.h"
#include "core/base/median.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/reduce/face_blocks.h"
#include "core/reduce/sampling.h"
#include "core/reduce/steady_poses.h"

#include <QColor>
#include <QtMath>

#include <algorithm>
#include <numeric>

namespace skinsmith {
namespace {

/// Frames are worked on with this much round them, so that where the crop cuts the body gets no outline.
constexpr int workingBorder = 2;

/// Where one frame lies in the cell.
struct CellShot {
    Placement placement;
    Face face;
    /// From the resting frame's place, in whole pixels.
    QPoint shift;
};

/// Decides the scale once, and then where each frame goes.
class CellFraming {
public:
    CellFraming(const LargeFrames& large, const ReductionGoal& goal)
        : m_large(large),
          m_goal(goal),
          m_face(large.faces.isEmpty() ? Face::foundIn(resting()) : large.faces.first()),
          m_head(goal.crop == Crop::Head ? headSquareOf(resting(), m_face) : std::nullopt) {
        double scale = m_head ? (goal.side - swayRoom()) / m_head->width() : bodyScale();
        m_keepsPixels = large.isTruePixelArt && scale >= (m_head ? 0.7 : 0.97);
        if (m_keepsPixels) {
            scale = std::max(1.0, std::floor(scale));
        }
        const QRectF body = resting().metrics().solid.bounds;
        const double side = goal.side;
        const QPointF offset = m_head
                                   ? QPointF(side / 2, (side + swayRoom()) / 2) - (m_head->center() * scale)
                                   : QPointF(side / 2, side - (m_keepsPixels ? 0 : 0.6)) -
                                         (QPointF(body.center().x(), body.bottom()) * scale);
        m_placement = {scale, m_keepsPixels ? offset.toPoint() : offset};
        if (!m_keepsPixels && !m_face.eyes.isEmpty()) {
            // A face is symmetrical only if its middle lies on a pixel's edge or its centre.
            const double middle = m_placement.map(m_face.centre()).x();
            m_placement.offset.rx() += (std::round(2 * middle) / 2) - middle;
        }
    }

    bool showsHead() const { return m_head.has_value(); }
    bool keepsPixels() const { return m_keepsPixels; }
    bool hasEyes() const { return !m_face.eyes.isEmpty(); }

    CellShot shotOf(int index) const {
        const Frame& frame = m_large.frames[index];
        const bool isKnown = !m_large.faces.isEmpty() && hasEyes();
        const AreaMatch head = isKnown ? AreaMatch{m_large.faces[index].centre() - m_face.centre(), true}
                                       : followArea(resting().pixels(), areaToFollow(), frame.pixels());
        CellShot shot{m_placement, isKnown ? m_large.faces[index] : followFace(m_face, head, frame)};
        if (m_head) {
            // The head moves by whole pixels, so that it keeps its look.
            const bool goesByEyes = !head.isClose && !shot.face.eyes.isEmpty();
            const QPointF moved =
                (goesByEyes ? shot.face.centre() - m_face.centre() : head.shift) * m_placement.scale;
            shot.shift = shiftOfHead(frame, moved);
            shot.placement.offset += shot.shift - moved;
        } else {
            shot.shift = shiftIntoCell(frame);
            shot.placement.offset += shot.shift;
        }
        if (m_keepsPixels) {
            shot.placement.offset = shot.placement.offset.toPoint();
        }
        return shot;
    }

    /// For a frame that still has its working border.
    QImage withSway(const QImage& frame, int index) const {
        if (m_large.sways.isEmpty()) {
            return frame;
        }
        const QRect cell(workingBorder, workingBorder, m_goal.side, m_goal.side);
        const QRect body = shotOf(index)
                               .placement.mapRect(m_large.frames[index].metrics().solid.bounds)
                               .translated(cell.topLeft());
        // A breath is less than a pixel deep, and has to show.
        const QPointF wanted = m_large.sways[index] * m_placement.scale;
        const int most = m_goal.side / 24;
        QPoint sway(std::clamp(qRound(0.6 * wanted.x()), -most, most),
                    std::clamp(qRound(1.3 * wanted.y()), -most, 2 * most));
        const QRect art = Frame(frame).metrics().solid.bounds;
        const QRect room = m_goal.keepsMargin ? cell.adjusted(1, 1, -1, 0) : cell;
        if (!m_head) {
            sway.rx() = std::clamp(sway.x(), std::min(0, room.left() - art.left()),
                                   std::max(0, room.right() - art.right()));
        }
        // What the crop has cut already may rise out of sight.
        if (!m_head || art.top() >= room.top()) {
            sway.ry() = std::max(sway.y(), std::min(0, room.top() - art.top()));
        }
        return swayed(frame, sway, body.bottom() - (body.height() / 4), body.bottom() - 1);
    }

private:
    const Frame& resting() const { return m_large.frames.first(); }
    /// Over the head, for it to rise into.
    int swayRoom() const { return m_large.sways.isEmpty() ? 0 : 1; }
    double margin() const { return m_goal.keepsMargin ? 2 : 0.6; }

    double bodyScale() const {
        const auto fitOf = [&](const Frame& frame) {
            const QSize size = frame.metrics().solid.bounds.size().expandedTo({1, 1});
            return std::min((m_goal.side - (2 * margin())) / size.width(),
                            (m_goal.side - margin() - 0.6 - swayRoom()) / size.height());
        };
        const double everyPose = fitOf(std::ranges::min(m_large.frames, {}, fitOf));
        // One wide pose is not worth making an avatar much smaller for.
        return m_goal.keepsMargin ? everyPose : std::max(everyPose, 0.92 * fitOf(resting()));
    }

    QRectF areaToFollow() const {
        if (!hasEyes()) {
            return m_head.value_or(resting().metrics().solid.bounds);
        }
        const double spread = m_face.spread();
        return {m_face.centre() - QPointF(1.2 * spread, spread), QSizeF(2.4 * spread, 1.8 * spread)};
    }

    /// It never goes far, unless a figure that has lain down would float.
    QPoint shiftOfHead(const Frame& frame, QPointF moved) const {
        const int most = m_goal.side / 12;
        const auto bottomOf = [&](const Frame& pose) {
            return m_placement.map(QRectF(pose.metrics().solid.bounds).bottomLeft()).y();
        };
        const double gap =
            std::min<double>(m_goal.side, bottomOf(resting()) - most) - (bottomOf(frame) - moved.y());
        return {std::clamp(qRound(moved.x()), -most, most),
                std::max(qRound(gap), std::clamp(qRound(1.5 * moved.y()), -most / 2, most))};
    }

    QPoint shiftIntoCell(const Frame& frame) const {
        const QRectF body = m_placement.transform().mapRect(QRectF(frame.metrics().solid.bounds));
        const auto beyond = [](double distance) { return std::max(0, qRound(distance)); };
        return {beyond(margin() - body.left()) - beyond(body.right() + margin() - m_goal.side),
                beyond(margin() - body.top()) - beyond(body.bottom() - m_goal.side)};
    }

    const LargeFrames& m_large;
    ReductionGoal m_goal;
    Face m_face;
    std::optional<QRectF> m_head;
    Placement m_placement;
    bool m_keepsPixels = false;
};

/// A deep shade of the figure's usual colour. A dark figure gets a pale rim instead where the ground may be
/// dark too.
QRgb outlineColourFor(const QImage& frame, bool isOnAnyGround) {
    constexpr int darkFigure = 72;
    QList<QRgb> solid;
    for (int y = 0; y < frame.height(); ++y) {
        std::ranges::copy_if(rowOf(frame, y), std::back_inserter(solid),
                             [](QRgb pixel) { return qAlpha(pixel) > 0; });
    }
    const QColor usual(solid.isEmpty() ? qRgb(128, 128, 128)
                                       : middleBy(solid, [](QRgb pixel) { return QColor(pixel).value(); }));
    if (usual.value() < darkFigure && isOnAnyGround) {
        return QColor::fromHsv(usual.hsvHue(), usual.hsvSaturation() / 3, 135).rgb();
    }
    return QColor::fromHsv(usual.hsvHue(), std::min(255, usual.hsvSaturation() + 40), usual.value() * 3 / 10)
        .rgb();
}

/// Two pixels have to be darker than the whole eye was, to be seen as well.
QRgb eyeColourFor(const QList<FaceBlock>& eyes) {
    const QColor own(eyes.isEmpty() ? qRgb(30, 24, 28) : eyes.first().dark);
    return QColor::fromHsv(own.hsvHue(), own.hsvSaturation(), std::min(own.value(), 44)).rgb();
}

/// One pixel wide, with open corners. A speck that touches nothing is dropped.
QImage withSmallOutline(const QImage& colours, const QImage& sampled, QRgb outline) {
    const PixelMap<int> alpha(sampled.size(), [&](QPoint point) { return qAlpha(sampled.pixel(point)); });
    QImage result = colours;
    alpha.forEach([&](QPoint point) {
        int near = 0;
        for (int index = 0; index < 9; ++index) {
            near += alpha.at(point + QPoint((index % 3) - 1, (index / 3) - 1)) > 0 ? 1 : 0;
        }
        if (alpha[point] < 255 &&
            std::ranges::any_of(sideSteps, [&](QPoint step) { return alpha.at(point + step) == 255; })) {
            result.setPixel(point, outline);
        } else if (alpha[point] < 255 && near <= 1) {
            result.setPixel(point, 0);
        }
    });
    return result;
}

struct WorkedFrame {
    SampledFrame sampled;
    QList<FaceBlock> blocks;
    QPoint shift;
    /// Of the eyes, in the sampled frame.
    QList<QRect> eyes;
};

WorkedFrame workOnFrame(const LargeFrames& large, int index, const CellShot& shot, QSize cell,
                        const std::optional<QList<FaceBlock>>& resting) {
    const Placement placement = shot.placement.then(Placement::movedBy({workingBorder, workingBorder}));
    QImage source = large.frames[index].pixels();
    WorkedFrame worked{.blocks = liftFace(source, shot.face, placement, resting), .shift = shot.shift};
    worked.sampled =
        sampleFrame(source, shot.face, placement, cell + (2 * QSize(workingBorder, workingBorder)));
    for (const QRectF& eye : shot.face.mapped(placement.transform()).eyes) {
        worked.eyes.append(eye.toRect());
    }
    return worked;
}

QList<QImage> finishFrames(QList<WorkedFrame> worked, const ReductionGoal& goal) {
    // An eye is a few pixels, and would otherwise have no say in the palette.
    constexpr int eyeVotes = 12;
    constexpr QRgb glint = 0xffffffff;
    const WorkedFrame resting = worked.first();
    QList<QImage> frames;
    for (WorkedFrame& frame : worked) {
        steadyAgainst(frame.sampled, resting.sampled, frame.shift - resting.shift);
        clearBesideBlocks(frame.sampled.pixels, frame.blocks);
        frames.append(frame.sampled.pixels);
    }
    for (const QRect& eye : resting.eyes) {
        frames += QList<QImage>(eyeVotes * worked.size(), resting.sampled.pixels.copy(eye));
    }
    const std::optional<QRgb> iris = resting.blocks.isEmpty() ? std::nullopt : resting.blocks.first().iris;
    const int inkColours = iris ? 4 : 3;
    frames = withFewColours(frames, goal.mostColours - inkColours).first(worked.size());
    const QRgb outline = outlineColourFor(resting.sampled.pixels, !goal.keepsMargin);
    const QRgb eye = eyeColourFor(resting.blocks);
    for (qsizetype index = 0; index < frames.size(); ++index) {
        frames[index] = withSmallOutline(frames[index], worked[index].sampled.pixels, outline);
        drawBlocks(frames[index], worked[index].blocks, {eye, iris, glint});
    }
    return frames;
}

} // namespace

SmallFrames reduceFrames(const LargeFrames& large, const ReductionGoal& goal) {
    const CellFraming framing(large, goal);
    const QSize cell(goal.side, goal.side);
    QList<int> indices(large.frames.size());
    std::iota(indices.begin(), indices.end(), 0);
    SmallFrames small{
        {}, framing.showsHead() ? Crop::Head : Crop::Body, framing.hasEyes(), framing.keepsPixels()};
    if (framing.keepsPixels()) {
        const auto copy = [&](int index) {
            return placed(large.frames[index].pixels(), framing.shotOf(index).placement, cell,
                          Texture::PixelArt);
        };
        small.frames = withFewColours(mapAcrossCores(indices, copy), goal.mostColours);
        return small;
    }
    // A puppet's eyes are known to be the same ones in every frame.
    std::optional<QList<FaceBlock>> resting;
    const auto work = [&](int index) {
        return workOnFrame(large, index, framing.shotOf(index), cell, resting);
    };
    if (!large.faces.isEmpty()) {
        resting = work(0).blocks;
    }
    for (int index = 0; const QImage& frame : finishFrames(mapAcrossCores(indices, work), goal)) {
        small.frames.append(framing.withSway(frame, index++).copy({{workingBorder, workingBorder}, cell}));
    }
    return small;
}

QList<QImage> withFewColours(QList<QImage> frames, int mostColours) {
    Palette palette(frames, mostColours);
    for (QImage& frame : frames) {
        frame = mapPixels(frame, [&](QRgb pixel) {
            return qAlpha(pixel) >= solidAlpha ? palette.colours().at(palette.nearestTo(pixel)) : 0;
        });
    }
    return frames;
}

} // namespace skinsmith
