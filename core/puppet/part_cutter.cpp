#include "core/puppet/part_cutter.h"

#include "core/base/cores.h"
#include "core/base/median.h"
#include "core/image/inpainting.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/layers/skeleton.h"

#include <QPainter>

#include <numeric>
#include <queue>

namespace skinsmith {
namespace {

constexpr int bodyBone = 1;
constexpr qint16 unclaimed = -1;

/// How far a point is along a bone from its joint, and how far it is from the bone.
QPointF placeOnBone(const Bone& bone, QPointF point) {
    const QPointF axis = (bone.tip - bone.joint) / bone.length();
    const double along = QPointF::dotProduct(point - bone.joint, axis);
    return {along, distanceBetween(bone.joint + (axis * std::clamp(along, 0.0, bone.length())), point)};
}

class PartCutter {
public:
    explicit PartCutter(const Puppet& puppet)
        : m_puppet(puppet),
          m_pixels(puppet.drawing.pixels()),
          m_depth(depthIn(solidMaskOf(m_pixels))),
          m_owners(m_pixels.size(), unclaimed) {
        for (int index = 0; index < puppet.bones.size(); ++index) {
            const BoneRole role = puppet.bones[index].role;
            m_limbs += role == BoneRole::Arm || role == BoneRole::Leg || role == BoneRole::Tail ||
                               role == BoneRole::Ear || role == BoneRole::Prop
                           ? QList{index}
                           : QList<int>();
        }
        plantSeeds();
        spreadSeeds(Spread::AlongOutlines);
        releaseSlivers();
        spreadSeeds(Spread::Evenly);
        // Loose pieces go with the body.
        m_owners.forEach([this](QPoint point) {
            m_owners[point] = m_owners[point] == unclaimed && qAlpha(pixelAt(point)) > 0 ? qint16{bodyBone}
                                                                                         : m_owners[point];
        });
        giveAwayCrumbs();
        splitOffHead();
        followLassos();
    }

    Cel partOf(int bone) const {
        constexpr int overlap = 3;
        const QList<int> order = partOrderOf(m_puppet);
        const PixelMask own(m_pixels.size(), [&](QPoint point) { return m_owners[point] == bone; });
        const PixelMap<float> distance = distanceTo(own);
        QImage part = blankImage(m_pixels.size());
        own.forEach([&](QPoint point) {
            const int owner = m_owners[point];
            // It goes on a little under what it is joined to, so that no seam shows.
            const auto isUnderJoint = [&] {
                const int child = m_puppet.bones[bone].parent == owner   ? bone
                                  : m_puppet.bones[owner].parent == bone ? owner
                                                                         : -1;
                return child >= 0 && order.indexOf(owner) > order.indexOf(bone) &&
                       weightOn(m_puppet.bones[child], point) < 0.15 && m_depth[point] > 1;
            };
            // A shoulder stays where it is, so that its arm can turn any way.
            const auto isShoulder = [&] {
                const Bone& arm = m_puppet.bones[owner];
                return arm.role == BoneRole::Arm && arm.parent == bone &&
                       distanceBetween(arm.joint, point) < 0.5 * arm.width;
            };
            if (owner == bone || (owner != unclaimed && isShoulder()) ||
                (owner != unclaimed && distance[point] <= overlap && isUnderJoint())) {
                writableRowOf(part, point.y())[point.x()] = pixelAt(point);
            }
        });
        return Cel::cropped(bone == bodyBone ? withHiddenPartsFilled(part, distance)
                            : m_puppet.bones[bone].role == BoneRole::Leg ? withThighFilled(part, bone)
                                                                         : part);
    }

    /// How many of its pixels move freely, and yet lie against another part.
    int farContactOf(int bone) const {
        int count = 0;
        m_owners.forEach([&](QPoint point) {
            const auto isAnothers = [&](QPoint step) {
                const int owner = m_owners.at(point + step, unclaimed);
                return owner != unclaimed && owner != bone && qAlpha(pixelAt(point + step)) >= solidAlpha;
            };
            count += m_owners[point] == bone && std::ranges::any_of(sideSteps, isAnothers) &&
                             weightOn(m_puppet.bones[bone], point) > 0.7
                         ? 1
                         : 0;
        });
        return count;
    }

private:
    enum class Spread { AlongOutlines, Evenly };

