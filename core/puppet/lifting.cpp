#include "core/puppet/lifting.h"

#include "core/image/inpainting.h"
#include "core/image/pixels.h"
#include "core/model/weighting.h"

#include <QtMath>

namespace skinsmith {

namespace {

/// Fills each row of the hole with the mirror image of what is known beside it. A smooth
/// fill would show as a blur, where this goes on with the strands of hair. What is outward of an arm lies
/// behind it, so that side comes first.
QImage mirroredInto(QImage filled, const QImage& picture, const PixelMask& hole, const PixelMask& known,
                    int furthest, int outward) {
    hole.forEach([&](QPoint point) {
        const int widest = hole[point] ? furthest : 0;
        for (int tries = 0; tries < 2 * widest; ++tries) {
            const int way = tries < widest ? outward : -outward;
            const int gap = 1 + (tries % widest);
            if (known.at(point + QPoint(way * gap, 0))) {
                int reach = gap;
                while (reach < (2 * gap) - 1 && known.at(point + QPoint(way * (reach + 1), 0))) {
                    ++reach;
                }
                filled.setPixel(point, pixelOf(picture, point + QPoint(way * reach, 0)) | 0xff000000);
                return;
            }
        }
    });
    return filled;
}

QRgb withAlphaShare(QRgb pixel, double share) {
    const int alpha = qRound(qAlpha(pixel) * std::clamp(share, 0.0, 1.0));
    return alpha == 0 ? 0 : (pixel & RGB_MASK) | (static_cast<QRgb>(alpha) << 24);
}

class Lifter {
public:
    explicit Lifter(const Overlap& overlap)
        : m_in(overlap),
          m_size(overlap.pixels.size()),
          m_line(std::max(overlap.ink.width, 0.004 * overlap.height) + 1),
          m_fromLimb(distanceTo(overlap.limb)),
          m_fromTrunk(distanceTo(overlap.trunk)),
          m_fromLimbFill(distanceTo(fillOf(overlap.limb))),
          m_fromTrunkFill(distanceTo(fillOf(overlap.trunk))) {}

    Lifted lifted() const {
        const PixelMask limb(m_size, [&](QPoint point) { return goesWithLimb(point); });
        const PixelMask kept(m_size,
                             [&](QPoint point) { return isOnShoulder(point) || staysOnTrunk(point); });
        const PixelMask hidden = hiddenTrunk(limb, kept);
        const PixelMask body(m_size,
                             [&](QPoint point) { return (kept[point] || hidden[point]) && isSolid(point); });
        const PixelMap<float> depth = depthIn(body);
        const PixelMask clean(m_size, [&](QPoint point) {
            return m_in.trunk[point] && qAlpha(pixelOf(m_in.pixels, point)) == 255 &&
                   m_fromLimb[point] > m_line + 1;
        });
        const PixelMask hole(m_size, [&](QPoint point) { return body[point] && !clean[point]; });
        const QImage filled =
            mirroredInto(m_in.texture == Texture::Painted ? inpainted(m_in.pixels, hole, clean) : m_in.pixels,
                         m_in.pixels, hole, clean, qCeil(0.075 * m_in.height), m_in.outward);

        Lifted result{blankImage(m_size), blankImage(m_size), PixelMask(m_size)};
        limb.forEach([&](QPoint point) {
            const QRgb pixel = pixelOf(m_in.pixels, point);
            const bool isOpaque = qAlpha(pixel) == 255;
            const double shown = isOpaque ? shownShareAt(point) : std::round(shownShareAt(point));
            if (limb[point]) {
                result.limb.setPixel(point, withAlphaShare(pixel, shown));
            }
            result.changed[point] = limb[point] || m_in.limb[point];
            QRgb behind = hidden[point] ? pixelOf(filled, point) : pixel;
            if (depth[point] <= m_in.ink.width && !m_in.ink.matches(behind)) {
                behind = m_in.ink.colour;
            }
            if (!limb[point] || shown < 1) {
                result.behind.setPixel(point, pixel);
            } else if (body[point] && isOpaque) {
                result.behind.setPixel(
                    point, withAlphaShare(behind, m_in.texture == Texture::Painted ? 0.6 * depth[point] : 1));
            }
        });
        return result;
    }

private:
    bool isSolid(QPoint point) const { return qAlpha(pixelOf(m_in.pixels, point)) >= solidAlpha; }

    /// A part's colour without its lines, and without any sliver that the cut left on the wrong side of one.
    PixelMask fillOf(const PixelMask& part) const {
        const PixelMap<float> inInk =
            depthIn({m_size, [&](QPoint point) {
                         return isSolid(point) && m_in.ink.matches(pixelOf(m_in.pixels, point));
                     }});
        const PixelMask dark = opened(inInk, m_line);
        const PixelMask fill(m_size, [&](QPoint point) {
            return part[point] && isSolid(point) && (inInk[point] == 0 || dark[point]);
        });
        return opened(depthIn(fill), std::min(0.006 * m_in.height, 0.1 * m_in.bone.width));
    }

