#include "core/reduce/face_blocks.h"

#include "core/base/median.h"
#include "core/image/pixels.h"
#include "core/puppet/eye_spots.h"

#include <QColor>
#include <QPolygon>
#include <QtMath>

#include <algorithm>

namespace skinsmith {
namespace {

/// In the source's pixels.
struct MeasuredEye {
    /// Of the ellipse that its dark pixels fill.
    QRectF box;
    QList<QPoint> covered;
    QRgb dark = 0;
    QRgb skin = 0;
    std::optional<QPointF> glint;
    std::optional<QRgb> iris;
    qsizetype index = 0;
};

/// The solid pixels between two ellipses, which are `from` and `to` times the box.
QList<QPoint> pointsInRing(const QImage& picture, const QRectF& box, double from, double to) {
    const QRect area =
        box.adjusted(-box.width(), -box.height(), box.width(), box.height()).toAlignedRect() & picture.rect();
    QList<QPoint> points;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPointF off = QPointF(x + 0.5, y + 0.5) - box.center();
            const double out = 2 * std::hypot(off.x() / box.width(), off.y() / box.height());
            if (out >= from && out < to && qAlpha(picture.pixel(x, y)) >= solidAlpha) {
                points.append({x, y});
            }
        }
    }
    return points;
}

/// The box of an ellipse that is spread as the points are.
QRectF ellipseLike(const QList<QPoint>& points) {
    QPointF mean;
    QPointF squares;
    for (const QPointF point : points) {
        mean += point / points.size();
        squares += QPointF(point.x() * point.x(), point.y() * point.y()) / points.size();
    }
    QRectF box(0, 0, 4 * std::sqrt(0.1 + squares.x() - (mean.x() * mean.x())),
               4 * std::sqrt(0.1 + squares.y() - (mean.y() * mean.y())));
    box.moveCenter(mean + QPointF(0.5, 0.5));
    return box;
}

/// Nothing for an eye that is only ink. It is made dark enough to show on the skin.
std::optional<QRgb> irisAmong(const QImage& source, const QList<QPoint>& eye, QRgb skin) {
    constexpr double leastShare = 0.2;
    constexpr int leastChroma = 50;
    constexpr int leastContrast = 70;
    QList<QRgb> coloured;
    for (const QPoint point : eye) {
        const QColor colour = source.pixel(point);
        if (colour.hsvSaturation() * colour.value() > 255 * leastChroma &&
            likenessOf(colour.rgb(), skin) < 0.3) {
            coloured.append(colour.rgb());
        }
    }
    if (coloured.size() < leastShare * eye.size()) {
        return std::nullopt;
    }
    const QColor iris = middleBy(coloured, [](QRgb colour) { return qGray(colour); });
    return iris.darker(std::max(100, 100 * qGray(iris.rgb()) / std::max(40, qGray(skin) - leastContrast)))
        .rgb();
}

std::optional<MeasuredEye> measureEye(const QImage& source, const QRectF& mark) {
    const auto greyAt = [&](QPoint point) { return qGray(source.pixel(point)); };
    QList<QPoint> inside = pointsInRing(source, mark, 0, 1.05);
    const QList<QPoint> around = pointsInRing(source, mark, 1.05, 1.4);
    if (inside.isEmpty() || around.isEmpty()) {
        return std::nullopt;
    }
    std::ranges::stable_sort(inside, {}, greyAt);
    MeasuredEye eye{.dark = source.pixel(inside[inside.size() / 25]),
                    .skin = source.pixel(middleBy(around, greyAt))};
    const double contrast = qGray(eye.skin) - qGray(eye.dark);
    const auto isDark = [&](QPoint point) { return greyAt(point) < qGray(eye.dark) + (0.55 * contrast); };
    if (contrast < 20 || 3 * std::ranges::count_if(around, isDark) > around.size()) {
        return std::nullopt;
    }
    eye.box = ellipseLike({inside.begin(), std::ranges::partition_point(inside, isDark)});
    eye.covered = pointsInRing(source, eye.box, 0, 1.2);
    eye.iris = irisAmong(source, pointsInRing(source, eye.box, 0, 0.9), eye.skin);
    QList<QPoint> glints = pointsInRing(source, eye.box, 0, 0.75);
    glints.removeIf([&](QPoint point) { return greyAt(point) < 200; });
    eye.glint = glints.isEmpty() ? std::nullopt : std::optional(ellipseLike(glints).center());
    return eye;
}

