#include "core/reduce/face.h"

#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/image/resample.h"
#include "core/puppet/face_finder.h"

#include <QLineF>
#include <QTransform>

#include <algorithm>

namespace skinsmith {
namespace {

/// The mean difference between an area and the same one shifted in another picture.
double mismatchOf(const QImage& from, const QRect& area, const QImage& to, QPoint shift, int stride) {
    int sum = 0;
    int count = 1;
    for (int y = area.top(); y <= area.bottom(); y += stride) {
        const std::span<const QRgb> row = rowOf(from, y);
        const bool hasRow = y + shift.y() >= 0 && y + shift.y() < to.height();
        const std::span<const QRgb> otherRow = hasRow ? rowOf(to, y + shift.y()) : std::span<const QRgb>();
        for (int x = area.left(); x <= area.right(); x += stride, ++count) {
            const QRgb other =
                static_cast<size_t>(x) + shift.x() < otherRow.size() ? otherRow[x + shift.x()] : 0;
            sum += std::max(qAbs(qAlpha(row[x]) - qAlpha(other)),
                            colourGap(row[x], other) * std::min(qAlpha(row[x]), qAlpha(other)) / 255);
        }
    }
    return 1.0 * sum / count;
}

template <typename Cost>
QPoint cheapestShift(QPoint around, int reach, const Cost& cost) {
    QPoint best = around;
    double least = cost(around);
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            if (const double own = cost(around + QPoint(x, y)); own < least) {
                least = own;
                best = around + QPoint(x, y);
            }
        }
    }
    return best;
}

} // namespace

Face Face::of(const QList<Bone>& bones) {
    Face face;
    for (const Bone& bone : bones) {
        if (bone.role == BoneRole::Eye) {
            face.eyes.append(bone.box());
        } else if (bone.role == BoneRole::Mouth) {
            face.mouth = bone.box();
        }
    }
    std::ranges::sort(face.eyes, {}, [](const QRectF& eye) { return eye.center().x(); });
    return face;
}

Face Face::foundIn(const Frame& frame) {
    const FoundFace found = findFace(frame.pixels());
    Face face = of(found.marks);
    face.glows = found.glows;
    return face;
}

double Face::spread() const {
    return std::max({1.0, QLineF(eyes.first().center(), eyes.last().center()).length(),
                     eyes.size() == 1 ? eyes.first().width() : 0});
}

Face Face::mapped(const QTransform& transform) const {
    Face face{{}, mouth ? std::optional(transform.mapRect(*mouth)) : std::nullopt, glows};
    for (const QRectF& eye : eyes) {
        face.eyes.append(transform.mapRect(eye));
    }
    return face;
}

AreaMatch followArea(const QImage& from, const QRectF& area, const QImage& to) {
    constexpr double coarseSide = 16;
    constexpr double closeMismatch = 26;
    const double scale = std::min(1.0, coarseSide / std::max({1.0, area.width(), area.height()}));
    const auto coarse = [=](const QImage& picture) {
        return resampled(picture, scale, {}, (picture.size() * scale).expandedTo({1, 1}), Texture::Painted);
    };
    const QImage smallFrom = coarse(from);
    const QImage smallTo = coarse(to);
    const QRect smallArea = QRectF(area.topLeft() * scale, area.size() * scale).toRect() & smallFrom.rect();
    // A far match has to be better, or a belly would pass for a head that has turned away.
    const QPoint rough = cheapestShift({}, smallTo.height() / 2, [&](QPoint shift) {
        return mismatchOf(smallFrom, smallArea, smallTo, shift, 1) + (0.6 * shift.manhattanLength());
    });
    const auto cost = [&, whole = area.toRect() & from.rect()](QPoint shift) {
        return mismatchOf(from, whole, to, shift, std::max(1, qRound(0.4 / scale)));
    };
    const QPoint shift = cheapestShift(rough / scale, qRound(1 / scale), cost);
    return {shift, cost(shift) < closeMismatch};
}

Face followFace(const Face& resting, const AreaMatch& head, const Frame& frame) {
    if (resting.eyes.isEmpty()) {
        return {};
    }
    Face moved = resting.mapped(QTransform::fromTranslate(head.shift.x(), head.shift.y()));
    const double reach = ((head.isClose ? 0.5 : 1.5) + 0.6) * moved.spread();
    const QRectF eye = moved.eyes.first();
    const FoundFace near =
        findFace(frame.pixels(), {QRectF(moved.centre(), QSizeF()).adjusted(-reach, -reach, reach, reach),
                                  std::sqrt(eye.width() * eye.height()) / 2});
    Face found = Face::of(near.marks);
    found.glows = near.glows;
    // A head that has turned or slumped matches badly, so then its eyes may be anywhere.
    if (found.eyes.size() == moved.eyes.size() && found.glows == moved.glows &&
        std::abs(std::log(found.spread() / moved.spread())) < 0.3 &&
        QLineF(found.centre(), moved.centre()).length() < (head.isClose ? 0.5 : 2) * moved.spread()) {
        return found;
    }
    return head.isClose ? moved : Face();
}

} // namespace skinsmith