    QRgb pixelAt(QPoint point) const { return rowOf(m_pixels, point.y())[point.x()]; }

    /// The thick of the figure is the body's, and the line of each limb is that limb's. What lies between is
    /// left to the drawing's own outlines.
    void plantSeeds() {
        PixelMask core = opened(m_depth, 0.5 * std::ranges::max(m_depth.values()));
        for (const Parts::Part& mass : piecesOf(core).mid(1)) {
            const bool isLimbsEnd = std::ranges::any_of(m_limbs, [&](int limb) {
                const Bone& bone = m_puppet.bones[limb];
                return !mass.pixels.bounds.contains(bone.joint.toPoint()) &&
                       QRectF(mass.pixels.bounds).contains((bone.joint + (3 * bone.tip)) / 4);
            });
            for (const QPoint point : isLimbsEnd ? mass.points() : QList<QPoint>()) {
                core[point] = false;
            }
        }
        m_owners.forEach([&](QPoint point) {
            if (qAlpha(pixelAt(point)) >= solidAlpha) {
                m_owners[point] = seedAt(point, core[point]);
            }
        });
    }

    qint16 seedAt(QPoint point, bool isInCore) const {
        bool isNearLimb = false;
        bool isBehindJoint = false;
        double nearest = std::numeric_limits<double>::infinity();
        qint16 owner = unclaimed;
        for (const int index : m_limbs) {
            const Bone& limb = m_puppet.bones[index];
            const QPointF place = placeOnBone(limb, point);
            const bool isPastJoint = place.x() > (limb.role == BoneRole::Arm ? -0.25 * limb.width : 0);
            isNearLimb = isNearLimb || (isPastJoint && place.y() < 0.95 * limb.width);
            isBehindJoint = isBehindJoint || (!isPastJoint && place.y() < 1.2 * limb.width);
            if (place.x() >
                    (limb.role == BoneRole::Arm ? std::min(0.5 * limb.width, 0.35 * limb.length()) : 0) &&
                place.y() < std::min({nearest, 0.27 * limb.width, 1 + (0.3 * place.x())})) {
                nearest = place.y();
                owner = static_cast<qint16>(index);
            }
        }
        return !isNearLimb && (isInCore || isBehindJoint) ? qint16{bodyBone} : owner;
    }

    /// A part can creep along another's outline, which has no line to cross. Such slivers are thin, and are
    /// shared out again by nearness.
    void releaseSlivers() {
        const double radius = 0.016 * m_puppet.height();
        for (const int bone : m_limbs + QList{bodyBone}) {
            const PixelMask thick = opened(
                depthIn({m_pixels.size(), [&](QPoint point) { return m_owners[point] == bone; }}), radius);
            m_owners.forEach([&](QPoint point) {
                const auto isOnOwnLine = [&] {
                    return bone != bodyBone &&
                           placeOnBone(m_puppet.bones[bone], point).y() < 0.6 * m_puppet.bones[bone].width;
                };
                if (m_owners[point] == bone && !thick[point] && !isOnOwnLine()) {
                    m_owners[point] = unclaimed;
                }
            });
        }
    }

