#include "core/image/pattern.h"

#include "core/base/vectorised.h"

#include <limits>
#include <numeric>

namespace skinsmith {

namespace {

constexpr size_t affineTerms = 6;
/// A matrix with the right-hand side as its last column.
using Equations = std::array<std::array<double, affineTerms + 1>, affineTerms>;

float dot(const Texel& one, const Texel& other) {
    return (one[0] * other[0]) + (one[1] * other[1]) + (one[2] * other[2]) + (one[3] * other[3]);
}

/// The matrix is positive definite, so no pivot has to be chosen.
std::array<double, affineTerms> solve(Equations rows) {
    for (size_t pivot = 0; pivot < affineTerms; ++pivot) {
        for (size_t row = 0; row < affineTerms; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (size_t column = pivot; column <= affineTerms; ++column) {
                rows[row][column] -= factor * rows[pivot][column];
            }
        }
    }
    std::array<double, affineTerms> solution{};
    for (size_t row = 0; row < affineTerms; ++row) {
        solution[row] = rows[row][affineTerms] / rows[row][row];
    }
    return solution;
}

/// Sums of x, y and 1 in pairs, for each product of two slopes and for each slope's pull.
class Moments {
public:
    void add(float x, float y, const std::array<float, 5>& weights) {
        const std::array<float, 8> terms{x, y, 1, x * x, x * y, y * y, 0, 0};
        for (size_t kind = 0; kind < weights.size(); ++kind) {
            for (size_t term = 0; term < terms.size(); ++term) {
                m_sums[kind][term] += weights[kind] * terms[term];
            }
        }
    }

    Equations equations() const {
        constexpr std::array<std::array<size_t, 3>, 3> productOf{{{3, 4, 0}, {4, 5, 1}, {0, 1, 2}}};
        Equations rows{};
        for (size_t row = 0; row < affineTerms; ++row) {
            for (size_t column = 0; column < affineTerms; ++column) {
                rows[row][column] = m_sums[(row / 3) + (column / 3)][productOf[row % 3][column % 3]];
            }
            // Keeps a plain patch, which fits anywhere, where it started.
            rows[row][row] = (rows[row][row] * 1.001) + 1;
            rows[row][affineTerms] = m_sums[3 + (row / 3)][row % 3];
        }
        return rows;
    }

private:
    std::array<std::array<float, 8>, 5> m_sums{};
};

} // namespace

std::pair<double, double> Fit::stretches() const {
    const QTransform& m = placement;
    const double even = std::hypot(m.m11() + m.m22(), m.m12() - m.m21()) / 2;
    const double odd = std::hypot(m.m11() - m.m22(), m.m12() + m.m21()) / 2;
    return {std::abs(even - odd), even + odd};
}

Pattern::Pattern(const Miniature& source, const QList<QPoint>& points) {
    const auto count = static_cast<float>(points.size());
    const QPointF middle = std::accumulate(points.begin(), points.end(), QPointF()) / count;
    Texel mean{};
    m_samples.reserve(points.size());
    for (const QPoint point : points) {
        const int x = point.x();
        const int y = point.y();
        Sample sample{static_cast<float>(x - middle.x()), static_cast<float>(y - middle.y()),
                      source.at(x, y)};
        for (size_t channel = 0; channel < mean.size(); ++channel) {
            sample.slopeX[channel] = (source.at(x + 1, y)[channel] - source.at(x - 1, y)[channel]) / 2;
            sample.slopeY[channel] = (source.at(x, y + 1)[channel] - source.at(x, y - 1)[channel]) / 2;
            mean[channel] += sample.value[channel] / count;
        }
        const float across = differenceOf(sample.slopeX, {});
        const float down = differenceOf(sample.slopeY, {});
        m_slope += std::sqrt((across * across) + (down * down)) / count;
        m_samples.push_back(sample);
    }
    for (const Sample& sample : m_samples) {
        m_contrast += differenceOf(sample.value, mean) / count;
    }
}

SKINSMITH_VECTORISED Fit Pattern::refine(const Miniature& target, const QTransform& start) const {
    constexpr int mostSteps = 12;
    constexpr float outlier = 60;
    // The weights shorten each step, which this makes up for.
    constexpr double boost = 1.3;
    constexpr double settled = 0.002;
    Fit fit{start};
    for (int step = 0; step < mostSteps; ++step) {
        const QTransform& m = fit.placement;
        Moments moments;
        float total = 0;
        for (const Sample& sample : m_samples) {
            Texel error =
                target.between(static_cast<float>((m.m11() * sample.x) + (m.m21() * sample.y) + m.dx()),
                               static_cast<float>((m.m12() * sample.x) + (m.m22() * sample.y) + m.dy()));
            const float size = differenceOf(error, sample.value);
            std::ranges::transform(error, sample.value, error.begin(), std::minus());
            const float weight = 1 / (1 + (size * size / (outlier * outlier)));
            total += size;
            moments.add(sample.x, sample.y,
                        {weight * dot(sample.slopeX, sample.slopeX),
                         weight * dot(sample.slopeX, sample.slopeY),
                         weight * dot(sample.slopeY, sample.slopeY), weight * dot(sample.slopeX, error),
                         weight * dot(sample.slopeY, error)});
        }
        fit.error = total / m_samples.size();
        std::array<double, affineTerms> d = solve(moments.equations());
        std::ranges::transform(d, d.begin(), [](double term) { return boost * term; });
        fit.placement = QTransform(1 + d[0], d[3], d[1], 1 + d[4], d[2], d[5]).inverted() * fit.placement;
        if (std::abs(d[0]) + std::abs(d[4]) + ((std::abs(d[2]) + std::abs(d[5])) / 20) < settled) {
            break;
        }
    }
    return fit;
}

Fit Pattern::search(const Miniature& target, const QTransform& shape) const {
    QPolygon offsets;
    for (const Sample& sample : m_samples) {
        // A quarter keeps offsets that end in a half from rounding apart.
        offsets.append((shape.map(QPointF(sample.x, sample.y)) + QPointF(0.25, 0.25)).toPoint());
    }
    const QRect reach = offsets.boundingRect();
    float least = std::numeric_limits<float>::infinity();
    QPoint best;
    for (int y = -reach.top(); y + reach.bottom() < target.size().height(); ++y) {
        for (int x = -reach.left(); x + reach.right() < target.size().width(); ++x) {
            float total = 0;
            for (size_t index = 0; index < m_samples.size() && total < least; ++index) {
                const QPoint offset = offsets.at(static_cast<qsizetype>(index));
                total += differenceOf(target.at(x + offset.x(), y + offset.y()), m_samples[index].value);
            }
            if (total < least) {
                least = total;
                best = {x, y};
            }
        }
    }
    return {shape * QTransform::fromTranslate(best.x(), best.y()), least / m_samples.size()};
}

} // namespace skinsmith
