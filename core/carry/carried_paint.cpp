#include "core/carry/carried_paint.h"

#include "core/image/mesh_warp.h"
#include "core/match/hidden.h"
#include "core/match/region.h"
#include <QLineF>
#include <QtMath>

namespace skinsmith {

namespace {

/// A smaller turn or growth is noise. Following it would make the paint shimmer, and blur it for nothing.
QTransform withoutNoise(const QTransform& motion, QPointF middle) {
    constexpr double leastDegrees = 2.5;
    constexpr double leastGrowth = 0.04;
    const double sign = motion.determinant() < 0 ? -1 : 1;
    const double scale = std::hypot(motion.m21(), motion.m22());
    const double degrees = qRadiansToDegrees(std::atan2(-motion.m21(), motion.m22()));
    if (std::abs(degrees) >= leastDegrees || std::abs(scale - 1) >= leastGrowth) {
        return motion;
    }
    const QPoint move = (motion.map(middle) - QPointF(sign * middle.x(), middle.y())).toPoint();
    return {sign, 0, 0, 1, 1.0 * move.x(), 1.0 * move.y()};
}

QTransform flipAbout(double x) {
    return Placement::flippedAbout(x).transform();
}

} // namespace

CarriedPaint::CarriedPaint(const Body& source, const QImage& ink, const PixelMask& piece, Texture texture)
    : m_body(source.cell()), m_bounds(boundsOf(piece)), m_samples(samplesOf(piece)), m_texture(texture) {
    constexpr double leastShareOutside = 0.25;
    const QRect box = source.area().toCell.inverted().mapRect(m_bounds.adjusted(-1, -1, 1, 1)) & ink.rect();
    // A finer drawing has detail that the cell's pixels only just miss.
    const PixelMask own = inArea(source.area().toCell.isExact() ? piece : grownBy(piece, 1), source.area());
    m_ink = blankImage(box.size());
    PixelMask(box.size()).forEach([&](QPoint offset) {
        if (own[box.topLeft() + offset]) {
            writableRowOf(m_ink, offset.y())[offset.x()] = pixelOf(ink, box.topLeft() + offset);
        }
    });
    m_inkToCell = Placement::movedBy(box.topLeft()).then(source.area().toCell);
    const PixelMask outside(piece.size(), [&](QPoint point) {
        return piece[point] && qAlpha(pixelOf(m_body.pixels(), point)) < solidAlpha;
    });
    m_standsOut = areaOf(outside) >= leastShareOutside * areaOf(piece);
}

QTransform CarriedPaint::motionIn(const Followed& followed, const std::optional<Pin>& pin) const {
    QTransform motion = followed.match.forward.motionAt(m_samples);
    if (pin && QRectF(m_bounds).contains(pin->from)) {
        const QPointF pull = pin->to - motion.map(pin->from);
        motion *= QTransform::fromTranslate(pull.x(), pull.y());
    }
    return withoutNoise(motion, QRectF(m_bounds).center());
}

QImage CarriedPaint::drawnOn(const Body& target, const Followed& followed,
                             const std::optional<Pin>& pin) const {
    // In squares of the lattice. Anything longer lies on several parts of the body, and bends with them.
    constexpr int longestRigid = 9;
    const Flow& flow = followed.match.forward;
    const QTransform motion = motionIn(followed, pin);
    const bool bends = !m_standsOut && !flow.isMirrored &&
                       std::max(m_bounds.width(), m_bounds.height()) > longestRigid * flow.lattice.spacing();
    // What is on the body may be lettering, which reads the same way whichever way the body faces.
    const QTransform placing =
        flow.isMirrored && !m_standsOut ? flipAbout(QRectF(m_bounds).center().x()) * motion : motion;
    const QTransform toCell = m_inkToCell.transform();
    const QTransform toArea = target.area().toCell.inverted().transform();
    QImage drawn = bent(
        m_ink,
        [&](QPointF point) {
            return toArea.map(bends ? flow.map(toCell.map(point)) : placing.map(toCell.map(point)));
        },
        target.area().size, m_texture);
    if (m_standsOut) {
        return drawn;
    }

    const QImage& body = target.cell().pixels();
    const QRect box = Frame(drawn).metrics().visible.bounds;
    const QTransform rigidBack = motion.inverted();
    const auto back = [&](QPointF point) {
        return bends ? followed.match.backward.map(point) : rigidBack.map(point);
    };
    const QRect place = target.area().toCell.mapRect(box);
    PixelMask hidden = hiddenIn(body, place, m_body.pixels(), back);
    // A pin says that the place shows, however unlike the first drawing all of it looks.
    if ((followed.isPinned || followed.isGuided) && boundsOf(hidden).contains(place) &&
        hidden.at(place.center())) {
        hidden = {};
    }
    const auto pixelAt = [](QPointF point) { return QPoint(qFloor(point.x()), qFloor(point.y())); };
    PixelMask(box.size()).forEach([&](QPoint offset) {
        const QPoint point = box.topLeft() + offset;
        const QPointF inCell = target.area().toCell.map(point + QPointF(0.5, 0.5));
        const auto isSolid = [&](const QImage& picture, QPointF spot) {
            return picture.valid(pixelAt(spot)) && qAlpha(pixelOf(picture, pixelAt(spot))) >= solidAlpha;
        };
        // What has gone round the side of the body must not hang in the air.
        if (hidden.at(pixelAt(inCell)) ||
            (!isSolid(body, inCell) && isSolid(m_body.pixels(), back(inCell)))) {
            writableRowOf(drawn, point.y())[point.x()] = 0;
        }
    });
    return drawn;
}

} // namespace skinsmith
