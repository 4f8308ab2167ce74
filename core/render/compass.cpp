#include "core/render/compass.h"

#include "core/model/look.h"
#include "core/render/frame_pictures.h"
#include "core/render/glyphs.h"
#include "core/render/labels.h"

#include <QPainter>

namespace skinsmith {

namespace {

constexpr double tileShare = 0.15;
constexpr double ringShare = 0.405;

QRectF squareAt(QPointF centre, double side) {
    return {centre - QPointF(side / 2, side / 2), QSizeF(side, side)};
}

} // namespace

Compass::Compass(const Inspection& inspection, const QRectF& box, Framing framing)
    : m_inspection(inspection),
      m_clip(*lookClipOf(inspection.skin)),
      m_centre(box.center()),
      m_side(std::min(box.width(), box.height())) {
    const QSize cell = inspection.skin.frameSize;
    m_area = framing == Framing::Head
                 ? headAreaOf(inspection.skin)
                 : squareAt(QRectF({}, cell).center(), 1.1 * std::max(cell.width(), cell.height())).toRect();
}

QRectF Compass::tileOf(int step) const {
    return squareAt(m_centre + (ringShare * m_side * lookDirectionOf(step)), tileShare * m_side);
}

QRectF Compass::middleTile() const {
    return squareAt(m_centre, 0.44 * m_side);
}

void Compass::paint(QPainter& painter, bool dark, std::optional<int> chosen, bool marksFindings) const {
    const Skin& skin = m_inspection.skin;
    const auto paintPose = [&](const QRectF& tile, FrameRef pose) {
        const QImage art =
            skin.frameAt(pose).pixels().copy(m_area).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QBrush brush(art.scaled((tile.size() * painter.device()->devicePixelRatioF()).toSize(),
                                Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        brush.setTransform(QTransform::fromTranslate(tile.x(), tile.y())
                               .scale(tile.width() / brush.textureImage().width(),
                                      tile.height() / brush.textureImage().height()));
        painter.setBrush(brush);
        painter.drawEllipse(tile);
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const LabelStyle style{std::max(9, qRound(m_side / 52)), QFont::Normal,
                           QColor(dark ? 0xb9b4ae : 0x6b645e)};
    for (int step = 0; step < lookPoseCount; ++step) {
        const Severity severity =
            marksFindings ? worstOnFrame(m_inspection.findings, m_clip, step) : Severity::Off;
        painter.setPen(step == chosen              ? QPen(style.colour, 2)
                       : severity != Severity::Off ? QPen(colourOf(severity, dark), 2)
                                                   : Qt::NoPen);
        painter.setBrush(QColor(dark ? 0x34343a : 0xecebe8));
        painter.drawEllipse(tileOf(step));
        paintPose(tileOf(step), {m_clip, step});
        drawLabel(painter,
                  squareAt(m_centre + (0.285 * m_side * lookDirectionOf(step)), 4.0 * style.pixelSize),
                  skin.clips[m_clip].stepNames[step], style, Qt::AlignHCenter);
    }
    painter.setPen(Qt::NoPen);
    paintPose(middleTile(), chosen ? FrameRef{m_clip, *chosen} : neutralPoseOf(skin));
    painter.restore();
}

std::optional<int> Compass::stepAt(QPointF point) const {
    for (int step = 0; step < lookPoseCount; ++step) {
        if (tileOf(step).contains(point)) {
            return step;
        }
    }
    return std::nullopt;
}

QPointF Compass::offsetOf(QPointF point) const {
    return (point - m_centre) * m_area.width() / middleTile().width();
}

} // namespace skinsmith
