#include "widgets/canvas/viewport.h"

#include <algorithm>
#include <array>

namespace skinsmith {
namespace {

constexpr auto zoomLevels = std::to_array<double>(
    {1.0 / 64, 1.0 / 32, 1.0 / 16, 1.0 / 8, 1.0 / 6, 1.0 / 4, 1.0 / 3, 1.0 / 2, 1,  2,  3,
     4,        5,        6,        8,       10,      12,      16,      24,      32, 48, 64});

/// The index of the largest level that is not over `zoom`, or of the smallest.
int levelAtMost(double zoom) {
    return std::max(0, static_cast<int>(std::ranges::upper_bound(zoomLevels, zoom) - zoomLevels.begin()) - 1);
}

} // namespace

void Viewport::setView(QSizeF size, double devicePixelRatio) {
    if (size == m_view && devicePixelRatio == m_ratio) {
        return;
    }
    m_origin += QPointF(size.width() - m_view.width(), size.height() - m_view.height()) / 2;
    m_view = size;
    m_ratio = devicePixelRatio;
    if (m_fitted) {
        fit();
    }
}

void Viewport::setArt(QSize size) {
    if (m_art != size) {
        m_art = size;
        fit();
    }
}

QPointF Viewport::toView(QPointF art) const {
    return (QPointF((m_origin * m_ratio).toPoint()) / m_ratio) + (art * scale());
}

QRectF Viewport::toView(const QRectF& art) const {
    return {toView(art.topLeft()), art.size() * scale()};
}

QPointF Viewport::toArt(QPointF view) const {
    return (view - toView(QPointF())) / scale();
}

void Viewport::setOrientation(bool isMirrored, int degrees) {
    m_orientation = QTransform().rotate(degrees).scale(isMirrored ? -1 : 1, 1);
}

QTransform Viewport::toWidget() const {
    const QPointF middle = QRectF(QPointF(), m_view).center();
    return QTransform::fromTranslate(-middle.x(), -middle.y()) * m_orientation *
           QTransform::fromTranslate(middle.x(), middle.y());
}

void Viewport::fit() {
    m_fitted = true;
    if (m_art.isEmpty()) {
        return;
    }
    constexpr double margins = 2;
    const double room =
        std::min((m_view.width() - margins) / m_art.width(), (m_view.height() - margins) / m_art.height());
    m_zoom = zoomLevels.at(levelAtMost(room * m_ratio));
    const QSizeF slack = m_view - (m_art * scale());
    m_origin = QPointF(slack.width(), slack.height()) / 2;
}

void Viewport::setZoom(double zoom, QPointF pivot) {
    const double level = zoomLevels.at(levelAtMost(zoom));
    m_origin = pivot - ((pivot - m_origin) * level / m_zoom);
    m_zoom = level;
    keepArtInReach();
}

void Viewport::zoomBy(int steps, QPointF pivot) {
    setZoom(
        zoomLevels.at(std::clamp(levelAtMost(m_zoom) + steps, 0, static_cast<int>(zoomLevels.size()) - 1)),
        pivot);
}

void Viewport::panBy(QPointF distance) {
    m_origin += distance;
    keepArtInReach();
}

void Viewport::keepArtInReach() {
    constexpr double handhold = 24;
    const QSizeF shown = m_art * scale();
    m_origin = {std::max(handhold - shown.width(), std::min(m_origin.x(), m_view.width() - handhold)),
                std::max(handhold - shown.height(), std::min(m_origin.y(), m_view.height() - handhold))};
    m_fitted = false;
}

} // namespace skinsmith
