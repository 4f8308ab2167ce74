#include "core/puppet/expressions.h"

#include "core/base/median.h"
#include "core/image/inpainting.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"

#include <QPainter>
#include <QPainterPath>

namespace skinsmith {
namespace {

/// It goes by the skin round all the eyes, so that they get one ink.
bool hasDarkFace(const Puppet& puppet) {
    QList<int> grays{255};
    for (const int eye : puppet.bonesOf(BoneRole::Eye)) {
        const QRectF box = puppet.bones[eye].box();
        for (int degrees = 0; degrees < 360; degrees += 15) {
            const QPointF way = QLineF::fromPolar(0.65, degrees).p2();
            const QPoint point =
                (box.center() + QPointF(way.x() * box.width(), way.y() * box.height())).toPoint();
            const QImage& drawing = puppet.drawing.pixels();
            if (drawing.valid(point) && qAlpha(drawing.pixel(point)) > 240) {
                grays.append(qGray(drawing.pixel(point)));
            }
        }
    }
    return middleBy(grays, std::identity()) < 70;
}

/// Draws over one mark, in its own part of the drawing.
class MarkPainter {
public:
    MarkPainter(const QImage& drawing, const Bone& mark, Texture texture, double height, bool isOnDarkFace)
        : m_lineWidth(std::clamp(0.17 * mark.box().width(), 0.01 * height, 0.03 * height)),
          m_widestGape(0.14 * height),
          m_texture(texture),
          m_isEye(mark.role == BoneRole::Eye) {
        const double margin = 6 + (0.4 * std::max(mark.box().width(), mark.box().height()));
        m_area = mark.box().adjusted(-margin, -margin, margin, margin).toAlignedRect();
        m_box = mark.box().translated(-m_area.topLeft());
        m_original = drawing.copy(m_area);
        // Pixel art's eyes are square, and so are the corners of a mouth.
        const double power = m_isEye && texture == Texture::Painted ? 2.2 : 6;
        m_cover = PixelMask(m_area.size(), [&](QPoint point) {
            const QPointF off = point + QPointF(0.5, 0.5) - m_box.center();
            return qAlpha(m_original.pixel(point)) > 240 &&
                   std::pow(std::abs(off.x()) / ((m_box.width() / 2) + 2), power) +
                           std::pow(std::abs(off.y()) / ((m_box.height() / 2) + 2), power) <=
                       1;
        });
        m_distance = distanceTo(m_cover);
        QList<QRgb> round{0xff808080};
        QList<QRgb> within{0xff000000};
        m_cover.forEach([&](QPoint point) {
            // Above and beside an eye there is often hair, so its skin is that of the cheek.
            const bool isCheek = point.y() > m_box.center().y() + (m_box.height() / 4);
            if (qAlpha(m_original.pixel(point)) > 240 && m_distance[point] <= 4 &&
                (m_cover[point] || !m_isEye || isCheek)) {
                (m_cover[point] ? within : round).append(m_original.pixel(point));
            }
        });
        const auto grayOf = [](QRgb pixel) { return qGray(pixel); };
        const QRgb skin = middleBy(round, grayOf);
        std::ranges::stable_sort(within, {}, grayOf);
        m_ink = within[within.size() / 16] | 0xff000000;
        // A mouth may be marked on bare skin, where there is no ink to go by.
        m_ink = colourGap(m_ink, skin) < 40 && texture == Texture::Painted ? QColor(skin).darker(220).rgb()
                                                                           : m_ink;
        // A dark line would not show on a dark face.
        m_ink = m_isEye && isOnDarkFace
                    ? QColor::fromHsv(QColor(skin).hsvHue(), QColor(skin).hsvSaturation() / 2, 190).rgb()
                    : m_ink;
        // Brows and cheeks near it must not smear into the bare skin.
        const PixelMask known(m_area.size(), [&](QPoint point) {
            return !m_cover[point] && qAlpha(m_original.pixel(point)) > 240 &&
                   colourGap(m_original.pixel(point), skin) < 40;
        });
        m_bare = m_original.copy();
        m_cover.forEach([&](QPoint point) {
            if (m_cover[point]) {
                m_bare.setPixel(point, skin | 0xff000000);
            }
        });
        m_bare = texture == Texture::Painted ? inpainted(m_bare, m_cover, known) : m_bare;
    }

    /// A closed eye, or a closed mouth. `sag` is how far its middle is below its ends, as a share of its
    /// width.
    Cel line(double level, double sag) const {
        return drawn([&](QPainter& painter) {
            const double half = 0.42 * m_box.width();
            const QPointF middle(m_box.center().x(), m_box.top() + (level * m_box.height()) - (sag * half));
            QPainterPath path(middle - QPointF(half, 0));
            path.quadTo(middle + QPointF(0, 4 * sag * half), middle + QPointF(half, 0));
            painter.drawPath(path);
        });
    }