    void spreadSeeds(Spread spread) {
        using Visit = std::tuple<float, int, int>;
        std::priority_queue<Visit, std::vector<Visit>, std::greater<>> queue;
        PixelMap<float> costs(m_pixels.size(),
                              [this](QPoint point) { return m_owners[point] == unclaimed ? 1e9F : 0; });
        m_owners.forEach([&](QPoint point) {
            if (m_owners[point] != unclaimed && std::ranges::any_of(sideSteps, [&](QPoint step) {
                    return m_owners.at(point + step, 0) == unclaimed;
                })) {
                queue.emplace(0, point.x(), point.y());
            }
        });
        while (!queue.empty()) {
            const auto [cost, x, y] = queue.top();
            queue.pop();
            const QPoint point(x, y);
            for (const QPoint step : sideSteps) {
                const QPoint next = point + step;
                if (cost > costs[point] || !costs.contains(next) ||
                    qAlpha(pixelAt(next)) < (spread == Spread::Evenly ? visibleAlpha : solidAlpha)) {
                    continue;
                }
                // Crossing a line costs far more than going round it. The body spreads more slowly than a
                // limb.
                const auto contrast =
                    static_cast<float>(std::max(0, colourGap(pixelAt(point), pixelAt(next)) - 3));
                const float total =
                    cost + (spread == Spread::Evenly ? 1
                                                     : (m_owners[point] == bodyBone ? 2.0F : 1.0F) +
                                                           (contrast * (0.6F + (contrast / 40))));
                if (total < costs[next]) {
                    costs[next] = total;
                    m_owners[next] = m_owners[point];
                    queue.emplace(total, next.x(), next.y());
                }
            }
        }
    }

    /// A bit of the body that only a limb holds would be left in the air when that moves.
    void giveAwayCrumbs() {
        for (const Parts::Part& crumb : piecesOf({m_pixels.size(),
                                                  [this](QPoint point) {
                                                      return m_owners[point] == bodyBone &&
                                                             qAlpha(pixelAt(point)) >= solidAlpha;
                                                  }})
                                            .mid(1)) {
            qint16 holder = bodyBone;
            const QList<QPoint> points = crumb.points();
            for (const QPoint point : points) {
                for (const QPoint step : sideSteps) {
                    holder = std::max(holder, m_owners.at(point + step, unclaimed));
                }
            }
            for (const QPoint point : crumb.pixels.count < 0.02 * m_puppet.height() * m_puppet.height()
                                          ? points
                                          : QList<QPoint>()) {
                m_owners[point] = holder;
            }
        }
    }

    void splitOffHead() {
        for (const int head : m_puppet.bonesOf(BoneRole::Head)) {
            m_owners.forEach([&](QPoint point) {
                m_owners[point] =
                    m_owners[point] == bodyBone && placeOnBone(m_puppet.bones[head], point).x() > 0
                        ? static_cast<qint16>(head)
                        : m_owners[point];
            });
        }
    }

    void followLassos() {
        for (int index = bodyBone; index < m_puppet.bones.size(); ++index) {
            const Bone& bone = m_puppet.bones[index];
            if (bone.lasso.isEmpty() || bone.isMark()) {
                continue;
            }
            QImage inside = blankImage(m_pixels.size());
            QPainter painter(&inside);
            painter.setPen(Qt::NoPen);
            painter.setBrush(Qt::black);
            painter.drawPolygon(bone.lasso);
            painter.end();
            m_owners.forEach([&](QPoint point) {
                if (m_owners[point] != unclaimed && rowOf(inside, point.y())[point.x()] != 0) {
                    m_owners[point] = static_cast<qint16>(index);
                }
            });
        }
    }

    /// A leg goes on behind the body, so that no ragged cut shows when it steps out.
    QImage withThighFilled(const QImage& leg, int bone) const {
        const Bone& own = m_puppet.bones[bone];
        const PixelMask hole(leg.size(), [&](QPoint point) {
            return m_owners[point] == bodyBone && m_depth[point] > 2 && qAlpha(pixelAt(point)) == 255 &&
                   placeOnBone(own, point).y() < 0.5 * std::min(own.width, own.length());
        });
        return inpainted(leg, hole, {leg.size(), [&](QPoint point) {
                                         return m_owners[point] == bone && qAlpha(leg.pixel(point)) > 240;
                                     }});
    }

    bool hidesTheBody(int bone) const {
        const Bone& own = m_puppet.bones[bone];
        return own.role == BoneRole::Arm ||
               (own.role == BoneRole::Prop && m_puppet.bones[own.parent].role != BoneRole::Head);
    }

