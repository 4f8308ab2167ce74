#include "core/puppet/part_cutter.h"

#include "core/base/cores.h"
#include "core/base/median.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/model/weighting.h"
#include "core/puppet/ink.h"
#include "core/puppet/lifting.h"

#include <QPainter>

namespace skinsmith {

namespace {

constexpr qint16 bodyBone = 1;
constexpr qint16 noOwner = -1;

/// A stub or a grown arm comes from behind the body, which hides its root.
bool liesInFront(const Bone& bone) {
    return bone.role == BoneRole::Prop || (bone.role == BoneRole::Arm && !bone.isGrown &&
                                           (turnsOnShoulder(bone) || bone.flex == Flex::Soft));
}

double alongHead(const Bone& head, QPointF point) {
    return QPointF::dotProduct(point - head.joint, head.tip - head.joint) / head.length();
}

class PartCutter {
public:
    PartCutter(const Puppet& puppet, Texture texture)
        : m_puppet(puppet),
          m_pixels(puppet.drawing.pixels()),
          m_order(partOrderOf(puppet)),
          m_depth(depthIn(solidMaskOf(m_pixels))),
          m_ink(inkOf(m_pixels, m_depth, puppet.height())),
          m_owners(m_pixels.size(), [this](QPoint point) {
              return qAlpha(pixelOf(m_pixels, point)) > 0 ? bodyBone : noOwner;
          }) {
        for (const int index : puppet.bonesOf(BoneRole::Head)) {
            const Bone& head = puppet.bones[index];
            claim(index, m_pixels.rect(), [&](QPointF point) {
                return alongHead(head, point) > -neckLengthOf(puppet) || head.weights.at(point).first > 0;
            });
        }
        m_trunk = m_owners;
        for (const int index : std::as_const(m_order)) {
            const Bone& bone = puppet.bones[index];
            if (!bone.region.isEmpty()) {
                claim(index, boxOf(bone), [&](QPointF point) { return bone.region.contains(point); });
            }
        }
        giveCrumbsToLimbs();
        QList<int> inFront = m_order;
        inFront.removeIf(
            [&](int index) { return !isInFront(index) || puppet.bones[index].region.isEmpty(); });
        const QList<Lifted> lifted =
            mapAcrossCores(inFront, [&](int index) { return liftLimb(overlapOf(index, texture)); });
        for (qsizetype place = 0; place < inFront.size(); ++place) {
            m_lifted.insert(inFront[place], lifted[place]);
        }
    }

    Cel partOf(int index) const {
        const Bone& bone = m_puppet.bones[index];
        if (bone.isGrown) {
            return grownPart(bone);
        }
        const QRect box = bone.isLimb() ? boxOf(bone) : m_pixels.rect();
        if (m_lifted.contains(index)) {
            return Cel::cropped(m_lifted[index].limb, box.topLeft());
        }
        const PixelMask own(box.size(),
                            [&](QPoint point) { return m_owners[point + box.topLeft()] == index; });
        const PixelMap<float> distance = distanceTo(own);
        QImage part = blankImage(box.size());
        own.forEach([&](QPoint point) {
            if (own[point] || borrows(index, point + box.topLeft(), distance[point])) {
                writableRowOf(part, point.y())[point.x()] = pixelOf(m_pixels, point + box.topLeft());
            }
        });
        for (const auto& [limb, lifted] : m_lifted.asKeyValueRange()) {
            const QPoint corner = boxOf(m_puppet.bones[limb]).topLeft();
            lifted.changed.forEach([&](QPoint point) {
                const QPoint there = point + corner;
                const int below = m_owners[there] == limb ? m_trunk[there] : m_owners[there];
                if (lifted.changed[point] && below == index && box.contains(there)) {
                    part.setPixel(there - box.topLeft(), pixelOf(lifted.behind, point));
                }
            });
        }
        return Cel::cropped(part, box.topLeft());
    }

private:
    /// With room for all that is done round it.
    QRect boxOf(const Bone& bone) const {
        const QRectF cells = boundsOf(bone.region.cells);
        const int margin = qCeil(0.14 * m_puppet.height()) + 2;
        return QRectF(cells.topLeft() * bone.region.pitch, cells.size() * bone.region.pitch)
                   .toAlignedRect()
                   .adjusted(-margin, -margin, margin, margin) &
               m_pixels.rect();
    }

    template <typename Predicate>
    void claim(int index, const QRect& box, const Predicate& holds) {
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x) {
                if (m_owners[{x, y}] != noOwner && holds(QPointF(x + 0.5, y + 0.5))) {
                    m_owners[{x, y}] = static_cast<qint16>(index);
                }
            }
        }
    }

    /// A speck or a soft edge that touches a limb and nothing else would be left in the air.
    void giveCrumbsToLimbs() {
        const double largest = 0.002 * m_puppet.height() * m_puppet.height();
        PixelMask isLoose(m_owners.size(),
                          [&](QPoint point) { return m_owners[point] != noOwner && m_depth[point] == 0; });
        for (const Parts::Part& piece : piecesOf({m_owners.size(), [&](QPoint point) {
                                                      return m_owners[point] == m_trunk[point] &&
                                                             m_depth[point] > 0;
                                                  }})) {
            for (const QPoint point : piece.pixels.count < largest ? piece.points() : QList<QPoint>()) {
                isLoose[point] = true;
            }
        }
        const PixelMask held(m_owners.size(),
                             [&](QPoint point) { return m_depth[point] > 0 && !isLoose[point]; });
        spreadFrom(rimOf(held), m_owners.size(), qCeil(0.1 * m_puppet.height()), [&](QPoint from, QPoint to) {
            if (!std::exchange(isLoose[to], false)) {
                return false;
            }
            m_owners[to] = m_owners[from] == m_trunk[from] ? m_trunk[to] : m_owners[from];
            return true;
        });
    }

