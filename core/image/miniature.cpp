#include "core/image/miniature.h"

#include "core/image/pixels.h"

namespace skinsmith {

Miniature::Miniature(const QImage& pixels, const QRect& area, int step)
    : m_corner(area.topLeft()),
      m_step(step),
      m_size((area.width() + step - 1) / step, (area.height() + step - 1) / step),
      m_texels(static_cast<size_t>(m_size.width() + 2) * (m_size.height() + 2)) {
    const QRect inside = area & pixels.rect();
    const float weight = 1.0F / (255.0F * step * step);
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        const std::span<const QRgb> row = rowOf(pixels, y);
        size_t index = indexOf((inside.left() - area.left()) / step, (y - area.top()) / step);
        int phase = (inside.left() - area.left()) % step;
        for (int x = inside.left(); x <= inside.right(); phase = 0) {
            std::array<int, 4> sums{};
            for (const int end = std::min(x + step - phase, inside.right() + 1); x < end; ++x) {
                const int alpha = qAlpha(row[x]);
                sums = {sums[0] + (alpha * qBlue(row[x])), sums[1] + (alpha * qGreen(row[x])),
                        sums[2] + (alpha * qRed(row[x])), sums[3] + (alpha * 255)};
            }
            Texel& texel = m_texels[index++];
            for (size_t channel = 0; channel < texel.size(); ++channel) {
                texel[channel] += weight * sums[channel];
            }
        }
    }
    soften();
}

void Miniature::soften() {
    for (const size_t pitch : {size_t{1}, static_cast<size_t>(m_size.width() + 2)}) {
        const std::vector<Texel> sharp = m_texels;
        for (int y = 0; y < m_size.height(); ++y) {
            for (size_t index = indexOf(0, y); index < indexOf(m_size.width(), y); ++index) {
                for (size_t channel = 0; channel < Texel().size(); ++channel) {
                    m_texels[index][channel] =
                        (0.5F * sharp[index][channel]) +
                        (0.25F * (sharp[index - pitch][channel] + sharp[index + pitch][channel]));
                }
            }
        }
    }
}

Texel Miniature::between(float x, float y) const {
    if (const bool isInside = x > -1 && y > -1 && x + 1 < m_size.width() + 1 && y + 1 < m_size.height() + 1;
        !isInside) {
        return {};
    }
    const int left = static_cast<int>(x + 1) - 1;
    const int top = static_cast<int>(y + 1) - 1;
    Texel texel;
    for (size_t channel = 0; channel < texel.size(); ++channel) {
        const auto along = [&](int row) {
            return at(left, row)[channel] +
                   ((x - left) * (at(left + 1, row)[channel] - at(left, row)[channel]));
        };
        texel[channel] = along(top) + ((y - top) * (along(top + 1) - along(top)));
    }
    return texel;
}

QPointF Miniature::toPixels(QPointF texel) const {
    return m_corner + ((texel + QPointF(0.5, 0.5)) * m_step);
}

QPointF Miniature::fromPixels(QPointF pixel) const {
    return ((pixel - m_corner) / m_step) - QPointF(0.5, 0.5);
}

namespace {

int bodyStepOf(const Frame& frame) {
    constexpr int texelsPerSide = 52;
    return (std::max(frame.size().width(), frame.size().height()) + texelsPerSide - 1) / texelsPerSide;
}

QRect withMargin(const QRect& area, int margin) {
    return area.adjusted(-margin, -margin, margin, margin);
}

} // namespace

BodyMiniature::BodyMiniature(const Frame& frame)
    : Miniature(frame.pixels(), withMargin(frame.metrics().solid.bounds, 2 * bodyStepOf(frame)),
                bodyStepOf(frame)) {}

} // namespace skinsmith