    /// The drawing's outline, if it has one: the colour of its edge, and how deep that goes.
    std::optional<std::pair<QRgb, int>> outline() const {
        const auto colourAtDepth = [this](int depth) {
            QList<QRgb> ring{0};
            m_depth.forEach([&](QPoint point) {
                if (qRound(m_depth[point]) == depth) {
                    ring.append(pixelAt(point));
                }
            });
            return middleBy(ring, [](QRgb pixel) { return qGray(pixel); });
        };
        const QRgb edge = colourAtDepth(2);
        for (int depth = 3; depth < 0.04 * m_puppet.height() && qGray(edge) < 90; ++depth) {
            if (qGray(colourAtDepth(depth)) > qGray(edge) + 30) {
                return std::pair(edge | 0xff000000, depth - 1);
            }
        }
        return std::nullopt;
    }

    /// What an arm or a prop was hiding: all of it where the body shows on both sides, and else a strip along
    /// the body, which gets the outline.
    QImage withHiddenPartsFilled(const QImage& body, const PixelMap<float>& fromBody) const {
        if (std::ranges::none_of(m_limbs, [this](int limb) { return hidesTheBody(limb); })) {
            return body;
        }
        const double reach = 0.12 * m_puppet.height();
        const PixelMap<float> fromFarOutside =
            distanceTo({body.size(), [&](QPoint point) { return fromBody[point] > reach; }});
        PixelMask hole(body.size(), [&](QPoint point) {
            const int owner = m_owners[point];
            return owner != unclaimed && hidesTheBody(owner) && qAlpha(pixelAt(point)) > 240 &&
                   qAlpha(body.pixel(point)) == 0 &&
                   (fromFarOutside[point] > reach || fromBody[point] < 0.12 * m_puppet.bones[owner].width);
        });
        const PixelMask known(body.size(), [&](QPoint point) { return qAlpha(body.pixel(point)) > 240; });
        // Across a gap, an arm was hiding nothing.
        for (const Parts::Part& piece : piecesOf(hole)) {
            const QList<QPoint> points = piece.points();
            const bool touchesBody = std::ranges::any_of(points, [&](QPoint point) {
                return std::ranges::any_of(sideSteps, [&](QPoint step) { return known.at(point + step); });
            });
            for (const QPoint point : touchesBody ? QList<QPoint>() : points) {
                hole[point] = false;
            }
        }
        QImage filled = inpainted(body, hole, known);
        if (const auto line = outline()) {
            const PixelMap<float> depth = depthIn(solidMaskOf(filled));
            hole.forEach([&](QPoint point) {
                if (hole[point] && depth[point] <= line->second && qAlpha(filled.pixel(point)) > 0) {
                    filled.setPixel(point, line->first);
                }
            });
        }
        return filled;
    }

    const Puppet& m_puppet;
    const QImage& m_pixels;
    PixelMap<float> m_depth;
    PixelMap<qint16> m_owners;
    QList<int> m_limbs;
};

} // namespace

QList<Cel> cutParts(const Puppet& puppet) {
    const PartCutter cutter(puppet);
    QList<int> indices(puppet.bones.size());
    std::iota(indices.begin(), indices.end(), 0);
    return mapAcrossCores(indices, [&](int index) {
        return index == 0 || puppet.bones[index].isMark() ? Cel() : cutter.partOf(index);
    });
}

QList<Bone> bonesThatCannotTear(const Puppet& puppet) {
    const QList<int> trailing = puppet.bonesOf(BoneRole::Ear) + puppet.bonesOf(BoneRole::Tail);
    if (trailing.isEmpty()) {
        return puppet.bones;
    }
    const PartCutter cutter(puppet);
    QList<Bone> bones = puppet.bones;
    bones.removeIf([&](const Bone& bone) {
        const int index = puppet.indexOf(bone.name);
        return trailing.contains(index) && cutter.farContactOf(index) > 0.012 * puppet.height();
    });
    return bones;
}

QList<int> partOrderOf(const Puppet& puppet) {
    using enum BoneRole;
    QList<int> order;
    for (const BoneRole role : {Tail, Leg, Ear, Body, Badge, Head, Eye, Mouth, Prop, Arm}) {
        order += puppet.bonesOf(role);
    }
    return order;
}

} // namespace skinsmith