    Overlap overlapOf(int index, Texture texture) const {
        Bone bone = m_puppet.bones[index];
        const QRect box = boxOf(bone);
        for (QPointF* point : {&bone.joint, &bone.middle, &bone.end, &bone.tip}) {
            *point -= box.topLeft();
        }
        return {m_pixels.copy(box),
                bone,
                {box.size(), [&](QPoint point) { return m_owners[point + box.topLeft()] == index; }},
                {box.size(),
                 [&](QPoint point) {
                     const QPoint there = point + box.topLeft();
                     return m_depth[there] > 0 && !isInFront(m_owners[there]);
                 }},
                m_puppet.bones[index].middle.x() < m_puppet.bones[1].joint.x() ? -1 : 1,
                m_ink,
                m_puppet.height(),
                texture};
    }

    bool isInFront(int index) const { return liesInFront(m_puppet.bones[index]); }

    /// Whether a part takes a copy of another's pixel, which is `distance` from its own.
    bool borrows(int index, QPoint point, double distance) const {
        const int owner = m_owners[point];
        const double cell = m_puppet.height() / 200;
        if (owner == noOwner || distance > std::max(m_ink.width, (2 * cell) + 1)) {
            return false;
        }
        const Bone& own = m_puppet.bones[index];
        const Bone& other = m_puppet.bones[owner];
        const QRgb pixel = pixelOf(m_pixels, point);
        if (qAlpha(pixel) < 255 || isInFront(owner)) {
            return false;
        }
        // Two limbs that touch each need the line between them.
        if (own.isLimb() && other.isLimb()) {
            return m_ink.matches(pixel) && m_depth[point] > m_ink.width + 1 && distance <= m_ink.width;
        }
        // It goes on a little under what it is joined to, so that no seam shows.
        const Bone& child = other.parent == index ? other : own;
        return (other.parent == index || own.parent == owner || own.isLimb()) &&
               m_order.indexOf(owner) > m_order.indexOf(index) && child.weights.at(point).first < 0.15;
    }

    Cel grownPart(const Bone& bone) const {
        QList<QRgb> near{m_ink.colour | 0xff000000};
        const QRect around =
            QRectF(bone.joint, QSizeF()).adjusted(-bone.width, -bone.width, bone.width, bone.width).toRect() &
            m_pixels.rect();
        for (int y = around.top(); y <= around.bottom(); ++y) {
            for (int x = around.left(); x <= around.right(); ++x) {
                if (m_depth[{x, y}] > m_ink.width + 2) {
                    near.append(pixelOf(m_pixels, {x, y}));
                }
            }
        }
        const QColor skin = QColor::fromRgb(middleBy(near, [](QRgb pixel) { return qGray(pixel); }));
        const QRect box = QRectF(bone.joint, bone.tip)
                              .normalized()
                              .adjusted(-bone.width, -bone.width, bone.width, bone.width)
                              .toAlignedRect();
        QImage part = blankImage(box.size());
        QPainter painter(&part);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(-box.topLeft());
        // With no outline to go by, a darker rim rounds it.
        const double line = m_ink.width > 0 ? std::min(m_ink.width, bone.width / 4) : bone.width / 12;
        painter.setPen(QPen(m_ink.width > 0 ? QColor(m_ink.colour) : skin.darker(118), bone.width,
                            Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(bone.joint, bone.tip);
        painter.setPen(QPen(skin, bone.width - (2 * line), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(bone.joint, bone.tip);
        painter.end();
        return Cel::cropped(part, box.topLeft());
    }

    const Puppet& m_puppet;
    const QImage& m_pixels;
    QList<int> m_order;
    PixelMap<float> m_depth;
    Ink m_ink;
    PixelMap<qint16> m_owners;
    /// The same before any limb was taken: the body or the head.
    PixelMap<qint16> m_trunk;
    /// By bone.
    QMap<int, Lifted> m_lifted;
};

} // namespace

QList<Cel> cutParts(const Puppet& puppet, Texture texture) {
    const PartCutter cutter(puppet, texture);
    QList<int> indices(puppet.bones.size());
    std::iota(indices.begin(), indices.end(), 0);
    return mapAcrossCores(indices, [&](int index) {
        return index == 0 || puppet.bones[index].isMark() ? Cel() : cutter.partOf(index);
    });
}

QList<int> partOrderOf(const Puppet& puppet) {
    using enum BoneRole;
    QList<int> order;
    for (const BoneRole role : {Tail, Leg, Ear, Body, Badge, Head, Eye, Mouth, Prop, Arm}) {
        order += puppet.bonesOf(role);
    }
    std::ranges::stable_partition(order, [&](int index) {
        return puppet.bones[index].role == Arm && !liesInFront(puppet.bones[index]);
    });
    return order;
}

} // namespace skinsmith
