#include "core/image/miniature.h"

#include "core/image/column_sums.h"

namespace skinsmith {

Miniature::Miniature(const QImage& pixels, const QRect& area, int step)
    : m_corner(area.topLeft()),
      m_step(step),
      m_size((area.width() + step - 1) / step, (area.height() + step - 1) / step),
      m_texels(static_cast<size_t>(m_size.width() + 2) * (m_size.height() + 2)) {
    const float weight = 1.0F / (step * step);
    ColumnSums sums(pixels, area);
    for (int y = 0; y < m_size.height(); ++y) {
        sums.takeRows(area.y() + (y * step), area.y() + ((y + 1) * step));
        for (int x = 0; x < m_size.width(); ++x) {
            std::ranges::transform(sums.sumOf(area.x() + (x * step), area.x() + ((x + 1) * step)),
                                   m_texels[indexOf(x, y)].begin(), [=](float sum) { return weight * sum; });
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
