#include "core/image/column_sums.h"

#include "core/base/vectorised.h"
#include "core/image/pixels.h"

namespace skinsmith {

namespace {

SKINSMITH_VECTORISED void addPremultiplied(std::span<quint32> sums, std::span<const QRgb> line) {
    const size_t length = line.size();
    for (size_t x = 0; x < length; ++x) {
        const QRgb pixel = line[x];
        const auto times = [alpha = qAlpha(pixel)](int level) { return static_cast<quint16>(alpha * level); };
        sums[x] += times(qBlue(pixel));
        sums[length + x] += times(qGreen(pixel));
        sums[(2 * length) + x] += times(qRed(pixel));
        sums[(3 * length) + x] += times(255);
    }
}

} // namespace

ColumnSums::ColumnSums(const QImage& pixels, const QRect& visible)
    : m_pixels(pixels), m_visible(visible & pixels.rect()), m_sums(channels * m_visible.width()) {}

void ColumnSums::takeRows(int top, int end) {
    std::ranges::fill(m_sums, 0);
    for (int y = std::max(top, m_visible.top()); y < std::min(end, m_visible.bottom() + 1); ++y) {
        addPremultiplied(m_sums, rowOf(m_pixels, y).subspan(m_visible.x(), m_visible.width()));
    }
}

std::array<float, ColumnSums::channels> ColumnSums::sumOf(int left, int end) const {
    const auto length = static_cast<size_t>(m_visible.width());
    std::array<qint64, channels> sums{};
    for (int x = std::max(0, left - m_visible.x()); x < std::min(end - m_visible.x(), m_visible.width());
         ++x) {
        for (size_t channel = 0; channel < channels; ++channel) {
            sums[channel] += m_sums[(channel * length) + x];
        }
    }
    constexpr float level = 1.0F / 255;
    return {level * sums[0], level * sums[1], level * sums[2], level * sums[3]};
}

} // namespace skinsmith
