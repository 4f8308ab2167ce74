#include "core/reduce/sampling.h"

#include "core/image/mask.h"
#include "core/image/pixels.h"

#include <algorithm>
#include <vector>

namespace skinsmith {
namespace {

struct ColourVote {
    QRgb colour = 0;
    double weight = 0;
};

/// The mean of the votes that are like the colour with the most support.
QRgb winnerOf(const std::vector<ColourVote>& votes) {
    constexpr double alike = 56;
    QRgb winner = 0;
    double most = 0;
    for (const ColourVote& candidate : votes) {
        double support = 0;
        std::array<double, 3> sums{};
        for (const ColourVote& vote : votes) {
            const double weight =
                vote.weight * std::max(0.0, 1 - (colourGap(vote.colour, candidate.colour) / alike));
            support += weight;
            sums[0] += weight * qRed(vote.colour);
            sums[1] += weight * qGreen(vote.colour);
            sums[2] += weight * qBlue(vote.colour);
        }
        if (support > most) {
            most = support;
            winner = qRgb(qRound(sums[0] / support), qRound(sums[1] / support), qRound(sums[2] / support));
        }
    }
    return winner;
}

class CellSampler {
public:
    CellSampler(const QImage& source, const Face& face, const Placement& placement, QSize size)
        : m_samples(size.width() > 40 ? 4 : 6),
          m_fine(placed(source, placement.then({1.0 * m_samples}), size * m_samples, Texture::Painted)),
          m_depth(depthIn(solidMaskOf(m_fine))),
          m_face(face.mapped(placement.transform())) {
        const QSize coarse = (size / 3) + QSize(1, 1);
        // Large shapes survive by themselves, so a colour counts for more where it differs from this blur.
        m_surroundings = smoothlyScaled(
            resampled(m_fine, 1.0 / (3 * m_samples), {}, coarse, Texture::Painted), 3 * coarse);
    }

    QRgb colourOf(QPoint cell) const {
        const double rim = 0.42 * m_samples;
        const double boost = boostAt(QRectF(cell, QSizeF(1, 1)));
        const QRgb around = m_surroundings.pixel(cell);
        std::vector<ColourVote> votes;
        int inner = 0;
        for (int index = 0; index < m_samples * m_samples; ++index) {
            const QPoint within(index % m_samples, index / m_samples);
            const QPoint point = (cell * m_samples) + within;
            if (const QRgb colour = rowOf(m_fine, point.y())[point.x()]; qAlpha(colour) >= solidAlpha) {
                const double offCentre =
                    ((2 * within) - QPoint(m_samples - 1, m_samples - 1)).manhattanLength();
                const double contrast = std::min(1.0, colourGap(colour, around) / 110.0);
                const bool isInner = m_depth[point] > rim + 0.5;
                inner += isInner ? 1 : 0;
                votes.push_back({colour, (isInner ? 1 + (boost * contrast * contrast) : 0.08) *
                                             (1 - (0.3 * offCentre / m_samples))});
            }
        }
        const double area = m_samples * m_samples;
        if (inner >= 0.4 * area) {
            return winnerOf(votes);
        }
        if (static_cast<double>(votes.size()) >= 0.4 * area) {
            return (winnerOf(votes) & RGB_MASK) | (QRgb{SampledFrame::thinAlpha} << 24);
        }
        return 0;
    }

private:
    /// How much more a colour that stands out counts. With no face to go by, any fine line may be part of
    /// one.
    double boostAt(const QRectF& cell) const {
        const auto isTouched = [&](const QRectF& mark) { return mark.intersects(cell); };
        if (std::ranges::any_of(m_face.eyes, isTouched) || (m_face.mouth && isTouched(*m_face.mouth))) {
            return 4;
        }
        return m_face.eyes.isEmpty() ? 2.4 : 1.2;
    }

    /// Along each side of a cell.
    int m_samples;
    QImage m_fine;
    PixelMap<float> m_depth;
    Face m_face;
    QImage m_surroundings;
};

} // namespace

SampledFrame sampleFrame(const QImage& source, const Face& face, const Placement& placement, QSize size) {
    const CellSampler sampler(source, face, placement, size);
    SampledFrame frame{blankImage(size), placed(source, placement, size, Texture::Painted)};
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            writableRowOf(frame.pixels, y)[x] = sampler.colourOf({x, y});
        }
    }
    return frame;
}

void steadyAgainst(SampledFrame& frame, const SampledFrame& resting, QPoint shift) {
    constexpr int sameColour = 12;
    constexpr int sameCover = 24;
    const QRect both = frame.pixels.rect() & resting.pixels.rect().translated(shift);
    for (int y = both.top(); y <= both.bottom(); ++y) {
        for (int x = both.left(); x <= both.right(); ++x) {
            const QRgb now = frame.average.pixel(x, y);
            const QRgb then = resting.average.pixel(QPoint(x, y) - shift);
            if (colourGap(now, then) <= sameColour && qAbs(qAlpha(now) - qAlpha(then)) <= sameCover) {
                writableRowOf(frame.pixels, y)[x] = resting.pixels.pixel(QPoint(x, y) - shift);
            }
        }
    }
}

} // namespace skinsmith