/// An open eye is at least two pixels tall, so that a blink shows.
QSize blockSizeFor(QSizeF size) {
    const bool isOpen = size.height() > 0.62 * size.width();
    const int width = std::max(1, qFloor(size.width() + (size.width() < 2 ? 0.45 : 0.05)));
    return isOpen ? QSize(width, std::max({width, size.height() > 0.9 ? 2 : 1, qFloor(size.height() + 0.45)}))
                  : QSize(std::max(2, qRound(0.8 * size.width())), 1);
}

std::optional<QPoint> glintIn(const QRect& block, const MeasuredEye& eye) {
    constexpr int paleSkin = 190;
    if (!eye.glint || block.width() < 2 || block.height() < 2) {
        return std::nullopt;
    }
    if (block.width() > 2 && block.height() > 3) {
        return block.topLeft() + QPoint(1, 1);
    }
    // At the eye's edge, it would look like a bite out of it on a pale face.
    if (qGray(eye.skin) > paleSkin) {
        return std::nullopt;
    }
    if (block.width() > 2) {
        return block.topLeft() + QPoint(1, 0);
    }
    return eye.glint->x() > eye.box.center().x() ? block.topRight() : block.topLeft();
}

/// Two eyes that are nearly alike become just alike, since one pixel's difference reads as a squint.
void matchPair(QRectF& left, QRectF& right) {
    const QPointF leftCentre = left.center();
    const QPointF rightCentre = right.center();
    if (std::abs(left.width() - right.width()) < 0.8 && std::abs(left.height() - right.height()) < 0.8) {
        left.setSize((left.size() + right.size()) / 2);
        right.setSize(left.size());
    }
    const double drop = rightCentre.y() - leftCentre.y();
    const QPointF levelling(0, std::abs(drop) < 0.7 ? drop / 2 : 0);
    left.moveCenter(leftCentre + levelling);
    right.moveCenter(rightCentre - levelling);
}

/// A curve of less than a pixel's depth would come out straight, and a fine line not at all. So its two ends
/// are put a row up, or down.
QList<FaceBlock> liftSmile(QImage& source, const QRectF& mark, const Placement& placement,
                           const QList<FaceBlock>& eyes) {
    const auto greyAt = [&](QPoint point) { return qGray(source.pixel(point)); };
    const QList<QPoint> covered = pointsInRing(source, mark, 0, 1.35);
    if (covered.isEmpty() || eyes.isEmpty()) {
        return {};
    }
    const QRgb skin = source.pixel(middleBy(covered, greyAt));
    const QRgb dark = source.pixel(std::ranges::min(covered, {}, greyAt));
    QList<QPoint> line = covered;
    line.removeIf([&](QPoint point) { return 2 * greyAt(point) >= qGray(skin) + qGray(dark); });
    const QRectF bounds = QPolygon(line).boundingRect();
    const QRectF box = placement.transform().mapRect(bounds);
    const int width = qRound(box.width());
    QList<QPoint> middle = line;
    middle.removeIf(
        [&](QPoint point) { return std::abs(point.x() + 0.5 - bounds.center().x()) > bounds.width() / 4; });
    if (width > 6 || qGray(skin) - qGray(dark) < 20 || middle.isEmpty() ||
        line.size() * placement.scale > 1.3 * bounds.width()) {
        return {};
    }
    const double sag = (ellipseLike(middle).center().y() - ellipseLike(line).center().y()) / bounds.width();
    const bool isCurved = width >= 3 && std::abs(sag) >= 0.04;
    // An open mouth is large enough to keep its own colours.
    if (!isCurved && box.height() > 1.2) {
        return {};
    }
    const int rise = isCurved ? static_cast<int>(std::copysign(1, sag)) : 0;
    // A clear row keeps it apart from the eyes.
    const int highest =
        std::max(eyes.first().block.bottom(), eyes.last().block.bottom()) + 2 + std::max(0, rise);
    const int row = qFloor(box.center().y() + (0.5 * rise));
    if (row < highest - 2) {
        return {};
    }
    const QPoint left(qRound(box.center().x() - (width / 2.0)), std::max(row, highest));
    const QRect ends(left - QPoint(0, rise), QSize(width, 1));
    for (const QPoint point : covered) {
        source.setPixel(point, skin);
    }
    if (!isCurved) {
        return {{{left, QSize(std::max(1, width), 1)}, dark, skin}};
    }
    return {{{left + QPoint(1, 0), QSize(width - 2, 1)}, dark, skin},
            {{ends.topLeft(), QSize(1, 1)}, dark, skin},
            {{ends.topRight(), QSize(1, 1)}, dark, skin}};
}