    /// The upper lid, down to these shares of the eye's height at its left and its right.
    Cel lid(double left, double right) const {
        const QLineF edge(m_box.left(), m_box.top() + (left * m_box.height()), m_box.right(),
                          m_box.top() + (right * m_box.height()));
        return drawn([&](QPainter& painter) {
            QPainterPath below;
            below.addPolygon(QPolygonF({edge.pointAt(-1), edge.pointAt(2),
                                        edge.pointAt(2) + QPointF(0, 3 * m_box.height()),
                                        edge.pointAt(-1) + QPointF(0, 3 * m_box.height())}));
            painter.setCompositionMode(QPainter::CompositionMode_Clear);
            painter.fillPath(below, Qt::black);
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
            painter.setPen(QPen(QColor(m_ink), 0.6 * painter.pen().widthF(), Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(edge.pointAt(0.1), edge.pointAt(0.9));
        });
    }

    /// Its middle slides, and its rim stays.
    Cel glance(QPointF way) const {
        QImage picture = blankImage(m_area.size());
        m_cover.forEach([&](QPoint point) {
            const QPointF off = point + QPointF(0.5, 0.5) - m_box.center();
            const double give = std::clamp(
                1.9 * (1 - std::hypot(2 * off.x() / m_box.width(), 2 * off.y() / m_box.height())), 0.0, 1.0);
            const QPoint from =
                point - (0.15 * give * QPointF(way.x() * m_box.width(), way.y() * m_box.height())).toPoint();
            if (m_cover[point] && m_original.valid(from)) {
                picture.setPixel(point, m_original.pixel(from));
            }
        });
        return Cel::cropped(picture, m_area.topLeft());
    }

    Cel openMouth(double width, double height) const {
        return drawn([&](QPainter& painter) {
            const double side = std::max(m_box.width(), m_box.height());
            const double gape = height * std::min(side, std::max(m_widestGape, m_box.height()));
            const QPointF centre = m_box.center();
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(m_ink));
            painter.drawEllipse(centre, std::min(width * side, 2.2 * gape) / 2, gape / 2);
            if (m_texture == Texture::Painted) {
                painter.setBrush(QColor(0xe5, 0x6b, 0x6f));
                painter.drawEllipse(centre + QPointF(0, 0.24 * gape),
                                    0.28 * std::min(width * side, 2.2 * gape), 0.17 * gape);
            }
        });
    }

    Cel reversed() const {
        const QRect box = m_box.toRect();
        return Cel::cropped(m_original.copy(box).mirrored(true, false), box.topLeft() + m_area.topLeft());
    }

private:
    template <typename Draw>
    Cel drawn(const Draw& draw) const {
        QImage picture = blankImage(m_area.size());
        m_cover.forEach([&](QPoint point) {
            if (m_cover[point]) {
                picture.setPixel(point, m_bare.pixel(point));
            }
        });
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing, m_texture == Texture::Painted);
        painter.setPen(QPen(QColor(m_ink), m_lineWidth, Qt::SolidLine, Qt::RoundCap));
        draw(painter);
        painter.end();
        // Nothing may stick out of the figure.
        m_cover.forEach([&](QPoint point) {
            if (qAlpha(m_original.pixel(point)) < solidAlpha || qAlpha(picture.pixel(point)) == 0) {
                picture.setPixel(point, 0);
            }
        });
        return Cel::cropped(picture, m_area.topLeft());
    }

    double m_lineWidth;
    double m_widestGape;
    Texture m_texture;
    bool m_isEye;
    QRect m_area;
    QRectF m_box;
    QImage m_original;
    QImage m_bare;
    PixelMask m_cover{QSize(0, 0)};
    PixelMap<float> m_distance{QSize(0, 0)};
    QRgb m_ink = 0;
};

} // namespace

const QMap<QString, QPointF>& glances() {
    static const QMap<QString, QPointF> ways{
        {"left", {-1, 0}},          {"right", {1, 0}},         {"up", {0, -1}},
        {"down", {0, 1}},           {"up-left", {-0.7, -0.7}}, {"up-right", {0.7, -0.7}},
        {"down-left", {-0.7, 0.7}}, {"down-right", {0.7, 0.7}}};
    return ways;
}

QMap<QString, Cel> expressionsOf(const Puppet& puppet, int mark, Texture texture) {
    const Bone& bone = puppet.bones[mark];
    const MarkPainter painter(puppet.drawing.pixels(), bone, texture, puppet.height(), hasDarkFace(puppet));
    QMap<QString, Cel> drawings;
    if (bone.role == BoneRole::Badge) {
        drawings = {{"reversed", painter.reversed()}};
    } else if (bone.role == BoneRole::Mouth) {
        drawings = {{"flat", painter.line(0.5, 0)},
                    {"frown", painter.line(0.5, -0.3)},
                    {"ajar", painter.openMouth(0.5, 0.4)},
                    {"open", painter.openMouth(0.8, 0.72)}};
    } else {
        // A sad lid slopes down away from the nose, and a keen one toward it.
        const QList<int> eyes = puppet.bonesOf(BoneRole::Eye);
        const double slope = eyes.size() == 1 ? 0 : mark == eyes.first() ? 0.2 : -0.2;
        drawings = {{"shut", painter.line(0.6, 0.22)},
                    {"happy", painter.line(0.5, -0.35)},
                    {"half", painter.lid(0.48, 0.48)},
                    {"sad", painter.lid(0.42 + slope, 0.42 - slope)},
                    {"keen", painter.lid(0.32 - (0.7 * slope), 0.32 + (0.7 * slope))}};
        for (const auto& [name, way] : glances().asKeyValueRange()) {
            drawings.insert(name, painter.glance(way));
        }
    }
    drawings.removeIf([](const auto& drawing) { return drawing.value().rect().isEmpty(); });
    return drawings;
}

} // namespace skinsmith