    double alongAt(QPoint point) const {
        return placeOnChain(m_in.bone, point + QPointF(0.5, 0.5)).x() / m_in.bone.width;
    }
    double fromJoint(QPoint point) const {
        return distanceBetween(m_in.bone.joint, point + QPointF(0.5, 0.5)) / m_in.bone.width;
    }

    /// The body keeps a disc round the shoulder, which fills the armpit at any angle.
    bool isOnShoulder(QPoint point) const { return turnsOnShoulder(m_in.bone) && fromJoint(point) <= 0.5; }

    /// An arm fades in over that disc, so that its cut end does not show on the body.
    double shownShareAt(QPoint point) const {
        if (!turnsOnShoulder(m_in.bone) || fromJoint(point) > 0.75) {
            return 1;
        }
        const double share = easedShare(-0.1, 0.12, alongAt(point));
        return m_in.texture == Texture::Painted ? share : std::round(share);
    }

    /// The line between the two goes with both, and any other with the one that it borders.
    bool goesWithLimb(QPoint point) const {
        if (m_in.limb[point]) {
            return m_fromLimbFill[point] <= m_line || !staysOnTrunk(point);
        }
        return m_in.trunk[point] && m_fromLimbFill[point] <= m_line && m_fromLimb[point] <= m_line &&
               qAlpha(pixelOf(m_in.pixels, point)) == 255 && isLine(point);
    }

    /// Art with no ink has a shadow in the crease.
    bool isLine(QPoint point) const {
        return m_in.ink.width == 0 ? m_fromLimb[point] <= m_line : m_fromTrunkFill[point] > 0;
    }

    bool staysOnTrunk(QPoint point) const {
        if (m_in.ink.width == 0) {
            return m_in.trunk[point];
        }
        if (m_in.trunk[point]) {
            return m_fromTrunkFill[point] <= m_line || m_fromLimbFill[point] > m_line;
        }
        return m_in.limb[point] && m_fromLimbFill[point] > 0 && m_fromTrunkFill[point] <= m_line &&
               m_fromTrunk[point] <= m_line;
    }

    bool hasTrunkBeyond(QPoint point, int way) const {
        while (m_in.limb.at(point) && isSolid(point)) {
            point.rx() += way;
        }
        return m_in.trunk.at(point);
    }

    /// What the trunk has under the limb. One that only lies beside the body hides no more than the crease.
    PixelMask hiddenTrunk(const PixelMask& limb, const PixelMask& kept) const {
        const QList<QPoint> rim =
            rimOf({m_size, [&](QPoint point) { return m_in.limb[point] && isSolid(point); }});
        const auto touching =
            std::ranges::count_if(rim, [&](QPoint point) { return m_fromTrunk[point] < 2; });
        const bool liesOver = static_cast<double>(touching) > 0.66 * static_cast<double>(rim.size());
        // A ball rolled along the trunk's edge fills its dents.
        const bool hidesSide =
            m_in.bone.liesWithin && static_cast<double>(touching) > 0.55 * static_cast<double>(rim.size());
        const double radius = (hidesSide ? 0.1 : 0.012) * m_in.height;
        const PixelMap<float> fromKept =
            distanceTo({m_size, [&](QPoint point) { return kept[point] && isSolid(point); }});
        const PixelMap<float> fromFar =
            distanceTo({m_size, [&](QPoint point) { return fromKept[point] > radius; }});
        return {m_size, [&](QPoint point) {
                    const bool isCrease = m_in.ink.width == 0 || liesOver;
                    if (!limb[point] || isOnShoulder(point)) {
                        return false;
                    }
                    if (kept[point]) {
                        return isCrease;
                    }
                    // What has the trunk on both sides lies on it, or that beyond would be left in the air.
                    return (hasTrunkBeyond(point, 1) && hasTrunkBeyond(point, -1)) ||
                           ((!liesOver || hidesSide) && fromFar[point] > radius);
                }};
    }

    const Overlap& m_in;
    QSize m_size;
    /// How far from a part's colour its own outline reaches.
    double m_line;
    PixelMap<float> m_fromLimb;
    PixelMap<float> m_fromTrunk;
    PixelMap<float> m_fromLimbFill;
    PixelMap<float> m_fromTrunkFill;
};

} // namespace

Lifted liftLimb(const Overlap& overlap) {
    return Lifter(overlap).lifted();
}

} // namespace skinsmith