/// A lid covers an eye from above, and does not widen it. A shut one is a line of at least two pixels.
QRect narrowedLike(QRect block, const QRect& resting) {
    const bool isShut = block.height() == 1 && resting.height() > 1;
    QRect like(0, 0, isShut ? std::max(2, resting.width()) : resting.width(),
               std::min(block.height(), resting.height()));
    const bool hasMoved = (block.center() - resting.center()).manhattanLength() > 2;
    like.moveBottomLeft(hasMoved ? block.bottomLeft() : resting.bottomLeft());
    return like;
}

} // namespace

QList<FaceBlock> liftFace(QImage& source, const Face& face, const Placement& placement,
                          const std::optional<QList<FaceBlock>>& resting) {
    constexpr double largestRedrawn = 3.55;
    QList<MeasuredEye> measured;
    QList<QRectF> boxes;
    for (qsizetype index = 0; index < face.eyes.size() && !face.glows; ++index) {
        if (const std::optional<MeasuredEye> eye = measureEye(source, face.eyes[index])) {
            measured.append(*eye);
            measured.last().index = index;
            boxes.append(placement.transform().mapRect(eye->box));
        }
    }
    if (boxes.size() == 2) {
        matchPair(boxes[0], boxes[1]);
    }
    QList<FaceBlock> eyes;
    for (qsizetype index = 0; index < measured.size(); ++index) {
        const MeasuredEye& eye = measured[index];
        const QSize size = blockSizeFor(boxes[index].size());
        QRect block((boxes[index].center() - QPointF(size.width() / 2.0, size.height() / 2.0)).toPoint(),
                    size);
        const QList<FaceBlock> atRest = resting.value_or(QList<FaceBlock>());
        const auto own = std::ranges::find(atRest, eye.index, &FaceBlock::eye);
        // The line of a shut eye is too fine to survive, however long it is.
        const bool isLine = boxes[index].height() <= (resting ? 1.3 : 2);
        if (own != atRest.end()) {
            block = narrowedLike(block, own->block);
        } else if (!isLine && (resting || boxes[index].width() > largestRedrawn)) {
            continue;
        }
        // Both glints are on the first one's side, as under one light.
        eyes.append({block, eye.dark, eye.skin, glintIn(block, measured.first()), eye.iris, eye.index});
        for (const QPoint point : eye.covered) {
            source.setPixel(point, eye.skin);
        }
    }
    return face.mouth ? eyes + liftSmile(source, *face.mouth, placement, eyes) : eyes;
}

void clearBesideBlocks(QImage& frame, const QList<FaceBlock>& blocks) {
    for (const FaceBlock& part : blocks) {
        const QRect near = part.block.adjusted(-1, 0, 1, 0) & frame.rect();
        for (int y = near.top(); y <= near.bottom(); ++y) {
            for (int x = near.left(); x <= near.right(); ++x) {
                QRgb& pixel = writableRowOf(frame, y)[x];

                if (qAlpha(pixel) == 255 && 2 * qGray(pixel) < qGray(part.dark) + qGray(part.skin)) {
                    pixel = part.skin | 0xff000000;
                }
            }
        }
    }
}

void drawBlocks(QImage& frame, const QList<FaceBlock>& blocks, const FaceInks& inks) {
    for (const FaceBlock& part : blocks) {
        const QRect block = part.block & frame.rect();
        for (int y = block.top(); y <= block.bottom(); ++y) {
            const bool isIris = part.eye && y == part.block.bottom() && part.block.height() > 1;
            const QRgb ink = isIris ? inks.iris.value_or(inks.dark) : inks.dark;
            for (int x = block.left(); x <= block.right(); ++x) {
                if (QRgb& pixel = writableRowOf(frame, y)[x]; qAlpha(pixel) > 0) {
                    pixel = part.glint == QPoint(x, y) ? inks.glint : ink;
                }
            }
        }
    }
}

} // namespace skinsmith
