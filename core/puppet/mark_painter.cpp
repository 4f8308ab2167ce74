#include "core/puppet/mark_painter.h"

#include "core/base/median.h"
#include "core/image/inpainting.h"
#include "core/image/pixels.h"
#include "core/model/weighting.h"
#include "core/puppet/eye_spots.h"
#include "core/puppet/mark_shape.h"

#include <QPainter>
#include <QPainterPath>

namespace skinsmith {
namespace {

int grayOf(QRgb pixel) {
    return qGray(pixel);
}

} // namespace

MarkPainter::MarkPainter(const Puppet& puppet, const Bone& mark, Texture texture, const QList<QPoint>& spared)
    : m_height(puppet.height()), m_texture(texture), m_isEye(mark.role == BoneRole::Eye) {
    const double margin = 6 + (0.03 * m_height) + (0.6 * std::max(mark.box().width(), mark.box().height()));
    m_area = mark.box().adjusted(-margin, -margin, margin, margin).toAlignedRect();
    m_box = mark.box().translated(-m_area.topLeft());
    m_original = puppet.drawing.pixels().copy(m_area);
    m_toNose = puppet.bonesOf(BoneRole::Eye).size() == 2 ? puppet.faceBox().center().x() - mark.joint.x() : 0;
    // An edge's soft pixels, and the shade round it, would be left as a ring.
    m_feather = std::max(1.5, 0.005 * m_height);
    const double rim = 1.5 * m_feather;
    const QRectF room = m_box.adjusted(-rim, -rim, rim, rim);
    const QRectF core = m_box.adjusted(0.08 * m_box.width(), 0.08 * m_box.height(), -0.08 * m_box.width(),
                                       -0.08 * m_box.height());
    m_shape = m_isEye && m_original.rect().contains(core.toRect())
                  ? markShapeIn(m_original, core, room)
                  : PixelMask(m_area.size(),
                              [&](QPoint point) { return m_box.contains(point + QPointF(0.5, 0.5)); });
    m_spared = PixelMask(m_area.size());
    for (const QPoint point : spared) {
        if (m_area.contains(point)) {
            m_spared[point - m_area.topLeft()] = true;
            m_shape[point - m_area.topLeft()] = false;
        }
    }
    m_distance = distanceTo(m_shape);
    findColours();
    if (m_isEye) {
        takeInRemnants();
    }
    const PixelMask hole(m_area.size(), [&](QPoint point) { return m_distance[point] <= 2 * m_feather; });
    // Hair, brows and lashes near it must not smear into the bare skin.
    const PixelMask known(m_area.size(), [&](QPoint point) {
        return !hole[point] && likenessOf(pixelOf(m_original, point), m_skin) > 0.7;
    });
    m_bare = mapPixels(m_original, [&](QRgb /*pixel*/) { return m_skin; });
    if (texture == Texture::Painted) {
        known.forEach([&](QPoint point) {
            if (known[point]) {
                m_bare.setPixel(point, pixelOf(m_original, point));
            }
        });
        m_bare = inpainted(m_bare, inverted(known), known);
    }
}

Cel MarkPainter::line(double level, double sag) const {
    return drawn([&](QPainter& painter) {
        const double half = (m_isEye ? 0.46 : 0.4) * m_box.width();
        const double drop =
            std::clamp(2 * sag * half, -0.8 * m_box.height() - m_feather, 0.8 * m_box.height() + m_feather);
        const QPointF middle(m_box.center().x(), m_box.top() + (level * m_box.height()) - (drop / 2));
        stroke(painter, {middle - QPointF(half, 0), middle + QPointF(half, 0)}, drop);
    });
}

Cel MarkPainter::weeping(int outward) const {
    return drawn([&](QPainter& painter) {
        const double half = 0.46 * m_box.width();
        const double radius = std::clamp(0.2 * m_box.width(), 0.012 * m_height, 0.026 * m_height);
        const QPointF middle(m_box.center().x(), m_box.top() + (0.5 * m_box.height()));
        const QPointF droop(outward * half, 0.22 * half);
        // Pixel art's palette may have no blue.
        if (!m_glows && outward != 0 && m_texture == Texture::Painted) {
            const QPointF top = middle + (0.62 * droop) + QPointF(0, 0.25 * half);
            QPainterPath tear(top);
            tear.cubicTo(top + (radius * QPointF(2.6, 3.6)), top + (radius * QPointF(-2.6, 3.6)), top);
            painter.setPen(QPen(QColor(0x3f, 0x8f, 0xd2), 0.25 * radius));
            painter.setBrush(QColor(0xb5, 0xe3, 0xff));
            painter.drawPath(tear);
        }
        const QPointF way = outward == 0 ? QPointF(half, 0) : droop;
        stroke(painter, {middle - way, middle + way}, 0.28 * half);
    });
}

Cel MarkPainter::lid(double left, double right) const {
    const QRectF eye = openPart();
    const QLineF edge(m_box.left(), eye.top() + (left * eye.height()), m_box.right(),
                      eye.top() + (right * eye.height()));
    return drawn([&](QPainter& painter) {
        const QPointF down(0, 3 * m_box.height());
        QPainterPath below;
        below.addPolygon(
            QPolygonF({edge.pointAt(-1), edge.pointAt(2), edge.pointAt(2) + down, edge.pointAt(-1) + down}));
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.fillPath(below, Qt::black);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        if (!m_glows) {
            stroke(painter, acrossShape(edge), 0);
        }
    });
}

Cel MarkPainter::glance(QPointF way) const {
    QImage picture = blankImage(m_area.size());
    m_shape.forEach([&](QPoint point) {
        const double give = 1 - easedShare(0.3, 1, shareOfWayOut(m_box, point + QPointF(0.5, 0.5)));
        const QPoint from =
            point - (0.14 * give * QPointF(way.x() * m_box.width(), way.y() * m_box.height())).toPoint();
        if (m_shape[point] && m_original.valid(from)) {
            picture.setPixel(point, m_original.pixel(from));
        }
    });
    return Cel::cropped(picture, m_area.topLeft());
}

bool MarkPainter::isWhole() const {
    constexpr double mostStray = 0.05;
    constexpr double mostOutlined = 0.6;
    if (m_glows || !m_isEye) {
        return strayShareBetween(0, 360, 0.12) <= mostStray;
    }
    // Hair may hang over an eye and beside it, but not under it.
    return strayShareBetween(25, 155, 0.12) <= mostOutlined;
}

bool MarkPainter::hasRim() const {
    const int from = m_toNose < 0 ? 80 : 0;
    return !m_glows && strayShareBetween(from, from + 100, 0.7) > 0.9;
}

Cel MarkPainter::openMouth(double width, double height, bool smiles) const {
    return drawn([&](QPainter& painter) {
        const double side = std::clamp(m_box.width(), 0.045 * m_height, 0.13 * m_height);
        QRectF gape(0, 0, width * side, height * side);
        gape.moveCenter(m_box.center() + QPointF(0, 0.1 * gape.height()));
        QPainterPath path;
        if (smiles) {
            path.moveTo(gape.topLeft());
            path.quadTo(gape.center() - QPointF(0, 0.3 * gape.height()), gape.topRight());
            path.cubicTo(gape.bottomRight() + QPointF(0, gape.height() / 3),
                         gape.bottomLeft() + QPointF(0, gape.height() / 3), gape.topLeft());
        } else {
            path.addEllipse(gape);
        }
        painter.setPen(QPen(QColor(m_ink), m_lineWidth / 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(QColor(m_ink));
        painter.drawPath(path);
        if (m_texture == Texture::Painted) {
            painter.setClipPath(path);
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0xe5, 0x6b, 0x6f));
            painter.drawEllipse(gape.center() + QPointF(0, 0.32 * gape.height()), 0.32 * gape.width(),
                                0.28 * gape.height());
        }
    });
}

bool MarkPainter::isLamp() const {
    return m_glows && QColor(m_ink).value() > 200 && !isTan(m_ink);
}

void MarkPainter::findColours() {
    QList<QRgb> round;
    QList<QRgb> within;
    m_shape.forEach([&](QPoint point) {
        const QRgb pixel = pixelOf(m_original, point);
        // Above and beside an eye there is often hair, so its skin is that of the cheek.
        const bool isTowardNose = (point.x() - m_box.center().x()) * m_toNose >= 0;
        const bool isCheek = !m_isEye || (point.y() > m_box.center().y() && isTowardNose);
        if (qAlpha(pixel) > 240 && m_shape[point]) {
            within.append(pixel);
        } else if (qAlpha(pixel) > 240 && isCheek && !m_spared[point] &&
                   std::abs(m_distance[point] - (2.5 * m_feather)) < m_feather) {
            round.append(pixel);
        }
    });
    if (round.isEmpty() || within.isEmpty()) {
        return;
    }
    m_skin = middleBy(round, grayOf) | 0xff000000;
    std::ranges::stable_sort(within, {}, grayOf);
    const QRgb darkest = within[within.size() / 16];
    const QRgb lightest = within[3 * within.size() / 4];
    // A dark line would not show on a dark face, where it is the eye's own light that narrows.
    m_glows = grayOf(m_skin) < 80 && grayOf(lightest) - grayOf(m_skin) > grayOf(m_skin) - grayOf(darkest);
    m_ink = (m_glows ? lightest : darkest) | 0xff000000;
    // A mouth may be marked on bare skin, where there is no ink to go by.
    if (colourGap(m_ink, m_skin) < 60 && m_texture == Texture::Painted) {
        m_ink = grayOf(m_skin) < 80 ? qRgb(170, 165, 160) : QColor(m_skin).darker(220).rgb();
    }
    m_inkedShare = static_cast<double>(std::ranges::count_if(
                       within, [&](QRgb pixel) { return likenessOf(pixel, m_skin) < 0.5; })) /
                   static_cast<double>(within.size());
    const double own =
        m_isEye ? (m_glows ? 0.22 : 0.15) * m_box.width() : 0.6 * m_inkedShare * m_box.height();
    m_lineWidth = std::clamp(own, 0.009 * m_height, (m_isEye ? 0.028 : 0.016) * m_height);
}

void MarkPainter::takeInRemnants() {
    const bool isSkinWhite = qRed(m_skin) - qBlue(m_skin) < 30 && grayOf(m_skin) > 200;
    const auto isWhite = [&](QRgb pixel) {
        return !isSkinWhite && grayOf(pixel) > 190 && std::abs(qRed(pixel) - qBlue(pixel)) < 16;
    };
    takeInNear(isWhite);
    takeInNear([&](QRgb pixel) { return likenessOf(pixel, m_skin) < 0.4; });
}

void MarkPainter::takeInNear(const std::function<bool(QRgb)>& isOfMark) {
    for (const Parts::Part& piece : piecesOf({m_area.size(), [&](QPoint point) {
                                                  return !m_shape[point] && !m_spared[point] &&
                                                         isOfMark(pixelOf(m_original, point));
                                              }})) {
        const QList<QPoint> points = piece.points();
        const auto [nearest, furthest] =
            std::ranges::minmax(points, {}, [&](QPoint point) { return m_distance[point]; });
        if (m_distance[nearest] < 2 * m_feather && m_distance[furthest] < 0.35 * m_box.width()) {
            for (const QPoint point : points) {
                m_shape[point] = true;
            }
        }
    }
    m_distance = distanceTo(m_shape);
}

double MarkPainter::strayShareBetween(int fromDegrees, int toDegrees, double widths) const {
    constexpr int plainGap = 50;
    constexpr int rays = 24;
    const double reach = (2.2 * m_feather) + std::max(2.0, widths * m_box.width());
    int stray = 0;
    for (int ray = 0; ray < rays; ++ray) {
        const QPointF way = QLineF::fromPolar(0.5, -std::lerp(fromDegrees, toDegrees, 1.0 * ray / rays)).p2();
        QList<int> grays{grayOf(m_skin)};
        for (QPointF point = m_box.center(); m_original.valid(point.toPoint()); point += way) {
            const double distance = m_distance[point.toPoint()];
            if (distance > m_feather && distance < reach) {
                grays.append(grayOf(qPremultiply(pixelOf(m_original, point.toPoint()))));
            }
        }
        if (std::ranges::max(grays) - std::ranges::min(grays) > plainGap) {
            ++stray;
        }
    }
    return 1.0 * stray / rays;
}

QRectF MarkPainter::openPart() const {
    QList<int> counts(m_area.height());
    m_shape.forEach([&](QPoint point) {
        counts[point.y()] += m_shape[point] && colourGap(pixelOf(m_original, point), m_skin) > 70 ? 1 : 0;
    });
    int top = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    const int widest = counts[top];
    while (top > 0 && counts[top - 1] > 0.4 * widest) {
        --top;
    }
    return m_box.adjusted(0, std::clamp(top - m_box.top(), 0.0, m_box.height() / 2), 0, 0);
}

QLineF MarkPainter::acrossShape(const QLineF& line) const {
    constexpr int steps = 40;
    QList<QPointF> within;
    for (int step = 0; step <= steps; ++step) {
        if (const QPointF point = line.pointAt(1.0 * step / steps); m_shape.at(point.toPoint())) {
            within.append(point);
        }
    }
    return within.isEmpty() ? line : QLineF(within.first(), within.last());
}

void MarkPainter::stroke(QPainter& painter, const QLineF& ends, double drop) const {
    const double swell = (m_texture == Texture::Painted ? 0.55 : 0) * m_lineWidth;
    QPainterPath path(ends.p1());
    path.quadTo(ends.center() + QPointF(0, (2 * drop) - swell), ends.p2());
    path.quadTo(ends.center() + QPointF(0, (2 * drop) + swell), ends.p1());
    painter.setPen(QPen(QColor(m_ink), m_lineWidth - swell, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(m_ink));
    painter.drawPath(path);
}

double MarkPainter::coverAt(QPoint point) const {
    if (m_texture == Texture::PixelArt) {
        return m_distance[point] <= 1 ? 1 : 0;
    }
    return 1 - easedShare(m_feather, 2.2 * m_feather, m_distance[point]);
}

Cel MarkPainter::drawn(const std::function<void(QPainter&)>& draw) const {
    QImage picture = blankImage(m_area.size());
    m_shape.forEach([&](QPoint point) {
        writableRowOf(picture, point.y())[point.x()] =
            (pixelOf(m_bare, point) & RGB_MASK) | (static_cast<QRgb>(qRound(255 * coverAt(point))) << 24);
    });
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing, m_texture == Texture::Painted);
    draw(painter);
    painter.end();
    // Nothing may stick out of the figure.
    m_shape.forEach([&](QPoint point) {
        if (qAlpha(pixelOf(m_original, point)) < solidAlpha || m_spared[point] ||
            qAlpha(pixelOf(picture, point)) == 0) {
            picture.setPixel(point, 0);
        }
    });
    return Cel::cropped(picture, m_area.topLeft());
}

} // namespace skinsmith
